"""A strip above the board, for what must stay in view: a search that gave up, or an answer's verdict."""

from typing import NamedTuple

from pygame import FRect

from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import BODY, SMALL
from ratmaze.ui.toolkit.layout import cut_right, cut_top


class Notice(NamedTuple):
    text: str
    command: Command | None = None
    detail: str = ""
    colour: str = ""

    def _text_width(self, canvas: Canvas, width: float) -> float:
        return width - 32 - (widgets.button_width(canvas, self.command) if self.command else 0)

    def height(self, canvas: Canvas, width: float) -> float:
        room = self._text_width(canvas, width)
        return max(44, canvas.height_of(self.text, room) + canvas.height_of(self.detail, room, SMALL) + 14)

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        canvas.box(panel, canvas.theme.panel)
        canvas.box(FRect(panel.x + 7, panel.y + 9, 4, panel.h - 18), self.colour or canvas.theme.accent, 2)
        room = self._text_width(canvas, panel.w)
        main, detail = canvas.height_of(self.text, room), canvas.height_of(self.detail, room, SMALL)
        body = FRect(panel.x + 18, panel.centery - (main + detail) / 2, room, main + detail)
        canvas.paragraph(self.text, cut_top(body, main), BODY)
        canvas.paragraph(self.detail, body, SMALL, canvas.theme.dim)
        if self.command:
            place = cut_right(panel.inflate(-14, 30 - panel.h), widgets.button_width(canvas, self.command))
            widgets.button(canvas, place, self.command)
