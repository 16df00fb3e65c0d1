"""What to say about a search: its pseudocode, the line that has just run, and a plain sentence."""

from dataclasses import dataclass

from ratmaze.i18n import phrase, tr
from ratmaze.search.cursor import Cursor
from ratmaze.solvers.events import (
    CELL,
    DEFER,
    ENQUEUE,
    FILL,
    HEADINGS,
    POP,
    PUSH,
    RAISE,
    RETURN,
    SKIP,
    TRACE,
    VISIT,
    Outcome,
    heading_of,
    kind_of,
    parent_of,
)

BEGIN, FOUND = -1, -2
Moment = int | Outcome  # BEGIN, a kind of event, FOUND for the exit's own RETURN, or how the search ended
Line = tuple[str, *tuple[Moment, ...]]  # a line of pseudocode, and the moments at which it is lit

SOLVED, NO_ROUTE, GAVE_UP = Outcome.SOLVED, Outcome.NO_ROUTE, Outcome.GAVE_UP
WAYS = (phrase("right"), phrase("down"), phrase("left"), phrase("up"))
SENTENCES: dict[Moment, str] = {
    BEGIN: phrase("The stack starts out holding {cell}."),
    PUSH: phrase("The way {way} is free: push {cell}."),
    POP: phrase("Dead end at {cell}: back to {parent}."),
    ENQUEUE: phrase("{cell}, one step {way}, joins the queue."),
    DEFER: phrase("{cell} leads away from the exit: its f is 2 more."),
    VISIT: phrase("Take {cell} from the queue and look round."),
    SKIP: phrase("{cell} was visited already: drop it."),
    RAISE: phrase("Nothing better is left: go on with f = {estimate}."),
    FOUND: phrase("{cell} is the exit: return true."),
    RETURN: phrase("explore{cell} returns true to {parent}."),
    TRACE: phrase("{cell} was reached from {parent}."),
    FILL: phrase("{cell} has only one way out: fill it."),
    SOLVED: phrase("Found the cheese at {exit}."),
    NO_ROUTE: phrase("Nothing is left to try: there is no route."),
}


@dataclass(frozen=True)
class Lesson:
    code: tuple[Line, ...]
    sentences: tuple[tuple[Moment, str], ...] = ()  # where the usual ones would not be true


STACK_LINES: tuple[Line, ...] = (
    (phrase("until the top is the exit:"), SOLVED),
    (phrase("  n = first unmarked neighbour"),),
    (phrase("  if n: mark n, push n"), PUSH),
    (phrase("  else: pop"), POP),
    (phrase("  if empty: no route"), NO_ROUTE),
)


def _wall_follower(first_line: str, turns: str) -> Lesson:
    return Lesson(
        (
            (first_line, BEGIN),
            (phrase("until at the exit:"), SOLVED),
            (turns,),
            (phrase("  if taken before: give up"), GAVE_UP, NO_ROUTE),
            (phrase("  if it retraces: wind in"), POP),
            (phrase("  else: pay out thread"), PUSH),
        ),
        (
            (BEGIN, phrase("Start at {cell}.")),
            (PUSH, phrase("Follow the wall {way} to {cell}.")),
            (POP, phrase("The wall leads back from {cell} to {parent}.")),
        ),
    )


QUEUE_BEGINS = BEGIN, phrase("The queue starts out holding {cell}.")
LESSONS = {
    "stack": Lesson(((phrase("stack = [entrance]; mark it"), BEGIN), *STACK_LINES)),
    "recursive": Lesson(
        (
            (phrase("explore(cell):"), BEGIN),
            (phrase("  if exit: return true"), FOUND),
            (phrase("  mark the cell"),),
            (phrase("  for each neighbour n:"),),
            (phrase("    if unmarked and explore(n):"), PUSH, GAVE_UP),
            (phrase("      return true"), RETURN, SOLVED),
            (phrase("  return false"), POP, NO_ROUTE),
        ),
        (
            (BEGIN, phrase("Begin with explore{cell}.")),
            (PUSH, phrase("The way {way} is free: call explore{cell}.")),
            (POP, phrase("explore{cell} returns false to {parent}.")),
        ),
    ),
    "left-hand": _wall_follower(
        phrase("find a wall for the left hand"), phrase("  try left, ahead, right, back")
    ),
    "right-hand": _wall_follower(
        phrase("find a wall for the right hand"), phrase("  try right, ahead, left, back")
    ),
    "bfs": Lesson(
        (
            (phrase("queue = [entrance]; mark it"), BEGIN),
            (phrase("while the queue is not empty:"),),
            (phrase("  c = dequeue the oldest"), VISIT),
            (phrase("  if exit: follow parents back"), TRACE, SOLVED),
            (phrase("  for each unmarked neighbour:"),),
            (phrase("    mark, parent = c, enqueue"), ENQUEUE),
            (phrase("report no route"), NO_ROUTE),
        ),
        (QUEUE_BEGINS,),
    ),
    "astar": Lesson(
        (
            (phrase("queue = [entrance]; its g = 0"), BEGIN),
            (phrase("while the queue is not empty:"),),
            (phrase("  c = least f = g + h, newest"), VISIT, RAISE),
            (phrase("  if c was taken before: skip"), SKIP),
            (phrase("  if exit: follow parents back"), TRACE, SOLVED),
            (phrase("  for neighbours, last first:"),),
            (phrase("    if c gives it a lower g:"),),
            (phrase("      set g, parent; enqueue"), ENQUEUE, DEFER),
            (phrase("report no route"), NO_ROUTE),
        ),
        (QUEUE_BEGINS,),
    ),
    "dead-ends": Lesson(
        (
            (phrase("while a cell, not an end,"), BEGIN),
            (phrase("      has one way out: fill it"), FILL),
            (phrase("stack = [entrance]; mark it"),),
            *STACK_LINES,
        ),
        ((BEGIN, phrase("Look for dead ends, row by row.")),),
    ),
}


def moment(cursor: Cursor) -> Moment:
    if cursor.outcome or cursor.event is None:
        return cursor.outcome or BEGIN
    return FOUND if cursor.event & ~HEADINGS == RETURN | cursor.trace.maze.exit else kind_of(cursor.event)


def narrate(cursor: Cursor, origin: int) -> str:
    maze, now = cursor.trace.maze, moment(cursor)
    event = maze.start if cursor.event is None else cursor.event
    if now is GAVE_UP:
        return cursor.trace.reason
    return tr(
        dict(LESSONS[cursor.trace.solver.name].sentences).get(now, SENTENCES[now]),
        cell=maze.cell(event & CELL).label(origin),
        parent=maze.cell(parent_of(maze, event)).label(origin),
        exit=maze.cell(maze.exit).label(origin),
        way=tr(WAYS[heading_of(event)]),
        estimate=cursor.estimate,
    )


def verdict(moves: int, shortest: int) -> str:
    if moves == shortest:
        return tr("Moves: {moves}. That is a shortest route.", moves=moves)
    return tr("Moves: {moves}. The shortest route takes {shortest}.", moves=moves, shortest=shortest)
