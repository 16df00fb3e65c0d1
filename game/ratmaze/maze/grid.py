"""The maze itself: an immutable matrix of walls, with an entrance and an exit."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ratmaze.maze.directions import DIRECTIONS, Direction
from ratmaze.maze.tiles import OPEN, WALL

NOWHERE = 0  # the index of a corner of the ring, which nothing can reach

Grid = NDArray[np.integer[Any]]
"""A byte for each cell."""


class Cell(NamedTuple):
    """A place as people name it, counted from 1."""

    row: int
    col: int

    def label(self, origin: int = 1) -> str:
        return f"({self.row - 1 + origin}, {self.col - 1 + origin})"


@dataclass(frozen=True)
class Maze:
    """The matrix lies row after row in `tiles`, inside the textbook's imagined ring of walls.

    Thanks to the ring, a cell is one index, its neighbours are that index plus `offsets`,
    and no search needs to ask whether it has reached the edge.
    """

    rows: int
    cols: int
    tiles: bytes = field(repr=False)
    start: int
    exit: int

    @staticmethod
    def of(walls: ArrayLike, start: Cell | None = None, exit: Cell | None = None) -> "Maze":
        """A maze from a matrix of 0 and 1. The ends default to the corners, and are always open."""
        inside = np.asarray(walls, np.uint8)
        rows, cols = inside.shape
        start, exit = start or Cell(1, 1), exit or Cell(rows, cols)
        ringed = np.full((rows + 2, cols + 2), WALL, np.uint8)
        ringed[1:-1, 1:-1] = inside
        ringed[start] = ringed[exit] = OPEN
        return Maze(rows, cols, ringed.tobytes(), *(row * (cols + 2) + col for row, col in (start, exit)))

    @property
    def row_length(self) -> int:
        return self.cols + 2

    @cached_property
    def offsets(self) -> tuple[int, ...]:
        """What to add to an index to move in each Direction."""
        return (1, self.row_length, -1, -self.row_length)

    @cached_property
    def ringed(self) -> Grid:
        """The tiles as a read-only matrix with the ring, which a Cell indexes directly."""
        return np.frombuffer(self.tiles, np.uint8).reshape(-1, self.row_length)

    @property
    def walls(self) -> Grid:
        """The matrix as a file has it, without the ring."""
        return self.ringed[1:-1, 1:-1]

    @property
    def ends(self) -> tuple[Cell, Cell]:
        return self.cell(self.start), self.cell(self.exit)

    @cached_property
    def open_count(self) -> int:
        return len(self.tiles) - int(np.count_nonzero(self.ringed))

    def index(self, cell: Cell) -> int:
        return cell.row * self.row_length + cell.col

    def cell(self, index: int) -> Cell:
        return Cell(*divmod(index, self.row_length))

    def contains(self, cell: Cell) -> bool:
        return 1 <= cell.row <= self.rows and 1 <= cell.col <= self.cols

    def nearest(self, cell: Cell) -> Cell:
        """The cell itself, or the closest one inside the maze."""
        return Cell(min(max(cell.row, 1), self.rows), min(max(cell.col, 1), self.cols))

    def ways(self, index: int) -> list[Direction]:
        """The directions that lead from a cell to an open neighbour."""
        return [way for way in DIRECTIONS if not self.tiles[index + self.offsets[way]]]
