"""A search at its present step, as a scene for the board."""

from collections.abc import Sequence

from ratmaze.jobs import finish
from ratmaze.maze.grid import Cell
from ratmaze.search.cursor import Cursor
from ratmaze.search.marks import Marks, along
from ratmaze.solvers.events import Outcome
from ratmaze.ui.board.scene import EARLIER, SHORTEST, TRAIL, Rat, Scene, Trail, change_at


def search_scene(
    cursor: Cursor, rat: Rat, under: Sequence[Trail] = (), outlined: Sequence[Cell] = ()
) -> Scene:
    marks, leg, stride = cursor.marks, cursor.present_leg, rat.stride
    trails = [Trail(marks, TRAIL, cursor.step, stride)]
    if leg is not None:
        earlier = Trail(Marks(marks.trail & ~leg), EARLIER, cursor.step)
        trails = [earlier, Trail(marks._replace(trail=leg), TRAIL, cursor.step, stride)]
    if not under and (route := listed_route(cursor)):
        under = [Trail(route, SHORTEST)]
    change = change_at(cursor, stride)
    return Scene(cursor.trace.maze, [*under, *trails], [rat], outlined=outlined, change=change)


def listed_route(cursor: Cursor) -> Marks | None:
    """The route that a solver reports once it has listed them all, and its stack is empty."""
    if cursor.outcome is Outcome.SOLVED and cursor.trace.solver.lists_routes:
        return finish(along(cursor.trace.maze, cursor.trace.route))
    return None
