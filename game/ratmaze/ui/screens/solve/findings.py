"""What is worked out once a search has ended: the best route, or whether diagonals would have given one."""

from collections.abc import Sequence

from ratmaze.i18n import tr
from ratmaze.jobs import Job, Task
from ratmaze.search import marks
from ratmaze.search.cursor import Cursor
from ratmaze.search.distances import cheapest_route, diagonals_would_help
from ratmaze.search.narration import narrate, verdict
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import Outcome
from ratmaze.ui.board.scene import SHORTEST, Trail
from ratmaze.ui.toolkit.frame_budget import FrameBudget

Cheapest = tuple[int, marks.Marks]


def _cheapest(solved: Trace) -> Job[Cheapest]:
    """The least cost on that search's maze, and a route that has it."""
    solver, rules = solved.solver, solved.rules
    is_cheapest = solver.least_cost or (solver.fewest_moves and not solved.maze.weighted)
    route = solved.route if is_cheapest else (yield from cheapest_route(rules))
    return rules.route_cost(route), marks.along(solved.maze, route)


def ended(cursors: Sequence[Cursor], outcome: Outcome) -> Trace | None:
    return next((cursor.trace for cursor in cursors if cursor.outcome is outcome), None)


class Findings:
    """They hold for one maze and one number of directions, whichever solver is watched."""

    def __init__(self) -> None:
        self._cheapest: Task[Cheapest] | None = None
        self._diagonals: Task[bool] | None = None

    @property
    def cheapest(self) -> Cheapest | None:
        return self._cheapest.result if self._cheapest else None

    @property
    def diagonals_help(self) -> bool:
        return bool(self._diagonals and self._diagonals.result)

    def shortest_trail(self, cursor: Cursor) -> list[Trail]:
        cheapest = self.cheapest
        return [Trail(cheapest[1], SHORTEST)] if cheapest and cursor.outcome is Outcome.SOLVED else []

    def sentence(self, cursor: Cursor, origin: int) -> str:
        """What the solver has just done, or at the end how good its route is."""
        trace, cheapest = cursor.trace, self.cheapest
        if cursor.outcome is Outcome.SOLVED and trace.solver.lists_routes:
            routes = f"{cursor.routes_found:,}"
            return tr(
                "Routes: {routes}. The shortest takes {moves}.", routes=routes, moves=trace.route_length
            )
        if cursor.outcome is Outcome.SOLVED and cheapest:
            return verdict(trace.maze, trace.route_cost or 0, cheapest[0])
        return narrate(cursor, origin)

    def owed(self, cursors: Sequence[Cursor]) -> bool:
        return any(
            ended(cursors, outcome) and not (task and task.done)
            for outcome, task in ((Outcome.SOLVED, self._cheapest), (Outcome.NO_ROUTE, self._diagonals))
        )

    def work(self, cursors: Sequence[Cursor], budget: FrameBudget) -> None:
        if solved := ended(cursors, Outcome.SOLVED):
            self._cheapest = self._cheapest or Task(_cheapest(solved))
            budget.work_on(self._cheapest)
        if failed := ended(cursors, Outcome.NO_ROUTE):
            self._diagonals = self._diagonals or Task(diagonals_would_help(failed.rules))
            budget.work_on(self._diagonals)
