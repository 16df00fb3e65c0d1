"""Beside the board: the solver and its order, its pseudocode, and its stack or queue."""

from pygame import FRect

from ratmaze.maze.grid import Cell
from ratmaze.search.cursor import Cursor
from ratmaze.solvers.events import RETURN
from ratmaze.ui.board.pseudocode import code_height, draw_code
from ratmaze.ui.screens.solve.choices import draw_choices
from ratmaze.ui.screens.solve.frontier_panel import FrontierPanel
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.layout import cut_right, cut_top


class SidePanel:
    def __init__(self, choose_solver: Command, choose_order: Command) -> None:
        self._commands = choose_solver, choose_order
        self.stack = FrontierPanel()

    def cut_from(self, body: FRect, cursor: Cursor) -> None:
        side = cut_right(body, 312 if body.w > 900 else 290, 14)
        gap, tall = (8, True) if side.h > 480 else (6, False)
        self._choices = cut_top(side, 58 if tall else 50, gap)
        self._code = cut_top(side, code_height(cursor, tall), gap)
        self.stack.place(side, cursor.depth)

    def draw(
        self, canvas: Canvas, cursor: Cursor, sentence: str, origin: int, pointed: Cell | None
    ) -> Cell | None:
        """Gives the cell to light on the board: the one pointed at, there or here, or the one returned to."""
        maze = cursor.trace.maze
        draw_choices(canvas, self._choices, cursor, *self._commands)
        draw_code(canvas, self._code, cursor, sentence)
        entry = self.stack.draw(canvas, cursor, origin, maze.index(pointed) if pointed else None)
        if entry is None and cursor.last and cursor.last.kind == RETURN and not cursor.outcome:
            entry = cursor.cell_and_parent()[1]
        return pointed or (maze.cell(entry) if entry else None)
