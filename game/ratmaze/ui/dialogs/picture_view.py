"""A picture in a dialog, to zoom and point at, with the walls that were read in it tinted blue."""

import math
from itertools import product

import numpy as np
import pygame
from PIL import Image
from pygame import FRect

from ratmaze.editing.edits import blank
from ratmaze.files.readers.pictures import Backdrop, Bytes, Floats
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.ui.app import App
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Point, to_pixels
from ratmaze.ui.toolkit.fonts import STRONG

WALL_TINT, TINT_OPACITY = (0, 110, 255), 170  # the picture's own ink shows through as a darker blue
SMALLEST_COPY = 512  # pixels
MARGIN = 26  # units above and below the maze, for the names of its ends
SNAP = 10  # units: a gap in a thin wall is too narrow to hit, so a click near it will do

MARKER = 9  # units, from its middle to its rim
ENTRANCE_COLOUR = "#5fdc9a"  # in either theme, since it lies on the picture
CURSOR_STEPS = 60  # across a picture that has no grid of its own


class Mipmap:
    """An image at full size, a half, a quarter and so on: any view is quick, and keeps its thin lines."""

    def __init__(self, pixels: Grid, detail: int = 1) -> None:
        """`detail` is how many of these pixels go across one of the picture's."""
        self._detail, self._copies = detail, [Image.fromarray(np.ascontiguousarray(pixels))]
        while max(self._copies[-1].size) > SMALLEST_COPY:
            self._copies.append(self._copies[-1].reduce(2))

    def part(self, area: FRect, size: tuple[int, int]) -> Image.Image:
        shrinking = self._detail * min(area.w / size[0], area.h / size[1])
        halvings = min(max(math.ceil(math.log2(shrinking)), 0), len(self._copies) - 1)
        copy, scale = self._copies[halvings], self._detail / 2**halvings
        left, top, right, bottom = (side * scale for side in (*area.topleft, *area.bottomright))
        box = (left, top, min(right, copy.width), min(bottom, copy.height))
        resampling = Image.Resampling.NEAREST if shrinking < 0.5 else Image.Resampling.BILINEAR
        return copy.resize(size, resampling, box)


class Overlay:
    """The picture, and a mask of the walls that were read in it."""

    def __init__(self, pixels: Bytes) -> None:
        self.area = FRect((0, 0), pixels.shape[1::-1])
        self._colours = Mipmap(pixels)
        self.mask: Mipmap | None = None

    def part(self, area: FRect, size: tuple[int, int], tinted: bool) -> pygame.Surface:
        shown = self._colours.part(area, size)
        if tinted and self.mask:
            shown.paste(WALL_TINT, mask=self.mask.part(area, size))
        return pygame.image.frombytes(shown.tobytes(), size, "RGB")


def wall_mask(picture: Backdrop, walls: Grid, opacity: int = TINT_OPACITY, beyond: int = 0) -> Mipmap:
    """`beyond` is 1 if all that lies off the grid is wall. Slow to make."""
    sides = picture.row_edges, picture.col_edges
    # A large picture comes reduced, so its tiles may be finer than its pixels.
    detail = max(1, *(round(1 / np.diff(edges).min()) for edges in sides))
    rows, cols = (
        np.searchsorted(edges, (np.arange(length * detail) + 0.5) / detail)
        for edges, length in zip(sides, picture.pixels.shape[:2], strict=True)
    )
    ringed = np.pad(walls, 1, constant_values=beyond) * np.uint8(opacity)
    return Mipmap(ringed.take(rows, 0).take(cols, 1), detail)


class PictureViewport(Viewport):
    """The picture's maze fills the place of the board, but its tiles keep their own uneven sizes."""

    margin = MARGIN

    def __init__(self, app: App, maze: Maze, overlay: Overlay, edges: tuple[Floats, Floats]) -> None:
        """`edges` are those of the maze's rows and columns in the picture."""
        super().__init__(app, maze)
        self._overlay, self._tile_edges = overlay, edges
        self._drawn: tuple[object, pygame.Surface] | None = None

    def place(self, maze: Maze, area: FRect, least_cell: float = 0) -> None:
        super().place(maze, area.inflate(0, -2 * self.margin), least_cell)
        self.area = area

    def _placing(self, axis: int) -> tuple[float, float]:
        """Where the picture begins on the screen, and how large its pixels are. Axis 0 is downwards."""
        view, edges = self.camera.view, self._tile_edges[axis]
        zoom = view.cell * (len(edges) - 1) / float(edges[-1] - edges[0])
        return (view.top, view.left)[axis] + view.cell - zoom * float(edges[0]), zoom

    def _edges(self, axis: int) -> np.ndarray:
        """Of the tiles, in units."""
        begin, zoom = self._placing(axis)
        return np.asarray((begin + zoom * self._tile_edges[axis]) / self._loop.display.scale)

    def on_screen(self, pixel: Point) -> Point:
        """Where a point of the picture is shown, in units."""
        (top, tall), (left, wide), scale = self._placing(0), self._placing(1), self._loop.display.scale
        return (left + wide * pixel[0]) / scale, (top + tall * pixel[1]) / scale

    def in_picture(self, point: Point) -> Point:
        (top, tall), (left, wide), (x, y) = self._placing(0), self._placing(1), self._pixel(point)
        return (x - left) / wide, (y - top) / tall

    def rect_of(self, cell: Cell) -> FRect:
        (top, bottom), (left, right) = (self._edges(axis)[cell[axis] - 1 :][:2].tolist() for axis in (0, 1))
        return FRect(left, top, right - left, bottom - top)

    def cell_at(self, point: Point) -> Cell:
        """The open tile that is nearest, if one is near; otherwise the one under the point."""
        row, col = (int(np.searchsorted(self._edges(axis), point[1 - axis], "right")) for axis in (0, 1))

        def distance(cell: Cell) -> float:
            return pygame.Vector2(point).distance_to(FRect(point, (0, 0)).clamp(self.rect_of(cell)).topleft)

        around = (Cell(row + down, col + across) for down, across in product((0, -1, 1), repeat=2))
        near = [cell for cell in around if self.maze.contains(cell) and not self.maze.ringed[cell]]
        return min((cell for cell in near if distance(cell) <= SNAP), key=distance, default=Cell(row, col))

    def draw_picture(self, canvas: Canvas, tinted: bool) -> None:
        canvas.box(self.area, canvas.theme.ground, 0)
        look = self.camera.view, tinted, self._overlay.mask
        (top, tall), (left, wide) = self._placing(0), self._placing(1)
        whole = self._overlay.area
        shown = pygame.Rect(round(left), round(top), round(whole.w * wide), round(whole.h * tall))
        if not (shown := shown.clip(to_pixels(self.area, canvas.scale))):
            return
        if self._drawn is None or self._drawn[0] != look:
            area = FRect((shown.x - left) / wide, (shown.y - top) / tall, shown.w / wide, shown.h / tall)
            self._drawn = look, self._overlay.part(area.clip(whole), shown.size, tinted)
        canvas.surface.blit(self._drawn[1], shown)

    def draw_dot(self, canvas: Canvas, at: Point, colour: str) -> None:
        for radius, paint in ((MARKER, canvas.theme.on_accent), (MARKER - 2, colour)):
            canvas.image(art.ring(round(radius * canvas.scale), paint), at)

    def draw_ends(self, canvas: Canvas, start: Point | None, exit: Point | None, cursor: list[Cell]) -> None:
        with canvas.clipped(to_pixels(self.area, canvas.scale)):
            for cell in cursor:
                canvas.box(self.rect_of(cell).inflate(8, 8), canvas.theme.accent, 4, outline=3)
            if exit:
                self._draw_marker(canvas, exit, tr("Exit"), canvas.theme.accent)
            if start:
                self._draw_marker(canvas, start, tr("Entrance"), ENTRANCE_COLOUR)

    def _draw_marker(self, canvas: Canvas, at: Point, name: str, colour: str) -> None:
        """A dot with its name beside it, on the outer side where there is room."""
        area, ink, (x, y) = self.area, canvas.theme.on_accent, at
        if not area.collidepoint(x, y):
            return
        self.draw_dot(canvas, at, colour)
        label = FRect(0, 0, canvas.measure(name, STRONG) + 20, 26)
        outwards = (MARKER + 16) * (-1 if y < area.centery else 1)
        label.center = x, y + outwards
        if label.top < area.top or label.bottom > area.bottom:
            label.centery = y - outwards
        label.clamp_ip(area)
        canvas.box(label, ink, 13)
        canvas.box(label.inflate(-4, -4), colour, 11)
        canvas.text(name, label.center, STRONG, ink, CENTRE)


def whole_picture(app: App, overlay: Overlay) -> PictureViewport:
    """For a picture whose grid is not settled. Its cells are only the steps of the keyboard's cursor."""
    sides = overlay.area.h, overlay.area.w
    rows, cols = (max(2, round(CURSOR_STEPS * side / max(sides))) for side in sides)
    edges = np.linspace(0, sides[0], rows + 1), np.linspace(0, sides[1], cols + 1)
    viewport = PictureViewport(app, blank(rows, cols), overlay, edges)
    viewport.margin = 0  # the picture has its own
    return viewport
