"""Rough caverns: rubble smoothed by a cellular automaton, around tunnels that keep it all connected."""

import numpy as np

from ratmaze.generators.kruskal import kruskal
from ratmaze.generators.lattice import Carving, Lattice, Rng
from ratmaze.maze.tiles import OPEN, WALL

SPACING = 6  # between the tunnels' junctions
RUBBLE = 0.68
SMOOTHING_PASSES = 2


def cave(lattice: Lattice, rng: Rng) -> Carving:
    rock = lattice.grid
    rows, cols = rock.shape
    down, across = (np.linspace(0, side - 1, 2 + side // SPACING).astype(int).tolist() for side in rock.shape)
    plan = Lattice(2 * len(down) - 1, 2 * len(across) - 1)
    yield from kruskal(plan, rng)

    def shaken(places: list[int], number: int) -> int:
        inner = 0 < number < len(places) - 1
        return places[number] + (int(rng() * 3) - 1 if inner else 0)

    def dig(here: tuple[int, int], goal: tuple[int, int]) -> None:
        row, col = here
        while (row, col) != goal:
            to_go_down, to_go_across = goal[0] - row, goal[1] - col
            tunnels[row, col] = True
            if rng() * (abs(to_go_down) + abs(to_go_across)) < abs(to_go_down):
                row += 1 if to_go_down > 0 else -1
            else:
                col += 1 if to_go_across > 0 else -1
        tunnels[goal] = True

    tunnels = np.zeros((rows, cols), bool)
    above: list[tuple[int, int]] = []
    for i in range(len(down)):
        junctions = [(shaken(down, i), shaken(across, j)) for j in range(len(across))]
        for j, junction in enumerate(junctions):
            if j and plan.grid[2 * i, 2 * j - 1] == OPEN:
                dig(junctions[j - 1], junction)
            if i and plan.grid[2 * i - 1, 2 * j] == OPEN:
                dig(above[j], junction)
            yield
        above = junctions

    for line in rock:
        line[:] = [rng() < RUBBLE for _ in range(cols)]
        yield from [None] * (cols // 6)
    for _ in range(SMOOTHING_PASSES):
        rock[tunnels] = OPEN
        padded = np.pad(rock, 1, constant_values=WALL)
        rock[:] = sum(padded[i : i + rows, j : j + cols] for i in range(3) for j in range(3)) >= 5
    rock[tunnels] = OPEN
