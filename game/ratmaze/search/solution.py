"""What a solver finds, and its counts. Where the steps are not wanted, this is quicker than a `Trace`."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from ratmaze.i18n import tr
from ratmaze.jobs import SLICE, Job
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.solvers.events import (
    BACKTRACK,
    ENQUEUE,
    FROM,
    PUSH,
    RETURN,
    SKIP,
    SPAN,
    VISIT,
    Ending,
    Outcome,
    Search,
)
from ratmaze.solvers.solver import Solver, Terms
from ratmaze.solvers.stack import STACK

STEP_KINDS = FROM // SPAN  # the kinds from FROM on are not steps
_GROWTH = {PUSH: 1, ENQUEUE: 1, BACKTRACK: -1, RETURN: -1, VISIT: -1, SKIP: -1}
GROWTH = np.array([_GROWTH.get(number * SPAN, 0) for number in range(STEP_KINDS)])
"""At `event // SPAN`, how that kind of step changes the size of the stack or queue."""


class RunningSearch:
    """A solver under way, for whoever wants its events a few at a time and then its ending."""

    def __init__(self, search: Search) -> None:
        self._endings: list[Ending] = []
        self._events = _keeping_the_ending(search, self._endings)

    @property
    def ending(self) -> Ending | None:
        """None until more events have been asked for than there are."""
        return self._endings[0] if self._endings else None

    def take(self, most: int) -> "array[int]":
        return array("I", list(islice(self._events, most)))  # quicker from a list, whose length is known


def _keeping_the_ending(search: Search, endings: list[Ending]) -> Iterator[int]:
    """A loop over a generator would drop what it returns."""
    endings.append((yield from search))


def slice_length(rules: Rules) -> int:
    """How many events go between two pauses. They are slower among items or a cat."""
    return SLICE // 4 if rules.layered else SLICE


def ending_of(solver: Solver, rules: Rules) -> Job[Ending]:
    """Run a solver only for how it ends."""
    search = RunningSearch(solver.search(rules))
    while search.ending is None:
        search.take(slice_length(rules))
        yield None
    return search.ending


class Tally:
    """The counts of a search's steps. The entrance counts neither going in nor coming out."""

    def __init__(self) -> None:
        self._counts = np.zeros(STEP_KINDS, np.int64)

    def add(self, events: Sequence[int] | NDArray[np.int32], sign: int = 1) -> None:
        """With a `sign` of -1, it takes them away."""
        kinds = np.asarray(events) // SPAN
        self._counts += sign * np.bincount(kinds, minlength=STEP_KINDS)[:STEP_KINDS]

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
    search = RunningSearch(solver.search(rules))
    while search.ending is None:
        solution.tally.add(search.take(4 * slice_length(rules)))  # more than a Trace, which also records
        steps = solution.tally.steps
        yield steps / (steps + rules.maze.open_count)
    solution.end_with(search.ending)
    return solution
