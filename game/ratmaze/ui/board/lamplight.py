"""Fog close up: the board is multiplied by the light on it, which is warmest around the rat."""

from functools import lru_cache, partial

import numpy as np
import pygame
from pygame import Surface

from ratmaze.race.fog import IN_SIGHT, REMEMBERED
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.mosaic import Mosaic, TileSet
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import Scene, position
from ratmaze.ui.board.window import Window
from ratmaze.ui.toolkit import art

POOL, WIDEST_POOL = 5, 380  # its radius in cells, and at most in pixels
SAMPLES = 24  # across a cell; the light between them is smoothed


class Lamplight:
    def __init__(self) -> None:
        self._mosaic = Mosaic()

    def draw(self, surface: Surface, view: View, window: Window, scene: Scene, palette: Palette) -> None:
        assert scene.sight is not None, "only fog is lit by a lamp"
        # A corner is as dark as the darkest cell that meets there, so no light falls on an unseen cell.
        sight = window.cut(scene.sight, IN_SIGHT)
        sight = np.minimum(sight[:-1], sight[1:])
        corners = np.minimum(sight[:, :-1], sight[:, 1:])
        looks = corners[:-1, :-1] | corners[:-1, 1:] << 2 | corners[1:, :-1] << 4 | corners[1:, 1:] << 6
        tiles = _tile_set(int(view.cell), palette)
        self._mosaic.draw(surface, view, window, tiles, looks.astype(np.int64), pygame.BLEND_RGB_MULT)
        maze = scene.maze
        lamp = position(maze, scene.rats[-1].stride) if scene.rats else maze.cell(maze.start)
        pool = art.glow(min(round(POOL * view.cell), WIDEST_POOL), palette.lamp_pool).copy()
        where = pool.get_rect(center=view.centre_of(*lamp))
        pool.blit(surface, (-where.x, -where.y), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(pool, where, special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(2)
def _tile_set(size: int, palette: Palette) -> TileSet:
    return TileSet(size, partial(_draw_light, size, palette))


def _draw_light(size: int, palette: Palette, look: int) -> Surface:
    """The look has two bits for how well each corner is seen."""
    corners = np.array([[look, look >> 4], [look >> 2, look >> 6]]) & 3
    weights = np.linspace((1, 0), (0, 1), SAMPLES)
    seen, lit = ((weights @ (corners >= least) @ weights.T)[..., None] for least in (REMEMBERED, IN_SIGHT))
    fog, remembered, lamplit = (
        np.array(pygame.Color(colour)[:3]) for colour in (palette.fog, palette.remembered, palette.lamplit)
    )
    bright = remembered + (lamplit - remembered) * np.sin(lit * np.pi / 2)
    light = Surface((SAMPLES, SAMPLES), 0, 32)
    pygame.surfarray.blit_array(light, np.rint(fog + (bright - fog) * np.sin(seen * np.pi / 2)).astype(int))
    return pygame.transform.smoothscale(light, (size, size))
