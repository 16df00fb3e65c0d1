"""Walking the rat by dragging from it: the cells that the pointer passes over become its moves."""

import math
from collections import deque

import pygame

from ratmaze.maze.directions import Direction, heading
from ratmaze.maze.grid import Cell
from ratmaze.race.run import REWIND, Run, Way
from ratmaze.race.walk import Walk
from ratmaze.ui.app import App
from ratmaze.ui.board.scene import position
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.toolkit.layer import is_other_button

REACH = 3  # moves that may be filled in where the pointer cuts a corner; more would solve the maze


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
        if math.dist(cell, position(walk.maze, walk.stride)) >= walk.maze.tiles_per_cell:
            return False
        walk.steering.release_all()
        self._tracer, self._pointed = RouteTracer(walk.you), cell
        walk.steering.route = self._tracer.route
        self._viewport.camera.following = True
        return True


def _towards(here: Cell, there: Cell) -> Cell:
    down, across = heading(there.row - here.row, there.col - here.col).delta
    return Cell(here.row + down, here.col + across)


class RouteTracer:
    def __init__(self, run: Run) -> None:
        self.route: deque[Way] = deque()  # the moves that the rat has yet to make
        self._rules = run.rules
        self._trail = run.trail  # as it will be once they are made

    def extend_to(self, cell: int) -> None:
        """Does nothing if the cell is out of reach."""
        rules, trail = self._rules, self._trail
        if rules.won(trail[-1]):
            return
        ways = self._ways_to(cell)
        if len(ways) != 1 and len(trail) > 1 and rules.states.cell(trail[-2]) == cell:
            self._wind_back()  # against a current, or from the cat
            return
        for way in ways:
            there = rules.after(trail[-1], way) or 0
            # Going back with a crumb just taken, or to lure the cat, leads somewhere new, and so is a move.
            if len(trail) > 1 and there == trail[-2]:
                self._wind_back()
            else:
                trail.append(there)
                self.route.append(way)

    def _wind_back(self) -> None:
        self._trail.pop()
        if self.route and self.route[-1] is not REWIND:
            self.route.pop()
        else:
            self.route.append(REWIND)

    def _ways_to(self, cell: int) -> list[Direction]:
        """Breadth first, and never into the cat's paws. Beside a cat, no move is filled in."""
        rules, maze = self._rules, self._rules.maze
        reach = 1 if rules.has_cat else REACH + 2 * (maze.tiles_per_cell - 1)
        ways_to: dict[int, list[Direction]] = {self._trail[-1]: []}
        queue = deque(ways_to)
        while queue:
            ways = ways_to[state := queue.popleft()]
            if rules.states.cell(state) == cell:
                return ways
            for way in rules.order if len(ways) < reach and not rules.won(state) else ():
                if (there := rules.after(state, way)) and there not in ways_to and not rules.caught(there):
                    ways_to[there] = [*ways, way]
                    queue.append(there)
        if not maze.drawing:
            return []
        # On a picture the pointer is often on a line, so the rat keeps as near to it as it can.
        return ways_to[
            min(ways_to, key=lambda at: math.dist(maze.cell(rules.states.cell(at)), maze.cell(cell)))
        ]
