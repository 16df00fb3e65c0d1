"""Mirror drawing: what is painted on one side of the maze's middle is painted on the other too."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ratmaze.editing import edits
from ratmaze.editing.edits import Placement
from ratmaze.jobs import Job
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.tiles import TILES, pointing


class Mirror(NamedTuple):
    left_right: bool = False
    top_bottom: bool = False

    def images(self, maze: Maze, cell: Cell, tile: int) -> list[Placement]:
        """The placement itself, and then its reflections. The one cat has none."""
        found = {cell: tile}
        if self.left_right and not TILES[tile].cat:
            found.setdefault(Cell(cell.row, maze.cols + 1 - cell.col), _reflected(tile, axis=1))
        if self.top_bottom and not TILES[tile].cat:
            for (row, col), image in list(found.items()):
                found.setdefault(Cell(maze.rows + 1 - row, col), _reflected(image, axis=0))
        return list(found.items())

    def place(self, maze: Maze, placements: Iterable[Placement]) -> Maze:
        return edits.place(maze, self._with_images(maze, placements))

    def _with_images(self, maze: Maze, placements: Iterable[Placement]) -> Iterator[Placement]:
        for cell, tile in placements:
            yield from self.images(maze, cell, tile)

    def fill(self, maze: Maze, cell: Cell, tile: int) -> Job[Maze]:
        """The patch across the axis is filled too, if it is of the same kind and not the same patch."""
        filled, kind = maze, TILES[maze.ringed[cell]].name
        for place, image in self.images(maze, cell, tile):
            if filled.ringed[place] == maze.ringed[place] and TILES[maze.ringed[place]].name == kind:
                filled = yield from edits.fill(filled, place, image)
        return filled


NO_MIRROR = Mirror()


def _reflected(tile: int, axis: int) -> int:
    flow = TILES[tile].flow
    return pointing(TILES[tile], flow.opposite) if flow is not None and flow.delta[axis] else tile
