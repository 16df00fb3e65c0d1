"""A search as the table that a student fills in by hand."""

from ratmaze.i18n import phrase, tr
from ratmaze.jobs import Job
from ratmaze.maze.grid import Maze
from ratmaze.search.cursor import Cursor
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, FILL, PUSH, RECORD, SKIP, VISIT
from ratmaze.solvers.solver import Frontier, Solver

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
