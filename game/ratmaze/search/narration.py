"""What to say about a search: which line of its pseudocode has just run, and a plain sentence."""

from ratmaze.i18n import phrase, tr
from ratmaze.search.cursor import Cursor
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, FILL, PUSH, RETURN, SKIP, TRACE, VISIT, Outcome
from ratmaze.solvers.solver import BEGIN, FOUND, Frontier, Moment

WAYS: tuple[str, ...] = (phrase("right"), phrase("down"), phrase("left"), phrase("up"))
WAYS += (phrase("down and right"), phrase("down and left"), phrase("up and left"), phrase("up and right"))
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
    Outcome.SOLVED: phrase("Found the cheese at {exit}."),
    Outcome.NO_ROUTE: phrase("Nothing is left to try: there is no route."),
}
BY_FRONTIER: dict[Frontier, dict[Moment, str]] = {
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
    return tr(
        {**SENTENCES, **BY_FRONTIER.get(solver.frontier, {}), **solver.sentences}[now],
        cell=maze.cell(cell).label(origin),
        parent=maze.cell(parent).label(origin),
        exit=maze.cell(maze.exit).label(origin),
        way=tr(WAYS[cursor.last.way]) if cursor.last else "",
    )


def verdict(moves: int, shortest: int) -> str:
    if moves == shortest:
        return tr("Moves: {moves}. That is a shortest route.", moves=moves)
    return tr("Moves: {moves}. The shortest route takes {shortest}.", moves=moves, shortest=shortest)
