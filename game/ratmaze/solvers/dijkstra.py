"""Dijkstra's algorithm: look first at the state that costs least to reach. It is A* with no guess, h = 0."""

from ratmaze.i18n import phrase
from ratmaze.maze.rules import Rules
from ratmaze.solvers import astar
from ratmaze.solvers.events import VISIT, Search
from ratmaze.solvers.solver import Frontier, Line, Solver
from ratmaze.solvers.tables import numbers
from ratmaze.solvers.terms import PRIORITY_QUEUE_TERMS

PSEUDOCODE: tuple[Line, ...] = (
    (phrase("g is the cost to get there"),),
    *astar.PSEUDOCODE[1:3],
    (phrase("  c = dequeue least g, newest"), VISIT),
    *astar.PSEUDOCODE[4:],
)


def search(rules: Rules) -> Search:
    return astar.search(rules, h=numbers(rules))


DIJKSTRA = Solver(
    "dijkstra",
    phrase("Dijkstra"),
    search,
    Frontier.PRIORITY_QUEUE,
    PRIORITY_QUEUE_TERMS._replace(priority="g"),
    PSEUDOCODE,
    least_cost=True,
)
