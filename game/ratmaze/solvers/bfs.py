"""Breadth-first search: look at cells in order of distance, so the first route found has the fewest moves."""

from array import array
from collections import deque
from collections.abc import Sequence

from ratmaze.i18n import phrase
from ratmaze.maze.rules import Rules
from ratmaze.solvers.events import ENQUEUE, TRACE, VISIT, Ending, Outcome, Search
from ratmaze.solvers.solver import BEGIN, QUEUE_TERMS, CodeLine, Frontier, Solver
from ratmaze.solvers.structures import numbers

PSEUDOCODE: tuple[CodeLine, ...] = (
    (phrase("queue = [entrance]; mark it"), BEGIN),
    (phrase("while the queue is not empty:"),),
    (phrase("  c = dequeue the oldest"), VISIT),
    (phrase("  if exit: follow parents back"), TRACE, Outcome.SOLVED),
    (phrase("  for each unmarked neighbour:"),),
    (phrase("    mark, parent = c, enqueue"), ENQUEUE),
    (phrase("report no route"), Outcome.NO_ROUTE),
)


def search(rules: Rules) -> Search:
    start, moves, goals = rules.start, rules.moves, rules.goals
    marked, parent = [False] * rules.states.size, numbers(rules)
    queue = deque([start])
    marked[start] = True

    while queue:
        here = queue.popleft()
        yield VISIT + here
        if here in goals:
            return (yield from follow_parents(here, start, parent))
        for offset, _ in moves[here]:
            there = here + offset
            if not marked[there]:
                marked[there] = True
                parent[there] = here
                queue.append(there)
                yield ENQUEUE + there
    return Ending(Outcome.NO_ROUTE)


def follow_parents(here: int, start: int, parent: Sequence[int]) -> Search:
    """From the exit back to the entrance."""
    route = array("I", [here])
    while here != start:
        here = parent[here]
        route.append(here)
        yield TRACE + here
    route.reverse()
    return Ending(Outcome.SOLVED, route)


BFS = Solver(
    "bfs", phrase("Breadth-first"), search, Frontier.QUEUE, QUEUE_TERMS, PSEUDOCODE, fewest_moves=True
)
