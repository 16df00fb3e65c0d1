"""The corner of the browser in which the stack solver works through a maze, and then rests."""

import random

from pygame import FRect

from ratmaze.generators import SEEDS, generate
from ratmaze.jobs import finish
from ratmaze.search.playback import THE_END, Playback
from ratmaze.search.trace import Trace
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.renderer import Renderer
from ratmaze.ui.board.scene import Scene
from ratmaze.ui.screens.common.search_view import SearchView
from ratmaze.ui.toolkit.canvas import Canvas, to_pixels

SIZE = 7, 13


class Demonstration:
    def __init__(self, calm: bool) -> None:
        mazes = [finish(generate(*SIZE, "kruskal", random.randrange(SEEDS))) for _ in range(5)]
        self._trace = max((finish(Trace(maze).complete()) for maze in mazes), key=lambda trace: trace.steps)
        self.search = SearchView(Playback(self._trace))
        self._renderer = Renderer()
        if calm:
            self.search.playback.seek(THE_END)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        maze = self._trace.maze
        view = View.fitting(maze, to_pixels(rect, canvas.scale), 30 * canvas.scale)
        scene = Scene(maze, [self.search.trail()], [self.search.rat()], world="garden")
        self._renderer.draw(canvas, view, scene, smallest=0)  # this rat needs no halo
