"""A large dialog with a sentence at the top, a board beneath it, and choices at the board's side."""

import pygame
from pygame import FRect

from ratmaze.ui.app import App
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.dialogs.dialog import Dialog, body_of, frame_in
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.fonts import BODY
from ratmaze.ui.toolkit.layout import cut_right, cut_top

WHY, SIDE, HEIGHT = 44, 210, 560


class BoardDialog(Dialog):
    arrows_move_focus = False
    width = 1000

    def __init__(self, app: App, title: str, why: str, viewport: Viewport) -> None:
        super().__init__(app, title)
        self.why, self.viewport = why, viewport

    def draw_side(self, canvas: Canvas, side: FRect) -> None:
        raise NotImplementedError

    def draw_board(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def handle(self, event: pygame.Event) -> bool:
        return self.viewport.handle(event)

    @property
    def animating(self) -> bool:
        return self.viewport.renderer.catching_up

    def arrange(self) -> None:
        body = body_of(frame_in(self.app.display.area, self.width, HEIGHT))
        cut_top(body, WHY)
        cut_right(body, SIDE, 16)
        self.viewport.place(self.viewport.maze, body)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return HEIGHT

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.paragraph(self.why, cut_top(body, WHY), BODY, canvas.theme.accent_text)
        self.draw_side(canvas, cut_right(body, SIDE))
        self.draw_board(canvas)
