"""The one kind of level whose matrix is as good a maze with 0 and 1 swapped."""

from collections.abc import Iterable

from ratmaze.maze.grid import Cell, Grid

WALL_LINE = "wall: 1"
"""The header that settles it."""


def zero_may_be_wall(ones: Grid, markers: Iterable[Cell]) -> bool:
    """The border has no 1, and each marker has a 1 to step onto."""

    def touches_one(row: int, col: int) -> bool:
        return bool(ones[max(row - 1, 0) : row + 2, col].any() or ones[row, max(col - 1, 0) : col + 2].any())

    border_has_one = ones[[0, -1]].any() or ones[:, [0, -1]].any()
    return not border_has_one and all(touches_one(row - 1, col - 1) for row, col in markers)
