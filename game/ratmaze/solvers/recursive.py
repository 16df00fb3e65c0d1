"""The same depth-first search as a recursive function: the call stack does the remembering."""

from array import array
from collections.abc import Generator

from ratmaze.i18n import phrase, tr
from ratmaze.maze.rules import Rules
from ratmaze.solvers.events import BACKTRACK, PUSH, RETURN, Ending, Outcome, Search
from ratmaze.solvers.solver import BEGIN, CALL_TERMS, FOUND, CodeLine, Frontier, Moment, Solver
from ratmaze.solvers.structures import flags

DEEPEST = 2_000_000  # calls

Call = Generator["int | Call", bool | None, bool]
"""A call under way. It yields events, and the calls that it makes, whose answers it is sent."""

PSEUDOCODE: tuple[CodeLine, ...] = (
    (phrase("explore(cell):"), BEGIN),
    (phrase("  if exit: return true"), FOUND),
    (phrase("  mark the cell"),),
    (phrase("  for each neighbour n:"),),
    (phrase("    if unmarked and explore(n):"), PUSH, Outcome.GAVE_UP),
    (phrase("      return true"), RETURN, Outcome.SOLVED),
    (phrase("  return false"), BACKTRACK, Outcome.NO_ROUTE),
)
SENTENCES: dict[Moment, str] = {
    BEGIN: phrase("Begin with explore{cell}."),
    PUSH: phrase("The way {way} is free: call explore{cell}."),
    BACKTRACK: phrase("explore{cell} returns false to {parent}."),
}


def search(rules: Rules) -> Search:
    moves, goals, marked = rules.moves, rules.goals, flags(rules)
    route = array("i")  # each call that returns true adds its state, so it is backwards

    def explore(here: int) -> Call:
        if here in goals:
            route.append(here)
            return True
        marked[here] = True
        for offset, _ in moves[here]:
            there = here + offset
            if not marked[there]:
                yield PUSH + there
                if (yield explore(there)):  # read this as: if explore(there)
                    route.append(here)
                    yield RETURN + here
                    return True
                yield BACKTRACK + here
        return False

    try:
        found = yield from run(explore(rules.start))
    except RecursionError:
        reason = tr("It gives up at its limit of {limit} calls deep.", limit=f"{DEEPEST:,}")
        return Ending(Outcome.GAVE_UP, reason=reason)
    return Ending(Outcome.SOLVED, route[::-1]) if found else Ending(Outcome.NO_ROUTE)


def run(first: Call) -> Generator[int, None, bool]:
    """Python's own call stack holds only about a thousand calls, so we keep ours in a list."""
    calls, answer = [first], None
    while calls:
        try:
            yielded, answer = calls[-1].send(answer), None
        except StopIteration as returned:
            calls.pop()
            answer = returned.value
            continue
        if isinstance(yielded, int):  # an event
            yield yielded
        elif len(calls) < DEEPEST:
            calls.append(yielded)
        else:
            raise RecursionError
    return bool(answer)


RECURSIVE = Solver(
    "recursive", phrase("Recursive"), search, Frontier.PATH, CALL_TERMS, PSEUDOCODE, SENTENCES, can_race=True
)
