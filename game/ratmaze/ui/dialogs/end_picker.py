"""What the dialogs about a reading share: a board on which the entrance and the exit are clicked."""

from functools import partial

import pygame
from pygame import FRect

from ratmaze.files.readers import Choices
from ratmaze.files.readers.faults import walled_in
from ratmaze.files.readers.interpret import END_NAMES
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell
from ratmaze.ui.app import App
from ratmaze.ui.board.cell_cursor import CellCursor
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.dialogs.board_dialog import BoardDialog
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.actions import Action
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.fonts import SMALL
from ratmaze.ui.toolkit.layout import cut_top


class EndPicker(BoardDialog):
    def __init__(self, app: App, title: str, why: str, viewport: Viewport, ends: list[Cell | None]) -> None:
        super().__init__(app, title, why, viewport)
        self._ends = ends
        self._placing = 0  # which end the next click sets
        self._cursor = CellCursor(self, viewport)
        self.command("", Action.USE, lambda: self._place(self._cursor.cell))
        self.button("Open", Action.CONFIRM, self._accept, lambda: None not in self._ends)

    def _accept(self) -> None:
        raise NotImplementedError

    def _show_ends(self) -> None:
        """The ends have changed."""
        raise NotImplementedError

    def _choices(self, walls: str) -> Choices:
        start, exit = self._ends
        return Choices(walls, start, (exit,) if exit else (), self.app.settings.origin)

    def _place(self, cell: Cell) -> None:
        if self.viewport.maze.ringed[cell]:
            self.why = str(walled_in(END_NAMES[self._placing], cell.label(self.app.settings.origin)))
            return
        self._ends = [None if end == cell else end for end in self._ends]
        self._ends[self._placing] = cell
        self._placing = 1 - self._placing
        self._show_ends()

    def handle(self, event: pygame.Event) -> bool:
        if super().handle(event):
            return True
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked and (cell := self.viewport.pointed_at):
            self._cursor.go_to(cell, shown=False)
            self._place(cell)
        return False

    def _draw_ends(self, canvas: Canvas, side: FRect) -> None:
        for number, (label, end) in enumerate(zip((tr("Entrance"), tr("Exit")), self._ends, strict=True)):
            text = f"{label}  {end.label(self.app.settings.origin) if end else '?'}"
            choose = partial(setattr, self, "_placing", number)
            widgets.chip(canvas, cut_top(side, 34, 6), text, number == self._placing, number, choose)

    def _draw_advice(self, canvas: Canvas, side: FRect) -> None:
        advice = tr("The wheel zooms. The arrow keys and Space work too.")
        canvas.paragraph(advice, side.move(0, 4), SMALL, canvas.theme.dim)
