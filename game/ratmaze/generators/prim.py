"""Grow outwards from one room, at a random point of the edge each time. Bushy, with direct routes."""

from array import array

from ratmaze.generators.lattice import Carving, Lattice, Rng, draw
from ratmaze.maze.tiles import OPEN, WALL

ON_EDGE = 3


def prim(lattice: Lattice, rng: Rng) -> Carving:
    tiles, steps = lattice.tiles, lattice.steps
    edge = array("i")
    here = lattice.open_any_room(rng)
    while True:
        for step in steps:
            if tiles[here + step] == WALL:
                tiles[here + step] = ON_EDGE
                edge.append(here + step)
        if not edge:
            return
        here = draw(edge, rng)
        ways_in = [step for step in steps if tiles[here + step] == OPEN]
        tiles[here] = tiles[here + ways_in[int(rng() * len(ways_in))] // 2] = OPEN
        yield
