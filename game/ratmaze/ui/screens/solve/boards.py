"""The board of the search that is watched, or two side by side under one camera."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from ratmaze.maze.grid import Maze
from ratmaze.search.cursor import Cursor
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.renderer import Renderer, cut_rulers, draw_rulers
from ratmaze.ui.board.scene import Scene
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.screens.solve.answer import Answer
from ratmaze.ui.screens.solve.choices import draw_contender
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.layout import columns, cut_top

HEAD = 76  # over each of two boards


class Boards:
    def __init__(self, viewport: Viewport, maze: Maze) -> None:
        self._viewport, self._maze = viewport, maze
        self._second_renderer = Renderer()
        self.areas: list[FRect] = []

    @property
    def _renderers(self) -> list[Renderer]:
        return [self._viewport.renderer, self._second_renderer][: len(self.areas)]

    @property
    def too_small(self) -> bool:
        return any(renderer.too_small for renderer in self._renderers)

    def place(self, body: FRect, comparing: bool) -> None:
        self.areas = columns(body, 2, 16) if comparing else [body]
        board = self.areas[0].copy()
        if comparing:
            cut_top(board, HEAD, 6)
        cut_rulers(board, self._maze)
        self._viewport.place(self._maze, board)

    def draw_heads(
        self, canvas: Canvas, cursors: Sequence[Cursor], choosers: Sequence[Command], sentences: Sequence[str]
    ) -> None:
        palette = plain_palette(canvas.theme)
        for number, colour in enumerate((palette.trail, palette.rival)):
            head = cut_top(self.areas[number].copy(), HEAD)
            draw_contender(canvas, head, cursors[number], choosers[number], sentences[number], colour)

    def draw(
        self, canvas: Canvas, scenes: Sequence[Scene], answer: Answer | None, origin: int, beat: int | None
    ) -> bool:
        """Whether it will look different at the next beat."""
        view, beats = self._viewport.camera.view, False
        for area, renderer, scene in zip(self.areas, self._renderers, scenes, strict=False):
            shift = round((area.x - self.areas[0].x) * canvas.scale)
            shifted = replace(view, area=view.area.move(shift, 0), left=view.left + shift)
            beats |= renderer.draw(canvas, shifted, scene, beat=beat)
            if answer:
                answer.draw(canvas, shifted)
            draw_rulers(canvas, shifted, self._maze, origin)
        return beats
