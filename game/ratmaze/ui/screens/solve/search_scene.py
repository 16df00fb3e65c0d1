"""A search at its present step, as a scene for the board."""

from collections.abc import Sequence

from ratmaze.maze.grid import Cell
from ratmaze.search.cursor import Cursor
from ratmaze.search.marks import Marks
from ratmaze.ui.board.scene import THREAD, Change, Rat, Scene, Trail
from ratmaze.ui.screens.common.legend import EARLIER


def search_scene(
    cursor: Cursor, rat: Rat, under: Sequence[Trail] = (), outlined: Sequence[Cell] = ()
) -> Scene:
    marks, leg, stride = cursor.marks, cursor.present_leg, rat.stride
    trails = [Trail(marks, THREAD, cursor.step, stride)]
    if leg is not None:
        earlier = Trail(Marks(marks.thread & ~leg), EARLIER, cursor.step)
        trails = [earlier, Trail(marks._replace(thread=leg), THREAD, cursor.step, stride)]
    change = Change(cursor.rules, cursor.previous_state, cursor.state, stride.progress, stride.winding_back)
    return Scene(cursor.trace.maze, [*under, *trails], [rat], outlined=outlined, change=change)
