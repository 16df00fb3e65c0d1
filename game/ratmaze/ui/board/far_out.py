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
        clear_taken(tiles, scene, rows.start, cols.start)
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


def draw_far_out(surface: pygame.Surface, view: View, scene: Scene, palette: Palette) -> None:
    block = 1 if view.cell >= 1 else 2 * math.ceil(0.5 / view.cell)  # even, as a maze's pattern is
    rows, cols = (slice(span.start // block, -(-span.stop // block)) for span in view.visible(scene.maze))
    cell_rows, cell_cols = (slice(span.start * block, span.stop * block) for span in (rows, cols))
    blocks = _paint(scene, cell_rows, cell_cols, block)
    if blocks.size:
        picture = pygame.image.frombuffer(np.ascontiguousarray(blocks).data, blocks.shape[::-1], "P")
        styles = tuple(trail.style for trail in scene.trails)
        picture.set_palette(_colour_table(palette, styles, () if scene.maze.plain else scene.maze.kinds))
        step = view.cell * block
        size = math.ceil(blocks.shape[1] * step), math.ceil(blocks.shape[0] * step)
        corner = view.left + cols.start * step, view.top + rows.start * step
        surface.blit(pygame.transform.scale(picture, size), corner)
