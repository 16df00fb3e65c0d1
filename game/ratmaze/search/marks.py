"""What a search or a walk has left on the floor, and where its rat is."""

from typing import NamedTuple

import numpy as np

from ratmaze.maze.directions import ALL_DIRECTIONS, Direction
from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.rules import open_ways
from ratmaze.maze.states import States


class Marks(NamedTuple):
    """A byte for each cell, with a bit for each direction in which the cell was entered."""

    trail: Grid  # on the stack, or on the route
    abandoned: Grid | None = None  # popped, visited or filled
    waiting: Grid | None = None  # in a queue; here the direction means nothing


def blank(maze: Maze) -> Grid:
    return np.zeros(len(maze.tiles), np.uint8)


def along(maze: Maze, route: States) -> Marks:
    """A trail laid along a route."""
    trail, offsets = blank(maze), np.diff(route)
    for way in ALL_DIRECTIONS:
        trail[route[1:][offsets == maze.offsets[way]]] |= 1 << way
    return Marks(trail)


class MarkCounter:
    """A place can be marked twice in one direction, and then its bit stays until both marks are taken off."""

    def __init__(self, places: int) -> None:
        self._bits = bytearray(places)
        self.bits: Grid = np.frombuffer(self._bits, np.uint8)  # the same bytes, for drawing
        self._repeats: dict[tuple[int, int], int] = {}  # few marks have any

    def add(self, place: int, way: int, amount: int) -> None:
        """An `amount` of 1 puts a mark on, and -1 takes one off."""
        bit = 1 << way
        if amount > 0 and not self._bits[place] & bit:
            self._bits[place] |= bit
        elif amount < 0 and (place, way) not in self._repeats:
            self._bits[place] &= ~bit
        elif repeats := self._repeats.pop((place, way), 0) + amount:
            self._repeats[place, way] = repeats


class Stride(NamedTuple):
    """A rat `progress` of the way from cell `origin` to cell `target`; the same cell if it stands."""

    origin: int
    target: int
    heading: Direction
    progress: float = 1
    winding_back: bool = False


def at_start(maze: Maze) -> Stride:
    """Standing at the entrance, facing a way that is open."""
    return Stride(maze.start, maze.start, next(iter(open_ways(maze, maze.start)), Direction.RIGHT))
