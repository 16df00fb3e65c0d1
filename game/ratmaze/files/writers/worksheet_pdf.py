"""A class's worksheet and its key, a page for each maze. Only a table too long for that runs on."""

from collections.abc import Sequence
from math import ceil

from ratmaze.coursework.worksheets import instructions
from ratmaze.coursework.worksheets.roster import Student
from ratmaze.files.writers.pdf import MARGIN, Pdf
from ratmaze.i18n import tr
from ratmaze.jobs import Job, in_thread, part
from ratmaze.maze.grid import Maze
from ratmaze.maze.tiles import WALL
from ratmaze.search.trace import Trace

TOP = MARGIN + 11  # below the heading
GRID_WIDTH, MOST_BESIDE = 92, 21  # with the rule beside it; and the most columns that then fit
GRID_HEIGHT, SMALLEST_CELL = 100, 4.1  # a grid is higher only to keep its cells that large
LOWEST_ROW, HIGHEST_ROW = 5.2, 8
SPARE_ROWS = 3  # so that the table's length does not tell when to stop
GAP, NUMBER_WIDTH = 3, 7

RULER = 5  # the room for the numbers
HATCHES = 3  # along a side of a wall


class Sheets:
    """The worksheet or, if it is given the class's seed, the key."""

    def __init__(
        self, pdf: Pdf, traces: Sequence[Trace], origin: int, seed: int | None, students: Sequence[Student]
    ) -> None:
        self._pdf, self._traces, self._origin, self._seed = pdf, traces, origin, seed
        self._is_key = seed is not None
        self._students = dict(enumerate(students, 1))
        self._title, self._student = "", Student("", "")

    def write(self) -> Job[bytes]:
        for place, trace in enumerate(self._traces):
            yield from part(self._sheet(place + 1, trace), place, len(self._traces) + 1)
        return bytes((yield from in_thread(self._pdf.output)))

    def _sheet(self, number: int, trace: Trace) -> Job[None]:
        pdf, maze = self._pdf, trace.maze
        self._title = tr("Maze {code}", code=f"{number:02}")
        self._student = self._students.get(number, Student("", ""))
        self._new_page()
        beside, height = maze.cols <= MOST_BESIDE, max(GRID_HEIGHT, RULER + SMALLEST_CELL * maze.rows)
        grid = PrintedGrid(pdf, maze, MARGIN, TOP, GRID_WIDTH if beside else pdf.epw, height)
        yield from grid.draw(self._origin)
        if self._is_key:
            grid.draw_search(trace)
        x, y = (grid.right + 7, TOP + 1) if beside else (MARGIN, grid.bottom + 4)
        y = max(grid.bottom, (yield from self._rule(trace, x, y, side_by_side=not beside))) + 5
        y = yield from self._answer(trace, self._room_for(30, y))
        rows = [instructions.first_row(trace, self._origin)]
        if self._is_key:
            rows += yield from instructions.filled_rows(trace, self._origin)
        else:
            rows += [[]] * (max(map(instructions.row_count, self._traces)) + SPARE_ROWS)
        yield from self._table(trace, rows, y)

    def _new_page(self) -> None:
        pdf, y = self._pdf, MARGIN + 3
        pdf.add_page()
        pdf.label(self._title, MARGIN, y, 16)
        if self._is_key:
            pdf.label(tr("Answer key. Seed: {seed}", seed=self._seed), pdf.w - MARGIN, y, 10, 1, 55)
            pdf.label(" ".join(self._student), MARGIN + 45, y, 11, room=80)
        else:
            self._blank(tr("Student's name"), MARGIN + 45, y, 80, self._student.name)
            self._blank(tr("Student number"), MARGIN + 129, y, pdf.epw - 129, self._student.number)
            hand_in = tr(
                "To hand it in typed: in a .txt or .docx file with your name and number in its name, "
                "write “{maze}”, the route, the counts with their labels, "
                "and a line for each row of the table.",
                maze=self._title,
            )
            pdf.label(hand_in, MARGIN, pdf.bottom + 3.5, 7.5, room=pdf.epw)

    def _room_for(self, height: float, y: float) -> float:
        """Here, or at the top of a new page."""
        if y + height <= self._pdf.bottom:
            return y
        self._new_page()
        return TOP

    def _blank(self, label: str, x: float, y: float, width: float, answer: str = "") -> None:
        start = x + (self._pdf.label(label, x, y, 9) + 2 if label else 0)
        self._pdf.pen(0.15, 90)
        self._pdf.line(start, y + 2.2, x + width, y + 2.2)
        self._pdf.label(answer, start + 2, y, 11, room=x + width - start - 2)

    def _rule(self, trace: Trace, x: float, y: float, side_by_side: bool) -> Job[float]:
        """The pseudocode, then what it leaves unsaid. Gives the height of their foot."""
        pdf, top = self._pdf, y
        pdf.label(tr(trace.solver.label), x, y + 2, 11)
        y += 5.5
        for text, *_ in trace.solver.pseudocode:
            indent = 2 * (len(text) - len(text.lstrip()))
            pdf.label(tr(text).lstrip(), x + 2.5 + indent, y + 2, 9)
            y += 4.1
        pdf.pen(0.3, 150)
        pdf.line(x + 0.3, top + 5.5, x + 0.3, y)
        code_foot = y
        x, y = (x + 68, top) if side_by_side else (x, y + 2)
        for text in instructions.rule(trace, self._origin):
            y = pdf.paragraph(text, x, y, pdf.w - MARGIN - x, 8.5) + 0.8
            yield None
        return max(y, code_foot)

    def _answer(self, trace: Trace, y: float) -> Job[float]:
        pdf = self._pdf
        if self._is_key:
            y -= 2
            for text in instructions.answer(trace, self._origin):
                y = pdf.paragraph(text, MARGIN, self._room_for(20, y), pdf.epw, 9)
                yield None
            y += 4
        else:
            ask = tr(instructions.ROUTE_PROMPTS[trace.solver.lists_routes])
            for label in (ask, ""):
                self._blank(label, MARGIN, y + 1, pdf.epw)
                y += 7.5
            y += 1
        labels = instructions.questions(trace)
        answers = instructions.counts(trace) if self._is_key else [""] * len(labels)
        for place, (label, answer) in enumerate(zip(labels, answers, strict=True)):
            self._blank(tr(label), MARGIN + 46 * place, y, 41, answer)
        pdf.label(tr("Moves are those of the route. S is left out of the other counts."), MARGIN, y + 5, 7)
        return y + 8

    def _table(self, trace: Trace, rows: list[list[str]], y: float) -> Job[None]:
        """In blocks side by side, each read downwards. They are as few and as roomy as the page allows."""
        pdf, first = self._pdf, 0
        headings = instructions.headings(trace.solver)
        fewest, shares = (3, (0.4, 0.37, 0.23)) if trace.solver.walks else (2, (0.27, 0.73))
        while left := len(rows) - first:
            y = self._room_for(5 * LOWEST_ROW, y)
            lowest = 4 if self._is_key else LOWEST_ROW
            fitting = int((pdf.bottom - y) / lowest) - 1
            blocks = fewest + (left > fewest * fitting)
            length = min(fitting, ceil(left / blocks))
            height = min(HIGHEST_ROW, (pdf.bottom - y) / (length + 1))
            pitch = (pdf.epw + GAP) / blocks
            widths = [NUMBER_WIDTH, *(share * (pitch - GAP - NUMBER_WIDTH) for share in shares)]
            for block in range(blocks):
                lines = [["", *headings]]
                for number in range(first, first + length):
                    lines.append([str(number), *(rows[number] if number < len(rows) else ())])
                yield from self._block(lines, MARGIN + block * pitch, y, widths, height)
                first += length
            first, y = min(first, len(rows)), pdf.bottom

    def _block(
        self, lines: list[list[str]], x: float, y: float, widths: list[float], height: float
    ) -> Job[None]:
        pdf, edges = self._pdf, [x + sum(widths[:column]) for column in range(len(widths) + 1)]
        pdf.pen(0.12, 130)
        for edge in edges:
            pdf.line(edge, y, edge, y + len(lines) * height)
        pdf.line(x, y, edges[-1], y)
        for line in lines:
            y += height
            pdf.line(x, y, edges[-1], y)
            for text, edge, width in zip(line, edges, widths, strict=False):
                pdf.label(text, edge + 1, y - height / 2, 8, room=width - 2)
            yield None


class PrintedGrid:
    """A maze on paper: a numbered grid whose walls are hatched, which takes little ink."""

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
