"""The maze itself: an immutable matrix of tiles, with an entrance and an exit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ratmaze.maze.directions import ALL_DIRECTIONS, BY_DELTA, Direction
from ratmaze.maze.tiles import OPEN, TILES, WALL, Tile

NOWHERE = 0  # the index of a corner of the ring, which nothing can reach

Grid = NDArray[np.integer[Any]]
"""A byte for each cell."""


class Cell(NamedTuple):
    """A place as people name it, counted from 1."""

    row: int
    col: int

    def label(self, origin: int = 1) -> str:
        return f"({self.row - 1 + origin}, {self.col - 1 + origin})"

    def way_to(self, neighbour: "Cell") -> Direction:
        return BY_DELTA[neighbour.row - self.row, neighbour.col - self.col]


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
    def of(matrix: ArrayLike, start: Cell | None = None, exit: Cell | None = None) -> "Maze":
        """From a matrix of tiles, such as 0 and 1. The ends default to the corners, and are always open."""
        inside = np.asarray(matrix, np.uint8)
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
        return tuple(way.delta[0] * self.row_length + way.delta[1] for way in ALL_DIRECTIONS)

    @cached_property
    def ringed(self) -> Grid:
        """The tiles as a read-only matrix with the ring, which a Cell indexes directly."""
        return np.frombuffer(self.tiles, np.uint8).reshape(-1, self.row_length)

    @property
    def matrix(self) -> Grid:
        """The matrix as a file has it, without the ring."""
        return self.ringed[1:-1, 1:-1]

    @cached_property
    def plain(self) -> bool:
        """Whether it has nothing but floor and walls."""
        return int(self.ringed.max()) <= WALL

    @property
    def wall_grid(self) -> Grid:
        """1 for each wall of `ringed`, and 0 for all else."""
        return self.ringed if self.plain else (self.ringed == WALL).view(np.uint8)

    @cached_property
    def kinds(self) -> tuple[Tile, ...]:
        """The different tiles in it."""
        candidates = TILES[: WALL + 1] if self.plain else TILES
        return tuple(tile for number, tile in enumerate(candidates) if number in self.tiles)

    @property
    def weighted(self) -> bool:
        """Whether some moves cost more than others, so that the shortest route may not be the cheapest."""
        return any(tile.cost > 1 for tile in self.kinds)

    @property
    def ends(self) -> tuple[Cell, Cell]:
        return self.cell(self.start), self.cell(self.exit)

    @cached_property
    def open_count(self) -> int:
        return len(self.tiles) - int(np.count_nonzero(self.wall_grid))

    def index(self, cell: Cell) -> int:
        return cell.row * self.row_length + cell.col

    def cell(self, index: int) -> Cell:
        return Cell(*divmod(index, self.row_length))

    def contains(self, cell: Cell) -> bool:
        return 1 <= cell.row <= self.rows and 1 <= cell.col <= self.cols

    def nearest(self, cell: Cell) -> Cell:
        """The cell itself, or the closest one inside the maze."""
        return Cell(min(max(cell.row, 1), self.rows), min(max(cell.col, 1), self.cols))

    def ways_along(self, route: NDArray[np.int32]) -> Grid:
        """The number of each move's Direction."""
        return np.asarray(np.argmax(np.diff(route)[:, None] == np.array(self.offsets, np.int32), axis=1))

    def count(self, wanted: Callable[[Tile], object]) -> int:
        return sum(
            int(np.count_nonzero(self.ringed == TILES.index(tile))) for tile in self.kinds if wanted(tile)
        )

    def find(self, wanted: Callable[[Tile], object]) -> list[int]:
        """The index of each cell that holds such a tile, in reading order."""
        found = (
            np.flatnonzero(self.ringed == TILES.index(tile)).tolist() for tile in self.kinds if wanted(tile)
        )
        return sorted(index for indexes in found for index in indexes)
