"""What the generators share: a lattice of rooms with walls between them, and chance."""

from array import array
from collections.abc import Callable, Iterator

import numpy as np

from ratmaze.maze.grid import Grid
from ratmaze.maze.tiles import OPEN, WALL

Rng = Callable[[], float]
"""`Random.random`, the one method whose sequence Python promises to keep, so a seed means one maze."""

Carving = Iterator[None]
"""A generator at work. It yields about once a room."""

OUTSIDE = 2


class Lattice:
    """A solid block with odd sides. Rooms lie two tiles apart, so a margin of two spares bounds checks."""

    def __init__(self, rows: int, cols: int) -> None:
        self.row_length = cols + 4
        self.tiles = bytearray([OUTSIDE]) * ((rows + 4) * self.row_length)
        self.grid: Grid = np.frombuffer(self.tiles, np.uint8).reshape(-1, self.row_length)[2:-2, 2:-2]
        self.grid[:] = WALL
        self.steps = (2, 2 * self.row_length, -2, -2 * self.row_length)  # from a room to the four beside it
        self.room_count = (rows + 1) // 2 * ((cols + 1) // 2)

    def indexes(self, first_row: int, first_col: int) -> "array[int]":
        """Every second tile both ways: rooms from (0, 0), the walls between them from (0, 1) and (1, 0)."""
        rows, cols = self.grid.shape
        down = np.arange(first_row + 2, rows + 2, 2, dtype=np.int32) * self.row_length
        across = np.arange(first_col + 2, cols + 2, 2, dtype=np.int32)
        return array("i", (down[:, None] + across).tobytes())

    def open_any_room(self, rng: Rng) -> int:
        room = self.indexes(0, 0)[int(rng() * self.room_count)]
        self.tiles[room] = OPEN
        return room


def draw(pool: "array[int]", rng: Rng) -> int:
    """Take a random item out of the pool."""
    chosen = int(rng() * len(pool))
    pool[chosen], pool[-1] = pool[-1], pool[chosen]
    return pool.pop()


def parting_walls(above: Grid, level: Grid, below: Grid) -> Grid:
    """The columns of the walls that lie between two passages, given three rows of a ringed maze."""
    up, down, left, right = above[1:-1], below[1:-1], level[:-2], level[2:]
    return np.flatnonzero((level[1:-1] == WALL) & (up == down) & (left == right) & (up != left))
