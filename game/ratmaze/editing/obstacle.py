"""Why a level with tiles cannot be won."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratmaze.editing.edits import replace_tiles
from ratmaze.i18n import phrase
from ratmaze.jobs import Job, in_thread
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import OPEN, TILES, Tile
from ratmaze.search.distances import cheapest_route, costs_from_start

Reached = NDArray[np.bool_]


class Obstacle(NamedTuple):
    sentence: str  # in English, perhaps with a {cell}
    cell: Cell | None = None


def keyless_door(maze: Maze) -> Callable[[Tile], bool]:
    keys = {tile.gives for tile in maze.kinds}
    return lambda tile: bool(tile.needs) and tile.needs not in keys


def cells_reached(rules: Rules) -> Job[Reached]:
    costs = yield from costs_from_start(rules)
    return (yield from in_thread(costs.cells_reached))


def find_obstacle(maze: Maze, reached: Reached) -> Job[Obstacle]:
    """For a maze that has no route, given the cells that the rat can get to."""
    if any(tile.cat for tile in maze.kinds):
        maze = replace_tiles(maze, lambda tile: tile.cat, OPEN)
        if (yield from _can_be_won(maze)):
            return Obstacle(phrase("the cat stops every route"))
        reached = yield from cells_reached(Rules(maze))
    keyless = keyless_door(maze)
    if any(map(keyless, maze.kinds)) and (yield from _can_be_won(replace_tiles(maze, keyless, OPEN))):
        return Obstacle(phrase("a door has no key"))
    if lost := [crumb for crumb in maze.find(lambda tile: tile.crumb) if not reached[crumb]]:
        return Obstacle(phrase("the crumb at {cell} is out of reach"), maze.cell(lost[0]))
    if reached[maze.exit]:
        return Obstacle(phrase("no one route takes every crumb to the cheese"))
    locks = {tile.needs for tile in maze.kinds if tile.needs}
    for key in (tile for tile in maze.kinds if tile.gives in locks):
        copies = maze.ringed.ravel() == TILES.index(key)
        if not reached[copies].any():
            return Obstacle(phrase("the key at {cell} is out of reach"), maze.cell(int(copies.argmax())))
    return Obstacle(phrase("the cheese is out of reach"))


def _can_be_won(maze: Maze) -> Job[bool]:
    rules = yield from in_thread(lambda: Rules(maze))
    return len((yield from cheapest_route(rules))) > 0
