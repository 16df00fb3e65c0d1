"""The board of a freehand level: its picture, with smooth trails, and rats that point along their way."""

import io
from collections import Counter
from contextlib import suppress
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from ratmaze.maze.directions import ALL_DIRECTIONS
from ratmaze.maze.drawing import Drawing
from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.tiles import TILES, WALL
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.items import clear_taken
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import RIVALS, Rat, Scene, Trail, position
from ratmaze.ui.board.tile_art import tile_picture
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.theme import mix

PAPER, ADDED_WALL = "#fffaf0", "#3a4256"
BLANK_SIDE = 1000  # pixels of a sheet that has no picture
LARGEST_PICTURE = 4000  # pixels a side; ours are far smaller
SPRITE, SMALLEST_SPRITE, LARGEST_SPRITE = 0.9, 22, 40  # passages; and units, for the whole maze in view
TRAIL_WIDTH = 0.009  # sprites, for each hundredth of a cell that the trail has among tiles
MOST_BEADS = 5000  # a trail that would take more is only a tint
ITEM = 0.85  # sprites, for a crumb, a key or a door
BODY = 0.8  # sprites, from a rat's nose to the point that follows it


def sprite_size(maze: Maze, view: View, scale: float) -> float:
    """In pixels. A rat fills a passage rather than a tile, and is never too small to find."""
    fitting = SPRITE * maze.tiles_per_cell * view.cell
    return max(min(fitting, LARGEST_SPRITE * scale), SMALLEST_SPRITE * scale, view.cell)


class PictureBoard:
    def __init__(self) -> None:
        self._scaled: tuple[tuple[object, ...], Surface] | None = None
        self._tails: dict[tuple[str, int], Vector2] = {}  # in cells, for each rat as it was last drawn

    def draw(self, surface: Surface, view: View, scene: Scene, palette: Palette, sprite: float) -> None:
        maze, (rows, cols) = scene.maze, view.visible(scene.maze)
        if not rows or not cols:
            return
        corner = view.left + round(cols.start * view.cell), view.top + round(rows.start * view.cell)
        place = Rect(corner, (round(len(cols) * view.cell), round(len(rows) * view.cell)))
        surface.blit(self._part(maze, rows, cols, place.size), place)

        strings = [(trail, _beads(trail, maze, view, sprite)) for trail in scene.trails]
        tints = _tints(scene, palette, [trail for trail, beads in strings if beads is None])
        if (shown := tints[rows.start : rows.stop, cols.start : cols.stop]).min() < 255:
            small = pygame.image.frombytes(shown.tobytes(), (len(cols), len(rows)), "RGBX")
            surface.blit(pygame.transform.smoothscale(small, place.size), place, None, pygame.BLEND_RGB_MULT)
        if not maze.plain:
            _draw_tiles(surface, view, scene, round(max(view.cell, ITEM * sprite)))
        for trail, beads in strings:
            if beads is not None:
                radius = _radius(trail, sprite)
                bead = art.ring(radius, trail.style.colour(palette))
                surface.fblits([(bead, spot) for spot in (beads - radius).tolist()])

    def _part(self, maze: Maze, rows: range, cols: range, size: tuple[int, int]) -> Surface:
        key = maze.drawing, maze.tiles, rows, cols, size
        if self._scaled is None or self._scaled[0] != key:
            sheet = _sheet(maze, maze.drawing)
            tile = sheet.width // maze.row_length
            part = sheet.subsurface(cols.start * tile, rows.start * tile, len(cols) * tile, len(rows) * tile)
            self._scaled = key, pygame.transform.smoothscale(part, size)
        return self._scaled[1]

    def turned(self, scene: Scene, body: float) -> list[Rat]:
        """Each rat's tail follows its nose, `body` cells behind, so a staircase of moves looks a slant."""
        rats, coats = [], Counter[str]()
        for rat in scene.rats:
            coats[rat.coat] += 1
            name, nose = (rat.coat, coats[rat.coat]), Vector2(position(scene.maze, rat.stride))
            tail = self._tails.get(name, nose)
            if tail == nose or rat.stride.origin == rat.stride.target:
                tail = nose - Vector2(rat.stride.heading.delta) * body
            self._tails[name] = tail = nose.move_towards(tail, body)
            down, across = nose - tail
            angle = Vector2(-down, -across).as_polar()[1]
            rats.append(rat._replace(pose=rat.pose._replace(angle=angle, lunge=rat.pose.lunge - BODY / 4)))
        return rats


@lru_cache(2)
def _sheet(maze: Maze, drawing: Drawing) -> Surface:
    """The picture with the ring round it, and with every wall that was added or taken away since."""
    picture, walls = _decoded(drawing.jpeg), maze.matrix == WALL
    tile = max(2, round((max(picture.size) if picture else BLANK_SIDE) / max(walls.shape)))
    sheet = Surface((maze.row_length * tile, (maze.rows + 2) * tile), 0, 32)
    sheet.fill("white" if picture else ADDED_WALL)
    if picture:
        sheet.blit(pygame.transform.smoothscale(picture, (maze.cols * tile, maze.rows * tile)), (tile, tile))
    traced = drawing.walls if picture else np.ones_like(walls)
    for row, col in (np.argwhere(walls != traced) + 1).tolist():
        sheet.fill(ADDED_WALL if walls[row - 1, col - 1] else "white", (col * tile, row * tile, tile, tile))
    sheet.fill(PAPER, special_flags=pygame.BLEND_RGB_MULT)
    return sheet


def _decoded(jpeg: bytes) -> Surface | None:
    from PIL import Image  # here, to keep Pillow out of start-up

    with suppress(OSError, Image.DecompressionBombError):
        image = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
        if max(image.size) <= LARGEST_PICTURE:
            return pygame.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA")
    return None


def _tints(scene: Scene, palette: Palette, trails: list[Trail]) -> Grid:
    """A colour for each cell, by which to multiply the picture."""
    layers: list[tuple[Grid | None, str]] = [(scene.shaded, mix(palette.unreachable, "#ffffff", 0.6))]
    for marks, style, *_ in scene.trails:
        colour = palette.abandoned if style.tints else style.colour(palette)
        layers += [(marks.abandoned, mix(colour, "#ffffff", 0.7 if style.tints else 0.85))]
        layers += [(marks.waiting, palette.waiting_fill)]
    layers += [(trail.marks.trail, mix(trail.style.colour(palette), "#ffffff", 0.65)) for trail in trails]
    tints = np.full((len(scene.maze.tiles), 4), 255, np.uint8)
    for cells, colour in layers:
        if cells is not None:
            tints[cells.ravel() > 0] = tuple(pygame.Color(colour))
    return tints.reshape(*scene.maze.ringed.shape, 4)


def _draw_tiles(surface: Surface, view: View, scene: Scene, size: int) -> None:
    """Crumbs, mud and the rest, which were added in the editor."""
    tiles = scene.maze.ringed.copy()
    clear_taken(tiles, scene, 0, 0)
    for row, col in np.argwhere(tiles > WALL).tolist():
        tile = TILES[tiles[row, col]]
        picture = tile_picture(tile, size if tile.is_item or tile.needs else max(1, round(view.cell)))
        art.put(surface, picture, view.centre_of(row, col))


def _radius(trail: Trail, sprite: float) -> int:
    return max(2, round(TRAIL_WIDTH * trail.style.width * sprite / 2))


def _beads(trail: Trail, maze: Maze, view: View, sprite: float) -> np.ndarray | None:
    """Pixels along the trail, close enough for discs to make a line of them. None for a tint."""
    if trail.style == RIVALS:  # it sweeps whole passages, and a line would scribble over the drawing
        return None
    entered = np.flatnonzero(trail.marks.trail)
    ways, links = np.nonzero(trail.marks.trail[entered] >> np.arange(len(ALL_DIRECTIONS))[:, None] & 1)
    ends = np.stack([entered[links] - np.array(maze.offsets)[ways], entered[links]])
    cells, ends = np.unique(ends, return_inverse=True)
    points = np.column_stack(np.divmod(cells, maze.row_length))[:, ::-1].astype(float)
    # Each point moves halfway to the mean of its neighbours, which straightens a staircase within its tiles.
    sums, counts = np.zeros_like(points), np.bincount(ends.ravel(), minlength=len(cells))[:, None]
    np.add.at(sums, ends.ravel(), points[ends[::-1].ravel()])
    points = np.where(counts > 1, (points + sums / counts) / 2, points)
    pixels = (
        (points + 0.5) * view.cell + (view.left, view.top) + trail.style.lane / 100 * min(view.cell, sprite)
    )
    spacing = _radius(trail, sprite) * (4 if trail.style.dashed else 0.7)
    shares = np.linspace(0, 1, int(view.cell / spacing) + 1, endpoint=False)[:, None, None]
    beads = (pixels[ends[0]] * (1 - shares) + pixels[ends[1]] * shares).reshape(-1, 2)
    beads = beads[((beads >= view.area.topleft) & (beads <= view.area.bottomright)).all(axis=1)]
    return np.rint(beads).astype(int) if len(beads) <= MOST_BEADS else None
