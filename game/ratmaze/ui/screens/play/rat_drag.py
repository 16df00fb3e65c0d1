"""Walking the rat by dragging from it."""

import math

import pygame

from ratmaze.maze.grid import Cell
from ratmaze.race.walk import Walk
from ratmaze.ui.app import App
from ratmaze.ui.board.scene import position
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.screens.play.route_tracer import RouteTracer
from ratmaze.ui.toolkit.layer import is_other_button


class RatDrag:
    def __init__(self, app: App, viewport: Viewport, walk: Walk) -> None:
        self._router, self._viewport, self._walk = app.router, viewport, walk
        self._tracer: RouteTracer | None = None
        self._pointed = Cell(1, 1)

    @property
    def _dragging(self) -> bool:
        """A key, or a dialog, takes the rat away from the pointer."""
        return self._tracer is not None and self._walk.steering.route is self._tracer.route

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._grab()
        if self._dragging and is_other_button(event, pygame.BUTTON_LEFT):
            return True
        if event.type == pygame.MOUSEMOTION and event.buttons[0]:
            self.follow_pointer()
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._tracer = None  # the rat still walks what was traced
        return False

    def follow_pointer(self) -> None:
        """Also for each frame, since the board may scroll under a still pointer."""
        if not (self._dragging and self._tracer and self._router.pointer):
            return
        maze = self._walk.maze
        cell = maze.nearest(self._viewport.cell_at(self._router.pointer))
        while self._pointed != cell:  # a fast pointer skips cells
            self._pointed = _towards(self._pointed, cell)
            self._tracer.extend_to(maze.index(self._pointed))
        self._walk.set_off()

    def _grab(self) -> bool:
        walk, cell = self._walk, self._viewport.pointed_at
        self._tracer = None
        if not cell or walk.finished or self._router.shift_held:
            return False
        if math.dist(cell, position(walk.maze, walk.stride)) >= 1:
            return False
        walk.steering.release_all()
        self._tracer, self._pointed = RouteTracer(walk.you), cell
        walk.steering.route = self._tracer.route
        self._viewport.camera.following = True
        return True


def _towards(here: Cell, there: Cell) -> Cell:
    down, across = there.row - here.row, there.col - here.col
    if abs(down) > abs(across):
        return Cell(here.row + (1 if down > 0 else -1), here.col)
    return Cell(here.row, here.col + (1 if across > 0 else -1))
