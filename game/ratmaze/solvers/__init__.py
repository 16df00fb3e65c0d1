"""The table of solvers. Each is a generator of events, written once and used everywhere."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ratmaze.i18n import phrase
from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Maze
from ratmaze.solvers.astar import a_star
from ratmaze.solvers.bfs import breadth_first
from ratmaze.solvers.dead_ends import fill_dead_ends
from ratmaze.solvers.events import Search
from ratmaze.solvers.recursive import recursive_search
from ratmaze.solvers.stack import stack_search
from ratmaze.solvers.terms import (
    CALL_TERMS,
    PRIORITY_QUEUE_TERMS,
    QUEUE_TERMS,
    STACK_TERMS,
    THREAD_TERMS,
    Terms,
)
from ratmaze.solvers.wall_follower import LEFT_HAND, RIGHT_HAND, follow_wall


@dataclass(frozen=True)
class Solver:
    name: str
    label: str
    search: Callable[[Maze, Order], Search]
    terms: Terms = STACK_TERMS
    walks: bool = False  # every step is a move to a neighbouring cell, so it can race
    queues: bool = False  # it keeps a queue, not a stack
    estimates: bool = False  # its queue is ranked by an estimate, f
    optimal: bool = False  # its route is always a shortest one


SOLVERS = {
    solver.name: solver
    for solver in (
        Solver("stack", phrase("Stack"), stack_search, walks=True),
        Solver("recursive", phrase("Recursive"), recursive_search, CALL_TERMS, walks=True),
        Solver(
            "left-hand", phrase("Left hand"), partial(follow_wall, hand=LEFT_HAND), THREAD_TERMS, walks=True
        ),
        Solver(
            "right-hand",
            phrase("Right hand"),
            partial(follow_wall, hand=RIGHT_HAND),
            THREAD_TERMS,
            walks=True,
        ),
        Solver("bfs", phrase("Breadth-first"), breadth_first, QUEUE_TERMS, queues=True, optimal=True),
        Solver(
            "astar", phrase("A*"), a_star, PRIORITY_QUEUE_TERMS, queues=True, estimates=True, optimal=True
        ),
        Solver("dead-ends", phrase("Dead-end filling"), fill_dead_ends),
    )
}
STACK = SOLVERS["stack"]
WALKERS = [name for name, solver in SOLVERS.items() if solver.walks]
