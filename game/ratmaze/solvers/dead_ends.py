"""Dead-end filling: wall up every cell with one way out, then walk what is left."""

from dataclasses import replace

import numpy as np

from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Maze
from ratmaze.maze.tiles import WALL
from ratmaze.solvers.events import FILL, HEADING_SHIFT, WAIT, Search, moves
from ratmaze.solvers.stack import stack_search

TURN_ROUND = 2 << HEADING_SHIFT  # a dead end is entered against its one way out


def fill_dead_ends(maze: Maze, order: Order) -> Search:
    tiles = bytearray(maze.tiles)
    tries = moves(maze, order)
    ends = (maze.start, maze.exit)

    for row in range(1, maze.rows + 1):
        yield WAIT
        for here in _dead_ends_in(maze, row):
            while not tiles[here] and here not in ends:
                ways = [move for move in tries if not tiles[here + move[0]]]
                if len(ways) != 1:
                    break
                offset, heading = ways[0]
                tiles[here] = WALL
                yield FILL | heading ^ TURN_ROUND | here
                here += offset
    # Loops and rooms have no dead end, so what is left may still need searching.
    return (yield from stack_search(replace(maze, tiles=bytes(tiles)), order))


def _dead_ends_in(maze: Maze, row: int) -> list[int]:
    above, level, below = maze.ringed[row - 1 : row + 2]
    walls_around = above[1:-1] + below[1:-1] + level[:-2] + level[2:]
    cols = np.flatnonzero((walls_around == 3) & (level[1:-1] != WALL)) + 1
    return [row * maze.row_length + col for col in cols.tolist()]
