"""A board that a person can zoom, pan and point at, with the mouse or with the keyboard's cursor."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from ratmaze.i18n import phrase
from ratmaze.maze.directions import Direction
from ratmaze.maze.grid import Cell, Maze
from ratmaze.ui.board import items
from ratmaze.ui.board.camera import Camera
from ratmaze.ui.board.renderer import Renderer
from ratmaze.ui.board.scene import Change, Scene
from ratmaze.ui.toolkit.canvas import Canvas, Point, to_pixels
from ratmaze.ui.toolkit.commands import Action, Command
from ratmaze.ui.toolkit.layer import Layer, is_other_button
from ratmaze.ui.toolkit.loop import Loop

ARROWS = "← ↑ ↓ →"
WAYS = {
    Action.RIGHT: Direction.RIGHT,
    Action.DOWN: Direction.DOWN,
    Action.LEFT: Direction.LEFT,
    Action.UP: Direction.UP,
}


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
        return self._sparks is not None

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


def add_direction_commands(
    layer: Layer,
    label: str,
    press: Callable[[Direction], object],
    release: Callable[[Direction], object] | None = None,
) -> Command:
    """Gives the one row that explains all four. With no `release`, a held direction repeats."""
    explanation = layer.command(label, "", None, gesture=ARROWS)
    for action, way in WAYS.items():
        command = layer.command("", action, partial(press, way), repeats=release is None)
        command.release = partial(release, way) if release else None
    return explanation


class CellCursor:
    """It shows from the first key that uses it until the mouse is used on the board."""

    def __init__(self, layer: Layer, viewport: Viewport) -> None:
        self.shown = False
        self._cell = Cell(1, 1)
        self._viewport = viewport
        add_direction_commands(layer, phrase("Move the cursor"), self._move)

    @property
    def cell(self) -> Cell:
        return self._viewport.maze.nearest(self._cell)

    def outlined(self, canvas: Canvas) -> list[Cell]:
        """The cell that the next key or click would change."""
        cell = self.cell if self.shown else self._viewport.pointed_at if canvas.pointer else None
        return [cell] if cell else []

    def go_to(self, cell: Cell, shown: bool = True) -> None:
        self._cell, self.shown = cell, shown
        if shown:
            self._viewport.camera.following = True
            self._viewport.camera.follow(self.cell)

    def _move(self, way: Direction) -> None:
        self.go_to(Cell(self.cell.row + way.delta[0], self.cell.col + way.delta[1]))
