"""Crumbs, keys and doors as the state has them, and the flourish of taking one or putting it back."""

import math
from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from ratmaze.maze.grid import Grid
from ratmaze.maze.tiles import OPEN, TILES
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.scene import Change, Scene
from ratmaze.ui.board.tile_pictures import tile_colour, tile_picture
from ratmaze.ui.toolkit import art

SPARKS = 8
MOST_MARKED = 40  # far out; any more keys than this are left as specks of colour


def is_taken(change: Change | None, item: int | str) -> bool:
    """An item on its way to the rat, or back from it, is not on the floor."""
    if change is None:
        return False
    rules = change.rules
    return rules.holds(change.after, item) or (change.progress < 1 and rules.holds(change.before, item))


def crumbs_remain(scene: Scene) -> bool:
    if scene.change is None:
        return any(tile.crumb for tile in scene.maze.kinds)
    rules, before, after, progress, _ = scene.change
    return not all(rules.holds(after if progress > 0.5 else before, crumb) for crumb in rules.crumbs)


def clear_taken(tiles: Grid, scene: Scene, top: int, left: int) -> None:
    """Make floor of what is no longer there, in a copy of the tiles that begins at (top, left)."""
    change = scene.change
    for tile in scene.maze.kinds:
        if tile.cat or (tile.gives and is_taken(change, tile.gives)):
            tiles[tiles == TILES.index(tile)] = OPEN
    for crumb in change.rules.crumbs if change else ():
        row, col = scene.maze.cell(crumb)
        if is_taken(change, crumb) and 0 <= row - top < tiles.shape[0] and 0 <= col - left < tiles.shape[1]:
            tiles[row - top, col - left] = OPEN


def mark_items(surface: Surface, view: View, scene: Scene, cells: Sequence[int], size: int) -> None:
    """Far out, the things to take stay large enough to find."""
    for cell in cells:
        tile = TILES[scene.maze.tiles[cell]]
        if scene.has_seen(cell) and not is_taken(scene.change, tile.gives or cell):
            art.put(surface, tile_picture(tile, size), view.centre_of(*scene.maze.cell(cell)))


def draw_flourish(surface: Surface, view: View, change: Change, size: float) -> None:
    """The item leaps from its cell to the rat; in a pop, the same runs backwards."""
    rules, (earlier, later, done) = change.rules, change.forwards
    cell = rules.states.cell(later)
    tile = TILES[rules.maze.tiles[cell]]
    item = tile.gives or cell
    if change.progress >= 1 or rules.holds(earlier, item) or not rules.holds(later, item):
        return
    home = Vector2(view.centre_of(*rules.maze.cell(cell)))
    leap = math.sin(math.pi * done)
    for spark in range(SPARKS):
        outwards = Vector2(0.85 * size * done, 0).rotate(360 * spark / SPARKS)
        colour = "#ffffff" if spark % 2 else tile_colour(tile).hex[:7]
        art.put(surface, art.ring(math.ceil(0.07 * size * leap) or 1, colour), home + outwards)
    shown = pygame.transform.smoothscale_by(tile_picture(tile, round(size)), 1 + 0.6 * leap - 0.7 * done**2)
    art.put(surface, shown, home - (0, 0.7 * size * leap))
