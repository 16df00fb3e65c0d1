"""Our searches, generator and reader beside other Python libraries, in the same run."""

import os
import random
import subprocess
import sys
import time
from functools import partial
from importlib.util import find_spec
from statistics import median

import numpy as np

from ratmaze.files import disk
from ratmaze.files.readers import read_text
from ratmaze.generators import STYLES, generate
from ratmaze.jobs import finish
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.search import solution
from ratmaze.solvers import SOLVERS
from tests.benchmarks.mazes import KINDS, SEEDS, file_of, maze_of
from tests.benchmarks.timing import milliseconds
from tests.mazes import solve

SIDE = 1001
PATHFINDING_SCRIPT = """
import json, sys
from pathfinding.core.grid import Grid
from pathfinding.finder.breadth_first import BreadthFirstFinder
grid = Grid(matrix=[[1 - int(tile) for tile in line.split()] for line in open(sys.argv[1])])
path, _ = BreadthFirstFinder().find_path(grid.node(0, 0), grid.node(grid.width - 1, grid.height - 1), grid)
print(json.dumps([[node.y + 1, node.x + 1] for node in path]))
"""


def cpu_seconds():
    """Of this process and those that it has run, so that waiting for other programs is left out."""
    return time.process_time() + os.times().children_user + os.times().children_system


def best_of(rounds, work):
    times = []
    for _ in range(rounds):
        began = cpu_seconds()
        work()
        times.append(cpu_seconds() - began)
    return min(times)


def process(*words):
    return lambda: subprocess.run([sys.executable, *map(str, words)], capture_output=True, check=True)


def race(name, inputs, ours, **peers):
    """Medians over the inputs. A peer is named by its module, and needs the `peers` extra installed."""
    peers = {module: work for module, work in peers.items() if find_spec(module)}
    our_times, ratios = [], {module: [] for module in peers}
    for each in inputs:
        our_times.append(best_of(5, partial(ours, each)))
        for module, work in peers.items():
            ratios[module].append(best_of(2, partial(work, each)) / our_times[-1])
    line = f"{name:<36} {median(our_times):6.3f} s"
    for module, times in ratios.items():
        line += f"   {module} {median(times):4.1f} x ours ({min(times):.1f} to {max(times):.1f})"
    print(line, flush=True)


def with_pathfinding(walls, solver):
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    grid = Grid(matrix=(1 - walls).tolist())
    finder = BreadthFirstFinder() if solver == "bfs" else AStarFinder()
    assert finder.find_path(grid.node(0, 0), grid.node(SIDE - 1, SIDE - 1), grid)[0]


def with_networkx(walls, solver):
    import networkx

    graph, floor, exit = networkx.Graph(), walls == 0, (SIDE - 1, SIDE - 1)
    graph.add_edges_from(((r, c), (r, c + 1)) for r, c in np.argwhere(floor[:, 1:] & floor[:, :-1]).tolist())
    graph.add_edges_from(((r, c), (r + 1, c)) for r, c in np.argwhere(floor[1:] & floor[:-1]).tolist())
    if solver == "bfs":
        networkx.shortest_path(graph, (0, 0), exit)
    else:
        networkx.astar_path(graph, (0, 0), exit, lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]))


def with_mazelib(seed):
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

    np.random.seed(seed)
    random.seed(seed)
    BacktrackingGenerator(SIDE // 2, SIDE // 2).generate()


def searches():
    matrices = [maze_of("perfect", SIDE, SIDE, seed).matrix for seed in SEEDS]
    for solver in ("bfs", "astar"):
        race(
            f"{solver}, matrix to route",
            matrices,
            lambda walls, solver=solver: finish(solution.solve(Rules(Maze.of(walls)), SOLVERS[solver])),
            pathfinding=partial(with_pathfinding, solver=solver),
            networkx=partial(with_networkx, solver=solver),
        )
        race(
            f"{solver}, keeping every step",
            matrices,
            lambda walls, solver=solver: solve(Maze.of(walls), solver),
            pathfinding=partial(with_pathfinding, solver=solver),
        )


def run():
    race(
        "solve --solver bfs --json, process",
        [file_of("perfect", SIDE, seed=seed) for seed in SEEDS],
        lambda path: process("-m", "ratmaze", "solve", path, "--solver", "bfs", "--json")(),
        pathfinding=lambda path: process("-c", PATHFINDING_SCRIPT, path)(),
    )
    race(
        "backtracker generator",
        SEEDS[:3],
        lambda seed: finish(generate(SIDE, SIDE, "backtracker", seed)),
        mazelib=with_mazelib,
    )
    race(
        "reading 4001x4001",
        [file_of("perfect", 4001)],
        lambda path: read_text(disk.decode(disk.read_bytes(path, ""), ""), ""),
        numpy=lambda path: np.loadtxt(path, np.uint8),
    )


def growth():
    """Nanoseconds a cell should not rise with size. Each size has ten times the cells of the one before."""
    sides = (101, 317, SIDE)

    def row(name, works_at):
        costs = (1e6 * max(map(milliseconds, works_at(side))) / side**2 for side in sides)
        print(f"{name:<22}", *(f"{cost:6.0f}" for cost in costs), flush=True)

    print(f"{'ns a cell, at worst':<22}", *(f"{side:>6}" for side in sides))
    for name, solver in SOLVERS.items():
        if not solver.unmarks:  # those are exponential, and stop at a limit whatever the size
            row(
                name,
                lambda side, name=name: [partial(solve, maze_of(kind, side, side), name) for kind in KINDS],
            )
    for style in STYLES:
        row(style, lambda side, style=style: [partial(finish, generate(side, side, style, SEEDS[0]))])
