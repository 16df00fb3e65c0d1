"""Crumbs, keys and doors as the state has them, and the flourish of taking one or putting it back."""

import math
from functools import lru_cache
from operator import attrgetter

import pygame
from pygame import Surface, Vector2

from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.tiles import OPEN, TILES
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import Change, Scene
from ratmaze.ui.board.tile_art import tile_picture
from ratmaze.ui.toolkit import art

SPARKS, SPARK_COLOURS = 12, ("#ffb400", "#fff3b8")
SPARKS_LAST = 0.45  # seconds, which is longer than a move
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


@lru_cache(2)
def _things_to_take(maze: Maze) -> list[int]:
    is_item = attrgetter("is_item")
    return maze.find(is_item) if maze.count(is_item) <= MOST_MARKED else []


def mark_items(surface: Surface, view: View, scene: Scene, size: int) -> None:
    """Over all else on the floor, so that they can be found far out or under a trail."""
    for cell in _things_to_take(scene.maze):
        tile = TILES[scene.maze.tiles[cell]]
        if scene.has_seen(cell) and not is_taken(scene.change, tile.gives or cell):
            art.put(surface, tile_picture(tile, size), view.centre_of(*scene.maze.cell(cell)))


def mark_eaten_crumbs(surface: Surface, view: View, scene: Scene, palette: Palette, size: float) -> None:
    """Once the level is won, they explain the route's detours."""
    change = scene.change
    if change is None or not change.rules.won(change.after):
        return
    radius = round(0.42 * size)
    for crumb in change.rules.crumbs:
        centre = view.centre_of(*scene.maze.cell(crumb))
        art.put(surface, art.ring(radius, palette.floor), centre)
        art.put(surface, art.ring(radius, palette.waiting, math.ceil(size / 16)), centre)
        art.put(surface, tile_picture(TILES[scene.maze.tiles[crumb]], round(0.75 * size)), centre)


def item_moved(change: Change) -> int | None:
    """The cell of the crumb or key that this move takes, or puts back."""
    rules, (earlier, later, _) = change.rules, change.forwards
    cell = rules.states.cell(later)
    item = TILES[rules.maze.tiles[cell]].gives or cell
    return cell if rules.holds(later, item) and not rules.holds(earlier, item) else None


def draw_leap(surface: Surface, view: View, change: Change, size: float) -> None:
    """The item leaps from its cell to the rat; in a pop, the same runs backwards."""
    maze, done = change.rules.maze, change.forwards[2]
    if change.progress < 1 and (cell := item_moved(change)):
        leap, picture = math.sin(math.pi * done), tile_picture(TILES[maze.tiles[cell]], round(size))
        x, y = view.centre_of(*maze.cell(cell))
        shown = pygame.transform.smoothscale_by(picture, 1 + 0.6 * leap - 0.7 * done**2)
        art.put(surface, shown, (x, y - 0.7 * size * leap))


def draw_sparks(surface: Surface, view: View, maze: Maze, cell: int, done: float) -> None:
    """They fly out from where an item lay, as `done` goes from 0 to 1."""
    home = Vector2(view.centre_of(*maze.cell(cell)))
    radius = math.ceil(0.08 * view.cell * (1 - done**2)) or 1
    for spark in range(SPARKS):
        reach = view.cell * (0.75 + 0.3 * (spark % 2)) * (1 - (1 - done) ** 3)
        outwards = Vector2(reach, 0).rotate(360 * spark / SPARKS)
        art.put(surface, art.ring(radius, SPARK_COLOURS[spark % 2]), home + outwards)
