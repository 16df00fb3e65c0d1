"""What a search or a walk has left on the floor: one byte a cell.

The low four bits say in which directions the cell was *entered*; the high four, which of those
visits are *over*. So for one direction, entered alone is live thread, both is an abandoned cell,
and over alone is free to mean waiting in a queue.

Each event adds a fixed amount to its cell's byte. Addition works in any order and can be undone,
which is why seeking to a step gives exactly the picture that playing up to it gives.
"""

import numpy as np

from ratmaze.jobs import SLICE, Job
from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.grid import Grid, Maze
from ratmaze.solvers.events import (
    CELL,
    DEFER,
    ENQUEUE,
    FILL,
    HEADING_SHIFT,
    KINDS,
    POP,
    PUSH,
    SKIP,
    TRACE,
    VISIT,
    Events,
)

ENTERED, OVER = 0x01, 0x10  # shifted left by the direction

_ADDS = {
    PUSH: ENTERED,
    POP: OVER,
    ENQUEUE: OVER,
    DEFER: OVER,
    VISIT: ENTERED,
    SKIP: -OVER,
    TRACE: -OVER,
    FILL: ENTERED | OVER,
}
_AMOUNT = np.zeros(KINDS * 4, np.uint8)
for _kind, _amount in _ADDS.items():
    for _way in DIRECTIONS:
        _AMOUNT[_kind >> HEADING_SHIFT | _way] = (_amount << _way) % 256


def blank(maze: Maze) -> Grid:
    return np.zeros(len(maze.tiles), np.uint8)


def apply(marks: Grid, events: Events, sign: int = 1) -> None:
    """Add the events' marks, or with a sign of -1 take them away."""
    change = np.add if sign > 0 else np.subtract
    change.at(marks, events & CELL, _AMOUNT.take(events >> HEADING_SHIFT))


def along(maze: Maze, route: Events) -> Job[Grid]:
    """The marks of a thread laid along a route."""
    marks, piece = blank(maze), 32 * SLICE
    for first in range(0, len(route), piece):
        cells = route[first : first + piece + 1]
        for way in DIRECTIONS:
            marks[cells[1:][np.diff(cells) == maze.offsets[way]]] |= ENTERED << way
        yield None
    return marks


def live(marks: Grid) -> Grid:
    """The directions, a bit each, in which thread enters each cell."""
    return marks & ~(marks >> 4) & 15


def abandoned(marks: Grid) -> Grid:
    return marks & (marks >> 4)


def waiting(marks: Grid) -> Grid:
    return (marks >> 4) & ~marks
