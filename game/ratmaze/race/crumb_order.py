"""Whether the order of a level's crumbs is a real choice.

It measures between a few cells with the doors shut, which is far quicker than searching every state.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise, permutations

from ratmaze.jobs import finish
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import OPEN, TILES, WALL
from ratmaze.search.distances import costs_from_start

MISTAKE = 1.2  # times the cost of the best order

Legs = Mapping[tuple[int, int], int]
"""The least cost from one stop to another."""


def nearest_crumb_misleads(maze: Maze) -> bool:
    """Whether taking the nearest crumb first is a mistake, be it nearest by cost or by moves."""
    crumbs = maze.find(lambda tile: tile.crumb)
    legs = _legs(maze, crumbs, mud=True)
    tours = [(maze.start, *order, maze.exit) for order in permutations(crumbs)]
    costs = {tour: sum(legs[leg] for leg in pairwise(tour)) for tour in tours}
    good = [tour for tour in tours if costs[tour] < MISTAKE * min(costs.values())]
    return not _any_greedy(good, legs) and not _any_greedy(good, _legs(maze, crumbs, mud=False))


def _any_greedy(tours: list[tuple[int, ...]], legs: Legs) -> bool:
    """Whether one of the tours always goes on to a nearest crumb."""
    return any(
        all(
            legs[here, there] <= legs[here, later]
            for number, (here, there) in enumerate(pairwise(tour), 1)
            for later in tour[number:-1]
        )
        for tour in tours
    )


def _legs(maze: Maze, crumbs: list[int], mud: bool) -> Legs:
    table = bytearray(range(256))
    for number, tile in enumerate(TILES):
        if tile.needs:
            table[number] = WALL
        elif tile.is_item or (tile.cost > 1 and not mud):
            table[number] = OPEN
    ground = replace(maze, tiles=maze.tiles.translate(table))
    legs: dict[tuple[int, int], int] = {}
    for here in (maze.start, *crumbs):
        distances = finish(costs_from_start(Rules(replace(ground, start=here))))
        legs |= {(here, there): distances.cost(there) or 0 for there in (*crumbs, maze.exit)}
    return legs
