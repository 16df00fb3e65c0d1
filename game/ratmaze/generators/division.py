"""Split an empty hall with a wall that has one door, then split both halves. Long straight walls."""

from ratmaze.generators.lattice import Carving, Lattice, Rng
from ratmaze.maze.tiles import OPEN, WALL


def division(lattice: Lattice, rng: Rng) -> Carving:
    lattice.grid[:] = OPEN
    halls = [lattice.grid]
    while halls:
        hall = halls.pop()
        if min(hall.shape) < 3:
            continue
        rows, cols = hall.shape
        if cols > rows or (cols == rows and rng() < 0.5):
            hall = hall.T  # a view, so the same lines build walls both ways
            rows, cols = cols, rows
        wall = 1 + 2 * int(rng() * (rows // 2))
        hall[wall] = WALL
        hall[wall, 2 * int(rng() * (cols // 2 + 1))] = OPEN
        halls += [hall[:wall], hall[wall + 1 :]]
        yield
