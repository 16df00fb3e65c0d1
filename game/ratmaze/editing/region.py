"""A rectangle of a maze, and the piece that is lifted out of it to be moved, turned or copied."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ratmaze.editing.edits import ENTRANCE, EXIT
from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import NOWHERE, Cell, Grid, Maze
from ratmaze.maze.tiles import CAT, OPEN, WALL


class Region(NamedTuple):
    top: int
    left: int
    rows: int
    cols: int

    @staticmethod
    def between(one: Cell, other: Cell) -> "Region":
        (top, bottom), (left, right) = sorted((one.row, other.row)), sorted((one.col, other.col))
        return Region(top, left, bottom - top + 1, right - left + 1)

    @property
    def slices(self) -> tuple[slice, slice]:
        """Of `Maze.ringed`."""
        return slice(self.top, self.top + self.rows), slice(self.left, self.left + self.cols)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.row - self.top < self.rows and 0 <= cell.col - self.left < self.cols

    def moved(self, down: int, right: int, maze: Maze) -> "Region":
        """As far as the maze's edge. One that is larger than the maze slides over it."""

        def within(place: int, room: int) -> int:
            return min(max(place, min(1, room + 1)), max(1, room + 1))

        top = within(self.top + down, maze.rows - self.rows)
        return self._replace(top=top, left=within(self.left + right, maze.cols - self.cols))

    def clipped(self, maze: Maze) -> "Region":
        last = Cell(self.top + self.rows - 1, self.left + self.cols - 1)
        return Region.between(maze.nearest(Cell(self.top, self.left)), maze.nearest(last))


@dataclass(frozen=True)
class Piece:
    """Tiles held above a maze, which shows again wherever they move away."""

    under: Maze
    region: Region
    tiles: Grid
    ends: dict[int, Cell]  # those that it carries, each at its cell of the piece

    @staticmethod
    def copied(maze: Maze, region: Region) -> "Piece":
        return Piece(maze, region, maze.ringed[region.slices], {})

    @staticmethod
    def lifted(maze: Maze, region: Region) -> "Piece":
        """It takes along any end that is in it, and leaves floor."""
        ringed = maze.ringed.copy()
        ringed[region.slices] = OPEN
        ends = {
            end: Cell(cell.row - region.top + 1, cell.col - region.left + 1)
            for end, cell in enumerate(maze.ends)
            if region.contains(cell)
        }
        return Piece(replace(maze, tiles=ringed.tobytes()), region, maze.ringed[region.slices], ends)

    def moved(self, down: int, right: int) -> "Piece":
        return replace(self, region=self.region.moved(down, right, self.under))

    def transformed(self, edit: Callable[[Maze], Maze]) -> "Piece":
        """By an edit of whole mazes, such as a flip, about its own middle."""
        ringed = np.pad(self.tiles, 1, constant_values=WALL)
        old = self.region
        alone = Maze(old.rows, old.cols, ringed.tobytes(), NOWHERE, NOWHERE)
        # An end that it lacks waits in the ring, where opening its cell harms no tile.
        start, exit = (alone.index(self.ends.get(end, Cell(0, 0))) for end in (ENTRANCE, EXIT))
        new = edit(replace(alone, start=start, exit=exit))
        # Rounding towards zero, so that four turns end where they began.
        down, right = int((old.rows - new.rows) / 2), int((old.cols - new.cols) / 2)
        region = Region(old.top, old.left, new.rows, new.cols).moved(down, right, self.under)
        return Piece(self.under, region, new.matrix, {end: new.ends[end] for end in self.ends})

    @property
    def fits(self) -> bool:
        return self.region.clipped(self.under) == self.region

    def put_down(self) -> Maze:
        """Ends that it does not carry stay, and stay open. So does a cat that it does not cover."""
        maze, region = self.under, self.region
        ends = list(maze.ends)
        for end, (row, col) in self.ends.items():
            ends[end] = Cell(region.top + row - 1, region.left + col - 1)
        if ends[ENTRANCE] == ends[EXIT]:
            raise Problem(tr("The entrance and the cheese cannot share a cell."))
        shown = region.clipped(maze)
        part = shown._replace(top=shown.top - region.top, left=shown.left - region.left)
        ringed, tiles = maze.ringed.copy(), self.tiles[part.slices]
        if CAT in maze.tiles and not shown.contains(maze.cell(maze.tiles.index(CAT))):
            tiles = np.where(tiles == CAT, np.uint8(OPEN), tiles)
        ringed[shown.slices] = tiles
        ringed[ends[ENTRANCE]] = ringed[ends[EXIT]] = OPEN
        return Maze(maze.rows, maze.cols, ringed.tobytes(), maze.index(ends[0]), maze.index(ends[1]))
