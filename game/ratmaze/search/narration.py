"""What to say about a search: which line of its pseudocode has just run, and a plain sentence."""

from ratmaze.i18n import phrase, tr
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.search.cursor import Cursor
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, FILL, PUSH, RECORD, RETURN, SKIP, TRACE, VISIT, Outcome
from ratmaze.solvers.solver import BEGIN, FOUND, Frontier, Moment

WAY_NAMES: tuple[str, ...] = (phrase("right"), phrase("down"), phrase("left"), phrase("up"))
WAY_NAMES += (
    phrase("down and right"),
    phrase("down and left"),
    phrase("up and left"),
    phrase("up and right"),
)
SENTENCES: dict[Moment, str] = {
    BEGIN: phrase("The stack starts out holding {cell}."),
    PUSH: phrase("The way {way} is free: push {cell}."),
    BACKTRACK: phrase("Dead end at {cell}: back to {parent}."),
    FOUND: phrase("{cell} is the exit: return true."),
    RETURN: phrase("explore{cell} returns true to {parent}."),
    ENQUEUE: phrase("{cell}, one step {way}, joins the queue."),
    VISIT: phrase("Take {cell} from the queue and look round."),
    SKIP: phrase("{cell} was visited already: drop it."),
    TRACE: phrase("{cell} was reached from {parent}."),
    FILL: phrase("{cell} has only one way out: fill it."),
    RECORD: phrase("At the exit: this is route {routes}."),
    Outcome.SOLVED: phrase("Found the cheese at {exit}."),
    Outcome.NO_ROUTE: phrase("Nothing is left to try: there is no route."),
}
BY_FRONTIER: dict[Frontier, dict[Moment, str]] = {
    Frontier.STACK: {
        ENQUEUE: phrase("Push {cell}, one step {way}."),
        VISIT: phrase("Pop {cell} and look round."),
    },
    Frontier.QUEUE: {BEGIN: phrase("The queue starts out holding {cell}.")},
    Frontier.PRIORITY_QUEUE: {BEGIN: phrase("The queue starts out holding {cell}.")},
}


def moment(cursor: Cursor) -> Moment:
    if cursor.outcome or cursor.last is None:
        return cursor.outcome or BEGIN
    return FOUND if cursor.last.kind == RETURN and cursor.rules.won(cursor.last.state) else cursor.last.kind


def narrate(cursor: Cursor, origin: int) -> str:
    maze, solver, now = cursor.trace.maze, cursor.trace.solver, moment(cursor)
    if now is Outcome.GAVE_UP:
        return cursor.trace.reason
    cell, parent = cursor.cell_and_parent()
    sentence = tr(
        {**SENTENCES, **BY_FRONTIER.get(solver.frontier, {}), **solver.sentences}[now],
        cell=maze.cell(cell).label(origin),
        parent=maze.cell(parent).label(origin),
        routes=cursor.routes_found,
        exit=maze.cell(maze.exit).label(origin),
        way=tr(WAY_NAMES[cursor.last.way]) if cursor.last else "",
    )
    return sentence + _what_else_changed(cursor) if now in (PUSH, BACKTRACK) else sentence


def _what_else_changed(cursor: Cursor) -> str:
    """A stack entry is a whole state, so a pop undoes more than the rat's move."""
    before, after = cursor.rules.holdings(cursor.previous_state), cursor.rules.holdings(cursor.state)
    popped = cursor.last is not None and cursor.last.kind == BACKTRACK
    if before.keys != after.keys:
        return tr(" The key goes back.") if popped else tr(" It takes the key.")
    if before.crumbs != after.crumbs:
        return tr(" The crumb goes back.") if popped else tr(" It takes the crumb.")
    return tr(" The cat goes back too.") if popped and before.cat != after.cat else ""


def describe_holdings(rules: Rules, state: int, origin: int) -> str:
    """Such as "keys a b; crumbs 1/3; cat (2, 5)". Nothing on a plain maze."""
    crumbs, keys, cat = rules.holdings(state)
    parts = [tr("keys {keys}", keys=" ".join(keys))] if keys else []
    if rules.crumbs:
        parts.append(tr("crumbs {taken}/{all}", taken=crumbs, all=len(rules.crumbs)))
    if rules.has_cat:
        parts.append(tr("cat {cell}", cell=rules.maze.cell(cat).label(origin)))
    return tr("; ").join(parts)


def verdict(maze: Maze, cost: int, least: int) -> str:
    """Without mud, a route's cost is its moves."""
    if maze.weighted and cost == least:
        return tr("Cost: {cost}. That is a cheapest route.", cost=cost)
    if maze.weighted:
        return tr("Cost: {cost}. The cheapest route costs {least}.", cost=cost, least=least)
    if cost == least:
        return tr("Moves: {moves}. That is a shortest route.", moves=cost)
    return tr("Moves: {moves}. The shortest route takes {shortest}.", moves=cost, shortest=least)
