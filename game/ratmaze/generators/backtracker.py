"""The stack solver's twin: dig on at random, and back up when stuck. Long, winding corridors."""

from array import array

from ratmaze.generators.lattice import Carving, Lattice, Rng
from ratmaze.maze.tiles import OPEN, WALL


def backtracker(lattice: Lattice, rng: Rng) -> Carving:
    tiles, steps = lattice.tiles, lattice.steps
    stack = array("i", [lattice.open_any_room(rng)])
    while stack:
        here = stack.pop()
        while True:
            undug = []
            for step in steps:
                if tiles[here + step] == WALL:
                    undug.append(step)
            if not undug:
                break
            step = undug[0]
            if len(undug) > 1:  # only a room with a choice is worth coming back to
                stack.append(here)
                step = undug[int(rng() * len(undug))]
            tiles[here + step // 2] = tiles[here + step] = OPEN
            here += step
            yield
