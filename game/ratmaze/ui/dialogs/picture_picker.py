"""A reading shown over its picture: the person checks the walls, and confirms or clicks the ends."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from ratmaze.files.readers import Reading, read_symbols
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr
from ratmaze.jobs import in_thread
from ratmaze.maze.grid import Cell, Maze
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.end_picker import EndPicker
from ratmaze.ui.dialogs.picker import preview
from ratmaze.ui.dialogs.picture_viewport import Overlay, PictureViewport
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.toolkit import art, widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, to_pixels
from ratmaze.ui.toolkit.fonts import SMALL, STRONG
from ratmaze.ui.toolkit.layout import cut_top

MARKER = 9  # units, from its middle to its rim
ENTRANCE_COLOUR = "#5fdc9a"  # in either theme, since it lies on the picture


def show_picture(
    app: App,
    symbol_grid: SymbolGrid,
    then: Callable[[Reading], object],
    reading: Reading | None,
    walls: str = "",
) -> None:
    """`reading` is None if the ends or the walls are unclear."""
    walls = reading.walls if reading else walls or _wall_choices(symbol_grid)[0]

    def prepare() -> tuple[Maze, Overlay]:
        assert symbol_grid.picture
        maze = reading.level.maze if reading else preview(symbol_grid, walls)
        return maze, Overlay(symbol_grid.picture, maze.matrix)

    def show(prepared: tuple[Maze, Overlay]) -> None:
        app.open(PicturePicker(app, symbol_grid, PictureViewport(app, *prepared), walls, then, reading))

    run_job(app, tr("Reading"), in_thread(prepare), show)


def _wall_choices(symbol_grid: SymbolGrid) -> list[str]:
    """The symbols that may be the walls, likeliest first. A 2 is a coloured block that may be one."""
    plain = [symbol_grid.walls] if symbol_grid.walls else ["1", "0"]
    return [walls + "2" for walls in plain] + plain if "2" in symbol_grid.symbols else plain


def _open_ends(symbol_grid: SymbolGrid, walls: str, ends: tuple[Cell, Cell] | None) -> list[Cell | None]:
    """Less any that these walls would cover."""
    return [end if end and symbol_grid.at(end) not in walls else None for end in ends or (None, None)]


class PicturePicker(EndPicker):
    viewport: PictureViewport

    def __init__(
        self,
        app: App,
        symbol_grid: SymbolGrid,
        viewport: PictureViewport,
        walls: str,
        then: Callable[[Reading], object],
        reading: Reading | None,
    ) -> None:
        rows, cols = symbol_grid.size
        title = tr("The maze in this picture is {rows} × {cols}", rows=rows, cols=cols)
        ends = _open_ends(symbol_grid, walls, reading.level.maze.ends if reading else symbol_grid.ends)
        super().__init__(app, title, "", viewport, ends)
        self._symbol_grid, self._then, self._reading = symbol_grid, then, reading
        self._walls, self._tinted = walls, True
        self._swap = self.command("Swap the ends", "X", self._swap_ends, lambda: any(self._ends))
        self._compare = self.command("Hide the blue", "H", self._toggle_tint)
        self._is_unsure = len(_wall_choices(symbol_grid)) > 1
        self._invert = self.command("Swap wall and floor", "I", self._swap_walls, lambda: self._is_unsure)
        self._show_ends()
        if symbol_grid.walls and self._is_unsure and not reading:
            self.why = tr("The coloured parts may be walls or floor. If the blue is wrong there, press I.")
        elif self._is_unsure and not reading:
            self.why = tr(
                "The walls may be the light parts or the dark ones. If the blue is on the floor, press I."
            )

    def _swap_walls(self) -> None:
        self.close()
        choices = _wall_choices(self._symbol_grid)
        now = choices.index(self._walls) if self._walls in choices else 0
        show_picture(self.app, self._symbol_grid, self._then, None, choices[(now + 1) % len(choices)])

    def _swap_ends(self) -> None:
        self._ends.reverse()
        self._placing = self._ends.index(None) if None in self._ends else 0
        self._show_ends()

    def _toggle_tint(self) -> None:
        self._tinted = not self._tinted

    def _show_ends(self) -> None:
        start, exit = (end and end.label(self.app.settings.origin) for end in self._ends)
        if start and exit:
            self.why = tr(
                "The entrance is taken to be {start}, and the exit {exit}. Press X to swap them.",
                start=start,
                exit=exit,
            )
        elif start:
            self.why = tr("Now click the exit.")
        elif exit:
            self.why = tr("Now click the entrance.")
        else:
            self.why = tr("It is unclear where the ends are. Click the entrance, and then the exit.")

    def _accept(self) -> None:
        self.close()
        if self._reading and self._ends == [*self._reading.level.maze.ends]:
            self._then(self._reading)
        else:
            read = partial(read_symbols, self._symbol_grid, "", self._choices(self._walls))
            run_job(self.app, tr("Reading"), in_thread(read), self._then)

    def draw_side(self, canvas: Canvas, side: FRect) -> None:
        widgets.heading(canvas, tr("Walls"), cut_top(side, 24).midleft, side.w)
        legend = tr("Blue is what was read as wall.")
        cut_top(side, canvas.paragraph(legend, side, SMALL, canvas.theme.dim), 6)
        text = "" if self._tinted else tr("Show the blue")
        widgets.button(canvas, cut_top(side, 34, 6), self._compare, text=text)
        if self._is_unsure:
            widgets.button(canvas, cut_top(side, 34, 6), self._invert)
        widgets.heading(canvas, tr("Click to place an end"), cut_top(side, 24).midleft, side.w)
        self._draw_ends(canvas, side)
        widgets.button(canvas, cut_top(side, 34, 6), self._swap)
        if not self._is_unsure:  # or there is no room
            self._draw_advice(canvas, side)

    def draw_board(self, canvas: Canvas) -> None:
        viewport = self.viewport
        canvas.box(viewport.area, canvas.theme.ground, 0)
        viewport.draw_picture(canvas, self._tinted)
        with canvas.clipped(to_pixels(viewport.area, canvas.scale)):
            for cell in self._cursor.outlined(canvas):
                canvas.box(viewport.rect_of(cell).inflate(8, 8), canvas.theme.accent, 4, outline=3)
            start, exit = self._ends
            if exit:
                self._draw_marker(canvas, exit, tr("Exit"), canvas.theme.accent)
            if start:
                self._draw_marker(canvas, start, tr("Entrance"), ENTRANCE_COLOUR)

    def _draw_marker(self, canvas: Canvas, end: Cell, name: str, colour: str) -> None:
        """A dot with its name beside it, on the outer side where there is room."""
        area, ink, (x, y) = self.viewport.area, canvas.theme.on_accent, self.viewport.rect_of(end).center
        if not area.collidepoint(x, y):
            return
        for radius, paint in ((MARKER, ink), (MARKER - 2, colour)):
            canvas.image(art.ring(round(radius * canvas.scale), paint), (x, y))
        label = FRect(0, 0, canvas.measure(name, STRONG) + 20, 26)
        outwards = (MARKER + 16) * (-1 if y < area.centery else 1)
        label.center = x, y + outwards
        if label.top < area.top or label.bottom > area.bottom:
            label.centery = y - outwards
        label.clamp_ip(area)
        canvas.box(label, ink, 13)
        canvas.box(label.inflate(-4, -4), colour, 11)
        canvas.text(name, label.center, STRONG, ink, CENTRE)
