"""A*: look first at the state with the least f = g + h.

g is the cost of the best route to it so far. h is a guess at the cost still to come, which is never too
high, so the first route found is a cheapest.
"""

from operator import add

import numpy as np

from ratmaze.i18n import phrase
from ratmaze.maze.directions import has_diagonals
from ratmaze.maze.rules import Rules
from ratmaze.solvers.bfs import follow_parents
from ratmaze.solvers.events import ENQUEUE, PRIORITY, SKIP, TRACE, VISIT, Ending, Outcome, Search
from ratmaze.solvers.priority_queue import PriorityQueue
from ratmaze.solvers.solver import BEGIN, PRIORITY_QUEUE_TERMS, CodeLine, Frontier, Solver
from ratmaze.solvers.tables import Lookup, by_place, offsets

PSEUDOCODE: tuple[CodeLine, ...] = (
    (phrase("f = g + h; h ignores walls"),),
    (phrase("queue = [entrance]; its g = 0"), BEGIN),
    (phrase("while the queue is not empty:"),),
    (phrase("  c = dequeue least f, newest"), VISIT),
    (phrase("  if c was taken before: skip"), SKIP),
    (phrase("  if exit: follow parents back"), TRACE, Outcome.SOLVED),
    (phrase("  for neighbours, last first:"),),
    (phrase("    if c gives it a lower g:"),),
    (phrase("      set g, parent; enqueue"), ENQUEUE),
    (phrase("report no route"), Outcome.NO_ROUTE),
)


def search(rules: Rules) -> Search:
    moves, goals, h = rules.moves, rules.goals, moves_without_walls(rules)
    g = {rules.start: 0}  # of each state that has been reached but not yet taken
    came_by = offsets(rules)  # a state's parent is that far before it
    queue = PriorityQueue(rules)  # queue[f] holds the states that wait with that f
    queue[h[rules.start]].append(rules.start)
    yield PRIORITY + h[rules.start]

    for here in queue.take_each():
        g_here = g.pop(here, None)
        if g_here is None:  # it was taken before, and this entry is left over from a dearer route
            yield SKIP + here
            continue
        yield VISIT + here
        if here in goals:
            return (yield from follow_parents(here, rules.start, came_by))
        for offset, cost in reversed(moves[here]):  # so that the first direction is the newest entry
            there = here + offset
            if not came_by[there] or (there in g and g_here + cost < g[there]):  # new, or now cheaper
                g[there] = g_there = g_here + cost
                came_by[there] = offset
                f = g_there + h[there]
                queue[f].append(there)
                yield PRIORITY + f
                yield ENQUEUE + there
    return Ending(Outcome.NO_ROUTE)


def moves_without_walls(rules: Rules) -> Lookup:
    """h for each state: rows to the exit + columns to the exit or, with diagonals, the greater of them."""
    exit_row, exit_col = rules.maze.cell(rules.maze.exit)
    combine = np.maximum if has_diagonals(rules.order) else add
    return by_place(rules, lambda row, col: combine(abs(row - exit_row), abs(col - exit_col)))


ASTAR = Solver(
    "astar", phrase("A*"), search, Frontier.PRIORITY_QUEUE, PRIORITY_QUEUE_TERMS, PSEUDOCODE, least_cost=True
)
