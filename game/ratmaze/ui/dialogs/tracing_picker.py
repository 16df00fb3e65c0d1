"""A freehand tracing shown over its picture, with a slider for how faint a line counts."""

import math
from contextlib import suppress
from functools import partial

import numpy as np
import pygame
from PIL import Image
from pygame import FRect

from ratmaze.files.readers import Choices, Reading, read_symbols
from ratmaze.files.readers.pictures.freehand import Tracing, trace
from ratmaze.files.readers.pictures.freehand_ink import DARKEST, FAINTEST, Page
from ratmaze.files.readers.pictures.freehand_outline import Place
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Task, in_thread
from ratmaze.maze.grid import Cell
from ratmaze.ui.app import App
from ratmaze.ui.board.viewport import CellCursor
from ratmaze.ui.dialogs.picker import BoardDialog
from ratmaze.ui.dialogs.picture_picker import Instead
from ratmaze.ui.dialogs.picture_view import Mipmap, Overlay, PictureViewport, wall_mask, whole_picture
from ratmaze.ui.dialogs.progress import while_reading
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas, Hotspot, Point
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import SMALL
from ratmaze.ui.toolkit.layout import cut_top

NOTCHES = 30  # of the slider, each fainter than the last by the same ratio
OPACITY = 105  # of the blue, which here covers most of the picture
SNAP = 1 / 16  # of the picture: a click on a mark or a line means the floor beside it


def trace_anew(image: Image.Image) -> tuple[Page, Tracing | None]:
    page = Page(image)
    with suppress(Problem):
        return page, trace(page)
    return page, None


async def check_tracing(
    app: App, page: Page, tracing: Tracing | None, so_far: Reading | None = None
) -> Reading | Instead:
    picker = await while_reading(app, partial(TracingPicker, app, page, tracing, so_far))
    return await picker


def _mask_of(tracing: Tracing) -> Mipmap:
    assert tracing.picture
    return wall_mask(tracing.picture, tracing.grid.walls.view(np.uint8), OPACITY, beyond=1)


class TracingPicker(BoardDialog[Reading | Instead]):
    """Ends that were clicked are kept as places in the picture, since each tracing has its own tiles."""

    viewport: PictureViewport

    def __init__(self, app: App, page: Page, tracing: Tracing | None, so_far: Reading | None) -> None:
        self._overlay = Overlay(np.asarray(page.image))
        super().__init__(app, tr("Your maze, traced"), "", whole_picture(app, self._overlay))
        self._page, self.tracing, self._trouble = page, tracing, ""
        self._overlay.mask = _mask_of(tracing) if tracing else None
        self.threshold = tracing.threshold if tracing else page.usual_threshold
        self._traced_at = tracing and tracing.threshold
        self._retracing: Task[tuple[Tracing, Mipmap]] | None = None
        self._chosen: list[Place | None] | None = None  # until then, the ends are the tracing's own
        if tracing and so_far and so_far.level.maze.ends != tracing.ends:
            self._chosen = [tracing.grid.centre_of(end) for end in so_far.level.maze.ends]
        self._placing, self._tinted = 0, True

        self._cursor = CellCursor(self, self.viewport)
        self.command("", Action.USE, lambda: self._place(self.viewport.rect_of(self._cursor.cell).center))
        self.command("Count fainter lines", "+", partial(self._slide_by, 1), repeats=True)
        self.command("Count fewer lines", "-", partial(self._slide_by, -1), repeats=True)
        self._swap = self.command("Swap the ends", "X", self._swap_ends, lambda: any(self.ends))
        self._compare = self.command("Hide the blue", "H", self._toggle_tint)
        self.button("Open", Action.CONFIRM, self._accept, lambda: all(self.ends) and not self.animating)
        self.button("It has square cells", "C", partial(self.answer, Instead.CORNERS))
        self._find_ends()

    # The slider

    @property
    def _share(self) -> float:
        """Of the way from only the darkest lines to the faintest."""
        return math.log(self.threshold / DARKEST) / math.log(FAINTEST / DARKEST)

    def _slide_to(self, share: float) -> None:
        notch = min(max(round(share * NOTCHES), 0), NOTCHES)
        self.threshold = DARKEST * (FAINTEST / DARKEST) ** (notch / NOTCHES)

    def _slide_by(self, notches: int) -> None:
        self._slide_to(self._share + notches / NOTCHES)

    @property
    def animating(self) -> bool:
        return self._retracing is not None or self.threshold != self._traced_at

    def update(self, seconds: float) -> None:
        """One tracing at a time, in a thread, so that the slider never waits for it."""
        if not self.animating:
            return
        if self._retracing is None:
            self._traced_at = self.threshold
            self._retracing = Task(in_thread(partial(self._traced, self.threshold)))
        try:
            if self._retracing.advance():
                return
            self.tracing, self._overlay.mask = self._retracing.answer
        except Problem as problem:
            self.tracing, self._overlay.mask, self._trouble = None, None, str(problem)
        self._retracing = None
        self._find_ends()

    def _traced(self, threshold: float) -> tuple[Tracing, Mipmap]:
        tracing = trace(self._page, threshold)
        return tracing, _mask_of(tracing)

    # The ends

    def _floor_near(self, place: Place | None) -> Cell | None:
        reach = SNAP * max(self._page.image.size)
        return self.tracing.grid.nearest_floor(place, reach) if self.tracing and place else None

    def _find_ends(self) -> None:
        own = self.tracing.ends if self.tracing else None
        self.ends = [*map(self._floor_near, self._chosen)] if self._chosen else [*(own or (None, None))]
        if self.ends[0] == self.ends[1]:
            self.ends[self._placing] = None
        self._placing = self.ends.index(None) if None in self.ends else self._placing
        self.why = self._advice()

    def _advice(self) -> str:
        start, exit = self.ends
        if not self.tracing:
            return self._trouble and tr("At this setting of the slider, {cause}.", cause=self._trouble)
        if not (start or exit):
            return tr("Click where the rat starts, and then where the cheese is.")
        if not (start and exit):
            return tr("Now click the exit.") if start else tr("Now click the entrance.")
        if not self.tracing.grid.joins(start, exit):
            return tr("No way leads from the entrance to the exit. Move the slider, or click other ends.")
        return tr("There is a way through. If the blue covers every wall, open the maze and race the solver!")

    @property
    def _places(self) -> list[Place | None]:
        return [self.tracing.grid.centre_of(end) if end and self.tracing else None for end in self.ends]

    def _place(self, point: Point) -> None:
        x, y = self.viewport.in_picture(point)
        if self._floor_near((y, x)):
            self._chosen = self._places
            self._chosen[self._placing], self._placing = (y, x), 1 - self._placing
            self._find_ends()
        elif self.tracing:
            self.why = tr("That is outside the maze. Click in a passage, where there is no blue.")

    def _swap_ends(self) -> None:
        self._chosen = self._places[::-1]
        self._find_ends()

    def _toggle_tint(self) -> None:
        self._tinted = not self._tinted

    def _accept(self) -> None:
        start, exit = self.ends
        assert self.tracing and exit
        origin = self.app.settings.origin
        choices = Choices(None, start, (exit,), origin) if self._chosen else Choices(origin=origin)
        self.answer(read_symbols(self.tracing, "", choices))

    def handle(self, event: pygame.Event) -> bool:
        if super().handle(event):
            return True
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked and (pointer := self.app.router.pointer) and (cell := self.viewport.pointed_at):
            self._cursor.go_to(cell, shown=False)
            self._place(pointer)
        return False

    # Drawing

    def draw_side(self, canvas: Canvas, side: FRect) -> None:
        widgets.heading(canvas, tr("Lines that are walls"), cut_top(side, 24).midleft, side.w)
        self._draw_slider(canvas, cut_top(side, 30).inflate(-20, 0))
        labels = cut_top(side, 18, 8)
        canvas.text(tr("− Only dark"), labels.midleft, SMALL, canvas.theme.dim)
        canvas.text(tr("Faint too +"), labels.midright, SMALL, canvas.theme.dim, RIGHT)
        text = "" if self._tinted else tr("Show the blue")
        widgets.button(canvas, cut_top(side, 34, 12), self._compare, text=text)
        widgets.heading(canvas, tr("Click to place an end"), cut_top(side, 24).midleft, side.w)
        for number, label in enumerate((tr("Entrance"), tr("Exit"))):
            text, choose = (
                label if self.ends[number] else f"{label}  ?",
                partial(setattr, self, "_placing", number),
            )
            widgets.chip(canvas, cut_top(side, 34, 6), text, number == self._placing, number, choose)
        widgets.button(canvas, cut_top(side, 34, 10), self._swap)
        canvas.paragraph(
            tr("The wheel zooms. The arrow keys and Space work too."), side, SMALL, canvas.theme.dim
        )

    def _draw_slider(self, canvas: Canvas, place: FRect) -> None:
        def drag(pointer: Point) -> None:
            self._slide_to((pointer[0] - place.x) / place.w)

        canvas.hotspots.append(Hotspot("slider", place.inflate(20, 0), drag=drag, focusable=False))
        widgets.meter(canvas, place.inflate(0, 8 - place.h), self._share, canvas.theme.accent)
        colour = canvas.theme.dim if self.animating else canvas.theme.text
        self.viewport.draw_dot(canvas, (place.x + self._share * place.w, place.centery), colour)

    def draw_board(self, canvas: Canvas) -> None:
        start, exit = (place and self.viewport.on_screen((place[1], place[0])) for place in self._places)
        self.viewport.draw_picture(canvas, self._tinted)
        self.viewport.draw_ends(canvas, start, exit, [self._cursor.cell] * self._cursor.shown)
