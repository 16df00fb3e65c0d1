"""The sizes and ends that one program can take, and making mazes that have them."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

import numpy as np

from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.tiles import OPEN, WALL

Size = tuple[int, int]
Ends = tuple[Cell, Cell]

PROBE_SIZE = (5, 5)  # square, so that a mix-up of the two sizes cannot pass for printing the column first
TURNS = (
    "-||--|",
    "|--||-",
    "--|-||",
    "||-|--",
    "-",
    "|",
)  # whether each move is across or down, if it can be
FEWEST_CORRIDORS = 4
LARGE = (13, 13)


class Shape(NamedTuple):
    size: Size | None = None  # if the program takes only one
    ends: Ends | None = None  # if they are fixed, and not in the corners
    walls: frozenset[Cell] = frozenset()  # cells that must stay walls
    square: bool = False
    any_ends: bool = False
    longest: int = 9  # side

    def allows(self, maze: Maze) -> bool:
        size = maze.rows, maze.cols
        return (
            (size == self.size if self.size else max(size) <= self.longest)
            and (not self.square or maze.rows == maze.cols)
            and (self.any_ends or maze.ends == (self.ends or corners(*size)))
            and all(maze.ringed[cell] == WALL for cell in self.walls)
        )


class Probes(NamedTuple):
    """Mazes so easy that even a faulty search gets them right, if it has read them."""

    corridors: list[Maze]  # one route and no choice
    blocked: list[Maze]  # the same, walled up at the start, half way, or at the end


def corners(rows: int, cols: int) -> Ends:
    return Cell(1, 1), Cell(rows, cols)


def lopsided(shape: Shape) -> Shape:
    """One size and pair of ends within a shape, in which rows cannot be taken for columns."""
    rows, cols = shape.size or ((6, 6) if shape.square else (5, 7))
    return Shape((rows, cols), (Cell(1, 2), Cell(rows, cols - 1)) if shape.any_ends else shape.ends)


def probes(shape: Shape) -> Probes:
    size = shape.size or PROBE_SIZE
    ends, floor = shape.ends or corners(*size), _floor(size, shape)
    routes = dict.fromkeys(_direct_route(floor, ends, turns) for turns in TURNS)
    if len(routes) < FEWEST_CORRIDORS:  # the ends are in line
        rng = Random(0)
        others = {_direct_route(_tree(floor, ends, rng), ends, "-") for _ in range(50)}
        routes |= dict.fromkeys(sorted(others, key=lambda route: (len(route), route))[:FEWEST_CORRIDORS])
    found = [route for route in routes if len(route) > 2]
    # Two cells are walled up, so that no diagonal leads past.
    blocked = [
        route[:cut] + route[cut + 2 :]
        for route, share in zip(found, (0.5, 0, 1), strict=False)
        for cut in [max(1, int(share * (len(route) - 3)))]
    ]
    decoys = [_decoy(floor, route) for route in found]
    return Probes(
        [_maze(size, (*cells, *decoy), ends) for cells, decoy in zip(found, decoys, strict=True)],
        [_maze(size, (*cells, *decoy), ends) for cells, decoy in zip(blocked, decoys, strict=False)],
    )


def _decoy(floor: set[Cell], route: tuple[Cell, ...]) -> list[Cell]:
    """An open cell out of reach, if there is room. Without one, an echo of the maze would show the route."""
    apart = (
        cell for cell in floor if all(max(abs(cell.row - row), abs(cell.col - col)) > 1 for row, col in route)
    )
    return sorted(apart)[-1:]


def large_mazes() -> list[Maze]:
    """With rows and columns of two digits: a corridor that snakes through it all, each way, and others."""
    snake = np.full(LARGE, OPEN)
    snake[1::4, :-1] = snake[3::4, 1:] = WALL
    rng, floor, ends = Random(0), _floor(LARGE, Shape()), corners(*LARGE)
    trees = [_maze(LARGE, _tree(floor, ends, rng), ends) for _ in range(3)]
    return [Maze.of(snake), Maze.of(snake.T), *trees]


def winding_mazes(shape: Shape, seed: int) -> Iterator[Maze]:
    """Without end: corridors with dead ends, most with loops, and some with the way blocked."""
    rng = Random(seed)
    while True:
        rows, cols = shape.size or (rng.randint(4, shape.longest), rng.randint(5, shape.longest))
        size = (cols, cols) if shape.square else (rows, cols)
        floor = _floor(size, shape)
        ends = shape.ends or corners(*size)
        if shape.any_ends and rng.random() < 0.7:
            start, exit = rng.sample(sorted(floor), 2)
            ends = (start, exit) if exit not in _beside(start) and start != exit[::-1] else ends
        cells = _tree(floor, ends, rng) | set(rng.sample(sorted(floor), rng.randrange(min(15, len(floor)))))
        if rng.random() < 0.2:
            while between := _direct_route(cells, ends, "-|")[1:-1]:
                cells.remove(rng.choice(between))
        yield _maze(size, cells, ends)


def _floor(size: Size, shape: Shape) -> set[Cell]:
    return {Cell(row + 1, col + 1) for row, col in np.ndindex(size)} - shape.walls


def _maze(size: Size, cells: Iterable[Cell], ends: Ends) -> Maze:
    matrix = np.full(size, WALL)
    for row, col in cells:
        matrix[row - 1, col - 1] = OPEN
    return Maze.of(matrix, *ends)


def _beside(cell: Cell) -> list[Cell]:
    return [Cell(cell.row + way.delta[0], cell.col + way.delta[1]) for way in DIRECTIONS]


def _tree(floor: set[Cell], ends: Ends, rng: Random) -> set[Cell]:
    """Corridors dug depth first from the entrance, which never touch each other; and the exit."""
    dug, stack = {ends[0]}, [ends[0]]
    while stack:
        onward = [
            cell
            for cell in _beside(stack[-1])
            if cell in floor and cell not in dug and len(dug.intersection(_beside(cell))) == 1
        ]
        if onward:
            stack.append(rng.choice(onward))
            dug.add(stack[-1])
        else:
            stack.pop()
    return dug | {ends[1]}


def _direct_route(floor: set[Cell], ends: Ends, turns: str) -> tuple[Cell, ...]:
    """A shortest one, which takes the `turns` where it has a choice. No cells if there is none."""
    start, exit = ends
    distance, queue = {exit: 0}, [exit]
    for here in queue:
        for there in _beside(here):
            if there in floor and there not in distance:
                distance[there] = distance[here] + 1
                queue.append(there)
    if start not in distance:
        return ()
    route = [start]
    for turn in islice(cycle(turns), distance[start]):
        here = route[-1]
        nearer = [cell for cell in _beside(here) if distance.get(cell) == distance[here] - 1]
        route.append(next((cell for cell in nearer if (cell.row == here.row) == (turn == "-")), nearer[0]))
    return tuple(route)
