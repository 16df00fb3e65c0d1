"""Text that arrives while a search is shown: whether it is an answer, and where in the search it belongs."""

from itertools import pairwise

from ratmaze.coursework.marking import Mark, Verdict
from ratmaze.coursework.worksheets.instructions import ROW_KINDS
from ratmaze.jobs import Job
from ratmaze.maze.grid import Cell, Maze
from ratmaze.search.trace import Trace, find_step
from ratmaze.solvers.events import ENQUEUE, PUSH, RECORD

FEW_MOVES = 4  # as many as an order such as DRLU has


def may_be_answer(shape: tuple[int, ...], maze: Maze) -> bool:
    """Whether a grid of that shape could be coordinates, or this maze with or without its ring."""
    rows, cols = shape
    return cols <= 3 or (abs(rows - maze.rows) <= 2 and abs(cols - maze.cols) <= 2)


def is_answer(mark: Mark, maze: Maze, as_maze: Maze | None) -> bool:
    """For text that can be read both ways. `as_maze` is None if it is a grid whose meaning is unclear.

    A maze's rows can pass for coordinates, and its comments for "no route" or for a few moves.
    """
    route = mark.route
    if not route:
        echoed = as_maze is not None and as_maze.tiles == maze.tiles
        return echoed and mark.verdict is not Verdict.UNREADABLE
    moves = [_apart(here, there) for here, there in pairwise(route)]
    is_a_walk = 2 * moves.count(1) > max(len(moves), min(2 * FEW_MOVES, _apart(*maze.ends)))
    beyond_zeros_and_ones = any(max(cell) > 2 for cell in route)
    return mark.passed or (route[0] == maze.ends[0] and is_a_walk and beyond_zeros_and_ones)


def _apart(here: Cell, there: Cell) -> int:
    return max(abs(here.row - there.row), abs(here.col - there.col))


def step_to_show(trace: Trace, mark: Mark) -> Job[int]:
    """Where the answer's route or its table first leaves the solver's; failing that, the last step."""
    yield from trace.complete()
    if mark.row and not mark.differs_at:
        found = yield from find_step(trace, ROW_KINDS, skip=mark.row - 1)
        return trace.steps if found is None else found + 1
    move = mark.differs_at
    if move is None or move >= len(trace.route):
        return trace.steps
    if trace.routes:
        shortest = min(range(len(trace.routes)), key=[len(route) for route in trace.routes].__getitem__)
        found = yield from find_step(trace, (RECORD,), skip=shortest)
    elif trace.solver.walks and trace.rules.layered:  # its route may cross a cell many times
        found = int((yield from trace.lasting_pushes())[move - 1])
    else:
        here, there = trace.route[move - 1 : move + 1].tolist()
        found = yield from find_step(trace, (PUSH, ENQUEUE), move=(here, there))
    return trace.steps if found is None else found + 1
