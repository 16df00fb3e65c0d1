"""The picture of each row of the table of tiles: assets/art/tiles/NAME.svg, or NAME-LETTER.svg.

A part of the file that has a class is drawn only at times: `frame-0` to `frame-7` in turn, `shut` or `open`,
and `right`, `down-right` and so on where the same tile lies on that side.
"""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from ratmaze.maze.directions import ALL_DIRECTIONS
from ratmaze.maze.tiles import Tile
from ratmaze.ui.toolkit import art

FRAMES = 8
SIDES = tuple(way.name.lower().replace("_", "-") for way in ALL_DIRECTIONS)
AT_REST = ("watching", "look-level-ahead")  # for the cat


def picture_path(tile: Tile) -> str:
    return "art/tiles/" + "-".join(filter(None, (tile.name, tile.gives or tile.needs)))


def has_frames(path: str) -> bool:
    return any(name.startswith("frame-") for name in art.classes(path))


def joins_up(tile: Tile) -> bool:
    return SIDES[0] in art.classes(picture_path(tile))


def tile_picture(tile: Tile, size: int) -> Surface:
    """The tile by itself, on a clear square of so many pixels."""
    return placed_picture(tile, size)


@lru_cache(256)
def placed_picture(tile: Tile, size: int, frame: int = 0, alike: int = 0, opened: bool = False) -> Surface:
    """`alike` has a bit for each Direction in which the same tile lies."""
    sides = (side for bit, side in enumerate(SIDES) if alike >> bit & 1)
    picture = art.parts(
        picture_path(tile), size, f"frame-{frame}", "open" if opened else "shut", *sides, *AT_REST
    )
    return pygame.transform.rotate(picture, -90 * tile.flow) if tile.flow else picture


@cache
def tile_colour(tile: Tile) -> pygame.Color:
    """What stands for it where a cell is too small for a picture."""
    return pygame.Color(pygame.transform.average_color(tile_picture(tile, 16), consider_alpha=True)[:3])
