"""A*: look first at the state with the least f = g + h.

g is the cost of the best route to it so far. h is a guess at the cost still to come, which is never too
high, so the first route found is a cheapest. No move lowers h by more than it costs, so the g of a state
that has been taken is final. Without h, this is dijkstra.py.

Each `yield` only tells the window what has just happened (events.py), and plays no part in the search.
"""

from collections.abc import Sequence

import numpy as np

from ratmaze.i18n import phrase
from ratmaze.maze.directions import has_diagonals
from ratmaze.maze.rules import Rules
from ratmaze.solvers.bfs import follow_parents
from ratmaze.solvers.events import ENQUEUE, PRIORITY, SKIP, TRACE, VISIT, Ending, Outcome, Search
from ratmaze.solvers.solver import BEGIN, PRIORITY_QUEUE_TERMS, CodeLine, Frontier, Solver
from ratmaze.solvers.structures import PriorityQueue, flags, numbers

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
    start, moves, goals = rules.start, rules.moves, rules.goals
    h = moves_without_walls(rules)
    g, parent = numbers(rules), numbers(rules)
    taken = flags(rules)  # the closed set
    queue = PriorityQueue()
    queue.add(start, h[start])
    yield PRIORITY + h[start]

    for here in queue.take_each():
        if taken[here]:  # by a cheaper route, and this entry is left over
            yield SKIP + here
            continue
        taken[here] = True
        yield VISIT + here
        if here in goals:
            return (yield from follow_parents(here, start, parent))
        for offset, cost in reversed(moves[here]):  # so that the first direction is the newest entry
            there = here + offset
            if taken[there]:  # its g is the least already
                continue
            new_g = g[here] + cost
            if not parent[there] or new_g < g[there]:  # reached for the first time, or more cheaply
                g[there] = new_g
                parent[there] = here
                f = new_g + h[there]
                queue.add(there, f)
                yield PRIORITY + f
                yield ENQUEUE + there
    return Ending(Outcome.NO_ROUTE)


def moves_without_walls(rules: Rules) -> Sequence[int]:
    """h for each state: the moves that it would take to the exit if nothing were in the way."""
    exit_row, exit_col = rules.maze.cell(rules.maze.exit)
    rows, cols = rules.maze.ringed.shape
    down = abs(np.arange(rows, dtype=np.int16) - exit_row)  # for each row
    across = abs(np.arange(cols, dtype=np.int16) - exit_col)  # for each column
    # `outer` pairs each row with each column. A diagonal move goes down and across at once.
    moves = np.maximum.outer(down, across) if has_diagonals(rules.order) else np.add.outer(down, across)
    return rules.states.by_state(moves.ravel()).data  # `.data` gives plain ints, not NumPy's


ASTAR = Solver(
    "astar", phrase("A*"), search, Frontier.PRIORITY_QUEUE, PRIORITY_QUEUE_TERMS, PSEUDOCODE, least_cost=True
)
