"""The log of one search. The solver runs only as far as it is asked to."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ratmaze.i18n import tr
from ratmaze.jobs import SLICE, Job
from ratmaze.maze.directions import RDLU, Order
from ratmaze.maze.grid import Maze
from ratmaze.solvers import STACK, Solver
from ratmaze.solvers.events import (
    CELL,
    DEFER,
    ENQUEUE,
    FILL,
    KIND_SHIFT,
    KINDS,
    POP,
    PUSH,
    RETURN,
    SKIP,
    VISIT,
    WAIT,
    Ending,
    Events,
    Outcome,
    Search,
    kinds_of,
)
from ratmaze.solvers.terms import Terms

GROWTH = np.zeros(KINDS, np.int32)
"""How each kind of event changes the size of the stack or queue."""
GROWTH[[kind >> KIND_SHIFT for kind in (PUSH, ENQUEUE, DEFER)]] = 1
GROWTH[[kind >> KIND_SHIFT for kind in (POP, RETURN, VISIT, SKIP)]] = -1

PLOT_POINTS = 1024


class Sample(NamedTuple):
    step: int
    visited: int
    depth: int


class Tally:
    """Counts of the events so far. The entrance is neither a push nor a backtrack."""

    def __init__(self) -> None:
        self._counts = np.zeros(KINDS, np.int64)

    def add(self, events: Events, sign: int = 1) -> None:
        self._counts += sign * np.bincount(events >> KIND_SHIFT, minlength=KINDS)

    def count(self, *kinds: int) -> int:
        return sum(int(self._counts[kind >> KIND_SHIFT]) for kind in kinds)

    @property
    def pushes(self) -> int:
        return self.count(PUSH, ENQUEUE, DEFER)

    @property
    def backtracks(self) -> int:
        return self.count(POP)

    @property
    def removals(self) -> int:
        """Backtracks, or entries taken from the queue."""
        return self.count(POP, VISIT, SKIP)

    def sentence(self, terms: Terms) -> str:
        return tr(terms.counts, added=self.pushes, removed=self.removals)

    @property
    def depth(self) -> int:
        """Entries on the stack or in the queue, which starts with the entrance."""
        return 1 + int(self._counts @ GROWTH)


class Trace:
    def __init__(self, maze: Maze, solver: Solver = STACK, order: Order = RDLU) -> None:
        self.maze, self.solver, self.order = maze, solver, order
        self.outcome: Outcome | None = None  # None until the solver has ended
        self.route: Events = np.empty(0, np.int32)
        self.reason = ""  # for giving up
        self.tally = Tally()
        self.deepest = 1
        self.plot = [Sample(0, 1, 1)]  # evenly spaced in steps
        self._plot_stride = 1
        self._seen = np.zeros(len(maze.tiles), bool)
        self._seen[maze.start] = True
        self._visits = array("i", [0])  # the step that first visited each cell
        self._log = array("i")
        self._endings: list[Ending] = []
        self._search = _until_the_end(solver.search(maze, order), self._endings)

    @property
    def steps(self) -> int:
        return len(self._log)

    @property
    def route_length(self) -> int | None:
        """The length of the route, if one has been found."""
        return len(self.route) - 1 if self.outcome is Outcome.SOLVED else None

    @property
    def walked(self) -> int:
        """The steps at which the rat moves, which come before any others."""
        return self.tally.count(PUSH, POP)

    @property
    def visited(self) -> int:
        """Different cells stood on, taken from the queue or filled, with the entrance."""
        return len(self._visits)

    def visited_by(self, step: int) -> int:
        return bisect_right(self._visits, step)

    def step_visiting(self, count: int) -> int:
        """The step at which so many cells have been visited; the latest step if there is none yet."""
        return self._visits[count - 1] if count <= self.visited else self.steps

    def event(self, number: int) -> int:
        return self._log[number]

    def events(self, first: int, end: int) -> Events:
        return np.frombuffer(self._log[first:end], np.int32)

    def chunks(self) -> Iterator[Events]:
        """The log so far, in pieces small enough to work on within a frame."""
        size = 32 * SLICE
        return (self.events(start, start + size) for start in range(0, self.steps, size))

    def extend(self) -> None:
        """Let the solver take a few more steps."""
        events = np.fromiter(islice(self._search, SLICE), np.int32)
        events = events[events != WAIT]
        if len(events):
            self._note_visits(events)
            self._measure(self.tally.depth + np.cumsum(GROWTH[events >> KIND_SHIFT]))
            self.tally.add(events)
            self._log.frombytes(events.tobytes())
        if self._endings:
            self.outcome, route, self.reason = self._endings.pop()
            self.route = np.asarray(route, np.int32)
            self.route &= CELL

    def complete(self) -> Job["Trace"]:
        while self.outcome is None:
            self.extend()
            yield min(1, self.steps / (2 * self.maze.open_count))
        return self

    def _note_visits(self, events: Events) -> None:
        visits = np.flatnonzero(np.isin(kinds_of(events), (PUSH, VISIT, FILL)) & ~self._seen[events & CELL])
        cells, firsts = np.unique(events[visits] & CELL, return_index=True)
        self._seen[cells] = True
        self._visits.frombytes((self.steps + 1 + np.sort(visits[firsts])).astype(np.int32).tobytes())

    def _measure(self, depths: np.ndarray) -> None:
        self.deepest = max(self.deepest, int(depths.max()))
        for offset in range(-(self.steps + 1) % self._plot_stride, len(depths), self._plot_stride):
            step = self.steps + 1 + offset
            self.plot.append(Sample(step, self.visited_by(step), int(depths[offset])))
        while len(self.plot) > PLOT_POINTS:
            self.plot = self.plot[::2]
            self._plot_stride *= 2


def _until_the_end(search: Search, endings: list[Ending]) -> Iterator[int]:
    """Not a method, so that nothing refers back to a Trace, and a dropped one is freed at once."""
    endings.append((yield from search))
