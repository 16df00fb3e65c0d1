"""Teachers set exercises on these figures, so every solver must go on giving what 1.0.0 gave."""

import hashlib
from random import Random

import pytest

from ratmaze.jobs import finish
from ratmaze.maze.directions import ORDERS
from ratmaze.maze.grid import Cell, Maze
from ratmaze.search.summary import summarise
from ratmaze.solvers import SOLVERS
from tests.mazes import cells, solve

SEEDS = range(360)  # each of the 24 orders 15 times
DIGESTS = {
    "stack": "479f314a24523ef4",
    "recursive": "479f314a24523ef4",
    "left-hand": "fdf9cf08a159305b",
    "right-hand": "86049739d8879b93",
    "bfs": "919e61c6325eb3ea",
    "astar": "efa1c0eed4183151",
    "dead-ends": "d1d8681c60dbc177",
}


def seeded_maze(seed):
    """Uses only random(), since Python keeps no other sequence stable."""
    chance = Random(seed).random
    rows, cols = 1 + int(16 * chance()), 2 + int(15 * chance())
    density = (0, 0.15, 0.25, 0.3, 0.4)[seed % 5]
    walls = [[chance() < density for _ in range(cols)] for _ in range(rows)]
    places = [Cell(row + 1, col + 1) for row in range(rows) for col in range(cols)]
    ends = [places.pop(int(len(places) * chance())) for _ in range(2)] if chance() < 0.6 else []
    return Maze.of(walls, *ends)


def answer(solver, seed):
    maze, order = seeded_maze(seed), sorted(ORDERS)[seed % 24]
    trace, summary = solve(maze, solver, order), finish(summarise(maze, SOLVERS[solver], ORDERS[order]))
    counts = trace.tally.pushes, summary.backtracks, summary.visited, summary.deepest
    return f"{trace.outcome} {cells(trace)} {counts}"


def digest(solver):
    return hashlib.sha256("\n".join(answer(solver, seed) for seed in SEEDS).encode()).hexdigest()[:16]


@pytest.mark.parametrize("solver", DIGESTS)
def test_outcomes_routes_and_counts_are_as_released(solver):
    assert digest(solver) == DIGESTS[solver]
