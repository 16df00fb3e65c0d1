"""Mazes for tests: small text maps, the shipped levels, and random ones."""

from itertools import pairwise

from hypothesis import strategies

from ratmaze.files import library
from ratmaze.files.document import open_document
from ratmaze.jobs import finish
from ratmaze.maze.directions import ORDERS, parse_order
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.tiles import TILE_NUMBERS
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.solver import Limits

QUICK = Limits(routes=300, steps=3000)  # for the solvers whose time can be exponential


def drawn(*rows):
    """A maze from rows of # and . and any tiles' symbols, with an optional S and E."""
    cells = {char: Cell(r, c) for r, row in enumerate(rows, 1) for c, char in enumerate(row, 1)}
    return Maze.of(
        [[TILE_NUMBERS.get(char, char == "#") for char in row] for row in rows],
        cells.get("S"),
        cells.get("E"),
    )


def shipped(name):
    return next(path for path in library.campaign() if path.stem.partition("-")[2] == name)


def maze_in(path):
    return open_document(path).level.maze


def solve(maze, solver="stack", order="RDLU", limits=QUICK):
    return finish(Trace(maze, SOLVERS[solver], parse_order(order), limits).complete())


def cells(trace):
    return [tuple(trace.maze.cell(index)) for index in trace.route.tolist()]


@strategies.composite
def mazes(draw, largest=12):
    rng = draw(strategies.randoms(use_true_random=True))
    rows = rng.randint(1, largest)
    cols = rng.randint(1 if rows > 1 else 2, largest)
    density = rng.choice([0, 0.15, 0.3, 0.4])
    places = [Cell(row + 1, col + 1) for row in range(rows) for col in range(cols)]
    ends = rng.sample(places, 2) if rng.random() < 0.6 else []
    return Maze.of([[rng.random() < density for _ in range(cols)] for _ in range(rows)], *ends)


@strategies.composite
def tile_mazes(draw, largest=6):
    rng = draw(strategies.randoms(use_true_random=True))
    rows, cols = rng.randint(2, largest), rng.randint(3, largest)
    ground = "....." + rng.choice(["", "#", "##"]) + rng.choice(["", "~"]) + rng.choice(["", "", ">v<^...."])
    cells = [rng.choice(ground) for _ in range(rows * cols)]
    things = rng.choice(["", "*", "***"]) + rng.choice(["", "aA", "abBAA", "C"]) + rng.choice(["", "M"])
    for place, thing in zip(rng.sample(range(len(cells)), len(cells)), "SE" + things, strict=False):
        cells[place] = thing
    return drawn(*(cells[row * cols : (row + 1) * cols] for row in range(rows)))


orders = strategies.sampled_from(sorted(ORDERS))


def wins(rules, route):
    """Whether walking these cells, from the entrance, wins at the last of them and not before."""
    ways = {rules.maze.offsets[way]: way for way in rules.order}
    state = rules.start if route[:1] == [rules.maze.start] else None
    for here, there in pairwise(route):
        if state is None or rules.won(state) or there - here not in ways:
            return False
        state = rules.after(state, ways[there - here])
    return state is not None and rules.won(state)
