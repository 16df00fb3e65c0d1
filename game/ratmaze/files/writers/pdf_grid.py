"""A maze on paper: a numbered grid whose walls are hatched, which takes little ink."""

from ratmaze.files.writers.pdf import Pdf
from ratmaze.jobs import Job
from ratmaze.maze.grid import Maze
from ratmaze.maze.tiles import WALL
from ratmaze.search.trace import Trace

RULER = 5  # the room for the numbers
HATCHES = 3  # along a side of a wall


class PrintedGrid:
    def __init__(self, pdf: Pdf, maze: Maze, x: float, y: float, width: float, height: float) -> None:
        self._pdf, self._maze = pdf, maze
        self._side = min(12, (width - RULER) / maze.cols, (height - RULER) / maze.rows)
        self._x, self._y = x + RULER, y + RULER
        self.right, self.bottom = self._x + maze.cols * self._side, self._y + maze.rows * self._side

    def draw(self, origin: int) -> Job[None]:
        pdf, maze, side = self._pdf, self._maze, self._side
        size = min(9, 1.7 * side)
        pdf.pen(0.12, 150)
        for col in range(maze.cols):
            x = self._x + col * side
            pdf.line(x, self._y, x, self.bottom)
            pdf.label(str(col + origin), x + side / 2, self._y - RULER / 2, size, 0.5)
        for row in range(maze.rows):
            y = self._y + row * side
            pdf.line(self._x, y, self.right, y)
            pdf.label(str(row + origin), self._x - 1.2, y + side / 2, size, 1)
        for wall in maze.find(lambda tile: not tile.cost):
            if maze.contains(maze.cell(wall)):
                self._draw_wall(wall)
                yield None
        pdf.pen(0.5)
        pdf.rect(self._x, self._y, self.right - self._x, self.bottom - self._y)
        self._draw_ends()

    def draw_search(self, trace: Trace) -> None:
        """The route as a line, and a dot on each other cell that the search came to."""
        pdf, route = self._pdf, trace.route.tolist()
        pdf.set_fill_color(90)
        for cell in set(trace.cells_entered().tolist()) - {*route, self._maze.start, self._maze.exit}:
            pdf.circle(*self._centre(cell), self._side / 12, "F")
        if route:
            pdf.set_line_width(self._side / 10)
            pdf.set_draw_color(200, 40, 20)
            pdf.polyline([self._centre(cell) for cell in route])
            pdf.set_fill_color(255)
            for end in (route[0], route[-1]):
                pdf.circle(*self._centre(end), 0.36 * self._side, "F")
            self._draw_ends()

    def _centre(self, index: int) -> tuple[float, float]:
        row, col = self._maze.cell(index)
        return self._x + (col - 0.5) * self._side, self._y + (row - 0.5) * self._side

    def _draw_ends(self) -> None:
        for letter, end in zip("SE", (self._maze.start, self._maze.exit), strict=True):
            self._pdf.label(letter, *self._centre(end), 1.8 * self._side, 0.5)

    def _draw_wall(self, index: int) -> None:
        pdf, side = self._pdf, self._side
        left, top = (middle - side / 2 for middle in self._centre(index))
        right, foot = left + side, top + side
        pdf.pen(0.15, 70)
        pdf.line(left, foot, right, top)
        for along in (side * number / HATCHES for number in range(1, HATCHES)):
            pdf.line(left, top + along, left + along, top)
            pdf.line(left + along, foot, right, top + along)
        pdf.pen(0.4)
        corners = [(right, top), (right, foot), (left, foot), (left, top), (right, top)]
        for way, offset in enumerate(self._maze.offsets[:4]):
            if self._maze.tiles[index + offset] != WALL:
                pdf.line(*corners[way], *corners[way + 1])
