"""The log of one search. The solver runs only as far as it is asked to."""

from array import array
from collections.abc import Iterator
from itertools import islice

import numpy as np

from ratmaze.jobs import SLICE, Job
from ratmaze.maze import Maze
from ratmaze.solvers import RDLU, STACK, Solver
from ratmaze.solvers.events import (
    CELL,
    DEFER,
    ENQUEUE,
    KIND_SHIFT,
    KINDS,
    POP,
    PUSH,
    SKIP,
    VISIT,
    WAIT,
    Ending,
    Events,
    Order,
    Outcome,
    Search,
)

GROWTH = np.zeros(KINDS, np.int32)
"""How each kind of event changes the size of the stack or queue."""
GROWTH[[kind >> KIND_SHIFT for kind in (PUSH, ENQUEUE, DEFER)]] = 1
GROWTH[[kind >> KIND_SHIFT for kind in (POP, VISIT, SKIP)]] = -1

PLOT_POINTS = 1024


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
    def depth(self) -> int:
        """Entries on the stack or in the queue, which starts with the entrance."""
        return 1 + int(self._counts @ GROWTH)


class Trace:
    def __init__(self, maze: Maze, solver: Solver = STACK, order: Order = RDLU) -> None:
        self.maze, self.solver, self.order = maze, solver, order
        self.outcome: Outcome | None = None  # None until the solver has ended
        self.route: Events = np.empty(0, np.int32)
        self.tally = Tally()
        self.deepest = 1
        self.plot = [1]  # the depth at every `plot_stride`th step
        self.plot_stride = 1
        self._log = array("i")
        self._endings: list[Ending] = []
        self._search = _until_the_end(solver.search(maze, order), self._endings)

    @property
    def steps(self) -> int:
        return len(self._log)

    @property
    def moves(self) -> int | None:
        """The length of the route, if one has been found."""
        return len(self.route) - 1 if self.outcome is Outcome.SOLVED else None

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
            self._measure(self.tally.depth + np.cumsum(GROWTH[events >> KIND_SHIFT]))
            self.tally.add(events)
            self._log.frombytes(events.tobytes())
        if self._endings:
            self.outcome, route = self._endings.pop()
            self.route = np.asarray(route, np.int32)
            self.route &= CELL

    def complete(self) -> Job["Trace"]:
        while self.outcome is None:
            self.extend()
            yield min(1, self.steps / (2 * self.maze.open_count))
        return self

    def _measure(self, depths: np.ndarray) -> None:
        self.deepest = max(self.deepest, int(depths.max()))
        self.plot += depths[-(self.steps + 1) % self.plot_stride :: self.plot_stride].tolist()
        while len(self.plot) > PLOT_POINTS:
            self.plot = self.plot[::2]
            self.plot_stride *= 2


def _until_the_end(search: Search, endings: list[Ending]) -> Iterator[int]:
    """Not a method, so that nothing refers back to a Trace, and a dropped one is freed at once."""
    endings.append((yield from search))
