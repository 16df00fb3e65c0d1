"""The board far out: a picture with one byte a cell, or one for each block of cells, and a palette."""

import math
from functools import lru_cache

import numpy as np
import pygame

from ratmaze.maze.grid import Grid
from ratmaze.maze.tiles import TILES, WALL, Tile
from ratmaze.race.fog import UNSEEN
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.items import clear_taken
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import Scene, TrailStyle
from ratmaze.ui.board.tile_art import tile_colour
from ratmaze.ui.toolkit.theme import mix

# A byte is a state times SHADES, plus how much of the block is wall. Higher states cover lower ones.
SHADES = 16
# In the states for tiles, the shade is instead the tile's number.
PLAIN, FIRST_TILE, HATCHED, ABANDONED, WAITING, HIDDEN, FIRST_TRAIL = 0, 1, 3, 4, 5, 6, 7
CELLS_A_FRAME = 1_100_000


@lru_cache(16)
def _colour_table(
    palette: Palette, styles: tuple[TrailStyle, ...], kinds: tuple[Tile, ...]
) -> list[pygame.Color]:
    floors = (
        palette.floor,
        mix(palette.floor, palette.unreachable, 0.4),
        mix(palette.abandoned_floor, palette.abandoned, 0.6),
    )
    colours = [
        pygame.Color(floor).lerp(palette.wall, shade / (SHADES - 1))
        for floor in floors
        for shade in range(SHADES)
    ]
    tiles = [tile_colour(tile) if tile in kinds else pygame.Color(palette.floor) for tile in TILES]
    colours[SHADES:SHADES] = (tiles * SHADES)[: (HATCHED - FIRST_TILE) * SHADES]
    solid = (palette.waiting_fill, palette.fog, *(style.colour(palette) for style in styles))
    return colours + [pygame.Color(colour) for colour in solid for _ in range(SHADES)]


def _pool(cells: Grid, block: int, combine: np.ufunc, kind: type = np.uint8) -> Grid:
    """Each block as one value. Taking every nth cell instead would show solid wall and drop the trail."""
    if block == 1:
        return cells
    for _ in range(2):  # down the rows, then, transposed, along them
        pooled: Grid = cells[::block].astype(kind)
        for offset in range(1, block):
            more = cells[offset::block]
            combine(pooled[: len(more)], more, out=pooled[: len(more)])
        cells = pooled.T
    return cells


def _paint(scene: Scene, rows: slice, cols: slice, block: int) -> Grid:
    def part(cells: Grid) -> Grid:
        return cells.reshape(scene.maze.ringed.shape)[rows, cols]

    def cover(cells: Grid, state: int) -> None:
        np.maximum(states, (_pool(cells, block, np.bitwise_or) > 0) * np.uint8(state * SHADES), out=states)

    walls = _pool((part(scene.maze.ringed) == WALL).view(np.uint8), block, np.add, np.uint16)
    shades = (walls * (SHADES - 1) if block == 1 else walls * np.float32((SHADES - 1) / block**2)).astype(
        np.uint8
    )
    states = np.zeros(shades.shape, np.uint8)
    if not scene.maze.plain:
        tiles = part(scene.maze.ringed).copy()
        clear_taken(tiles, scene, rows.start, cols.start or 0)
        tiles = _pool(tiles, block, np.maximum)
        special = tiles > WALL
        states[special], shades[special] = FIRST_TILE * SHADES + tiles[special], 0
    if scene.shaded is not None:
        cover(part(scene.shaded), HATCHED)
    if scene.sight is not None:
        states[_pool(part(scene.sight), block, np.maximum) == UNSEEN] = HIDDEN * SHADES
    for number, trail in enumerate(scene.trails):
        for cells, state in zip(trail.marks, (FIRST_TRAIL + number, ABANDONED, WAITING), strict=True):
            if cells is not None and part(cells).any():
                cover(part(cells), state)
    return states | shades


class FarOut:
    """Above a pixel a cell, what shows is painted afresh. Below, the whole maze is kept, a band at a time."""

    def __init__(self) -> None:
        self._pooled: Grid = np.zeros((1, 1), np.uint8)
        self._block = 0
        self._scene: Scene | None = None
        self._next_row = 0
        self._stale_rows = 0

    @property
    def catching_up(self) -> bool:
        return self._stale_rows > 0

    def rest(self) -> None:
        self._scene, self._stale_rows = None, 0

    def draw(self, surface: pygame.Surface, view: View, scene: Scene, palette: Palette) -> None:
        block = 1 if view.cell >= 1 else 2 * math.ceil(0.5 / view.cell)  # even, as a maze's pattern is
        rows, cols = (slice(span.start // block, -(-span.stop // block)) for span in view.visible(scene.maze))
        if block == 1:
            self.rest()
            cells = _paint(scene, rows, cols, 1)
        else:
            self._refresh(scene, block)
            cells = self._pooled[rows, cols]
        if cells.size:
            picture = pygame.image.frombuffer(np.ascontiguousarray(cells).data, cells.shape[::-1], "P")
            styles = tuple(trail.style for trail in scene.trails)
            picture.set_palette(_colour_table(palette, styles, () if scene.maze.plain else scene.maze.kinds))
            step = view.cell * block
            size = math.ceil(cells.shape[1] * step), math.ceil(cells.shape[0] * step)
            surface.blit(
                pygame.transform.scale(picture, size),
                (view.left + cols.start * step, view.top + rows.start * step),
            )

    def _refresh(self, scene: Scene, block: int) -> None:
        height, width = (-(-side // block) for side in scene.maze.ringed.shape)
        if self._pooled.shape != (height, width) or block != self._block:
            # The last zoom's picture stands in until the bands have passed over it.
            old = pygame.image.frombuffer(self._pooled.data, self._pooled.shape[::-1], "P")
            self._pooled = pygame.surfarray.pixels2d(pygame.transform.scale(old, (width, height))).T.copy()
            self._block, self._scene, self._next_row = block, None, 0
        if not (self._scene and _alike(scene, self._scene)):
            self._scene, self._stale_rows = scene, height
        cost = block * scene.maze.row_length * max(1, len(scene.trails))
        rows_due = min(self._stale_rows, max(1, CELLS_A_FRAME // cost))
        while rows_due:
            first, end = self._next_row, min(height, self._next_row + rows_due)
            self._pooled[first:end] = _paint(scene, slice(first * block, end * block), slice(None), block)
            self._next_row = end % height
            self._stale_rows -= end - first
            rows_due -= end - first


def _alike(scene: Scene, other: Scene) -> bool:
    def signature(of: Scene) -> list[object]:
        return [
            id(of.maze),
            id(of.shaded),
            id(of.sight),
            of.change and of.change.rules.states.situation(of.change.after).taken,
            *((id(trail.marks.trail), trail.version) for trail in of.trails),
        ]

    return signature(scene) == signature(other)
