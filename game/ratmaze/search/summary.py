"""The figures by which solvers are compared."""

from typing import NamedTuple

from ratmaze.i18n import tr
from ratmaze.jobs import Job, part
from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.events import Outcome
from ratmaze.solvers.solver import Limits, Solver

TABLE_LIMITS = Limits(routes=10_000, steps=500_000)  # so that a table is never long in coming


def column_names(maze: Maze) -> list[str]:
    names = [tr("Solver"), tr("Visited"), tr("Backtracks"), tr("Most held"), tr("Route")]
    return [*names, tr("Cost")] if maze.weighted else names


class Summary(NamedTuple):
    solver: Solver
    visited: int = 0  # different states stood on, looked at or filled, the entrance included
    backtracks: int = 0
    deepest: int = 0  # the most entries that its stack or queue held
    route_length: int | None = None
    route_cost: int | None = None
    outcome: Outcome | None = None  # None if the solver makes no sense on this level

    def figures(self, maze: Maze) -> list[str]:
        """The row's text under `column_names`, after the solver's name."""
        failures = {None: tr("not usable"), Outcome.GAVE_UP: tr("gave up")}
        counts = [self.visited, self.backtracks if self.solver.walks else "-", self.deepest]
        route = self.route_length or failures.get(self.outcome, tr("no route"))
        cost = [self.route_cost or "-"] if maze.weighted else []
        return list(map(str, [*(counts if self.outcome else "---"), route, *cost]))


def summarise(maze: Maze, solver: Solver, order: Order) -> Job[Summary]:
    if solver.objection(Rules(maze, order)):
        return Summary(solver)
    trace = yield from Trace(maze, solver, order, TABLE_LIMITS).complete()
    counts = trace.visited, trace.tally.backtracks, trace.deepest
    return Summary(solver, *counts, trace.route_length, trace.route_cost, trace.outcome)


def compare_all(maze: Maze, order: Order) -> Job[list[Summary]]:
    table = []
    for number, solver in enumerate(SOLVERS.values()):
        table.append((yield from part(summarise(maze, solver, order), number, len(SOLVERS))))
    return table
