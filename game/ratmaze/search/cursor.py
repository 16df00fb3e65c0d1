"""A search as it stood at one step. All of it is derived from the log, so none of it can disagree."""

from typing import NamedTuple

import numpy as np

from ratmaze.maze.directions import Direction
from ratmaze.search import marks
from ratmaze.search.stride import Stride, at_start
from ratmaze.search.trace import GROWTH, Tally, Trace
from ratmaze.solvers.events import (
    CELL,
    DEFER,
    ENQUEUE,
    ENTRY,
    HEADING_SHIFT,
    KIND_SHIFT,
    POP,
    PUSH,
    RAISE,
    RETURN,
    Events,
    Outcome,
    heading_of,
    kind_of,
    kinds_of,
    parent_of,
)

LONGEST_LOOK_BACK = 1 << 17


class Contents(NamedTuple):
    """The stack from its top, or the queue from its front."""

    entries: Events
    estimates: Events | None = None  # A*'s f for each entry


class Cursor:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.step = 0
        self.tally = Tally()
        self.marks = marks.blank(trace.maze)
        # A wall follower's thread may pass through a cell more than once.
        self._stack = np.zeros(1 if trace.solver.queues else 2 * len(trace.maze.tiles), np.int32)
        self._stack[0] = trace.maze.start

    @property
    def event(self) -> int | None:
        """What has just happened; None at step 0."""
        return self.trace.event(self.step - 1) if self.step else None

    @property
    def outcome(self) -> Outcome | None:
        """How the search ended, if this is its last step."""
        return self.trace.outcome if self.step == self.trace.steps else None

    @property
    def visited(self) -> int:
        return self.trace.visited_by(self.step)

    @property
    def depth(self) -> int:
        return 0 if self.outcome is Outcome.NO_ROUTE else self.tally.depth

    def move_to(self, step: int) -> None:
        """Go to any step that the trace has reached, forwards or back."""
        step = min(step, self.trace.steps)
        if step == self.step:
            return
        sign = 1 if step > self.step else -1
        events = self.trace.events(min(step, self.step), max(step, self.step))
        if not self.trace.solver.queues:
            self._restack(events[::sign], sign)
        marks.apply(self.marks, events, sign)
        if self.trace.solver.queues:
            self.marks[self.trace.maze.start] = 0  # it is visited, but not entered from anywhere
        self.tally.add(events, sign)
        self.step = step

    def _restack(self, events: Events, sign: int) -> None:
        """Played backwards, a pop is a push. Where a slot is written twice, the later write stays."""
        growth = sign * GROWTH.take(events >> KIND_SHIFT)
        slots = self.tally.depth - 1 + np.cumsum(growth)
        pushed = growth > 0
        self._stack[slots[pushed]] = events[pushed] & ENTRY

    def stride(self, progress: float = 1) -> Stride:
        """The rat's last move. A solver that does not walk is simply at the cell it works on."""
        maze, event = self.trace.maze, self.event
        if event is None:
            return at_start(maze)
        cell, parent, heading = event & CELL, parent_of(maze, event), heading_of(event)
        if kind_of(event) == PUSH:
            return Stride(parent, cell, heading, progress)
        if kind_of(event) == POP:
            return Stride(cell, parent, heading.opposite, progress, winding_back=True)
        if self.outcome is Outcome.SOLVED or kind_of(event) == RETURN:
            return Stride(maze.exit, maze.exit, Direction.RIGHT)
        here = parent if kind_of(event) in (ENQUEUE, DEFER) else cell
        return Stride(here, here, heading)

    def contents(self) -> Contents:
        if not self.trace.solver.queues:
            return Contents(self._stack[: self.depth][::-1])
        if self.step == 0:
            return self._ranked(np.array([ENQUEUE | self.trace.maze.start], np.int32), np.zeros(1, np.int32))
        look_back = 4 * self.depth + 64
        while look_back <= LONGEST_LOOK_BACK:
            events = self.trace.events(max(0, self.step - look_back), self.step)
            kinds = kinds_of(events)
            still_waiting = marks.waiting(self.marks[events & CELL]) >> (events >> HEADING_SHIFT & 3) & 1
            queued = np.flatnonzero(((kinds == ENQUEUE) | (kinds == DEFER)) & (still_waiting > 0))
            if len(queued) == self.depth:
                raises = np.flatnonzero(kinds == RAISE)
                return self._ranked(events[queued], len(raises) - np.searchsorted(raises, queued))
            look_back *= 8
        return Contents(np.empty(0, np.int32))  # too far back to list within a frame

    def _ranked(self, queued: Events, raises_since: np.ndarray) -> Contents:
        """Put waiting entries, given oldest first, in the order in which they will be taken."""
        if not self.trace.solver.estimates:
            return Contents(queued & ENTRY)
        estimates = self.estimate + 2 * ((kinds_of(queued) == DEFER) - raises_since)
        ranking = np.argsort(estimates[::-1], kind="stable")
        return Contents(queued[::-1][ranking] & ENTRY, estimates[::-1][ranking])

    @property
    def estimate(self) -> int:
        """The f of the cells that A* is now taking."""
        start, exit = self.trace.maze.ends
        return abs(start.row - exit.row) + abs(start.col - exit.col) + 2 * self.tally.count(RAISE)
