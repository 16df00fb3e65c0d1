"""Walls that stand between cells. Posts, walls and cells each become a tile, so r x c becomes 2r+1 x 2c+1."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ratmaze.files.readers.faults import Malformed
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell, Grid, check_size

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
WALL, FLOOR = b"# "

Flags = NDArray[np.bool_]


def walled_grid(rows: list[str], lines: list[int], form: str, walls: str = chr(WALL)) -> SymbolGrid:
    return SymbolGrid(rows, lines, notes=[form], walls=walls, has_thin_walls=True)


def check_cell_count(rows: int, cols: int) -> None:
    check_size(2 * rows + 1, 2 * cols + 1)


def cell_tile(row: int, col: int) -> Cell:
    """Of a cell counted from 0."""
    return Cell(2 * row + 2, 2 * col + 2)


def tiles_between(level: Flags, upright: Flags) -> Grid:
    """From the r+1 x c walls above and below the cells, and the r x c+1 walls beside them."""
    tiles = np.full((2 * len(upright) + 1, 2 * level.shape[1] + 1), WALL, np.uint8)
    tiles[1::2, 1::2] = FLOOR
    tiles[::2, 1::2][~level] = FLOOR
    tiles[1::2, ::2][~upright] = FLOOR
    return tiles


def as_rows(tiles: Grid) -> list[str]:
    return [row.tobytes().decode("ascii") for row in tiles]


def first_disagreement(sides: Grid) -> tuple[tuple[int, int], tuple[int, int]] | None:
    """Two neighbours of which only one has the wall that they share."""
    for differ, down, across in (
        ((sides[:, :-1] & EAST > 0) != (sides[:, 1:] & WEST > 0), 0, 1),
        ((sides[:-1] & SOUTH > 0) != (sides[1:] & NORTH > 0), 1, 0),
    ):
        if differ.any():
            row, col = divmod(int(differ.argmax()), differ.shape[1])
            return (row, col), (row + down, col + across)
    return None


def rows_from_sides(sides: Grid, locate: Callable[[int, int], tuple[str, int]]) -> list[str]:
    """From each cell's walls as bits. `locate` gives a cell's name in the file, and its line."""
    if pair := first_disagreement(sides):
        (first, line), (second, _) = (locate(*cell) for cell in pair)
        cause = tr(
            "the cells {first} and {second} disagree about the wall between them", first=first, second=second
        )
        raise Malformed(cause, line)
    level = np.vstack([sides & NORTH, sides[-1:] & SOUTH]) > 0
    upright = np.hstack([sides & WEST, sides[:, -1:] & EAST]) > 0
    return as_rows(tiles_between(level, upright))
