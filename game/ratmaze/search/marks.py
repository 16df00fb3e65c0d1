"""What a search or a walk has left on the floor."""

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
    """Counts how often each place is marked in each direction, and shows as a bit whether that is at all.

    Counts add up in any order and can be taken away again, which is why seeking to a step gives exactly
    the picture that playing up to it gives. Nearly all are 0 or 1, so only the rest are stored as numbers.
    """

    def __init__(self, places: int) -> None:
        self.bits: Grid = np.zeros(places, np.uint8)
        self._surplus_keys = self._surplus = np.empty(0, np.int32)

    def add(self, places: States, ways: np.ndarray | int, amounts: np.ndarray) -> None:
        if not len(places):
            return
        keys = np.concatenate([places * 8 + ways, self._surplus_keys])
        order = np.argsort(keys)
        keys, amounts = keys.take(order), np.concatenate([amounts, self._surplus]).take(order)
        firsts = np.flatnonzero(np.diff(keys, prepend=-1))
        keys, changes = keys.take(firsts), np.add.reduceat(amounts, firsts)
        shown = self.bits.take(keys >> 3) >> (keys & 7) & 1
        counts = shown + changes
        np.add.at(self.bits, keys >> 3, ((counts > 0) - shown << (keys & 7)).astype(np.uint8))
        surplus = counts - (counts > 0)
        self._surplus_keys, self._surplus = keys[surplus != 0], surplus[surplus != 0]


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
