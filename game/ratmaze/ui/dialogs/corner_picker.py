"""A photo of a square maze, on which the person drags the four corners of its outer wall."""

import math
from functools import partial

import numpy as np
import pygame
from PIL import Image
from pygame import FRect, Vector2

from ratmaze.files.readers.pictures import Corners
from ratmaze.files.readers.pictures.photo import as_corners, reduced
from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import Direction
from ratmaze.ui.app import App
from ratmaze.ui.board.viewport import add_direction_commands
from ratmaze.ui.dialogs.picker import BoardDialog
from ratmaze.ui.dialogs.picture_picker import Instead
from ratmaze.ui.dialogs.picture_view import ENTRANCE_COLOUR, Overlay, PictureViewport, whole_picture
from ratmaze.ui.dialogs.progress import while_reading
from ratmaze.ui.toolkit import art, widgets
from ratmaze.ui.toolkit.canvas import Canvas, to_pixels
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import SMALL
from ratmaze.ui.toolkit.layout import cut_top

SHOWN_SIDE = 1600  # pixels of the copy that is shown
INSET = 0.15  # of the picture, for corners that nothing suggests
HANDLE, NUDGE = 13, 3  # units
MAGNIFIED = 1 / 12  # of the picture, round the chosen corner


async def pick_corners(
    app: App, image: Image.Image, corners: Corners | None, trouble: str
) -> Corners | Instead:
    """`trouble` says why the corners that were last placed did not do."""
    copy, factor = await while_reading(app, partial(reduced, image, SHOWN_SIDE))
    overlay = Overlay(np.asarray(copy.convert("RGB")))
    inset = overlay.area.scale_by(1 - 2 * INSET)
    usual = inset.topleft, inset.topright, inset.bottomright, inset.bottomleft
    points = [Vector2(corner) / factor for corner in corners] if corners else list(map(Vector2, usual))
    placed = await CornerPicker(app, overlay, points, trouble)
    return placed if isinstance(placed, Instead) else as_corners(np.array(placed) * factor)


class CornerPicker(BoardDialog[list[Vector2] | Instead]):
    viewport: PictureViewport

    def __init__(self, app: App, overlay: Overlay, corners: list[Vector2], trouble: str) -> None:
        why = trouble or tr("Drag each ring onto a corner of the maze's outer wall.")
        super().__init__(app, tr("Where are the maze's corners?"), why, whole_picture(app, overlay))
        self.corners, self._overlay = corners, overlay
        self._chosen, self._is_dragging = 0, False
        add_direction_commands(self, phrase("Move the corner"), self._nudge)
        self._next = self.command("Next corner", Action.USE, self._choose_next)
        self.button("Read it", Action.CONFIRM, partial(self.answer, corners), self._is_convex)
        self.button("Trace freehand", "T", partial(self.answer, Instead.FREEHAND))

    def _is_convex(self) -> bool:
        around = list(map(Vector2, as_corners(np.array(self.corners))))
        turns = ((around[at - 1] - around[at - 2]).cross(around[at] - around[at - 1]) for at in range(4))
        return min(turns) > 1

    def _choose_next(self) -> None:
        self._chosen = (self._chosen + 1) % len(self.corners)

    def _move_to(self, point: Vector2) -> None:
        x, y = self.viewport.in_picture((point.x, point.y))
        self.corners[self._chosen] = Vector2(FRect(x, y, 0, 0).clamp(self._overlay.area).topleft)

    def _shown(self, number: int) -> Vector2:
        x, y = self.corners[number]
        return Vector2(self.viewport.on_screen((x, y)))

    def _nudge(self, way: Direction) -> None:
        self._move_to(self._shown(self._chosen) + NUDGE * Vector2(way.delta[::-1]))

    def handle(self, event: pygame.Event) -> bool:
        """A click anywhere brings the nearest corner there."""
        if super().handle(event):
            return True
        if not (pointer := self.app.router.pointer):
            return False
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._is_dragging = self.viewport.area.collidepoint(pointer)
            self._chosen = min(range(4), key=lambda number: math.dist(self._shown(number), pointer))
        elif event.type == pygame.MOUSEMOTION:
            self._is_dragging &= bool(event.buttons[0])
        else:
            return False
        if self._is_dragging:
            self._move_to(Vector2(pointer))
        return self._is_dragging

    def draw_side(self, canvas: Canvas, side: FRect) -> None:
        self._draw_close_up(canvas, cut_top(side, side.w, 8))
        widgets.button(canvas, cut_top(side, 34, 8), self._next)
        advice = tr("The arrow keys move the yellow corner. The wheel zooms.")
        canvas.paragraph(advice, side, SMALL, canvas.theme.dim)

    def _draw_close_up(self, canvas: Canvas, place: FRect) -> None:
        whole, corner = self._overlay.area, self.corners[self._chosen]
        side = min(MAGNIFIED * max(whole.size), *whole.size)
        part, pixels = (
            FRect(0, 0, side, side).move_to(center=corner).clamp(whole),
            to_pixels(place, canvas.scale),
        )
        canvas.surface.blit(self._overlay.part(part.clip(whole), pixels.size, tinted=False), pixels)
        x, y = (corner - part.topleft) * place.w / side + place.topleft
        for hair in (FRect(place.x, y - 1, place.w, 2), FRect(x - 1, place.y, 2, place.h)):
            canvas.surface.fill(canvas.theme.accent, to_pixels(hair, canvas.scale))

    def draw_board(self, canvas: Canvas) -> None:
        self.viewport.draw_picture(canvas, tinted=False)
        points = [self._shown(number) * canvas.scale for number in range(4)]
        with canvas.clipped(to_pixels(self.viewport.area, canvas.scale)):
            pygame.draw.lines(canvas.surface, ENTRANCE_COLOUR, True, points, round(2 * canvas.scale))
            for number, point in enumerate(points):
                colour = canvas.theme.accent if number == self._chosen else ENTRANCE_COLOUR
                for paint, inset in ((canvas.theme.on_accent, 0), (colour, 1.5)):
                    radius, width = (round(size * canvas.scale) for size in (HANDLE - inset, 7 - 2 * inset))
                    art.put(canvas.surface, art.ring(radius, paint, width), point)
