"""The figures by which solvers are compared."""

from typing import NamedTuple

import numpy as np

from ratmaze.jobs import Job, part
from ratmaze.maze import Maze
from ratmaze.solvers import SOLVERS, Solver
from ratmaze.solvers.events import CELL, FILL, PUSH, VISIT, Order, Outcome, kinds_of
from ratmaze.solvers.trace import Trace
from ratmaze.words import phrase, tr

COLUMNS = (phrase("Solver"), phrase("Visited"), phrase("Backtracks"), phrase("Deepest"), phrase("Route"))


class Summary(NamedTuple):
    solver: Solver
    visited: int  # different cells stood on, looked at or filled, the entrance included
    backtracks: int
    deepest: int  # the most entries that its stack or queue held
    moves: int | None
    outcome: Outcome | None

    def figures(self) -> list[str]:
        """The row's text under COLUMNS, after the solver's name."""
        failure = tr("gave up") if self.outcome is Outcome.GAVE_UP else tr("no route")
        return [str(self.visited), str(self.backtracks), str(self.deepest), str(self.moves or failure)]


def summarise(maze: Maze, solver: Solver, order: Order) -> Job[Summary]:
    trace = yield from Trace(maze, solver, order).complete()
    visited = np.zeros(len(maze.tiles), bool)
    visited[maze.start] = True
    for events in trace.chunks():
        visited[events[np.isin(kinds_of(events), (PUSH, VISIT, FILL))] & CELL] = True
        yield 1
    count = int(np.count_nonzero(visited))
    return Summary(solver, count, trace.tally.backtracks, trace.deepest, trace.moves, trace.outcome)


def compare_all(maze: Maze, order: Order) -> Job[list[Summary]]:
    table = []
    for number, solver in enumerate(SOLVERS.values()):
        table.append((yield from part(summarise(maze, solver, order), number, len(SOLVERS))))
    return table
