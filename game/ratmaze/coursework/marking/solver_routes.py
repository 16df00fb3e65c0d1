"""The route of each solver in each order, worked out only when it is asked for."""

from collections.abc import Iterator
from functools import cache

from ratmaze.coursework.marking.routes import Route
from ratmaze.jobs import finish
from ratmaze.maze.directions import ALL_DIRECTIONS, CLOCKWISE, ORDERS, Order, has_diagonals
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.search.solution import ending_of
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.bfs import BFS
from ratmaze.solvers.solver import Solver
from ratmaze.solvers.stack import STACK

MOST_WORK = 10_000_000  # states, over all the searches that are tried in order to name one
USUAL_EIGHT: list[Order] = [
    *(ring[first:] + ring[:first] for ring in (CLOCKWISE, CLOCKWISE[::-1]) for first in range(len(ring))),
    tuple(sorted(ALL_DIRECTIONS, key=lambda way: way.delta)),  # as two nested loops give them
    ALL_DIRECTIONS,
]


class SolverRoutes:
    def __init__(self, maze: Maze, solver: Solver, order: Order) -> None:
        self.maze = maze
        self.rules = cache(lambda order: Rules(maze, order))
        self.route = cache(self._solve)
        self._cell = cache(maze.cell)
        orders = dict.fromkeys([order, *(USUAL_EIGHT if has_diagonals(order) else ORDERS.values())])
        rules = self.rules(order)
        solvers = [
            other
            for other in dict.fromkeys([solver, STACK, BFS, *SOLVERS.values()])
            if not other.unmarks and not other.objection(rules)
        ]
        runs = [(other, tried) for other in solvers for tried in orders]
        runs.sort(key=lambda run: run[1] != order)
        self._runs = runs[: max(1, MOST_WORK // rules.states.size)]
        taught = solver, STACK, BFS  # what a student would have written
        self._runs.sort(key=lambda run: run[0] not in taught)
        self.tries_all = len(self._runs) == len(runs) and not has_diagonals(order)

    def cells(self, route: States) -> Route:
        return tuple(map(self._cell, route.tolist()))

    def candidates(self, shortest: bool = True) -> Iterator[tuple[Solver, Order, Route]]:
        """The likeliest first. Unless `shortest`, without the solvers that give nothing else."""
        for solver, order in self._runs:
            if shortest or not (solver.fewest_moves or (solver.least_cost and not self.maze.weighted)):
                yield solver, order, self.route(solver, order)

    def _solve(self, solver: Solver, order: Order) -> Route:
        """No cells if it finds no route, or gives up."""
        if solver.unmarks:  # these give the same route, without the exponential time
            return self.route(BFS if solver.lists_routes else STACK, order)
        rules = self.rules(order)
        return self.cells(finish(ending_of(solver, rules)).cells(rules))
