"""The stars that a finish earns, on any level."""

from ratmaze.jobs import Job
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.search.distances import cheapest_route

MOST_STARS = 3


def two_star_cost(least: int) -> int:
    """The most that is within a quarter of the least."""
    return least + least // 4


def stars_for(cost: int, least: int) -> int:
    return 1 + (cost <= two_star_cost(least)) + (cost <= least)


def least_cost(maze: Maze) -> Job[int]:
    """0 if there is no route."""
    rules = Rules(maze)
    return rules.route_cost((yield from cheapest_route(rules)))
