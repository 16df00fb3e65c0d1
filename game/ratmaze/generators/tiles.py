"""Mazes with tiles, of any size and with any amount of them.

Doors and currents go only into new gaps in the walls, and nothing else bars the way. So every
passage of the plain maze stays open both ways: the level can always be won, and has no trap.
"""

from array import array
from dataclasses import replace
from itertools import cycle, islice
from random import Random

import numpy as np

from ratmaze.generators import generate
from ratmaze.generators.lattice import Rng, draw, parting_walls
from ratmaze.jobs import SLICE, Job
from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import MOST_STATES
from ratmaze.maze.tiles import OPEN, TILE_NUMBERS, TILES, WALL, pointing

CRUMB, MUD, KEY, DOOR, CURRENT = (TILE_NUMBERS[symbol] for symbol in "*~aA>")
GAPS = (MUD, OPEN, MUD, CURRENT, DOOR, MUD, CURRENT, DOOR)  # what fills them, in turn: a few give only mud
CELLS_TO_A_GAP, CRUMBS = 14, 3  # at the full amount


def generate_with_tiles(rows: int, cols: int, seed: int, amount: float) -> Job[Maze]:
    """`amount` runs from 0, a plain maze, to 1. Mud comes first, then crumbs, currents and a key."""
    rng = Random(seed).random
    maze = yield from generate(rows, cols, "backtracker", int(rng() * 2**32))
    tiles = bytearray(maze.tiles)
    nooks, partings = yield from _survey(maze)
    kinds = GAPS[: max(1, round(amount * len(GAPS)))]
    items = [KEY] * (DOOR in kinds) + [CRUMB] * round(amount * CRUMBS)
    while items and (len(items) > len(nooks) or maze.open_count * 2 ** (len(items) + 1) > MOST_STATES):
        items.pop()
    for item in items:
        tiles[draw(nooks, rng)] = item
    gaps = min(len(partings), round(amount * maze.open_count / CELLS_TO_A_GAP))
    fillings = cycle(kind for kind in kinds if kind != DOOR or KEY in items)
    for number, kind in enumerate(islice(fillings, gaps)):
        _open_gap(maze, tiles, draw(partings, rng), kind, rng)
        if number % (SLICE // 8) == 0:
            yield None
    return replace(maze, tiles=bytes(tiles))


def _survey(maze: Maze) -> "Job[tuple[array[int], array[int]]]":
    """The dead ends, and the walls that part two passages."""
    nooks, partings = array("i"), array("i")
    for row in range(1, maze.rows + 1):
        above, level, below = maze.ringed[row - 1 : row + 2]
        up, down, left, right, here = above[1:-1], below[1:-1], level[:-2], level[2:], level[1:-1]
        first = row * maze.row_length + 1
        dead_ends = first + np.flatnonzero((here == OPEN) & (up + down + left + right == 3 * WALL))
        nooks.extend(cell for cell in dead_ends.tolist() if cell not in (maze.start, maze.exit))
        partings.extend((first + parting_walls(above, level, below)).tolist())
        yield None
    return nooks, partings


def _open_gap(maze: Maze, tiles: bytearray, gap: int, kind: int, rng: Rng) -> None:
    ways = [way for way in DIRECTIONS if maze.tiles[gap + maze.offsets[way]] == OPEN]
    tiles[gap] = pointing(TILES[kind], ways[int(rng() * len(ways))]) if kind == CURRENT else kind
    if kind == MUD:  # it spills out on both sides, or it would always be worth wading
        for cell in (gap + maze.offsets[way] for way in ways):
            if tiles[cell] == OPEN and cell not in (maze.start, maze.exit):
                tiles[cell] = MUD
