import hashlib

import pytest
from hypothesis import given, strategies

from ratmaze.generators import STYLES, generate
from ratmaze.jobs import finish
from ratmaze.maze.rules import Rules
from ratmaze.search.distances import costs_from_start
from tests.mazes import solve

sides = strategies.integers(1, 24)
FINGERPRINTS = {
    "backtracker": "de67ce69ebf3",
    "kruskal": "4cbfbfb46f61",
    "prim": "a4a8d0bd9c88",
    "wilson": "e24efd92307a",
    "division": "b656de9b6d5a",
    "cave": "cee60dff75a7",
}


def passages(maze):
    floor = maze.matrix == 0
    return int((floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum())


@pytest.mark.parametrize("style", STYLES)
@given(sides, sides, strategies.integers(0, 10**6), strategies.sampled_from([0, 0.2, 1]))
def test_any_size_is_met_exactly_and_is_solvable(style, rows, cols, seed, loops):
    cols += rows * cols == 1
    maze = finish(generate(rows, cols, style, seed, loops))
    assert maze.matrix.shape == (rows, cols)
    assert solve(maze).route_length


@pytest.mark.parametrize("style", sorted(set(STYLES) - {"cave"}))
@pytest.mark.parametrize("size", [(21, 33), (20, 32), (2, 9)])
def test_without_loops_there_is_exactly_one_way_to_every_cell(style, size):
    maze = finish(generate(*size, style, 5))
    assert (
        finish(costs_from_start(Rules(maze))).cells_reached().sum() == maze.open_count == passages(maze) + 1
    )


def test_loops_add_other_ways():
    maze = finish(generate(21, 33, "kruskal", 5, loops=0.2))
    assert passages(maze) > maze.open_count + 10


@pytest.mark.parametrize("style", STYLES)
def test_a_seed_gives_the_same_maze_everywhere(style):
    maze = finish(generate(40, 61, style, 7, loops=0.1))
    assert hashlib.sha256(maze.tiles).hexdigest()[:12] == FINGERPRINTS[style]
