"""The record of one search. The solver runs only as far as it is asked to."""

from array import array
from collections.abc import Iterator

import numpy as np

from ratmaze.i18n import tr
from ratmaze.jobs import SLICE, Job
from ratmaze.maze.directions import ALL_DIRECTIONS, RDLU, Order
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.search.log import Log, Step
from ratmaze.search.solution import GROWTH, RunningSearch, Solution, slice_length
from ratmaze.solvers.events import BACKTRACK, PUSH, RECORD, SPAN, VISIT, Outcome
from ratmaze.solvers.solver import Frontier, Limits, Solver
from ratmaze.solvers.stack import STACK

LONGEST_MOVE = 2 * SLICE  # steps that can be played in about a millisecond
PLOT_POINTS = 1024
MOST_CELLS = 50_000_000  # in all the routes that a solver lists, at four bytes each

Sample = tuple[int, int, int]
"""At one step: its number, the states visited, and the size of the stack or queue."""


class Trace(Solution):
    def __init__(
        self, maze: Maze, solver: Solver = STACK, order: Order = RDLU, limits: Limits | None = None
    ) -> None:
        super().__init__(Rules(maze, order), solver)
        self.limits = limits or Limits()
        self.routes = [] if solver.lists_routes else None
        self.log = Log(self.rules)
        self.deepest = 1
        self.plot: list[Sample] = [(0, 1, 1)]  # evenly spaced in steps
        self._plot_spacing = 1
        self._search = RunningSearch(solver.search(self.rules))
        self._path, self._cells_in_routes = array("i", [self.rules.start]), 0  # of a solver that lists routes

    def extend(self) -> None:
        """Let the solver work for about a millisecond."""
        if self.outcome:
            return
        events = self._search.take(slice_length(self.rules))
        if self.solver.unmarks:
            events = self._within_limits(events)
        self._record(events)
        if self.outcome is None and self._search.ending:
            self.end_with(self._search.ending)

    def complete(self) -> Job["Trace"]:
        while self.outcome is None:
            self.extend()
            yield self.steps / (self.steps + self.maze.open_count)
        return self

    def _record(self, events: "array[int]") -> None:
        first, depth = self.steps, self.tally.depth
        self.log.record(events, ranked=self.solver.frontier is Frontier.PRIORITY_QUEUE)
        self.tally.add(events)
        depths = depth + np.cumsum(GROWTH[self.log.events.read(first, self.steps) // SPAN])  # after each step
        self.deepest = int(depths.max(initial=self.deepest))
        while self.steps > PLOT_POINTS * self._plot_spacing:
            self.plot, self._plot_spacing = self.plot[::2], 2 * self._plot_spacing
        for step in range(self.plot[-1][0] + self._plot_spacing, self.steps + 1, self._plot_spacing):
            self.plot.append((step, self.log.visited_by(step), int(depths[step - first - 1])))

    def _within_limits(self, events: "array[int]") -> "array[int]":
        """Those that are allowed. If that is not all of them, the search ends here."""
        allowed = events[: self.limits.steps - self.steps]
        if self.routes is not None and (kept := self._note_routes(allowed, self.routes)) < len(allowed):
            limit = f"{len(self.routes):,}"
            self._give_up(tr("It gives up at its limit of {limit} routes; there are more.", limit=limit))
            return allowed[:kept]
        if len(allowed) < len(events):
            self._give_up(tr("It gives up at its limit of {limit} steps.", limit=f"{self.limits.steps:,}"))
        return allowed

    def _note_routes(self, events: "array[int]", routes: list[States]) -> int:
        """Copy the stack at each RECORD. Gives how many events come before a route that has no room."""
        for count, event in enumerate(events):
            state = event % SPAN
            kind = event - state
            if kind == PUSH:
                self._path.append(state)
            elif kind == BACKTRACK:
                self._path.pop()
            elif kind == RECORD:
                if len(routes) == self.limits.routes or self._cells_in_routes > MOST_CELLS:
                    return count
                routes.append(self.rules.states.cells(np.array(self._path, np.int32)))
                self._cells_in_routes += len(self._path)
        return len(events)

    def _give_up(self, reason: str) -> None:
        self.outcome, self.reason = Outcome.GAVE_UP, reason

    @property
    def steps(self) -> int:
        return len(self.log)

    @property
    def walked(self) -> int:
        """The steps at which the rat moves."""
        return self.tally.count(PUSH, BACKTRACK)

    @property
    def visited(self) -> int:
        """Different states stood on, taken from the queue or filled, with the entrance."""
        return self.log.visited_by(self.steps)

    def step(self, number: int) -> Step:
        """Counted from 0."""
        return self.log.step(number)

    def __iter__(self) -> Iterator[Step]:
        for first in range(0, self.steps, SLICE):
            for kind, state, way in self.log.steps(first, min(first + SLICE, self.steps)):
                yield Step(kind, state, ALL_DIRECTIONS[way])

    def lasting_pushes(self) -> Job[States]:
        """The numbers of the steps that pushed what is on a walker's stack when its walk ends."""
        pushes, walked = array("i"), self.walked
        for first in range(0, walked, LONGEST_MOVE):
            steps = self.log.steps(first, min(first + LONGEST_MOVE, walked))
            for number, (kind, _, _) in enumerate(steps, first):
                if kind == PUSH:
                    pushes.append(number)
                elif kind == BACKTRACK:
                    pushes.pop()
            yield None
        return np.asarray(pushes)

    def cells_entered(self) -> States:
        """Each once, in reading order."""
        return np.unique(self.rules.states.cells(self.log.events.read(0, self.steps) % SPAN))

    def visiting(self, steps: int) -> int:
        """The state whose neighbours are being queued after so many steps."""
        for kind, state, _ in self.log.steps(max(0, steps - len(self.order) - 1), steps, -1):
            if kind == VISIT:
                return state
        return self.rules.start

    def first_backtrack(self, first: int, end: int) -> int | None:
        """The number of the first step in that range at which the rat turns back."""
        before, going_back = max(0, first - 1), True
        for number, (kind, _, _) in enumerate(self.log.steps(before, end), before):
            if kind == BACKTRACK and not going_back:
                return number
            going_back = kind == BACKTRACK
        return None


def find_step(
    trace: Trace, kinds: tuple[int, ...], first: int = 0, skip: int = 0, move: tuple[int, int] | None = None
) -> Job[int | None]:
    """The number of the next step of those kinds, past `skip` of them. The solver runs on as needed.

    With `move`, only a step from the first of those cells to the second counts.
    """
    cell, offsets = trace.rules.states.cell, trace.maze.offsets
    while first < trace.steps or trace.outcome is None:
        if first >= trace.steps:
            trace.extend()
        end = max(first, min(trace.steps, first + LONGEST_MOVE))
        for number, (kind, state, way) in enumerate(trace.log.steps(first, end), first):
            if kind in kinds and (move is None or move == (cell(state) - offsets[way], cell(state))):
                if skip == 0:
                    return number
                skip -= 1
        first = end
        yield None
    return None
