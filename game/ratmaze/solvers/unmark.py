"""The stack solver, except that a pop clears the mark. The route is the same, but it may take far longer."""

from array import array

from ratmaze.i18n import phrase
from ratmaze.maze.rules import Rules
from ratmaze.solvers.events import BACKTRACK, PUSH, Ending, Outcome, Search
from ratmaze.solvers.solver import BEGIN, STACK_TERMS, CodeLine, Frontier, Moment, Solver
from ratmaze.solvers.structures import flags

PSEUDOCODE: tuple[CodeLine, ...] = (
    (phrase("stack = [entrance]; mark it"), BEGIN),
    (phrase("until the top is the exit:"), Outcome.SOLVED, Outcome.GAVE_UP),
    (phrase("  n = top's next untried way"),),
    (phrase("      to an unmarked cell"),),
    (phrase("  if n: mark n, push n"), PUSH),
    (phrase("  else: pop, and unmark it"), BACKTRACK),
    (phrase("  if empty: no route"), Outcome.NO_ROUTE),
)
SENTENCES: dict[Moment, str] = {BACKTRACK: phrase("No way is left to try at {cell}: unmark it.")}


def search(rules: Rules) -> Search:
    moves, goals, marked = rules.moves, rules.goals, flags(rules)
    stack, tried = array("i", [rules.start]), array("B", [0])  # how many of its moves each entry has tried
    marked[rules.start] = True

    while (here := stack[-1]) not in goals:
        for offset, _ in moves[here][tried[-1] :]:
            tried[-1] += 1
            there = here + offset
            if not marked[there]:
                marked[there] = True
                stack.append(there)
                tried.append(0)
                yield PUSH + there
                break
        else:
            marked[stack.pop()] = False
            tried.pop()
            if not stack:
                return Ending(Outcome.NO_ROUTE)
            yield BACKTRACK + stack[-1]
    return Ending(Outcome.SOLVED, stack)


UNMARK = Solver(
    "unmark",
    phrase("Stack, unmarking"),
    search,
    Frontier.PATH,
    STACK_TERMS,
    PSEUDOCODE,
    SENTENCES,
    unmarks=True,
)
