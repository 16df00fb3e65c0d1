"""The editor's operations. Each gives a new maze, and none can put a wall on an end."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from ratmaze.jobs import Job
from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import OPEN, TILES, WALL, pointing
from ratmaze.search.distances import costs_from_start

ENTRANCE, EXIT = 0, 1  # their places in Maze.ends


def line(first: Cell, last: Cell) -> list[Cell]:
    """The cells between two, each sharing a side with the next, so that an erased line can be walked."""
    down, across = abs(last.row - first.row), abs(last.col - first.col)
    row_step, col_step = (1 if last.row > first.row else -1), (1 if last.col > first.col else -1)
    cells = [first]
    for steps in range(1, down + across + 1):
        rows_done = round(steps * down / (down + across))
        cells.append(Cell(first.row + rows_done * row_step, first.col + (steps - rows_done) * col_step))
    return cells


def polyline(points: Sequence[Cell]) -> list[Cell]:
    return [points[0], *(cell for pair in pairwise(points) for cell in line(*pair))]


def rectangle(first: Cell, last: Cell) -> list[Cell]:
    return polyline([first, Cell(first.row, last.col), last, Cell(last.row, first.col), first])


def paint(maze: Maze, cells: Sequence[Cell], tile: int) -> Maze:
    tiles = bytearray(maze.tiles)
    for cell in filter(maze.contains, cells):
        tiles[maze.index(cell)] = tile
    tiles[maze.start] = tiles[maze.exit] = OPEN
    return Maze(maze.rows, maze.cols, bytes(tiles), maze.start, maze.exit)


def fill(maze: Maze, cell: Cell, tile: int) -> Job[Maze]:
    """Paint the whole patch of like cells that this one belongs to."""
    if maze.ringed[cell] == tile:
        return maze
    patch = Maze.of(maze.matrix != maze.ringed[cell], cell, cell)  # all else is a wall to the flood
    reached = (yield from costs_from_start(Rules(patch))).cells_reached()
    inside = reached.reshape(maze.ringed.shape)[1:-1, 1:-1]
    return Maze.of(np.where(inside, np.uint8(tile), maze.matrix), *maze.ends)


def move_end(maze: Maze, end: int, cell: Cell) -> Maze:
    """Move the ENTRANCE or the EXIT, clearing a wall there. They cannot share a cell."""
    ends = list(maze.ends)
    ends[end] = maze.nearest(cell)
    return maze if ends[0] == ends[1] else Maze.of(maze.matrix, *ends)


def blank(rows: int, cols: int) -> Maze:
    return Maze.of(np.full((rows, cols), OPEN, np.uint8))


def clear(maze: Maze) -> Maze:
    return Maze.of(np.zeros_like(maze.matrix), *maze.ends)


def invert(maze: Maze) -> Maze:
    """Walls become floor and floor walls. Other tiles stay."""
    return Maze.of(maze.matrix ^ (maze.matrix <= WALL), *maze.ends)


def _moved(maze: Maze, matrix: Grid, place: Callable[[int, int], Cell]) -> Maze:
    """`place` says where each cell has gone. A tile that points somewhere turns with its cell."""
    if not maze.plain:
        origin, by_delta = place(0, 0), {way.delta: way for way in DIRECTIONS}
        turned = {
            way: by_delta[place(*way.delta).row - origin.row, place(*way.delta).col - origin.col]
            for way in DIRECTIONS
        }
        matrix = np.array(
            [
                pointing(tile, turned[tile.flow]) if tile.flow is not None else number
                for number, tile in enumerate(TILES)
            ],
            np.uint8,
        )[matrix]
    return Maze.of(matrix, *(place(*end) for end in maze.ends))


def flip_across(maze: Maze) -> Maze:
    return _moved(maze, maze.matrix[:, ::-1], lambda row, col: Cell(row, maze.cols + 1 - col))


def flip_down(maze: Maze) -> Maze:
    return _moved(maze, maze.matrix[::-1], lambda row, col: Cell(maze.rows + 1 - row, col))


def rotate(maze: Maze) -> Maze:
    """A quarter turn clockwise."""
    return _moved(maze, np.rot90(maze.matrix, -1), lambda row, col: Cell(col, maze.rows + 1 - row))


def resize(maze: Maze, rows: int, cols: int) -> Maze:
    """Cut or extend at the bottom and right. An exit in the corner stays in the corner."""
    walls = np.full((rows, cols), OPEN, np.uint8)
    walls[: maze.rows, : maze.cols] = maze.matrix[:rows, :cols]
    start, exit = (Cell(min(row, rows), min(col, cols)) for row, col in maze.ends)
    if maze.cell(maze.exit) == (maze.rows, maze.cols):
        exit = Cell(rows, cols)
    return Maze.of(walls) if start == exit else Maze.of(walls, start, exit)
