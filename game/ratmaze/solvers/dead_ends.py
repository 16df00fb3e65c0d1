"""Dead-end filling: fill every cell that has one way out, then search what is left."""

from ratmaze.i18n import phrase, tr
from ratmaze.maze.rules import Rules
from ratmaze.solvers import stack
from ratmaze.solvers.events import BACKTRACK, FILL, FROM, PUSH, Outcome, Search
from ratmaze.solvers.solver import BEGIN, STACK_TERMS, CodeLine, Frontier, Solver
from ratmaze.solvers.structures import flags

PSEUDOCODE: tuple[CodeLine, ...] = (
    (phrase("stack = [entrance]; mark it"), BEGIN),
    (phrase("while a cell, not an end,"),),
    (phrase("      has one way out: fill it"), FILL),
    (phrase("until the top is the exit:"), Outcome.SOLVED),
    (phrase("  n = first unmarked neighbour"),),
    (phrase("  if n: mark n, push n"), PUSH),
    (phrase("  else: pop"), BACKTRACK),
    (phrase("  if empty: no route"), Outcome.NO_ROUTE),
)


def search(rules: Rules) -> Search:
    moves, ends, filled = rules.moves, {rules.start, *rules.goals}, flags(rules)

    for here in rules.dead_ends():
        while not filled[here] and here not in ends:  # filling one may make another of the next cell
            ways_out = [here + offset for offset, _ in moves[here] if not filled[here + offset]]
            if len(ways_out) != 1:
                break
            filled[here] = True
            yield FROM + ways_out[0]
            yield FILL + here
            here = ways_out[0]

    yield FROM + rules.start
    return (yield from stack.search(rules, marked=filled))  # loops and rooms have no dead end


def objection(rules: Rules) -> str:
    return "" if rules.reversible else tr("with currents, items or a cat, a dead end may be worth entering")


DEAD_ENDS = Solver(
    "dead-ends",
    phrase("Dead-end filling"),
    search,
    Frontier.PATH,
    STACK_TERMS,
    PSEUDOCODE,
    objection=objection,
)
