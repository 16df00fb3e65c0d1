"""One gesture in the editor, from a press to its release. It is a single step to undo."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ratmaze.editing import edits
from ratmaze.editing.edits import Placement
from ratmaze.i18n import Problem
from ratmaze.jobs import Job
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.rules import check_limits
from ratmaze.maze.tiles import TILES, pointing


class Mirror(NamedTuple):
    """What is painted on one side of the maze's middle is painted on the other too."""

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


BRUSH, LINE, RECTANGLE, FILL = "brush", "line", "rectangle", "fill"


class Stroke:
    def __init__(
        self, maze: Maze, cell: Cell, tool: str, tile: int, end: int | None = None, mirror: Mirror = NO_MIRROR
    ) -> None:
        """`end` is ENTRANCE or EXIT where the stroke drags one of those instead of painting."""
        self.refusal = ""  # why some of it was left out
        self._before = self._maze = maze
        self._tool, self._tile, self._end, self._mirror = tool, tile, end, mirror
        self._anchor = cell
        self._points = [cell]
        self._drawn = False

    def extend(self, cell: Cell) -> None:
        if cell != self._points[-1]:
            self._points.append(cell)
            self._drawn = False

    def result(self) -> Maze:
        """Always within the limits. Worked out when asked for, since a fast mouse reports many points."""
        if not self._drawn:
            self._maze = self._apply(self._points[-1])
            self._points, self._drawn = self._points[-1:], True
        return self._maze

    def _apply(self, last: Cell) -> Maze:
        before, end = self._before, self._end
        if end is not None:
            return self._as_far_as_fits(before, 1, lambda _: edits.move_end(before, end, last))
        if TILES[self._tile].cat:  # there is only one, so it is carried, and leaves no trace on the way
            return self._paint(before, [(last, self._tile)])
        if self._tool == BRUSH:
            path = edits.polyline(self._points)
            return self._maze if self.refusal else self._paint(self._maze, edits.laid_along(path, self._tile))
        last = before.nearest(last)
        if self._tool == LINE or last.row == self._anchor.row or last.col == self._anchor.col:
            return self._paint(before, edits.laid_along(edits.line(self._anchor, last), self._tile))
        # It ends where it began, and a current there must lead on round.
        return self._paint(before, edits.laid_along(edits.rectangle(self._anchor, last), self._tile)[:-1])

    def _paint(self, maze: Maze, placements: list[edits.Placement]) -> Maze:
        return self._as_far_as_fits(
            maze, len(placements), lambda done: self._mirror.place(maze, placements[:done])
        )

    def _as_far_as_fits(self, maze: Maze, steps: int, after: Callable[[int], Maze]) -> Maze:
        """The maze `after` all the steps, or else after as many as the limits allow, found by bisection."""
        self.refusal = ""
        fitting, too_many, trying = 0, steps + 1, steps
        while fitting + 1 < too_many:
            try:
                check_limits(tried := after(trying))
                maze, fitting = tried, trying
            except Problem as problem:
                self.refusal, too_many = str(problem), trying
            trying = min(2 * fitting + 1, (fitting + too_many) // 2)  # as a rule few fit, so begin low
        return maze
