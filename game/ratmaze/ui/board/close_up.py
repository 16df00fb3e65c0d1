"""The board close up. Each visible cell gets a number that says how it looks; only changes are redrawn."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.tiles import OPEN, TILES, WALL
from ratmaze.race.fog import IN_SIGHT, UNSEEN
from ratmaze.ui.board import tile_art
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.items import clear_taken, is_taken
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import Scene, Trail, TrailStyle
from ratmaze.ui.board.tile_pictures import joins_up, placed_picture

Looks = NDArray[np.int64]

# The low byte of a look is a wall's joins. Each trail then has a field of its own.
IS_WALL, CHECKED, DIMMED, HIDDEN, HATCHED, OPENED = (1 << bit for bit in range(8, 14))
TILE_SHIFT, ALIKE_SHIFT, FRAME_SHIFT = 14, 19, 27
FIRST_TRAIL, TRAIL_BITS = 33, 10
DOTS_SHIFT, ABANDONED, WAITING = 4, 1 << 8, 1 << 9
PIXELS_AT_ONCE = 1 << 15  # few enough to stay in the processor's cache


class TileSet:
    """The tiles of one size, each made when it is first needed."""

    def __init__(self, size: int, palette: Palette, styles: tuple[TrailStyle, ...]) -> None:
        self.size, self.palette, self.styles = size, palette, styles
        self.pixels = np.empty((128, size, size), np.uint32)
        self._slots: dict[int, int] = {}

    def slots(self, looks: Looks) -> NDArray[np.intp]:
        different = np.unique(looks)
        slots = np.array([self._slot(look) for look in different.tolist()])
        return slots[np.searchsorted(different, looks)]

    def _slot(self, look: int) -> int:
        if look not in self._slots:
            if len(self._slots) == len(self.pixels):
                self.pixels = np.concatenate([self.pixels, np.empty_like(self.pixels)])
            self.pixels[len(self._slots)] = pygame.surfarray.pixels2d(self._draw(look)).T
            self._slots[look] = len(self._slots)
        return self._slots[look]

    def _draw(self, look: int) -> pygame.Surface:
        palette, layers = self.palette, []
        floor = palette.floor_check if look & CHECKED else palette.floor
        if look & DIMMED:
            floor = palette.fog if look & IS_WALL else palette.remembered
        shadow_on = floor if look & DIMMED else palette.floor_check
        if look & IS_WALL:
            layers.append(tile_art.wall(look & 255, shadow_on, palette))
        elif look & 255:
            layers.append(tile_art.necks(look & 255, shadow_on, palette))
        beneath, number = len(layers), look >> TILE_SHIFT & 31
        if look & HATCHED:
            layers.append(tile_art.HATCHING.format(palette.abandoned))
        fields = [
            (style, look >> FIRST_TRAIL + TRAIL_BITS * place) for place, style in enumerate(self.styles)
        ]
        for style, field in fields:
            if field & ABANDONED and style.tints:
                floor = palette.abandoned_floor
            if links := field >> DOTS_SHIFT & 15:
                layers.append(tile_art.dots(links, style, palette))
            if field & WAITING:
                layers.append(tile_art.waiting(palette))
        layers += [
            tile_art.thread(field & 15, style, palette, number > 0) for style, field in fields if field & 15
        ]
        tile = pygame.Surface((self.size, self.size), 0, 32)
        tile.fill(palette.fog if look == HIDDEN else floor)
        pictures = [tile_art.layer(svg, self.size) for svg in layers]
        if number:
            how = look >> FRAME_SHIFT & 7, look >> ALIKE_SHIFT & 255, bool(look & OPENED)
            pictures.insert(beneath, placed_picture(TILES[number], self.size, *how))
        tile.fblits([(picture, (0, 0)) for picture in pictures])
        return tile


tile_set = lru_cache(6)(TileSet)


class CloseUp:
    def __init__(self) -> None:
        self._tiles: TileSet | None = None
        self._shown: Looks = np.empty((0, 0), np.int64)
        self._picture = pygame.Surface((0, 0), 0, 32)

    def draw(self, surface: pygame.Surface, view: View, scene: Scene, palette: Palette) -> None:
        size, (rows, cols) = int(view.cell), view.visible(scene.maze)
        if not rows or not cols:
            return
        tiles = tile_set(size, palette, tuple(trail.style for trail in scene.trails))
        looks = _looks(scene, rows, cols)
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
        surface.blit(self._picture, corner, (0, 0, len(cols) * size, len(rows) * size))

    def _paste(self, tiles: TileSet, slots: NDArray[np.intp], down: np.ndarray, across: np.ndarray) -> None:
        size, (rows, cols) = tiles.size, self._shown.shape
        strip = np.dtype((np.void, 4 * size))  # a tile's row of pixels moves as one item
        pixels = pygame.surfarray.pixels2d(self._picture).T[: rows * size, : cols * size]
        board, atlas = pixels.view(strip).reshape(rows, size, cols), tiles.pixels.view(strip)
        batch = max(1, PIXELS_AT_ONCE // size**2)
        for first in range(0, len(slots), batch):
            some = slice(first, first + batch)
            board[down[some], :, across[some]] = atlas[slots[some], :, 0]


def _looks(scene: Scene, rows: range, cols: range) -> Looks:
    def window(cells: Grid, outside: int = 0) -> Grid:
        return _window(scene.maze, cells, rows, cols, outside)

    walls: Grid = (window(scene.maze.ringed, WALL) == WALL).view(np.uint8)
    sight = None if scene.sight is None else window(scene.sight, IN_SIGHT)
    if sight is not None:
        walls &= sight != UNSEEN  # or a wall's shape would give away what lies behind it
    checks = (np.arange(rows.start, rows.stop, dtype=np.uint16)[:, None] + np.array(cols, np.uint16)) & 1
    shapes = _joins(walls) | _beside(walls) * np.uint16(IS_WALL)
    looks: Looks = (shapes | checks * CHECKED).astype(np.int64)
    if not scene.maze.plain:
        tiles = window(scene.maze.ringed, WALL)
        clear_taken(tiles, scene, rows.start - 1, cols.start - 1)
        if sight is not None:
            tiles[sight == UNSEEN] = OPEN
        for tile in scene.maze.kinds:
            if (number := TILES.index(tile)) > WALL:
                same = (tiles == number).view(np.uint8)
                look = number << TILE_SHIFT | OPENED * is_taken(scene.change, tile.needs)
                looks[_beside(same) > 0] |= look
                if joins_up(tile):
                    joins = _joins(same)
                    looks |= (joins & (joins << 4 | 15) * _beside(same)).astype(np.int64) << ALIKE_SHIFT
    if scene.shaded is not None:
        looks[_beside(window(scene.shaded)) > 0] |= HATCHED
    for number, trail in enumerate(scene.trails):
        thread = window(trail.marks.thread)
        abandoned, waiting = (None if cells is None else window(cells) for cells in trail.marks[1:])
        _hide_tip(thread, scene.maze, trail, rows, cols)
        looks |= (
            _trail_field(thread, abandoned, waiting).astype(np.int64) << FIRST_TRAIL + TRAIL_BITS * number
        )
    if sight is not None:
        looks[(_beside(sight) != IN_SIGHT) | (_beside(walls) == WALL)] |= DIMMED
        looks[_beside(sight) == UNSEEN] = HIDDEN
    return looks


def _window(maze: Maze, cells: Grid, rows: range, cols: range, outside: int) -> Grid:
    """A copy of the visible cells with a margin of one, so that every one has its neighbours."""
    window = np.full((len(rows) + 2, len(cols) + 2), outside, np.uint8)
    top, left = max(0, rows.start - 1), max(0, cols.start - 1)
    known = cells.reshape(maze.ringed.shape)[top : rows.stop + 1, left : cols.stop + 1]
    window[top + 1 - rows.start :, left + 1 - cols.start :][: len(known), : known.shape[1]] = known
    return window


def _beside(window: Grid, delta: Sequence[int] = (0, 0)) -> Grid:
    """For each visible cell, the one that lies `delta` away from it."""
    return window[1 + delta[0] : len(window) - 1 + delta[0], 1 + delta[1] : window.shape[1] - 1 + delta[1]]


def _joins(walls: Grid) -> Grid:
    """For a wall, its arms and its filled or bridged corners. For floor, the corners that a neck crosses."""
    own, sides = _beside(walls), [_beside(walls, way.delta) for way in DIRECTIONS]
    joins = np.zeros_like(own)
    for way in DIRECTIONS:
        side, next_side, across = sides[way], sides[(way + 1) % 4], _beside(walls, tile_art.DIAGONALS[way])
        corner = (side == next_side) & (across == own) & ((side | own) == WALL)
        joins |= (side & own) * (1 << way) | corner * np.uint8(16 << way)
    return joins


def _links(entries: Grid) -> Grid:
    """A link leads back the way a cell was entered, and on to each neighbour that was entered from it."""
    own = _beside(entries)
    links = (own << 2 | own >> 2) & 15
    for way in DIRECTIONS:
        links |= _beside(entries, way.delta) & (1 << way)
    return links


def _trail_field(thread: Grid, abandoned: Grid | None, waiting: Grid | None) -> NDArray[np.uint16]:
    field, unmarked = _links(thread).astype(np.uint16), _beside(thread) == 0
    if abandoned is not None:
        field |= _links(abandoned & ~thread) << DOTS_SHIFT
        field |= ((_beside(abandoned) > 0) & unmarked) * np.uint16(ABANDONED)
        unmarked &= _beside(abandoned) == 0
    if waiting is not None:
        field |= ((_beside(waiting) > 0) & unmarked) * np.uint16(WAITING)
    return field


def _hide_tip(thread: Grid, maze: Maze, trail: Trail, rows: range, cols: range) -> None:
    """Thread must not get to a cell before its rat does."""
    tip = trail.tip
    if tip and tip.progress < 1 and not tip.winding_back:
        row, col = maze.cell(tip.target)
        if row in rows and col in cols:
            thread[row + 1 - rows.start, col + 1 - cols.start] &= 255 ^ 1 << tip.heading
