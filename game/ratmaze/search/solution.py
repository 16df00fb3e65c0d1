"""What a solver finds, and its counts. Where the steps are not wanted, this is quicker than a `Trace`."""

import struct
from collections.abc import Callable
from itertools import islice

import numpy as np

from ratmaze.i18n import tr
from ratmaze.jobs import SLICE, Job, Task
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.search.steps import GROWTH, KINDS, Packed, kind_numbers
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, FROM, PUSH, SKIP, SPAN, VISIT, Ending, Outcome, Search
from ratmaze.solvers.solver import Solver, Terms
from ratmaze.solvers.stack import STACK


class RunningSearch:
    def __init__(self, search: Search) -> None:
        self._search = search
        self.ending: Ending | None = None  # until more events have been asked for than there are

    def take(self, most: int) -> list[int]:
        events: list[int] = []
        try:  # `append` lets nothing through the filter; `list` would swallow what the search returns
            next(filter(events.append, islice(self._search, most)))
        except StopIteration as stop:
            self.ending = self.ending or stop.value
        return events


def slice_length(rules: Rules) -> int:
    """How many events go between two pauses. They are slower among items or a cat."""
    return SLICE // 4 if rules.layered else SLICE


def ending_of(solver: Solver, rules: Rules, hear: Callable[[Packed], object] | None = None) -> Job[Ending]:
    """Run a solver. `hear` is given a slice of its events before each pause."""
    search = RunningSearch(solver.search(rules))
    while search.ending is None:
        events = search.take(slice_length(rules))
        if hear:  # `struct` packs them twice as fast as NumPy does
            hear(np.frombuffer(struct.pack(f"{len(events)}i", *events), np.int32))
        yield None
    return search.ending


STEP_KINDS = FROM // SPAN


class Tally:
    def __init__(self) -> None:
        self._counts = np.zeros(KINDS, np.int64)

    def add(self, steps: Packed, sign: int = 1) -> None:
        self._counts += sign * np.bincount(kind_numbers(steps), minlength=KINDS)

    def add_events(self, events: Packed) -> None:
        """Straight from a solver. Each is a step of the same kind, unless it only tells of the next."""
        self._counts[:STEP_KINDS] += np.bincount(events // SPAN, minlength=KINDS)[:STEP_KINDS]

    def count(self, *kinds: int) -> int:
        return sum(int(self._counts[kind // SPAN]) for kind in kinds)

    @property
    def steps(self) -> int:
        return sum(self._counts.tolist())

    @property
    def pushes(self) -> int:
        """On to a stack or into a queue."""
        return self.count(PUSH, ENQUEUE)

    @property
    def backtracks(self) -> int:
        return self.count(BACKTRACK)

    @property
    def removals(self) -> int:
        """Backtracks, or entries taken from the queue after the entrance."""
        return self.backtracks + max(0, self.count(VISIT, SKIP) - 1)

    @property
    def depth(self) -> int:
        """Entries on the stack or in the queue, which starts with the entrance."""
        return 1 + int(self._counts @ GROWTH)

    def sentence(self, terms: Terms) -> str:
        return tr(terms.counts, added=self.pushes, removed=self.removals)


class Solution:
    def __init__(self, rules: Rules, solver: Solver) -> None:
        """Raises a Problem if the solver makes no sense on this maze."""
        solver.check(rules)
        self.rules, self.solver = rules, solver
        self.maze, self.order = rules.maze, rules.order
        self.outcome: Outcome | None = None  # None until the solver has ended
        self.reason = ""  # for giving up
        self.route: States = np.empty(0, np.int32)  # its cells
        self.routes: list[States] | None = None  # from a solver that lists them all
        self.final_state = 0  # the one that won, once that is known
        self.tally = Tally()

    @property
    def route_length(self) -> int | None:
        """In moves, if a route has been found."""
        return len(self.route) - 1 if self.outcome is Outcome.SOLVED else None

    @property
    def route_cost(self) -> int | None:
        return self.rules.route_cost(self.route) if self.outcome is Outcome.SOLVED else None

    def end_with(self, ending: Ending) -> None:
        self.route = ending.cells(self.rules)
        self.final_state = ending.route[-1] if ending.route else 0
        self.outcome, self.reason = ending.outcome, ending.reason


def solve(rules: Rules, solver: Solver = STACK) -> Job[Solution]:
    assert not solver.unmarks, "only a Trace holds a solver to its limits"
    solution = Solution(rules, solver)
    solving = Task(ending_of(solver, rules, solution.tally.add_events))
    while solving.advance():
        steps = solution.tally.steps
        yield steps / (steps + rules.maze.open_count)
    solution.end_with(solving.answer)
    return solution
