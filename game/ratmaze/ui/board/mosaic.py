"""A picture made of square tiles. Each cell has a number for how it looks, and only changes are redrawn."""

from collections.abc import Callable

import numpy as np
import pygame
from numpy.typing import NDArray

from ratmaze.ui.board.camera import View, Window

Looks = NDArray[np.int64]

PIXELS_AT_ONCE = 1 << 15  # few enough to stay in the processor's cache
PIXELS_KEPT = 1 << 23  # by one set of tiles, before it begins again


class TileSet:
    """The tiles of one size, each drawn when it is first needed."""

    def __init__(self, size: int, draw: Callable[[int], pygame.Surface]) -> None:
        self.size, self._draw = size, draw
        self.pixels = np.empty((PIXELS_KEPT // size**2 + 1, size, size), np.uint32)  # untouched, it is free
        self._slots: dict[int, int] = {}

    def slots(self, looks: Looks) -> NDArray[np.intp]:
        different, places = np.unique(looks, return_inverse=True)
        wanted = different.tolist()
        if len(self._slots) + sum(look not in self._slots for look in wanted) > len(self.pixels):
            self._slots = {}
            self.pixels = np.empty((max(len(wanted), len(self.pixels)), self.size, self.size), np.uint32)
        return np.array([self._slot(look) for look in wanted])[places.reshape(looks.shape)]

    def _slot(self, look: int) -> int:
        if look not in self._slots:
            self.pixels[len(self._slots)] = pygame.surfarray.pixels2d(self._draw(look)).T
            self._slots[look] = len(self._slots)
        return self._slots[look]


class Mosaic:
    def __init__(self) -> None:
        self._tiles: TileSet | None = None
        self._shown: Looks = np.empty((0, 0), np.int64)
        self._picture = pygame.Surface((0, 0), 0, 32)

    def draw(
        self,
        surface: pygame.Surface,
        view: View,
        window: Window,
        tiles: TileSet,
        looks: Looks,
        blend: int = 0,
    ) -> None:
        size, rows, cols = tiles.size, window.rows, window.cols
        if tiles is not self._tiles or not np.less_equal(looks.shape, self._shown.shape).all():
            # A little spare, since panning shows now one row more and now one fewer.
            self._tiles, self._shown = tiles, np.full((len(rows) + 1, len(cols) + 1), -1)
            needed = (len(cols) + 1) * size, (len(rows) + 1) * size
            if needed[0] > self._picture.width or needed[1] > self._picture.height:
                roomy = [max(need, side * 4 // 3) for need, side in zip(needed, view.area.size, strict=True)]
                self._picture = pygame.Surface(roomy, 0, 32)
        down, across = np.nonzero(looks != self._shown[: len(rows), : len(cols)])
        if len(down):
            self._shown[down, across] = changed = looks[down, across]
            self._paste(tiles, tiles.slots(changed), down, across)
        corner = view.left + cols.start * size, view.top + rows.start * size
        surface.blit(self._picture, corner, (0, 0, len(cols) * size, len(rows) * size), blend)

    def _paste(self, tiles: TileSet, slots: NDArray[np.intp], down: np.ndarray, across: np.ndarray) -> None:
        size, (rows, cols) = tiles.size, self._shown.shape
        strip = np.dtype((np.void, 4 * size))  # a tile's row of pixels moves as one item
        pixels = pygame.surfarray.pixels2d(self._picture).T[: rows * size, : cols * size]
        board, atlas = pixels.view(strip).reshape(rows, size, cols), tiles.pixels.view(strip)
        batch = max(1, PIXELS_AT_ONCE // size**2)
        for first in range(0, len(slots), batch):
            some = slice(first, first + batch)
            board[down[some], :, across[some]] = atlas[slots[some], :, 0]
