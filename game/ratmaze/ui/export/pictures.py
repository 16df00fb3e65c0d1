"""A search as a PNG or a GIF, drawn by the game's own renderer. No display is needed."""

import io
from pathlib import Path
from typing import Literal

import pygame
from PIL import Image
from pygame import FRect

from ratmaze.files.disk import writing
from ratmaze.files.readers.pictures import Backdrop
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Job, in_thread, part
from ratmaze.search.cursor import Cursor
from ratmaze.search.narration import narrate
from ratmaze.search.trace import LONGEST_MOVE, Trace
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.rat_animator import still
from ratmaze.ui.board.renderer import RULER, Renderer, draw_rulers
from ratmaze.ui.board.scene import search_scene
from ratmaze.ui.export.route_picture import route_on_picture
from ratmaze.ui.toolkit.canvas import Canvas, to_pixels
from ratmaze.ui.toolkit.fonts import SMALL, STRONG
from ratmaze.ui.toolkit.layout import cut_bottom
from ratmaze.ui.toolkit.theme import Theme

MOST_FRAMES = 150
CAPTION, MARGIN, NARROWEST = 52, 14, 440


class PictureRenderer:
    """Draws one search at any step, on a surface shaped to its maze."""

    def __init__(self, trace: Trace, theme: Theme, origin: int, scale: float) -> None:
        self.cursor, self._origin, self._renderer = Cursor(trace), origin, Renderer()
        fitted = View.fitting(trace.maze, to_pixels(FRect(0, 0, 860, 600), scale), 44 * scale).outline(
            trace.maze
        )
        width = max(NARROWEST, fitted.w / scale + 2 * RULER[0] + MARGIN)
        height = fitted.h / scale + RULER[1] + CAPTION + 2 * MARGIN
        self.canvas = Canvas(
            pygame.Surface((round(width * scale), round(height * scale)), 0, 32), theme, scale
        )
        area = self.canvas.area.inflate(-2 * MARGIN, -MARGIN)
        self._caption = cut_bottom(area, CAPTION).inflate(-2 * MARGIN, 0)
        self._view = View.fitting(
            trace.maze, to_pixels(area.move(0, RULER[1] / 2), scale), fitted.w / trace.maze.row_length
        )

    def draw_step(self, step: int) -> Job[Image.Image]:
        cursor, canvas, maze = self.cursor, self.canvas, self.cursor.trace.maze
        while cursor.step < step:
            cursor.move_to(min(step, cursor.step + LONGEST_MOVE))
            yield None
        scene = search_scene(cursor, still(cursor.stride()))
        canvas.surface.fill(canvas.theme.ground)
        self._renderer.draw(canvas, self._view, scene)
        draw_rulers(canvas, self._view, maze, self._origin)
        counts, caption = cursor.tally.sentence(cursor.trace.solver.terms), self._caption
        arrows = "".join(way.arrow for way in cursor.trace.order)
        canvas.text(narrate(cursor, self._origin), (caption.x, caption.y + 18), STRONG, room=caption.w)
        details = f"{tr(cursor.trace.solver.label)}  {arrows}   {counts}"
        canvas.text(details, (caption.x, caption.y + 39), SMALL, canvas.theme.dim, room=caption.w)
        yield None
        return as_image(canvas.surface)


def export(trace: Trace, path: Path, theme: Theme, origin: int, source: Backdrop | None = None) -> Job[None]:
    """The animation if the name ends in .gif; the result if in .png, on the picture that was read if any."""
    if path.suffix.lower() not in (".png", ".gif"):
        raise Problem(tr("A picture's name must end in .png or .gif."))
    yield from trace.complete()
    if path.suffix.lower() == ".gif":
        data = yield from _animation(PictureRenderer(trace, theme, origin, 1))
    elif source:
        data = yield from in_thread(lambda: encode(route_on_picture(trace, source), "PNG", compress_level=1))
    else:
        picture = yield from PictureRenderer(trace, theme, origin, 2).draw_step(trace.steps)
        data = yield from in_thread(lambda: encode(picture, "PNG"))
    yield from writing(path, data)


def _animation(renderer: PictureRenderer) -> Job[bytes]:
    """A frame for each step, or evenly spaced ones of a long search."""
    steps = renderer.cursor.trace.steps
    count = min(steps + 1, MOST_FRAMES)
    frames = []
    for number in range(count):
        picture = yield from part(renderer.draw_step(steps * number // max(1, count - 1)), number, count + 10)
        frames.append(picture.quantize(128, Image.Quantize.FASTOCTREE))
    durations = [min(250, max(80, 12_000 // count))] * (count - 1) + [2500]
    options = {"save_all": True, "append_images": frames[1:], "duration": durations, "loop": 0}
    return (yield from in_thread(lambda: encode(frames[0], "GIF", **options)))


def encode(picture: Image.Image, form: str, **options: object) -> bytes:
    data = io.BytesIO()
    picture.save(data, form, **options)
    return data.getvalue()


def as_image(surface: pygame.Surface, mode: Literal["RGB", "RGBA"] = "RGB") -> Image.Image:
    return Image.frombytes(mode, surface.size, pygame.image.tobytes(surface, mode))
