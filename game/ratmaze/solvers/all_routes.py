"""Every route: the unmarking solver, which at the exit notes the route, pops, and goes on."""

from array import array

from ratmaze.i18n import phrase
from ratmaze.maze.rules import Rules
from ratmaze.solvers.events import BACKTRACK, PUSH, RECORD, Ending, Outcome, Search
from ratmaze.solvers.solver import BEGIN, STACK_TERMS, CodeLine, Frontier, Moment, Solver
from ratmaze.solvers.structures import flags

PSEUDOCODE: tuple[CodeLine, ...] = (
    (phrase("stack = [entrance]; mark it"), BEGIN),
    (phrase("while the stack is not empty:"), Outcome.GAVE_UP),
    (phrase("  if top is exit: note route"), RECORD),
    (phrase("  else n = its next untried way"),),
    (phrase("      to an unmarked cell"),),
    (phrase("  if n: mark n, push n"), PUSH),
    (phrase("  else: pop, and unmark it"), BACKTRACK),
    (phrase("report the first shortest"), Outcome.SOLVED, Outcome.NO_ROUTE),
)
SENTENCES: dict[Moment, str] = {
    BACKTRACK: phrase("No way is left to try at {cell}: unmark it."),
    Outcome.SOLVED: phrase("Nothing is left to try. Routes found: {routes}."),
}


def search(rules: Rules) -> Search:
    moves, goals, marked = rules.moves, rules.goals, flags(rules)
    stack, tried = array("i", [rules.start]), array("B", [0])  # how many of its moves each entry has tried
    marked[rules.start] = True
    shortest = None

    while stack:
        here = stack[-1]
        if here in goals:
            yield RECORD + here
            if shortest is None or len(stack) < len(shortest):
                shortest = stack[:]
        for offset, _ in () if here in goals else moves[here][tried[-1] :]:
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
            if stack:
                yield BACKTRACK + stack[-1]
    return Ending(Outcome.NO_ROUTE) if shortest is None else Ending(Outcome.SOLVED, shortest)


ALL_ROUTES = Solver(
    "all-routes",
    phrase("All routes"),
    search,
    Frontier.PATH,
    STACK_TERMS,
    PSEUDOCODE,
    SENTENCES,
    fewest_moves=True,
    unmarks=True,
    lists_routes=True,
)
