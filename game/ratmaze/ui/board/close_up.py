"""The board close up: the number that says how each visible cell looks, and the tile for each number."""

from functools import lru_cache, partial

import numpy as np
import pygame
from numpy.typing import NDArray

from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.grid import Grid
from ratmaze.maze.tiles import OPEN, TILES, WALL
from ratmaze.race.fog import IN_SIGHT, REMEMBERED, UNSEEN
from ratmaze.search.marks import Marks
from ratmaze.ui.board import links, scenery, tile_art
from ratmaze.ui.board.camera import View, Window, beside
from ratmaze.ui.board.items import clear_taken, is_taken
from ratmaze.ui.board.mosaic import Looks, Mosaic, TileSet
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import Scene, Trail, TrailStyle, position
from ratmaze.ui.board.strands import draw_strands
from ratmaze.ui.toolkit import art

# The low byte of a look is a wall's joins. Flags and fields follow, then one each for up to three trails.
IS_WALL, HIDDEN, HATCHED, OPENED, MOVING = (1 << bit for bit in range(8, 13))
TILE_SHIFT, ALIKE_SHIFT, FRAME_SHIFT, VARIANT_SHIFT = 13, 18, 26, 29
FIRST_TRAIL, TRAIL_BITS = 33, 10
DOTS_SHIFT, ABANDONED, WAITING = 4, 1 << 8, 1 << 9
SMALLEST_MOVING = 14  # pixels a cell; below it, movement would only shimmer

POOL, WIDEST_POOL = 5, 380  # its radius in cells, and at most in pixels
SAMPLES = 24  # across a cell; the light between them is smoothed


class CloseUp:
    def __init__(self) -> None:
        self._mosaic, self._lamplight = Mosaic(), Lamplight()

    def draw(self, surface: pygame.Surface, view: View, scene: Scene, palette: Palette, beat: int) -> bool:
        """Says whether another beat would look different."""
        size, window = int(view.cell), Window(scene.maze, *view.visible(scene.maze))
        if not window.rows or not window.cols:
            return False
        lively = size >= SMALLEST_MOVING
        looks = _looks(scene, window, scenery.variants(window, palette, size), beat * lively)
        trails = [(trail.style, _visible_marks(trail, window)) for trail in scene.trails]
        diagonal = scene.diagonal or any((marks.trail & links.DIAGONAL).any() for _, marks in trails)
        seen = looks != HIDDEN
        strands = [trail for trail in scene.trails if trail.cells is not None and lively and not diagonal]
        for number, (_, marks) in enumerate(trails):
            field = _trail_field(*marks, linked=not diagonal).astype(np.int64)
            if any(trail is scene.trails[number] for trail in strands):
                field &= ~links.STRAIGHT
            looks |= seen * field << FIRST_TRAIL + TRAIL_BITS * number
        tiles = _tile_set(size, palette, tuple(trail.style for trail in scene.trails))
        self._mosaic.draw(surface, view, window, tiles, looks)
        draw_strands(surface, view, scene.maze, strands, palette)
        if diagonal:
            links.draw_trails(surface, view, window, trails, palette)
        moving = lively and not scene.maze.plain and bool((looks & MOVING).any())
        moving |= scenery.draw_lamps(surface, view, window, looks & IS_WALL > 0, palette, beat)
        if scene.sight is not None:
            self._lamplight.draw(surface, view, window, scene, palette)
        return moving


@lru_cache(6)
def _tile_set(size: int, palette: Palette, styles: tuple[TrailStyle, ...]) -> TileSet:
    return TileSet(size, partial(_draw_tile, size, palette, styles))


def _draw_tile(size: int, palette: Palette, styles: tuple[TrailStyle, ...], look: int) -> pygame.Surface:
    tile = pygame.Surface((size, size), 0, 32)
    if look == HIDDEN:
        tile.fill("#ffffff")  # which the lamplight turns to the colour of fog
        return tile
    joins, number, variant = look & 255, look >> TILE_SHIFT & 31, look >> VARIANT_SHIFT & 15
    floor, marks = palette.floor_check if variant % 2 else palette.floor, []
    if look & HATCHED:
        marks.append(tile_art.HATCHING.format(palette.abandoned))
    fields = [(style, look >> FIRST_TRAIL + TRAIL_BITS * place) for place, style in enumerate(styles)]
    for style, field in fields:
        if field & ABANDONED and style.tints:
            floor = palette.abandoned_floor
        if ways := field >> DOTS_SHIFT & 15:
            marks.append(tile_art.dots(ways, style, palette))
        if field & WAITING:
            marks.append(tile_art.waiting(palette))
    marks += [tile_art.trail(field & 15, style, palette, number > 0) for style, field in fields if field & 15]

    layers = scenery.floor_layers(palette, size, variant)
    if look & IS_WALL:
        layers += scenery.wall_layers(palette, size, variant, joins)
    if number:
        how = look >> FRAME_SHIFT & 7, look >> ALIKE_SHIFT & 255, bool(look & OPENED)
        layers.append(tile_art.placed_picture(TILES[number], size, *how))
    if joins and not look & IS_WALL:
        layers.append(tile_art.raised(tile_art.necks(joins), size, palette))
    tile.fill(floor)
    tile.fblits([(layer, (0, 0)) for layer in (*layers, *(art.layer(svg, size) for svg in marks))])
    return tile


def _looks(scene: Scene, window: Window, variants: Grid, beat: int) -> Looks:
    tiles = window.cut(scene.maze.ringed, WALL)
    unseen = None if scene.sight is None else window.cut(scene.sight, IN_SIGHT) == UNSEEN
    if unseen is not None:
        tiles[unseen] = OPEN  # or the shape of a wall or of mud would give away what lies behind it
    walls: Grid = (tiles == WALL).view(np.uint8)
    looks: Looks = variants.astype(np.int64) << VARIANT_SHIFT
    looks |= _joins(walls, necks=not scene.diagonal) | beside(walls) * np.uint16(IS_WALL)
    if not scene.maze.plain:
        _add_tiles(looks, tiles, scene, window, beat)
    if scene.shaded is not None:
        looks[beside(window.cut(scene.shaded)) > 0] |= HATCHED
    if unseen is not None:
        looks[beside(unseen)] = HIDDEN
    return looks


def _add_tiles(looks: Looks, tiles: Grid, scene: Scene, window: Window, beat: int) -> None:
    """Whatever is neither floor nor wall."""
    clear_taken(tiles, scene, window.rows.start - 1, window.cols.start - 1)
    for tile in scene.maze.kinds:
        if (number := TILES.index(tile)) <= WALL:
            continue
        same = (tiles == number).view(np.uint8)
        where = down, across = np.nonzero(beside(same))
        looks[where] &= (2 << VARIANT_SHIFT) - 1  # fewer floors beneath it make fewer tiles to draw
        looks[where] |= number << TILE_SHIFT | OPENED * is_taken(scene.change, tile.needs)
        if tile_art.joins_up(tile):
            joins = _joins(same)[where].astype(np.int64)
            looks[where] |= (joins & (joins << 4 | 15)) << ALIKE_SHIFT  # but not by a corner alone
        if tile_art.has_frames(tile_art.picture_path(tile)):
            # Water runs on from cell to cell, and a still board has no glints. All else is out of step.
            in_step = tile.flow is not None or not beat
            lag = 0 if in_step else 5 * (down + window.rows[0]) + 3 * (across + window.cols[0])
            looks[where] |= MOVING | (beat + lag) % tile_art.FRAMES << FRAME_SHIFT


def _joins(walls: Grid, necks: bool = True) -> Grid:
    """For a wall, its arms and its filled or bridged corners. For floor, the corners that a neck crosses."""
    own, sides = beside(walls), [beside(walls, way.delta) for way in DIRECTIONS]
    joins = np.zeros_like(own)
    for way in DIRECTIONS:
        side, next_side, across = sides[way], sides[(way + 1) % 4], beside(walls, tile_art.DIAGONALS[way])
        corner = (side == next_side) & (across == own) & ((side | own) == WALL)
        if not necks:  # a diagonal move passes between such walls
            corner &= side == own
        joins |= (side & own) * (1 << way) | corner * np.uint8(16 << way)
    return joins


def _links(entries: Grid) -> Grid:
    """A link leads back the way a cell was entered, and on to each neighbour that was entered from it."""
    own = beside(entries)
    ways = (own << 2 | own >> 2) & links.STRAIGHT
    for way in DIRECTIONS:
        ways |= beside(entries, way.delta) & (1 << way)
    return ways


def _trail_field(
    trail: Grid, abandoned: Grid | None, waiting: Grid | None, linked: bool
) -> NDArray[np.uint16]:
    """Unless `linked`, it leaves out the trail and the dots."""
    field, unmarked = _links(trail).astype(np.uint16) * linked, beside(trail) == 0
    if abandoned is not None:
        field |= _links(abandoned & ~trail) * linked << DOTS_SHIFT
        field |= ((beside(abandoned) > 0) & unmarked) * np.uint16(ABANDONED)
        unmarked &= beside(abandoned) == 0
    if waiting is not None:
        field |= ((beside(waiting) > 0) & unmarked) * np.uint16(WAITING)
    return field


def _visible_marks(trail: Trail, window: Window) -> Marks:
    laid = window.cut(trail.marks.trail)
    _hide_tip(laid, trail, window)
    return Marks(laid, *(None if cells is None else window.cut(cells) for cells in trail.marks[1:]))


def _hide_tip(laid: Grid, trail: Trail, window: Window) -> None:
    """A trail must not get to a cell before its rat does."""
    tip, (maze, rows, cols) = trail.tip, window
    if tip and tip.progress < 1 and not tip.winding_back:
        row, col = maze.cell(tip.target)
        if row in rows and col in cols:
            laid[row + 1 - rows.start, col + 1 - cols.start] &= 255 ^ 1 << tip.heading


class Lamplight:
    """In fog the board is multiplied by the light on it, which is warmest around the rat."""

    def __init__(self) -> None:
        self._mosaic = Mosaic()

    def draw(
        self, surface: pygame.Surface, view: View, window: Window, scene: Scene, palette: Palette
    ) -> None:
        assert scene.sight is not None, "only fog is lit by a lamp"
        # A corner is as dark as the darkest cell that meets there, so no light falls on an unseen cell.
        sight = window.cut(scene.sight, IN_SIGHT)
        sight = np.minimum(sight[:-1], sight[1:])
        corners = np.minimum(sight[:, :-1], sight[:, 1:])
        looks = corners[:-1, :-1] | corners[:-1, 1:] << 2 | corners[1:, :-1] << 4 | corners[1:, 1:] << 6
        tiles = _light_set(int(view.cell), palette)
        self._mosaic.draw(surface, view, window, tiles, looks.astype(np.int64), pygame.BLEND_RGB_MULT)
        maze = scene.maze
        lamp = position(maze, scene.rats[-1].stride) if scene.rats else maze.cell(maze.start)
        pool = art.glow(min(round(POOL * view.cell), WIDEST_POOL), palette.lamp_pool).copy()
        where = pool.get_rect(center=view.centre_of(*lamp))
        pool.blit(surface, (-where.x, -where.y), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(pool, where, special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(2)
def _light_set(size: int, palette: Palette) -> TileSet:
    return TileSet(size, partial(_draw_light, size, palette))


def _draw_light(size: int, palette: Palette, look: int) -> pygame.Surface:
    """The look has two bits for how well each corner is seen."""
    corners = np.array([[look, look >> 4], [look >> 2, look >> 6]]) & 3
    weights = np.linspace((1, 0), (0, 1), SAMPLES)
    seen, lit = ((weights @ (corners >= least) @ weights.T)[..., None] for least in (REMEMBERED, IN_SIGHT))
    fog, remembered, lamplit = (
        np.array(pygame.Color(colour)[:3]) for colour in (palette.fog, palette.remembered, palette.lamplit)
    )
    bright = remembered + (lamplit - remembered) * np.sin(lit * np.pi / 2)
    light = pygame.Surface((SAMPLES, SAMPLES), 0, 32)
    pygame.surfarray.blit_array(light, np.rint(fog + (bright - fog) * np.sin(seen * np.pi / 2)).astype(int))
    return pygame.transform.smoothscale(light, (size, size))
