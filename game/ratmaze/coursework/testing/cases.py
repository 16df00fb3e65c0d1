"""The mazes on which a student's program is tried, and making one that it fails on smaller."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, islice
from random import Random

import numpy as np

from ratmaze.coursework.testing.shapes import Shape, corners, winding_mazes
from ratmaze.generators import generate
from ratmaze.jobs import finish
from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import OPEN, WALL
from ratmaze.search.solution import solve
from ratmaze.search.trace import Trace
from ratmaze.solvers.all_routes import ALL_ROUTES
from ratmaze.solvers.bfs import BFS
from ratmaze.solvers.events import Outcome
from ratmaze.solvers.solver import Limits, Solver
from ratmaze.solvers.stack import STACK

QUICK = Limits(routes=250, steps=5000)
SAMPLE, OF_EACH_KIND = 300, 4  # winding mazes to choose the telling ones from, and how many
TRIES_EACH = 10  # for each random maze that is wanted

# Each is also tried with its rows as columns, which turns "up" into "left", and so on.
EDGE_CASES = (
    "000 110",  # oblong, with one route
    "011 000",
    "000",  # one row
    "00000",
    "010",  # no route
    "001 110",  # only a diagonal leads on
    "000 000",  # several routes
    "001 010",  # no route, which shows only after a move
    "011 100 100",  # a diagonal first move, or none
    "001 011 000",  # a dead end, from which an index of -1 leads to the exit
    "010 110 000",  # no route, but for an index of -1
    "0001 0111 0000",  # backtracking by more than one move
    "0000 1010 1010",  # a dead end that leaves the route half way
    "011 011 011 000",  # taller than it is wide
    "0010 0010",  # a loop, and no route
    "000 010 000",  # a loop round a wall
    "000 000 000",
    "0001 0101 0001 0111 0000",  # a loop in a dead end
    "01000 01010 00010",  # up
    "01011 10101 11110",  # diagonally up, with eight moves
    "011001 010110 011010 100110",  # up and left at once
    "01000 00010 01110 00000",  # a fork at which one branch climbs
    "00000 01110 01000 01011 00000",  # the first way found is not the shortest
    "00000 11110 00000 01111 00000",  # a long route, with no choice
)


def both_ways(case: str) -> tuple[Maze, Maze]:
    """As it is written, and with its rows as columns."""
    matrix = np.array([list(map(int, row)) for row in case.split()])
    return Maze.of(matrix), Maze.of(matrix.T)


def is_unmistakable(maze: Maze) -> bool:
    """With two columns, a route printed as "0 0", "0 1" cannot always be told from an echo."""
    return maze.cols != 2


def edge_cases() -> list[Maze]:
    """The smallest first, so that the first failure is an easy one to follow."""
    mazes = dict.fromkeys(maze for case in EDGE_CASES for maze in both_ways(case))
    return sorted(filter(is_unmistakable, mazes), key=lambda maze: maze.rows * maze.cols)


def random_mazes(seed: int, longest: int) -> Iterator[Maze]:
    """Without end: corridors, some with loops or a blocked cell, and scattered walls."""
    rng = Random(seed).random
    while True:
        rows, cols = (3 + int(rng() * (longest - 2)) for _ in range(2))
        if rng() < 0.6:
            matrix = finish(generate(rows, cols, "kruskal", int(rng() * 2**32), rng() / 2)).matrix.copy()
            matrix[int(rng() * rows), int(rng() * cols)] ^= 1
            yield Maze.of(matrix)
        else:
            yield Maze.of([[rng() < 0.3 for _ in range(cols)] for _ in range(rows)])


def has_route(maze: Maze, order: Order) -> bool:
    return fewest_moves(maze, order) is not None


def fewest_moves(maze: Maze, order: Order) -> int | None:
    return _moves(maze, order, BFS)


def count_routes(maze: Maze, order: Order) -> int:
    return len(finish(Trace(maze, ALL_ROUTES, order).complete()).routes or ())


def _moves(maze: Maze, order: Order, solver: Solver) -> int | None:
    solution = finish(solve(Rules(maze, order), solver))
    return len(solution.route) - 1 if solution.outcome is Outcome.SOLVED else None


@lru_cache(2 * SAMPLE)
def is_quick(maze: Maze, order: Order) -> bool:
    """Whether even a program that unmarks, or prints every route, is soon done with it."""
    return finish(Trace(maze, ALL_ROUTES, order, QUICK).complete()).outcome is not Outcome.GAVE_UP


def telling_mazes(shape: Shape, order: Order) -> list[Maze]:
    """In place of the edge cases, which have their own sizes and ends: a few to show each common bug."""
    sample = list(dict.fromkeys(islice(winding_mazes(shape, 0), SAMPLE)))
    lengths = {maze: fewest_moves(maze, order) for maze in sample}
    solvable = [maze for maze in sample if lengths[maze]]

    def needing(way: int) -> Iterator[Maze]:
        others = tuple(other for other in order if other != way)
        return (maze for maze in solvable if not has_route(maze, others))

    def misleading(ways: Order) -> Iterator[Maze]:
        """The first route that a depth-first search finds is not the shortest."""
        return (maze for maze in solvable if _moves(maze, ways, STACK) != lengths[maze])

    kinds = [
        (maze for maze in sample if not lengths[maze]),
        *map(needing, order),
        *(misleading(order[turn:] + order[:turn]) for turn in range(len(order))),
        iter(sorted(solvable, key=lambda maze: -(lengths[maze] or 0))),
    ]
    quick = ((maze for maze in kind if is_quick(maze, order)) for kind in kinds)
    return list(dict.fromkeys(maze for kind in quick for maze in islice(kind, OF_EACH_KIND)))


def cases(order: Order, seed: int, count: int, shape: Shape) -> Iterator[Maze]:
    """The edge cases and telling mazes, and then `count` random ones."""
    fitting = [maze for maze in edge_cases() if shape.allows(maze) and is_quick(maze, order)]
    yield from fitting
    if shape.size or shape.square or shape.any_ends:
        yield from telling_mazes(shape, order)
        endless = winding_mazes(shape, seed)
    else:
        endless = chain.from_iterable(
            zip(random_mazes(seed, shape.longest), winding_mazes(shape, seed), strict=False)
        )
    tries = islice(endless, TRIES_EACH * count)  # with diagonals, few large mazes are quick
    yield from islice((maze for maze in tries if is_quick(maze, order)), count)


def shrink(maze: Maze, fails: Callable[[Maze], bool]) -> Iterator[Maze]:
    """Yields the best maze so far after each try, so that the caller can stop when time runs out."""
    tried = {maze}
    while True:
        for candidate in _simpler(maze):
            if candidate in tried:
                continue
            tried.add(candidate)
            if fails(candidate):
                maze = candidate
                yield maze
                break
            yield maze
        else:
            return


def _simpler(maze: Maze) -> Iterator[Maze]:
    """With fewer rows or columns, the smallest first; then with one more cell walled up."""
    smaller = [
        _without(maze, rows, cols)
        for rows in _cuts(maze.rows)
        for cols in _cuts(maze.cols)
        if not (rows and cols) or len(rows) == len(cols) == 1
    ]
    yield from sorted(filter(None, smaller), key=lambda maze: (maze.matrix.size, maze.rows))
    for row, col in np.argwhere(maze.matrix == OPEN):
        matrix = maze.matrix.copy()
        matrix[row, col] = WALL
        yield Maze.of(matrix, *maze.ends)


def _without(maze: Maze, rows: list[int], cols: list[int]) -> Maze | None:
    """Ends in the corners stay in the corners. Other ends keep their cells, so those cannot go."""
    matrix = np.delete(np.delete(maze.matrix, rows, axis=0), cols, axis=1)
    if maze.ends == corners(maze.rows, maze.cols):
        return Maze.of(matrix) if matrix.size > 1 else None
    if any(row - 1 in rows or col - 1 in cols for row, col in maze.ends):
        return None
    ends = (
        Cell(row - sum(cut < row for cut in rows), col - sum(cut < col for cut in cols))
        for row, col in maze.ends
    )
    return Maze.of(matrix, *ends)


def _cuts(length: int) -> list[list[int]]:
    """No line, one line, or two together, since a corridor and its wall often go only as a pair."""
    runs = [list(range(first, first + size)) for size in (1, 2) for first in range(length - size + 1)]
    return [[], *runs]
