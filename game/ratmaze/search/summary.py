"""The figures by which solvers are compared."""

from typing import NamedTuple

from ratmaze.i18n import phrase, tr
from ratmaze.jobs import Job, part
from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Maze
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.events import Outcome
from ratmaze.solvers.solver import Solver

COLUMNS = (phrase("Solver"), phrase("Visited"), phrase("Backtracks"), phrase("Most held"), phrase("Route"))


class Summary(NamedTuple):
    solver: Solver
    visited: int  # different cells stood on, looked at or filled, the entrance included
    backtracks: int
    deepest: int  # the most entries that its stack or queue held
    route_length: int | None
    outcome: Outcome | None

    def figures(self) -> list[str]:
        """The row's text under COLUMNS, after the solver's name."""
        failure = tr("gave up") if self.outcome is Outcome.GAVE_UP else tr("no route")
        backtracks = str(self.backtracks) if self.solver.walks else "-"
        return [str(self.visited), backtracks, str(self.deepest), str(self.route_length or failure)]


def summarise(maze: Maze, solver: Solver, order: Order) -> Job[Summary]:
    trace = yield from Trace(maze, solver, order).complete()
    return Summary(
        solver, trace.visited, trace.tally.backtracks, trace.deepest, trace.route_length, trace.outcome
    )


def compare_all(maze: Maze, order: Order) -> Job[list[Summary]]:
    table = []
    for number, solver in enumerate(SOLVERS.values()):
        table.append((yield from part(summarise(maze, solver, order), number, len(SOLVERS))))
    return table
