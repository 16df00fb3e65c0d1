"""The maze itself: an immutable matrix of tiles with an entrance and an exit, and how large it may be."""

import hashlib
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ratmaze.i18n import Problem, tr
from ratmaze.maze.directions import ALL_DIRECTIONS, BY_DELTA, Direction
from ratmaze.maze.drawing import Drawing
from ratmaze.maze.tiles import OPEN, TILES, WALL, Tile

MAX_SIDE = 4096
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
    drawing: Drawing | None = field(default=None, compare=False, repr=False)  # of a freehand level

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
    def tables(self) -> dict[object, tuple[object, object]]:
        """For `move_table` to keep what it has worked out, for just as long as the maze lasts."""
        return {}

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

    @cached_property
    def passage_width(self) -> float:
        """In tiles, on average: the area of the floor, over half the length of its edge."""
        edge = sum(int(np.count_nonzero(np.diff(self.wall_grid, axis=axis))) for axis in (0, 1))
        return 2 * self.open_count / max(edge, 1)

    @property
    def tiles_per_cell(self) -> int:
        """How many tiles make what a player sees as one cell. A freehand passage is several wide."""
        return round(self.passage_width) + 1 if self.drawing else 1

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


def record_key(maze: Maze, rules: str) -> str:
    """The key under which a best effort is kept.

    Walls, ends and rules; never the name, so a renamed file keeps its record and an edit has none.
    """
    digest = hashlib.sha256(f"{maze.rows} {maze.cols} {maze.start} {maze.exit}".encode())
    digest.update(maze.tiles)
    return f"{rules}:{digest.hexdigest()}"


def check_size(rows: int, cols: int) -> None:
    if min(rows, cols) < 1 or rows * cols < 2:
        raise Problem(tr("a maze needs at least two cells"))
    if max(rows, cols) > MAX_SIDE:
        raise too_large()


def too_large() -> Problem:
    return Problem(tr("a maze can have at most {limit} cells a side", limit=MAX_SIDE))


def parse_pair(text: str) -> tuple[int, int] | None:
    """Two numbers as people type them: 41x61, 3,4 or (3, 4), with any keyboard."""
    plain = unicodedata.normalize("NFKC", text).strip("() \t")
    found = re.fullmatch(r"(-?\d{1,9})(?:\s*[xX×*,;]\s*|\s+)(-?\d{1,9})", plain)
    return (int(found[1]), int(found[2])) if found else None


def parse_size(text: str) -> tuple[int, int]:
    size = parse_pair(text)
    if size is None:
        raise Problem(tr("write the size as rows x columns, such as 21x31"))
    check_size(*size)
    return size
