"""The stack solver's twin: dig on at random, and back up when stuck. Long, winding corridors."""

from array import array

from ratmaze.generators.lattice import Carving, Dice, Lattice
from ratmaze.maze.tiles import OPEN, WALL


def backtracker(lattice: Lattice, dice: Dice) -> Carving:
    tiles, steps = lattice.tiles, lattice.steps
    stack = array("i", [lattice.open_any_room(dice)])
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
                step = undug[int(dice() * len(undug))]
            tiles[here + step // 2] = tiles[here + step] = OPEN
            here += step
            yield
