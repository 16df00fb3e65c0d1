"""What a solver finds, and its counts. Where the steps are not wanted, this is quicker than a `Trace`."""

import numpy as np

from ratmaze.jobs import Job, Task
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.search.running import ending_of
from ratmaze.search.tally import Tally
from ratmaze.solvers.events import Ending, Outcome
from ratmaze.solvers.solver import Solver
from ratmaze.solvers.stack import STACK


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
