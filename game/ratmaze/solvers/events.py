"""The language that solvers speak: one int for each thing they do.

An event is `KIND | heading | cell`: what happened, the direction in which the cell was entered,
and the cell's index. `heading | cell` alone is an *entry*, which is what stacks and queues hold.
Ints, not tuples, because a large maze gives tens of millions of events.
"""

from collections.abc import Generator, Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratmaze.maze.directions import DIRECTIONS, Direction, Order
from ratmaze.maze.grid import Maze

HEADING_SHIFT, KIND_SHIFT = 25, 27
CELL = (1 << HEADING_SHIFT) - 1
HEADINGS = 3 << HEADING_SHIFT
ENTRY = (1 << KIND_SHIFT) - 1

PUSH = 0 << KIND_SHIFT  # walk into a cell, paying out thread
POP = 1 << KIND_SHIFT  # walk back out of it
ENQUEUE = 2 << KIND_SHIFT  # a cell joins the queue
DEFER = 3 << KIND_SHIFT  # it joins the queue with a worse estimate
VISIT = 4 << KIND_SHIFT  # it leaves the queue to be looked at
SKIP = 5 << KIND_SHIFT  # it leaves the queue, having been looked at already
TRACE = 6 << KIND_SHIFT  # it is found to lie on the route
FILL = 7 << KIND_SHIFT  # it is filled in as a dead end
RAISE = 8 << KIND_SHIFT  # the queue's best estimate gets worse
RETURN = 9 << KIND_SHIFT  # its call returns true
WAIT = 10 << KIND_SHIFT  # not a step: only a chance for the caller to draw a frame
KINDS = 11

Events = NDArray[np.int32]


class Outcome(StrEnum):
    SOLVED = "solved"
    NO_ROUTE = "no-route"
    GAVE_UP = "gave-up"


class Ending(NamedTuple):
    """How a search ended, with the route as cells or entries from entrance to exit."""

    outcome: Outcome
    route: Sequence[int] = ()
    reason: str = ""  # for giving up


Search = Generator[int, None, Ending]


def moves(maze: Maze, order: Order) -> list[tuple[int, int]]:
    """The (offset, heading) of each direction, in the order to try them."""
    return [(maze.offsets[direction], direction << HEADING_SHIFT) for direction in order]


def kind_of(event: int) -> int:
    return event & ~ENTRY


def kinds_of(events: Events) -> Events:
    return events & ~ENTRY


def heading_of(event: int) -> Direction:
    return DIRECTIONS[event >> HEADING_SHIFT & 3]


def parent_of(maze: Maze, event: int) -> int:
    """The cell from which the event's cell was entered."""
    return (event & CELL) - maze.offsets[event >> HEADING_SHIFT & 3]
