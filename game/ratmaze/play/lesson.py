"""What to say about a search: its pseudocode, the line that has just run, and a plain sentence."""

from dataclasses import dataclass

from ratmaze.play.cursor import Cursor
from ratmaze.solvers.events import (
    CELL,
    DEFER,
    ENQUEUE,
    FILL,
    POP,
    PUSH,
    RAISE,
    SKIP,
    TRACE,
    VISIT,
    Outcome,
    heading_of,
    kind_of,
    parent_of,
)
from ratmaze.words import phrase, tr

BEGIN = -1
Moment = int | Outcome  # BEGIN, a kind of event, or how the search ended

SOLVED, NO_ROUTE, GAVE_UP = Outcome.SOLVED, Outcome.NO_ROUTE, Outcome.GAVE_UP
WAYS = (phrase("right"), phrase("down"), phrase("left"), phrase("up"))
SENTENCES: dict[Moment, str] = {
    BEGIN: phrase("Start at {cell}, not counted as a push."),
    PUSH: phrase("The way {way} is free: push {cell}."),
    POP: phrase("Dead end at {cell}: back to {parent}."),
    ENQUEUE: phrase("{cell}, one step {way}, joins the queue."),
    DEFER: phrase("{cell} leads away from the exit: its f is 2 more."),
    VISIT: phrase("Take {cell} from the queue and look round."),
    SKIP: phrase("{cell} was visited already: drop it."),
    RAISE: phrase("Nothing better is left: go on with f = {estimate}."),
    TRACE: phrase("{cell} was reached from {parent}."),
    FILL: phrase("{cell} has only one way out: fill it."),
    SOLVED: phrase("Found the cheese at {exit}."),
    NO_ROUTE: phrase("Nothing is left to try: there is no route."),
    GAVE_UP: phrase("Going round in circles: the wall follower gives up."),
}


@dataclass(frozen=True)
class Lesson:
    holder: str  # what its stack or queue is called
    code: tuple[tuple[str, *tuple[Moment, ...]], ...]  # each line, and the moments at which it is lit
    sentences: tuple[tuple[Moment, str], ...] = ()  # where the usual ones would not be true


def _wall_follower(first_line: str) -> Lesson:
    return Lesson(
        phrase("Thread"),
        (
            (first_line, BEGIN),
            (phrase("until at the exit:"), SOLVED),
            (phrase("  turn to follow the wall"),),
            (phrase("  onward: pay out thread"), PUSH),
            (phrase("  back: wind it in"), POP),
            (phrase("  if circling: give up"), GAVE_UP, NO_ROUTE),
        ),
        (
            (PUSH, phrase("Follow the wall {way} to {cell}.")),
            (POP, phrase("The wall leads back from {cell} to {parent}.")),
        ),
    )


LESSONS = {
    "stack": Lesson(
        phrase("Stack"),
        (
            (phrase("push the entrance"), BEGIN),
            (phrase("until the top is the exit:"), SOLVED),
            (phrase("  if a neighbour is free:"),),
            (phrase("    mark it, push it"), PUSH),
            (phrase("  else: pop"), POP),
            (phrase("  if empty: no route"), NO_ROUTE),
        ),
    ),
    "recursive": Lesson(
        phrase("Call stack"),
        (
            (phrase("explore(cell):"), BEGIN),
            (phrase("  if exit: return true"), SOLVED),
            (phrase("  mark the cell"),),
            (phrase("  for each free neighbour n:"),),
            (phrase("    if explore(n): return true"), PUSH),
            (phrase("  return false"), POP, NO_ROUTE),
        ),
        (
            (PUSH, phrase("The way {way} is free: call explore{cell}.")),
            (POP, phrase("explore{cell} returns false to {parent}.")),
        ),
    ),
    "left-hand": _wall_follower(phrase("left hand on a wall")),
    "right-hand": _wall_follower(phrase("right hand on a wall")),
    "bfs": Lesson(
        phrase("Queue"),
        (
            (phrase("queue the entrance"), BEGIN),
            (phrase("until the exit is taken:"),),
            (phrase("  take the oldest cell"), VISIT),
            (phrase("  queue its new neighbours"), ENQUEUE),
            (phrase("  if empty: no route"), NO_ROUTE),
            (phrase("trace the route back"), TRACE, SOLVED),
        ),
    ),
    "astar": Lesson(
        phrase("Priority queue"),
        (
            (phrase("queue the entrance"), BEGIN),
            (phrase("until the exit is taken:"),),
            (phrase("  take the least f = g + h"), VISIT, SKIP, RAISE),
            (phrase("  queue its new neighbours"), ENQUEUE, DEFER),
            (phrase("  if empty: no route"), NO_ROUTE),
            (phrase("trace the route back"), TRACE, SOLVED),
        ),
    ),
    "dead-ends": Lesson(
        phrase("Stack"),
        (
            (phrase("while a dead end is left:"), BEGIN),
            (phrase("  fill it"), FILL),
            (phrase("walk on to the exit:"), SOLVED),
            (phrase("  push a free neighbour"), PUSH),
            (phrase("  else: pop"), POP),
            (phrase("  if empty: no route"), NO_ROUTE),
        ),
    ),
}


def moment(cursor: Cursor) -> Moment:
    return cursor.outcome or (BEGIN if cursor.event is None else kind_of(cursor.event))


def narrate(cursor: Cursor, origin: int) -> str:
    maze, now = cursor.trace.maze, moment(cursor)
    event = maze.start if cursor.event is None else cursor.event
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
