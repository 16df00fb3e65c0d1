"""A board that a person can zoom, pan and point at."""

import pygame
from pygame import FRect

from ratmaze.maze.grid import Cell, Maze
from ratmaze.ui.board import items
from ratmaze.ui.board.camera import Camera
from ratmaze.ui.board.renderer import Renderer
from ratmaze.ui.board.scene import Change, Scene
from ratmaze.ui.toolkit.canvas import Canvas, Point, to_pixels
from ratmaze.ui.toolkit.layer import is_other_button
from ratmaze.ui.toolkit.loop import Loop


class Viewport:
    def __init__(self, loop: Loop, maze: Maze) -> None:
        self.camera, self.renderer = Camera(maze), Renderer()
        self.area = FRect()
        self._loop, self.maze = loop, maze
        self._held_at: Point | None = None  # while panning
        self._held_by = pygame.BUTTON_MIDDLE
        self._sparks: tuple[Change, int, float] | None = None  # the move, the item's cell, and when

    @property
    def animating(self) -> bool:
        return self.renderer.catching_up or self._sparks is not None

    def place(self, maze: Maze, area: FRect, least_cell: float = 0) -> None:
        self.maze, self.area, scale = maze, area, self._loop.display.scale
        self.camera.frame(maze, to_pixels(area, scale), scale, least_cell)

    def cell_at(self, point: Point) -> Cell:
        """Even if that lies outside the maze."""
        return self.camera.view.cell_at(self._pixel(point))

    def point_of(self, index: int) -> Point:
        """The middle of a cell, in units."""
        x, y = self.camera.view.centre_of(*self.maze.cell(index))
        return x / self._loop.display.scale, y / self._loop.display.scale

    @property
    def pointed_at(self) -> Cell | None:
        pointer = self._loop.router.pointer
        if pointer and self.area.collidepoint(pointer) and self.maze.contains(cell := self.cell_at(pointer)):
            return cell
        return None

    def handle(self, event: pygame.Event) -> bool:
        pointer = self._loop.router.pointer
        over = pointer is not None and self.area.collidepoint(pointer)
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.camera.zoom(max(-3, min(3, event.y)), self._pixel(pointer) if pointer and over else None)
            return True
        if self._held_at and is_other_button(event, self._held_by):
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and over:
            self._held_by = event.button
            shifted = event.button == pygame.BUTTON_LEFT and self._loop.router.shift_held
            self._held_at = pointer if shifted or event.button == pygame.BUTTON_MIDDLE else None
            return self._held_at is not None
        if (
            event.type == pygame.MOUSEMOTION
            and self._held_at
            and pointer
            and event.buttons[self._held_by - 1]
        ):
            self.camera.pan(*self._pixel((pointer[0] - self._held_at[0], pointer[1] - self._held_at[1])))
            self._held_at = pointer
            return True
        if event.type in (pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            self._held_at = None
        return False

    def draw(self, canvas: Canvas, scene: Scene, backdrop: str = "") -> None:
        if self.renderer.draw(canvas, self.camera.view, scene, backdrop, beat=self._loop.beat):
            self._loop.redraw_on_beat()
        self._draw_sparks(canvas, scene)

    def drop_sparks(self) -> None:
        self._sparks = None

    def _draw_sparks(self, canvas: Canvas, scene: Scene) -> None:
        change, now = scene.change, self._loop.clock
        if change is None or self._loop.beat is None:
            self._sparks = None
            return
        if change.progress < 1 and (cell := items.item_moved(change)):
            move = change._replace(progress=0)
            if self._sparks is None or self._sparks[0] != move:
                self._sparks = move, cell, now
        if self._sparks:
            move, cell, began = self._sparks
            done, view = (now - began) / items.SPARKS_LAST, self.camera.view
            if done < 1 and move.rules is change.rules:
                with canvas.clipped(view.area):
                    items.draw_sparks(
                        canvas.surface, view, scene.maze, cell, 1 - done if move.undoing else done
                    )
            elif move != change._replace(progress=0) or change.progress == 1:
                self._sparks = None

    def _pixel(self, point: Point) -> Point:
        return point[0] * self._loop.display.scale, point[1] * self._loop.display.scale
