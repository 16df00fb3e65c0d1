"""Dijkstra's algorithm: look first at the state that costs least to reach, so the route is a cheapest."""

from ratmaze.i18n import phrase
from ratmaze.maze.rules import Rules
from ratmaze.solvers.bfs import follow_parents
from ratmaze.solvers.events import ENQUEUE, PRIORITY, SKIP, TRACE, VISIT, Ending, Outcome, Search
from ratmaze.solvers.solver import BEGIN, PRIORITY_QUEUE_TERMS, CodeLine, Frontier, Solver
from ratmaze.solvers.structures import PriorityQueue, flags, numbers

PSEUDOCODE: tuple[CodeLine, ...] = (
    (phrase("g is the cost to get there"),),
    (phrase("queue = [entrance]; its g = 0"), BEGIN),
    (phrase("while the queue is not empty:"),),
    (phrase("  c = dequeue least g, newest"), VISIT),
    (phrase("  if c was taken before: skip"), SKIP),
    (phrase("  if exit: follow parents back"), TRACE, Outcome.SOLVED),
    (phrase("  for neighbours, last first:"),),
    (phrase("    if c gives it a lower g:"),),
    (phrase("      set g, parent; enqueue"), ENQUEUE),
    (phrase("report no route"), Outcome.NO_ROUTE),
)


def search(rules: Rules) -> Search:
    start, moves, goals = rules.start, rules.moves, rules.goals
    g, parent = numbers(rules), numbers(rules)
    taken = flags(rules)  # the closed set
    queue = PriorityQueue()
    queue.add(start, 0)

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
                queue.add(there, new_g)
                yield PRIORITY + new_g
                yield ENQUEUE + there
    return Ending(Outcome.NO_ROUTE)


TERMS = PRIORITY_QUEUE_TERMS._replace(priority="g")
DIJKSTRA = Solver(
    "dijkstra", phrase("Dijkstra"), search, Frontier.PRIORITY_QUEUE, TERMS, PSEUDOCODE, least_cost=True
)
