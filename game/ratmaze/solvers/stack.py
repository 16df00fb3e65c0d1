"""The textbook solver: depth-first search on a stack that is always the path to the rat."""

from array import array
from collections.abc import MutableSequence

from ratmaze.i18n import phrase
from ratmaze.maze.rules import Rules
from ratmaze.solvers.events import BACKTRACK, PUSH, Ending, Outcome, Search
from ratmaze.solvers.solver import BEGIN, STACK_TERMS, CodeLine, Frontier, Solver
from ratmaze.solvers.structures import flags

PSEUDOCODE: tuple[CodeLine, ...] = (
    (phrase("stack = [entrance]; mark it"), BEGIN),
    (phrase("until the top is the exit:"), Outcome.SOLVED),
    (phrase("  n = first unmarked neighbour"),),
    (phrase("  if n: mark n, push n"), PUSH),
    (phrase("  else: pop"), BACKTRACK),
    (phrase("  if empty: no route"), Outcome.NO_ROUTE),
)


def search(rules: Rules, marked: MutableSequence[int] | None = None) -> Search:
    """States that come `marked` already are never entered."""
    moves, goals, marked = rules.moves, rules.goals, marked or flags(rules)
    stack = array("i", [rules.start])
    marked[rules.start] = True

    while (here := stack[-1]) not in goals:
        for offset, _ in moves[here]:
            there = here + offset
            if not marked[there]:
                marked[there] = True
                stack.append(there)
                yield PUSH + there
                break
        else:
            stack.pop()
            if not stack:
                return Ending(Outcome.NO_ROUTE)
            yield BACKTRACK + stack[-1]
    return Ending(Outcome.SOLVED, stack)


STACK = Solver("stack", phrase("Stack"), search, Frontier.PATH, STACK_TERMS, PSEUDOCODE, can_race=True)
