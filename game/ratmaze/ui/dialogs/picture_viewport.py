"""A picture of a maze with its reading laid over it, to zoom, pan and point at like any board."""

import math
from itertools import product

import numpy as np
import pygame
from PIL import Image
from pygame import FRect

from ratmaze.files.readers.pictures import Backdrop
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.ui.app import App
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.toolkit.canvas import Canvas, Point, to_pixels

WALL_TINT, TINT_OPACITY = (0, 110, 255), 170  # the picture's own ink shows through as a darker blue
SMALLEST_COPY = 512  # pixels
MARGIN = 26  # units above and below the maze, for the names of its ends
SNAP = 10  # units: a gap in a thin wall is too narrow to hit, so a click near it will do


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
    """The picture, and a mask of the walls that were read in it. Slow to make."""

    def __init__(self, picture: Backdrop, walls: Grid) -> None:
        height, width = picture.pixels.shape[:2]
        self.area, self.edges = FRect(0, 0, width, height), (picture.row_edges, picture.col_edges)
        # A large picture comes reduced, so its tiles may be finer than its pixels.
        detail = max(1, *(round(1 / np.diff(edges).min()) for edges in self.edges))
        rows, cols = (
            np.searchsorted(edges, (np.arange(length * detail) + 0.5) / detail)
            for edges, length in zip(self.edges, (height, width), strict=True)
        )
        mask = np.pad(walls * np.uint8(TINT_OPACITY), 1).take(rows, 0).take(cols, 1)
        self._colours, self._mask = Mipmap(picture.pixels), Mipmap(mask, detail)

    def part(self, area: FRect, size: tuple[int, int], tinted: bool) -> pygame.Surface:
        shown = self._colours.part(area, size)
        if tinted:
            shown.paste(WALL_TINT, mask=self._mask.part(area, size))
        return pygame.image.frombytes(shown.tobytes(), size, "RGB")


class PictureViewport(Viewport):
    """The picture's maze fills the place of the board, but its tiles keep their own uneven sizes."""

    def __init__(self, app: App, maze: Maze, overlay: Overlay) -> None:
        super().__init__(app, maze)
        self._overlay = overlay
        self._drawn: tuple[tuple[View, bool], pygame.Surface] | None = None

    def place(self, maze: Maze, area: FRect, least_cell: float = 0) -> None:
        super().place(maze, area.inflate(0, -2 * MARGIN), least_cell)
        self.area = area

    def _placing(self, axis: int) -> tuple[float, float]:
        """Where the picture begins on the screen, and how large its pixels are. Axis 0 is downwards."""
        view, edges = self.camera.view, self._overlay.edges[axis]
        zoom = view.cell * (len(edges) - 1) / float(edges[-1] - edges[0])
        return (view.top, view.left)[axis] + view.cell - zoom * float(edges[0]), zoom

    def _edges(self, axis: int) -> np.ndarray:
        """Of the tiles, in units."""
        begin, zoom = self._placing(axis)
        return np.asarray((begin + zoom * self._overlay.edges[axis]) / self._loop.display.scale)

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
        view = self.camera.view
        (top, tall), (left, wide) = self._placing(0), self._placing(1)
        whole = self._overlay.area
        shown = pygame.Rect(round(left), round(top), round(whole.w * wide), round(whole.h * tall))
        if not (shown := shown.clip(to_pixels(self.area, canvas.scale))):
            return
        if self._drawn is None or self._drawn[0] != (view, tinted):
            area = FRect((shown.x - left) / wide, (shown.y - top) / tall, shown.w / wide, shown.h / tall)
            self._drawn = (view, tinted), self._overlay.part(area.clip(whole), shown.size, tinted)
        canvas.surface.blit(self._drawn[1], shown)
