"""The record of one search. The solver runs only as far as it is asked to."""

from collections.abc import Iterator

import numpy as np

from ratmaze.i18n import tr
from ratmaze.jobs import SLICE, Job, Task
from ratmaze.maze.directions import RDLU, Order
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.search.found_routes import FoundRoutes
from ratmaze.search.log import Log
from ratmaze.search.solution import Solution, ending_of
from ratmaze.search.steps import (
    GROWTH,
    Batch,
    Packed,
    Step,
    StepMaker,
    kind_numbers,
    kinds_among,
    states_of,
    unpack,
    ways_of,
)
from ratmaze.solvers.events import BACKTRACK, PUSH, SPAN, VISIT, Ending, Outcome
from ratmaze.solvers.solver import Frontier, Limits, Solver
from ratmaze.solvers.stack import STACK

PAGE = 8 * SLICE  # events that are made into steps at one time
PLOT_POINTS = 1024
LONGEST_MOVE = 1 << 14  # steps that can be played in about a millisecond


Sample = tuple[int, int, int]
"""At one step: its number, the states visited, and the size of the stack or queue."""


class Trace(Solution):
    def __init__(
        self, maze: Maze, solver: Solver = STACK, order: Order = RDLU, limits: Limits | None = None
    ) -> None:
        super().__init__(Rules(maze, order), solver)
        self.limits = limits or Limits()
        self.routes: FoundRoutes | None = (
            FoundRoutes(self.rules, self.limits.routes) if solver.lists_routes else None
        )
        self.log = Log()
        self.deepest = 1
        self.plot: list[Sample] = [(0, 1, 1)]  # evenly spaced in steps
        self._plot_spacing = 1
        self._pages: list[Batch] = []  # from the solver, which must not refer to us, or we outlive our use
        self._solving = Task(_run(solver, self.rules, self._pages))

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
        return self.log.visited

    def step(self, number: int) -> Step:
        """Counted from 0."""
        return unpack(int(self.log.steps(number, number + 1)[0]))

    def __iter__(self) -> Iterator[Step]:
        for first in range(0, self.steps, SLICE):
            yield from map(unpack, self.log.steps(first, first + SLICE).tolist())

    def lasting_pushes(self) -> Job[Packed]:
        """The numbers of the steps that pushed what is on a walker's stack when its walk ends."""
        latest, depth = np.zeros(self.deepest, np.int32), 0
        for first in range(0, self.walked, PAGE):
            growth = GROWTH.take(kind_numbers(self.log.steps(first, min(first + PAGE, self.walked))))
            depths, pushes = depth + np.cumsum(growth), np.flatnonzero(growth > 0)
            latest[depths[pushes] - 1], depth = first + pushes, int(depths[-1])
            yield None
        return latest[:depth]

    def cells_entered(self) -> States:
        """Each once, in reading order."""
        return np.unique(self.rules.states.cells(states_of(self.log.steps(0, self.steps))))

    def visiting(self, steps: int) -> int:
        """The state whose neighbours are being queued after so many steps."""
        recent = map(unpack, self.log.steps(max(0, steps - len(self.order) - 1), steps).tolist()[::-1])
        return next((step.state for step in recent if step.kind == VISIT), self.rules.start)

    def first_backtrack(self, first: int, end: int) -> int | None:
        """The number of the first step in that range at which the rat turns back."""
        before = max(0, first - 1)
        back = kind_numbers(self.log.steps(before, end)) == BACKTRACK // SPAN
        turns = np.flatnonzero(back[1:] & ~back[:-1])
        return before + 1 + int(turns[0]) if len(turns) else None

    def extend(self) -> None:
        """Let the solver work for about a millisecond."""
        if self.outcome is None:
            self._solving.advance()
        if self._pages:
            self._record(self._within_limits(self._pages.pop()))
        if self.outcome is None and (ending := self._solving.result):
            self.end_with(ending)

    def complete(self) -> Job["Trace"]:
        while self.outcome is None:
            self.extend()
            yield self.steps / (self.steps + self.maze.open_count)
        return self

    def _within_limits(self, batch: Batch) -> Batch:
        """As much of it as is allowed. If that is not all, the search ends here."""
        if not self.solver.unmarks:
            return batch
        allowed = min(len(batch.steps), self.limits.steps - self.steps)
        kept = allowed if self.routes is None else self.routes.take_from(batch.steps[:allowed])
        if kept < len(batch.steps):
            self._solving.cancel()
            self.outcome, self.reason = (
                Outcome.GAVE_UP,
                tr("It gives up at its limit of {limit} steps.", limit=f"{self.limits.steps:,}"),
            )
            if self.routes is not None and kept < allowed:
                self.reason = tr(
                    "It gives up at its limit of {limit} routes; there are more.",
                    limit=f"{len(self.routes):,}",
                )
        return Batch(batch.steps[:kept], batch.first_visits[:kept], None)

    def _record(self, batch: Batch) -> None:
        depths = self.tally.depth + np.cumsum(GROWTH.take(kind_numbers(batch.steps)), dtype=np.int32)
        self.deepest = int(depths.max(initial=self.deepest))
        while self.steps + len(depths) > PLOT_POINTS * self._plot_spacing:
            self.plot, self._plot_spacing = self.plot[::2], 2 * self._plot_spacing
        places = np.arange(-(self.steps + 1) % self._plot_spacing, len(depths), self._plot_spacing)
        visited = self.visited + np.searchsorted(np.flatnonzero(batch.first_visits), places, "right")
        self.plot += zip(
            (self.steps + 1 + places).tolist(), visited.tolist(), depths[places].tolist(), strict=True
        )
        self.tally.add(batch.steps)
        self.log.append(batch)


def _run(solver: Solver, rules: Rules, pages: list[Batch]) -> Job[Ending]:
    slices: list[Packed] = []
    maker, solving = StepMaker(rules), Task(ending_of(solver, rules, slices.append))
    while not solving.done:
        solving.advance()
        if solving.done or len(slices) == PAGE // SLICE:
            events = np.concatenate([np.empty(0, np.int32), *slices])
            pages.append(maker.make(events, solver.frontier is Frontier.PRIORITY_QUEUE))
            slices.clear()
        yield None
    return solving.answer


def find_step(
    trace: Trace, kinds: tuple[int, ...], first: int = 0, skip: int = 0, move: tuple[int, int] | None = None
) -> Job[int | None]:
    """The number of the next step of those kinds, past `skip` of them. The solver runs on as needed.

    With `move`, only a step from the first of those cells to the second counts.
    """
    wanted = kinds_among(*kinds)
    while first < trace.steps or trace.outcome is None:
        if first < trace.steps:
            end = min(trace.steps, first + LONGEST_MOVE)
            steps = trace.log.steps(first, end)
            matches = wanted.take(kind_numbers(steps))
            if move:
                matches &= trace.rules.states.cells(states_of(steps)) == move[1]
                matches &= ways_of(steps) == trace.maze.offsets.index(move[1] - move[0])
            found = np.flatnonzero(matches)
            if skip < len(found):
                return first + int(found[skip])
            first, skip = end, skip - len(found)
        else:
            trace.extend()
        yield None
    return None
