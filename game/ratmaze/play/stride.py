"""Where a rat is, for anything that draws one."""

from typing import NamedTuple

from ratmaze.maze import Direction


class Stride(NamedTuple):
    """A rat `progress` of the way from cell `origin` to cell `target`; the same cell if it stands."""

    origin: int
    target: int
    heading: Direction
    progress: float = 1
    winding_back: bool = False
