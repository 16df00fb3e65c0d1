"""What a world adds to the board: textures, which vary from cell to cell, and lamps on its walls.

In assets/art/worlds/NAME.svg, parts of class `floor` or `wall` are on every such cell. The variants
`floor-0` to `floor-5` are common, and `floor-6` to `floor-11` are rare touches; likewise for walls.
"""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from ratmaze.maze.grid import Grid
from ratmaze.ui.board import tile_art
from ratmaze.ui.board.camera import View, Window
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.tile_art import FRAMES, has_frames
from ratmaze.ui.toolkit import art

SMALLEST_TEXTURED = 11  # pixels a cell; below it, texture would only hide the route
SMALLEST_ADORNED = 20  # and below this, lamps and rare touches would pass for things to take
COMMON = 6  # variants
PAIRS = np.array([0, 2, 4] * 9 + [6, 8, 10], np.uint8)  # the even variant of each pair, as often as it is due
LAMP_SIZE = 0.66  # cells
GLOW = 0.62  # cells from a lamp, so that it lights its wall and leaves the floor alone


def variants(window: Window, palette: Palette, size: int) -> Grid:
    """Odd and even make a chessboard. They depend on place alone, so editing a wall changes no other."""
    down, across = window.places
    checks: Grid = (down + across) & 1
    if not _textured(palette, size):
        return checks
    scattered = (down * np.uint16(40503) + np.uint16(7)) ^ (across * np.uint16(25033))
    scattered = (scattered ^ scattered >> 7) * np.uint16(29311) >> 8
    pairs: Grid = PAIRS[scattered % len(PAIRS)]
    if size < SMALLEST_ADORNED:
        pairs %= COMMON
    elif palette.lamp:
        pairs[_lamp_places(window)] = 0  # a lamp does not stand on a barrel
    return checks | pairs


def floor_layers(palette: Palette, size: int, variant: int) -> list[Surface]:
    return [_texture(palette, size, "floor", variant)] if _textured(palette, size) else []


def wall_layers(palette: Palette, size: int, variant: int, joins: int) -> list[Surface]:
    shape = tile_art.wall(joins, palette)
    layers = [tile_art.raised(shape, size, palette)]
    if _textured(palette, size):
        layers.append(_texture(palette, size, "wall", variant).copy())
        layers[-1].blit(tile_art.stencil(shape, size), special_flags=pygame.BLEND_RGBA_MULT)
    return layers


def draw_lamps(
    surface: Surface, view: View, window: Window, walls: NDArray[np.bool_], palette: Palette, beat: int
) -> bool:
    """Says whether any that flicker are in view."""
    size, path = int(view.cell), f"art/lamps/{palette.lamp}"
    if not palette.lamp or size < SMALLEST_ADORNED:
        return False
    places = np.argwhere(walls & _lamp_places(window)) + np.array([window.rows[0], window.cols[0]])
    glow = art.glow(round(GLOW * size), palette.glow)
    for row, col in places.tolist():
        centre, frame = view.centre_of(row - 0.07, col), (beat + row + 3 * col) % FRAMES
        surface.blit(glow, glow.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)
        art.put(surface, art.parts(path, round(LAMP_SIZE * size), f"frame-{frame}"), centre)
    return len(places) > 0 and has_frames(path)


def _textured(palette: Palette, size: int) -> bool:
    return bool(palette.world) and size >= SMALLEST_TEXTURED


def _texture(palette: Palette, size: int, ground: str, variant: int) -> Surface:
    return art.parts(f"art/worlds/{palette.world}", size, ground, f"{ground}-{variant}")


def _lamp_places(window: Window) -> NDArray[np.bool_]:
    """A slanting lattice, on which no two lamps are close."""
    down, across = window.places
    return np.equal((across + 7 * down) % 38, 3)
