"""The colours of a board, and of the trails on it."""

from dataclasses import dataclass
from functools import cache

from ratmaze.ui.toolkit.theme import Theme, colour_tables


@dataclass(frozen=True, eq=False)
class Palette:
    floor: str
    floor_check: str
    wall: str
    wall_side: str
    wall_light: str
    thread: str
    abandoned: str
    abandoned_floor: str
    waiting: str
    rival: str
    shortest: str
    fog: str
    remembered: str
    waiting_fill: str
    unreachable: str


@cache
def plain_palette(theme: Theme) -> Palette:
    return Palette(**colour_tables()["board"][theme.name])
