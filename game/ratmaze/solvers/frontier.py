"""Depth-first search that pushes all of a cell's neighbours at once. Its stack is not a path."""

from array import array

from ratmaze.i18n import phrase
from ratmaze.maze.rules import Rules
from ratmaze.solvers.bfs import follow_parents
from ratmaze.solvers.events import ENQUEUE, TRACE, VISIT, Ending, Outcome, Search
from ratmaze.solvers.solver import BEGIN, STACK_TERMS, CodeLine, Frontier, Solver
from ratmaze.solvers.structures import flags, numbers

PSEUDOCODE: tuple[CodeLine, ...] = (
    (phrase("stack = [entrance]; mark it"), BEGIN),
    (phrase("while the stack is not empty:"),),
    (phrase("  c = pop"), VISIT),
    (phrase("  if exit: follow parents back"), TRACE, Outcome.SOLVED),
    (phrase("  for each unmarked neighbour:"),),
    (phrase("    mark, parent = c, push"), ENQUEUE),
    (phrase("report no route"), Outcome.NO_ROUTE),
)
TERMS = STACK_TERMS._replace(removed=phrase("Pops"), counts=phrase("Pushes: {added}. Pops: {removed}."))


def search(rules: Rules) -> Search:
    start, moves, goals = rules.start, rules.moves, rules.goals
    marked, parent = flags(rules), numbers(rules)
    stack = array("i", [start])
    marked[start] = True

    while stack:
        here = stack.pop()
        yield VISIT + here
        if here in goals:
            return (yield from follow_parents(here, start, parent))
        for offset, _ in moves[here]:
            there = here + offset
            if not marked[there]:
                marked[there] = True
                parent[there] = here
                stack.append(there)
                yield ENQUEUE + there
    return Ending(Outcome.NO_ROUTE)


FRONTIER = Solver("frontier", phrase("Stack of neighbours"), search, Frontier.STACK, TERMS, PSEUDOCODE)
