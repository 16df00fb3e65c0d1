"""One gesture in the editor, from a press to its release. It is a single step to undo."""

from ratmaze.editing import edits
from ratmaze.maze.grid import Cell, Maze

BRUSH, LINE, RECTANGLE, FILL = "brush", "line", "rectangle", "fill"


class Stroke:
    def __init__(self, maze: Maze, cell: Cell, tool: str, tile: int, end: int | None = None) -> None:
        """`end` is ENTRANCE or EXIT where the stroke drags one of those instead of painting."""
        self._before = self._maze = maze
        self._tool, self._tile, self._end = tool, tile, end
        self._anchor = cell
        self._points = [cell]
        self._drawn = False

    def extend(self, cell: Cell) -> None:
        if cell != self._points[-1]:
            self._points.append(cell)
            self._drawn = False

    def result(self) -> Maze:
        """Worked out when asked for, since a fast mouse reports many points in a frame."""
        if not self._drawn:
            self._maze = self._apply(self._points[-1])
            self._points, self._drawn = self._points[-1:], True
        return self._maze

    def _apply(self, last: Cell) -> Maze:
        if self._end is not None:
            return edits.move_end(self._before, self._end, last)
        if self._tool == BRUSH:
            return edits.paint(self._maze, edits.polyline(self._points), self._tile)
        shape = edits.line if self._tool == LINE else edits.rectangle
        return edits.paint(self._before, shape(self._anchor, self._before.nearest(last)), self._tile)
