"""The editor's running check of a maze, and why a level with tiles cannot be won."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratmaze.editing.edits import replace_tiles
from ratmaze.i18n import phrase
from ratmaze.jobs import Job, part
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.maze.tiles import OPEN, TILES, Tile
from ratmaze.puzzles.surprises import count_surprises
from ratmaze.search.distances import cheapest_route, costs_from_start, costs_to_win
from ratmaze.search.marks import Marks, along
from ratmaze.search.solution import solve

Reached = NDArray[np.bool_]


class Obstacle(NamedTuple):
    sentence: str  # in English, perhaps with a {cell}
    cell: Cell | None = None


@dataclass(frozen=True)
class Check:
    shortest: int | None  # the least cost; None where there is no route
    route: Marks  # along a cheapest route
    unreachable: Grid | None = None  # 1 on floor that the rat cannot get to
    obstacle: Obstacle | None = None  # on a level with tiles and no route
    surprises: int | None = None  # on a level with a cat and a route
    solver_steps: int | None = None


def check(maze: Maze, so_far: Callable[[Check], object] = lambda found: None) -> Job[Check]:
    """`so_far` hears of each part when it is known, since the rest can take far longer than the verdict."""
    rules = Rules(maze)
    least, route, reached = yield from part(_search(rules), 0, 2)
    so_far(found := Check(least, along(maze, route)))
    if reached is None:
        reached = yield from cells_reached(rules)
    unreachable = (~reached & (maze.wall_grid.ravel() == 0)).view(np.uint8)
    obstacle = None if least or maze.plain else (yield from find_obstacle(maze, reached))
    so_far(found := replace(found, unreachable=unreachable, obstacle=obstacle))
    if rules.has_cat and least:
        so_far(found := replace(found, surprises=(yield from count_surprises(maze))))
    solution = yield from part(solve(rules), 1, 2)
    so_far(found := replace(found, solver_steps=solution.tally.steps))
    return found


def _search(rules: Rules) -> Job[tuple[int | None, States, Reached | None]]:
    """The least cost, a route with that cost, and the cells within reach if those come free."""
    if rules.layered:  # a search that stops at the cheese may spare most of the states
        route = yield from cheapest_route(rules)
        return rules.route_cost(route) if len(route) else None, route, None
    to_win = yield from costs_to_win(rules)
    least, route = to_win.cost(rules.start), (yield from to_win.route_from(rules.start))
    # Where every move can be walked back, to reach the cheese is to reach the entrance too.
    return least, route, to_win.cells_reached() if least and rules.reversible else None


def keyless_door(maze: Maze) -> Callable[[Tile], bool]:
    keys = {tile.gives for tile in maze.kinds}
    return lambda tile: bool(tile.needs) and tile.needs not in keys


def cells_reached(rules: Rules) -> Job[Reached]:
    costs = yield from costs_from_start(rules)
    return costs.cells_reached()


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
    return len((yield from cheapest_route(Rules(maze)))) > 0
