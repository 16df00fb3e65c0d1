"""The kinds of maze that every benchmark runs on, as files."""

import os
from functools import cache
from pathlib import Path

import numpy as np

from ratmaze.files.writers.level_text import format_level
from ratmaze.generators import generate
from ratmaze.jobs import finish
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level

KINDS = ("perfect", "looped", "field", "no-route", "corridor")
FIRST_SEED = int(os.environ.get("BENCHMARK_SEED", "1"))
SEEDS = tuple(range(FIRST_SEED, FIRST_SEED + 5))


@cache
def maze_of(kind, rows, cols, seed=SEEDS[0]):
    if kind in ("perfect", "looped"):
        return finish(generate(rows, cols, "backtracker", seed, 0.1 if kind == "looped" else 0))
    walls = np.zeros((rows, cols), np.uint8)
    if kind == "no-route":
        walls[-2:, -2:] = 1
    if kind == "corridor":
        walls[1::4, :-1] = walls[3::4, 1:] = 1
    return Maze.of(walls)


def file_of(kind, rows, cols=None, seed=SEEDS[0]):
    """In the present folder, which is a temporary one."""
    path = Path(f"{kind}-{rows}-{seed}.txt").absolute()
    if not path.exists():
        path.write_bytes(format_level(Level(maze_of(kind, rows, cols or rows, seed))).encode())
    return path
