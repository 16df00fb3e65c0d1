"""The numbers of the rows and columns, along a board's left and top."""

from pygame import FRect

from ratmaze.maze.grid import Maze
from ratmaze.ui.board.camera import SMALLEST_TILE, View
from ratmaze.ui.toolkit.canvas import CENTRE, RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import KEY
from ratmaze.ui.toolkit.layout import cut_left, cut_top

RULER = (30, 20)  # the room that the numbers need to the left of a board and above it


def cut_rulers(rect: FRect, maze: Maze) -> None:
    cut_left(rect, RULER[0] + (8 if maze.rows > 999 else 0))
    cut_top(rect, RULER[1])


def draw_rulers(canvas: Canvas, view: View, maze: Maze, origin: int) -> None:
    """Every number if they fit; otherwise every second, fifth, tenth and so on."""
    shown, scale = view.outline(maze).clip(view.area), canvas.scale
    rows, cols = view.visible(maze)

    def numbered(span: range, last: int, room: float) -> list[int]:
        every = next(
            n for n in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10**9) if n * view.cell >= room * scale
        )
        first = max(span.start, 1)
        return list(range(first + (1 - origin - first) % every, min(span.stop, last + 1), every))

    for row in numbered(rows, maze.rows, 15 if view.cell >= SMALLEST_TILE else 30):
        if shown.top <= (y := view.centre_of(row, 0)[1]) <= shown.bottom:
            canvas.text(
                str(row - 1 + origin), (shown.left / scale - 7, y / scale), KEY, canvas.theme.dim, RIGHT
            )
    for col in numbered(cols, maze.cols, 9 * len(str(maze.cols)) + (1 if view.cell >= SMALLEST_TILE else 20)):
        if shown.left <= (x := view.centre_of(0, col)[0]) <= shown.right:
            canvas.text(
                str(col - 1 + origin), (x / scale, shown.top / scale - 11), KEY, canvas.theme.dim, CENTRE
            )
