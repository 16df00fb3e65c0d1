"""The editor's operations. Each gives a new maze, and none can put a wall on an end."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby, pairwise
from operator import or_

import numpy as np

from ratmaze.editing.patches import patch_at
from ratmaze.jobs import Job, in_thread
from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.maze.tiles import OPEN, TILES, WALL, Tile, pointing

ENTRANCE, EXIT = 0, 1  # their places in Maze.ends

Placement = tuple[Cell, int]
"""A cell, and the tile to put there."""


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


def laid_along(path: Sequence[Cell], tile: int) -> list[Placement]:
    """The tile on each cell of a path. One that flows points to the next cell, and at the end straight on."""
    cells = [cell for cell, _ in groupby(path)]
    if TILES[tile].flow is None or len(cells) == 1:
        return [(cell, tile) for cell in cells]
    tiles = [pointing(TILES[tile], here.way_to(there)) for here, there in pairwise(cells)]
    return list(zip(cells, [*tiles, tiles[-1]], strict=True))


def place(maze: Maze, placements: Iterable[Placement]) -> Maze:
    """The ends are spared. There is only one cat, so to place it is to move it."""
    tiles, ends = bytearray(maze.tiles), maze.ends
    for cell, tile in placements:
        if maze.contains(cell) and cell not in ends:
            if TILES[tile].cat and tile in tiles:
                tiles[tiles.index(tile)] = OPEN
            tiles[maze.index(cell)] = tile
    return replace(maze, tiles=bytes(tiles))


def paint(maze: Maze, cells: Sequence[Cell], tile: int) -> Maze:
    return place(maze, ((cell, tile) for cell in cells))


def replace_tiles(maze: Maze, wanted: Callable[[Tile], object], tile: int) -> Maze:
    if not any(map(wanted, maze.kinds)):
        return maze
    table = np.array([tile if wanted(old) else number for number, old in enumerate(TILES)], np.uint8)
    return replace(maze, tiles=table[maze.ringed].tobytes())


def fill(maze: Maze, cell: Cell, tile: int) -> Job[Maze]:
    """Paint the whole patch of like cells that this one belongs to. Currents are alike, however they flow."""
    if TILES[tile].cat:
        return paint(maze, [cell], tile)
    old = int(maze.ringed[cell])
    if old == tile:
        return maze
    alike = [old] if TILES[old].flow is None else [pointing(TILES[old], way) for way in DIRECTIONS]

    def flood() -> Maze:
        like = reduce(or_, (maze.matrix == number for number in alike))
        patch = patch_at(like, (cell.row - 1, cell.col - 1))
        return Maze.of(np.where(patch, np.uint8(tile), maze.matrix), *maze.ends)

    return (yield from in_thread(flood))


def move_end(maze: Maze, end: int, cell: Cell) -> Maze:
    """Move the ENTRANCE or the EXIT; they cannot share a cell.

    The ground there becomes floor, but a crumb, a key or the cat changes places with the end.
    """
    ends = list(maze.ends)
    left, ends[end] = ends[end], maze.nearest(cell)
    if ends[0] == ends[1]:
        return maze
    moved, under = Maze.of(maze.matrix, *ends), int(maze.ringed[ends[end]])
    return paint(moved, [left], under) if TILES[under].is_item or TILES[under].cat else moved


def blank(rows: int, cols: int) -> Maze:
    return Maze.of(np.full((rows, cols), OPEN, np.uint8))


def clear(maze: Maze) -> Maze:
    return Maze.of(np.zeros_like(maze.matrix), *maze.ends)


def invert(maze: Maze) -> Maze:
    """Walls become floor and floor walls. Other tiles stay."""
    return Maze.of(maze.matrix ^ (maze.matrix <= WALL), *maze.ends)


def _moved(maze: Maze, matrix: Grid, goes_to: Callable[[int, int], Cell]) -> Maze:
    """`goes_to` says where each cell has gone. A tile that points somewhere turns with its cell."""
    if any(tile.flow is not None for tile in maze.kinds):
        origin = goes_to(0, 0)
        turned = [
            number if tile.flow is None else pointing(tile, origin.way_to(goes_to(*tile.flow.delta)))
            for number, tile in enumerate(TILES)
        ]
        matrix = np.array(turned, np.uint8)[matrix]
    return Maze.of(matrix, *(goes_to(*end) for end in maze.ends))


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
