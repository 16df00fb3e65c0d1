"""Rush and Marathon: runs through several mazes, none of which is the open level."""

from ratmaze.ui.screens.series.marathon import start_marathon
from ratmaze.ui.screens.series.rush import start_rush

__all__ = ["start_marathon", "start_rush"]
