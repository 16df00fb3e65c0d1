"""Knock down walls in random order, unless both sides are joined already. Many short dead ends."""

import numpy as np

from ratmaze.generators.lattice import Carving, Lattice, Rng, draw
from ratmaze.maze.tiles import OPEN


def kruskal(lattice: Lattice, rng: Rng) -> Carving:
    lattice.grid[::2, ::2] = OPEN
    walls = lattice.indexes(0, 1) + lattice.indexes(1, 0)
    leader = np.zeros(len(lattice.tiles), np.int32).data  # 0 for a room that leads its own group

    def group_of(room: int) -> int:
        while above := leader[room]:
            leader[room] = leader[above] or above  # shorten the chain for next time
            room = above
        return room

    while walls:
        wall = draw(walls, rng)
        across = lattice.row_length if wall // lattice.row_length % 2 else 1
        one, other = group_of(wall - across), group_of(wall + across)
        if one != other:
            leader[max(one, other)] = min(one, other)
            lattice.tiles[wall] = OPEN
        if len(walls) % 2:  # there are two walls to a room
            yield
