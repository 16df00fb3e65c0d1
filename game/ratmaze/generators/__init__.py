"""The table of generators, and what turns their lattices into solvable mazes of any exact size."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

import numpy as np

from ratmaze.generators.backtracker import backtracker
from ratmaze.generators.cave import cave
from ratmaze.generators.division import division
from ratmaze.generators.kruskal import kruskal
from ratmaze.generators.lattice import Carving, Lattice, Rng, parting_walls
from ratmaze.generators.prim import prim
from ratmaze.generators.wilson import wilson
from ratmaze.i18n import Problem, phrase, tr
from ratmaze.jobs import SLICE, Job
from ratmaze.maze.grid import Grid, Maze, check_size
from ratmaze.maze.tiles import OPEN, WALL


class MazeStyle(NamedTuple):
    label: str
    carve: Callable[[Lattice, Rng], Carving]


STYLES = {
    "backtracker": MazeStyle(phrase("Backtracker"), backtracker),
    "kruskal": MazeStyle(phrase("Kruskal"), kruskal),
    "prim": MazeStyle(phrase("Prim"), prim),
    "wilson": MazeStyle(phrase("Wilson"), wilson),
    "division": MazeStyle(phrase("Division"), division),
    "cave": MazeStyle(phrase("Cave"), cave),
}
SEEDS = 100_000  # how many there are to draw from when none is given: few enough to read out


def parse_seed(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 100):
        raise Problem(tr("the seed must be a whole number, 0 or more"))
    return int(text)


def parse_loops(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise Problem(tr("the share of loops must be a number from 0 to 1, such as 0.1"))


def generate(rows: int, cols: int, style: str, seed: int, loops: float = 0) -> Job[Maze]:
    """`loops` is the share of the walls between two passages that is knocked through afterwards."""
    check_size(rows, cols)
    rng = Random(seed).random
    lattice = Lattice(rows - 1 + rows % 2, cols - 1 + cols % 2)
    for rooms, _ in enumerate(STYLES[style].carve(lattice, rng), 1):
        if rooms % (SLICE // 2) == 0:
            yield min(1, rooms / lattice.room_count)
    if loops:
        yield from _knock_through(lattice.grid, loops, rng)
    return Maze.of(_stretch(_stretch(lattice.grid, rows, rng).T, cols, rng).T)


def _knock_through(grid: Grid, share: float, rng: Rng) -> Job[None]:
    ringed = np.pad(grid, 1, constant_values=WALL)
    for row, line in enumerate(grid):
        parting = parting_walls(*ringed[row : row + 3])
        line[[col for col in parting.tolist() if rng() < share]] = OPEN
        yield None


def _stretch(grid: Grid, rows: int, rng: Rng) -> Grid:
    """Reach an even number of rows by doubling a row of walls, which keeps every route as it was."""
    if len(grid) == rows:
        return grid
    if len(grid) == 1:
        ledge = np.full_like(grid, WALL)
        ledge[0, -1] = OPEN
        return np.vstack([grid, ledge])
    doubled = 1 + 2 * int(rng() * (len(grid) // 2))
    return np.insert(grid, doubled, grid[doubled], axis=0)
