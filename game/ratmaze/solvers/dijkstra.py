"""Dijkstra's algorithm: look first at the state that costs least to reach, so the route is a cheapest."""

from ratmaze.i18n import phrase
from ratmaze.maze.rules import Rules
from ratmaze.solvers.bfs import follow_parents
from ratmaze.solvers.events import ENQUEUE, PRIORITY, SKIP, TRACE, VISIT, Ending, Outcome, Search
from ratmaze.solvers.priority_queue import PriorityQueue
from ratmaze.solvers.solver import BEGIN, PRIORITY_QUEUE_TERMS, CodeLine, Frontier, Solver
from ratmaze.solvers.tables import flags, numbers, offsets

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
    moves, goals = rules.moves, rules.goals
    g, taken = numbers(rules), flags(rules)
    came_by = offsets(rules)  # a state's parent is that far before it
    queue = PriorityQueue(rules)
    queue[0].append(rules.start)

    for here in queue.take_each():
        if taken[here]:
            yield SKIP + here
            continue
        taken[here] = True
        yield VISIT + here
        if here in goals:
            return (yield from follow_parents(here, rules.start, came_by))
        for offset, cost in reversed(moves[here]):
            there = here + offset
            if not came_by[there] or g[here] + cost < g[there]:  # with no parent, it has no g yet
                g[there], came_by[there] = g[here] + cost, offset
                queue[g[there]].append(there)
                yield PRIORITY + g[there]
                yield ENQUEUE + there
    return Ending(Outcome.NO_ROUTE)


TERMS = PRIORITY_QUEUE_TERMS._replace(priority="g")
DIJKSTRA = Solver(
    "dijkstra", phrase("Dijkstra"), search, Frontier.PRIORITY_QUEUE, TERMS, PSEUDOCODE, least_cost=True
)
