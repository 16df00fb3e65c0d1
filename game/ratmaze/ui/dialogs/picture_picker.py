"""A reading shown over its picture: the person checks the walls, and confirms or clicks the ends."""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from ratmaze.files.readers import Choices, Reading, read_symbols
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.picker import EndPicker, preview
from ratmaze.ui.dialogs.picture_view import Overlay, PictureViewport, wall_mask
from ratmaze.ui.dialogs.progress import while_reading
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import cycled
from ratmaze.ui.toolkit.fonts import SMALL
from ratmaze.ui.toolkit.layout import cut_top


class Instead(Enum):
    """What a person may ask for in place of the reading that is shown."""

    OTHER_WALLS = auto()
    CORNERS = auto()
    FREEHAND = auto()


async def check_picture(app: App, symbol_grid: SymbolGrid, reading: Reading | None) -> Reading | Instead:
    """Gives the reading that the person accepts. `reading` is None if the ends or the walls are unclear."""
    options = _wall_choices(symbol_grid)
    walls = reading.walls if reading else options[0]

    def prepare() -> PictureViewport:
        picture = symbol_grid.picture
        assert picture
        maze = reading.level.maze if reading else preview(symbol_grid, walls)
        overlay = Overlay(picture.pixels)
        overlay.mask = wall_mask(picture, maze.matrix)
        return PictureViewport(app, maze, overlay, (picture.row_edges, picture.col_edges))

    while True:
        choices = await PicturePicker(app, symbol_grid, await while_reading(app, prepare), walls, reading)
        if choices is not Instead.OTHER_WALLS:
            break
        reading, walls = None, cycled(options, walls if walls in options else options[0])
    if isinstance(choices, Instead):
        return choices
    if reading and (choices.start, *choices.exits) == reading.level.maze.ends:
        return reading
    return await while_reading(app, partial(read_symbols, symbol_grid, "", choices))


def _wall_choices(symbol_grid: SymbolGrid) -> list[str]:
    """The symbols that may be the walls, likeliest first. A 2 is a coloured block that may be one."""
    plain = [symbol_grid.walls] if symbol_grid.walls else ["1", "0"]
    return [walls + "2" for walls in plain] + plain if "2" in symbol_grid.symbols else plain


def _open_ends(symbol_grid: SymbolGrid, walls: str, ends: tuple[Cell, Cell] | None) -> list[Cell | None]:
    """Less any that these walls would cover."""
    return [end if end and symbol_grid.at(end) not in walls else None for end in ends or (None, None)]


class PicturePicker(EndPicker[Choices | Instead]):
    viewport: PictureViewport

    def __init__(
        self,
        app: App,
        symbol_grid: SymbolGrid,
        viewport: PictureViewport,
        walls: str,
        reading: Reading | None,
    ) -> None:
        rows, cols = symbol_grid.size
        title = tr("The maze in this picture is {rows} × {cols}", rows=rows, cols=cols)
        ends = _open_ends(symbol_grid, walls, reading.level.maze.ends if reading else symbol_grid.ends)
        super().__init__(app, title, "", viewport, ends)
        self._symbol_grid = symbol_grid
        self._walls, self._tinted = walls, True
        self._swap = self.command("Swap the ends", "X", self._swap_ends, lambda: any(self._ends))
        self._compare = self.command("Hide the blue", "H", self._toggle_tint)
        self._is_unsure = len(_wall_choices(symbol_grid)) > 1
        self._invert = self.command(
            "Swap wall and floor", "I", partial(self.answer, Instead.OTHER_WALLS), lambda: self._is_unsure
        )
        self.button("Trace freehand", "T", partial(self.answer, Instead.FREEHAND))
        self.button("Place the corners", "C", partial(self.answer, Instead.CORNERS))
        self._show_ends()
        if symbol_grid.walls and self._is_unsure and not reading:
            self.why = tr("The coloured parts may be walls or floor. If the blue is wrong there, press I.")
        elif self._is_unsure and not reading:
            self.why = tr(
                "The walls may be the light parts or the dark ones. If the blue is on the floor, press I."
            )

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
        self.answer(self._choices(self._walls))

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
        start, exit = (end and self.viewport.rect_of(end).center for end in self._ends)
        self.viewport.draw_picture(canvas, self._tinted)
        self.viewport.draw_ends(canvas, start, exit, self._cursor.outlined(canvas))
