"""Wander from each room until the maze is met, and dig that walk without its loops. Wholly unbiased."""

from ratmaze.generators.lattice import OUTSIDE, Carving, Lattice, Rng
from ratmaze.maze.tiles import OPEN


def wilson(lattice: Lattice, rng: Rng) -> Carving:
    tiles, steps = lattice.tiles, lattice.steps
    rows, cols = lattice.grid.shape
    # In a single corridor every maze is the same, and wandering along it takes quadratic time.
    if min(rows, cols) == 1:
        lattice.grid[:] = OPEN
        return
    last_way_out = bytearray(len(tiles))  # leaving a room again overwrites this, which erases the loop
    lattice.open_any_room(rng)
    wandered = 0
    for room in lattice.indexes(0, 0):
        here = room
        while tiles[here] != OPEN:
            way = int(rng() * 4)
            if tiles[here + steps[way]] != OUTSIDE:
                last_way_out[here] = way
                here += steps[way]
            wandered += 1
            if wandered % 16 == 0:  # roughly the steps wandered for each room dug
                yield
        here = room
        while tiles[here] != OPEN:
            step = steps[last_way_out[here]]
            tiles[here] = tiles[here + step // 2] = OPEN
            here += step
