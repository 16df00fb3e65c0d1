"""A worksheet's words: a rule exact enough to give the key's answer, that answer, and the table."""

from ratmaze.coursework.route_forms import as_arrows, as_cells
from ratmaze.i18n import phrase, tr
from ratmaze.jobs import Job
from ratmaze.maze.directions import has_diagonals
from ratmaze.maze.grid import Maze
from ratmaze.maze.states import States
from ratmaze.search.cursor import Cursor
from ratmaze.search.narration import WAY_NAMES
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, FILL, PUSH, RECORD, SKIP, VISIT, Outcome
from ratmaze.solvers.solver import Frontier, Solver

_MARKS_STAY = phrase("A mark is never cleared. Write a row for each push or pop, with the depth after it.")
_UNMARKS = phrase(
    "After a pop, the new top goes on from the direction after the one it last took. "
    "Write a row for each push or pop, with the depth after it."
)
_WAITING = phrase(
    "Mark a cell as it is put in. Write a row for each cell taken out, and stop when that is the exit. "
    "The route follows the parents."
)
_RANKED = phrase(
    "g counts the moves from S; a cell not yet reached has no g, and any is lower. "
    "Of equals, take the newest. Write a row for each cell taken out, and stop when that is the exit."
)
_HAND = phrase(
    "Begin by facing the first direction in the order that puts a wall or the edge at that hand. "
    "Write a row for each move; a move back to the thread's previous cell winds it in. "
    "The route is the walk with its loops cut out."
)
_LAST_POP = phrase("If only S is left and it has no way on, stop: that is not a step.")
ROUTE_PROMPTS = phrase("The route, if there is one"), phrase("The first shortest route, if there is one")
DETAILS = {
    "stack": (_MARKS_STAY, _LAST_POP),
    "recursive": (
        phrase(
            "A mark is never cleared. Write a row for each call or false return, with the depth after it."
        ),
        _LAST_POP,
    ),
    "unmark": (_UNMARKS, _LAST_POP),
    "all-routes": (_UNMARKS, phrase("Noting a route takes a row too; the exit is then popped."), _LAST_POP),
    "dead-ends": (
        phrase("Fill in reading order, a row for each, but follow each dead end as far as it goes."),
        _MARKS_STAY,
        _LAST_POP,
    ),
    "left-hand": (_HAND,),
    "right-hand": (_HAND,),
    "bfs": (_WAITING,),
    "frontier": (_WAITING,),
    "dijkstra": (_RANKED,),
    "astar": (_RANKED, phrase("h is the fewest moves to E if there were no walls.")),
}
"""What each solver's pseudocode leaves unsaid."""


def rule(trace: Trace, origin: int) -> list[str]:
    """Paragraphs that go with the pseudocode. They are the same whether or not there is a route."""
    maze = trace.maze
    task = tr(
        "Go from S {start} to E {exit}. A cell is (row,column). Hatched cells and the edge are walls.",
        start=cell_name(maze, maze.start, origin),
        exit=cell_name(maze, maze.exit, origin),
    )
    ways = tr(", ").join(f"{way.arrow}\u00a0{tr(WAY_NAMES[way])}" for way in trace.order)
    order = [tr("The order of neighbours: {ways}.", ways=ways)]
    if has_diagonals(trace.order):
        order.append(tr("A diagonal is one move, and may pass between two walls."))
    return [task, *order, *map(tr, DETAILS.get(trace.solver.name, ()))]


def questions(trace: Trace) -> list[str]:
    """The labels of the counts that are asked for, untranslated, as `counts` answers them."""
    terms = trace.solver.terms
    return [
        phrase("Moves"),
        terms.added,
        terms.removed,
        *[phrase("Routes found")] * trace.solver.lists_routes,
    ]


def counts(trace: Trace) -> list[str]:
    found = [] if trace.routes is None else [len(trace.routes)]
    return list(map(str, [trace.route_length or "-", trace.tally.pushes, trace.tally.removals, *found]))


def answer(trace: Trace, origin: int) -> list[str]:
    """Paragraphs: the route as cells and as arrows, then any others that the solver lists."""
    if trace.outcome is not Outcome.SOLVED:
        return [tr("No route.")]
    every = [f"{number}: {_arrows(trace, route)}" for number, route in enumerate(trace.routes or (), 1)]
    return [as_cells(trace.maze, trace.route, trace.order, origin), *(every or [_arrows(trace, trace.route)])]


def _arrows(trace: Trace, route: States) -> str:
    return " ".join(as_arrows(trace.maze, route))


ROW_KINDS = (PUSH, BACKTRACK, FILL, RECORD, VISIT, SKIP)
"""The steps that begin a row. What joins a frontier goes in the row of the cell that was taken from it."""

OTHER_VERBS = {FILL: phrase("fill"), RECORD: phrase("note route")}


def headings(solver: Solver) -> list[str]:
    if solver.walks:
        return [tr("Action"), tr("Cell"), tr("Depth")]
    if solver.frontier is Frontier.STACK:
        return [tr("Popped"), tr("Pushed, in order")]
    return [tr("Dequeued"), tr("Enqueued, in order")]


def row_count(trace: Trace) -> int:
    return trace.tally.count(*ROW_KINDS)


def cell_name(maze: Maze, cell: int, origin: int) -> str:
    return maze.cell(cell).label(origin).replace(" ", "")


def first_row(trace: Trace, origin: int) -> list[str]:
    """Row 0, which is given: the entrance is there before any step."""
    entrance = cell_name(trace.maze, trace.maze.start, origin)
    return [tr("start"), entrance, "1"] if trace.solver.walks else [tr("start"), entrance]


def filled_rows(trace: Trace, origin: int) -> Job[list[list[str]]]:
    solver, cursor = trace.solver, Cursor(trace)
    verbs = {PUSH: solver.terms.add, BACKTRACK: solver.terms.remove, **OTHER_VERBS}
    rows, depth = [], 1
    for number, (kind, cell, _) in enumerate(trace, 1):
        name = cell_name(trace.maze, cell, origin)
        depth += (kind == PUSH) - (kind == BACKTRACK)
        if kind in verbs:
            rows.append([tr(verbs[kind]), name, str(depth)])
        elif kind in (VISIT, SKIP):
            rows.append([name, tr("skip") if kind == SKIP else ""])
        elif kind == ENQUEUE:
            if solver.frontier is Frontier.PRIORITY_QUEUE:
                cursor.move_to(number)
                waiting = cursor.contents()
                name += f"{solver.terms.priority}={waiting[waiting.place_of(cell) or 0].priority}"
            rows[-1][1] = f"{rows[-1][1]} {name}".lstrip()
        yield None
    return rows
