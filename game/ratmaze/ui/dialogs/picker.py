"""Where a file is unclear: show its grid, and let the person pick the walls and click the two ends."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import numpy as np
import pygame
from pygame import FRect

from ratmaze.files.readers import Choices, Reading, read_symbols
from ratmaze.files.readers.faults import ChoiceKind, walled_in
from ratmaze.files.readers.interpret import END_NAMES
from ratmaze.files.readers.symbol_grid import WALL_SYMBOLS, SymbolGrid
from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import NOWHERE, Cell, Maze
from ratmaze.maze.tiles import WALL
from ratmaze.search.marks import at_start
from ratmaze.ui.app import App
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.rat_animator import still
from ratmaze.ui.board.scene import Scene
from ratmaze.ui.board.viewport import CellCursor, Viewport
from ratmaze.ui.dialogs.dialog import Answer, Prompt, body_of, frame_in
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, to_pixels
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import BODY, SMALL, Style
from ratmaze.ui.toolkit.layout import cut_right, cut_top, grid

WHY, SIDE, HEIGHT = 44, 210, 560

MOST_SYMBOLS = 16


class BoardDialog(Prompt[Answer]):
    """A large dialog with a sentence at the top, a board beneath it, and choices at the board's side."""

    arrows_move_focus = False
    width = 1000

    def __init__(self, app: App, title: str, why: str, viewport: Viewport) -> None:
        super().__init__(app, title)
        self.why, self.viewport = why, viewport

    def draw_side(self, canvas: Canvas, side: FRect) -> None:
        raise NotImplementedError

    def draw_board(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def handle(self, event: pygame.Event) -> bool:
        return self.viewport.handle(event)

    def arrange(self) -> None:
        body = body_of(frame_in(self.app.display.area, self.width, HEIGHT))
        cut_top(body, WHY)
        cut_right(body, SIDE, 16)
        self.viewport.place(self.viewport.maze, body)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return HEIGHT

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.paragraph(self.why, cut_top(body, WHY), BODY, canvas.theme.accent_text)
        self.draw_side(canvas, cut_right(body, SIDE))
        self.draw_board(canvas)


class EndPicker(BoardDialog[Answer]):
    """A board on which the entrance and the exit are clicked."""

    def __init__(self, app: App, title: str, why: str, viewport: Viewport, ends: list[Cell | None]) -> None:
        super().__init__(app, title, why, viewport)
        self._ends = ends
        self._placing = 0  # which end the next click sets
        self._cursor = CellCursor(self, viewport)
        self.command("", Action.USE, lambda: self._place(self._cursor.cell))
        self.button("Open", Action.CONFIRM, self._accept, lambda: None not in self._ends)

    def _accept(self) -> None:
        raise NotImplementedError

    def _show_ends(self) -> None:
        """The ends have changed."""
        raise NotImplementedError

    def _choices(self, walls: str) -> Choices:
        start, exit = self._ends
        return Choices(walls, start, (exit,) if exit else (), self.app.settings.origin)

    def _place(self, cell: Cell) -> None:
        if self.viewport.maze.ringed[cell]:
            self.why = str(walled_in(END_NAMES[self._placing], cell.label(self.app.settings.origin)))
            return
        self._ends = [None if end == cell else end for end in self._ends]
        self._ends[self._placing] = cell
        self._placing = 1 - self._placing
        self._show_ends()

    def handle(self, event: pygame.Event) -> bool:
        if super().handle(event):
            return True
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked and (cell := self.viewport.pointed_at):
            self._cursor.go_to(cell, shown=False)
            self._place(cell)
        return False

    def _draw_ends(self, canvas: Canvas, side: FRect) -> None:
        for number, (label, end) in enumerate(zip((tr("Entrance"), tr("Exit")), self._ends, strict=True)):
            text = f"{label}  {end.label(self.app.settings.origin) if end else '?'}"
            choose = partial(setattr, self, "_placing", number)
            widgets.chip(canvas, cut_top(side, 34, 6), text, number == self._placing, number, choose)

    def _draw_advice(self, canvas: Canvas, side: FRect) -> None:
        advice = tr("The wheel zooms. The arrow keys and Space work too.")
        canvas.paragraph(advice, side.move(0, 4), SMALL, canvas.theme.dim)


def likely_walls(symbol_grid: SymbolGrid) -> str:
    digit = "0" if any(doubt.settled_by is ChoiceKind.WALLS for doubt in symbol_grid.doubts) else "1"
    likely = (symbol for symbol in digit + WALL_SYMBOLS if symbol in symbol_grid.symbols)
    return symbol_grid.walls or next(likely, "")


def preview(symbol_grid: SymbolGrid, walls: str, ends: Sequence[Cell | None] = (None, None)) -> Maze:
    """A maze that is only for showing, since it may lack its ends."""
    ringed = np.pad(symbol_grid.wall_grid(walls), 1, constant_values=WALL)
    start, exit = (end.row * ringed.shape[1] + end.col if end else NOWHERE for end in ends)
    return Maze(*symbol_grid.size, ringed.tobytes(), start, exit)


def draw_preview(canvas: Canvas, viewport: Viewport, outlined: Sequence[Cell] = ()) -> None:
    maze = viewport.maze
    rats = [still(at_start(maze))] if maze.start != NOWHERE else []
    viewport.draw(canvas, Scene(maze, rats=rats, outlined=outlined), canvas.theme.panel)


class Picker(EndPicker[Choices]):
    def __init__(self, app: App, symbol_grid: SymbolGrid, why: str, last: Reading | None) -> None:
        self._symbol_grid = symbol_grid
        self._walls = last.walls if last else likely_walls(symbol_grid)
        ends: list[Cell | None] = [*last.level.maze.ends] if last else [None, None]
        viewport = Viewport(app, preview(symbol_grid, self._walls, ends))
        super().__init__(app, tr("How should this file be read?"), why, viewport, ends)
        self._ask_the_rules()

    def _show_ends(self) -> None:
        self.viewport.maze = preview(self._symbol_grid, self._walls, self._ends)

    def _ask_the_rules(self) -> None:
        """Once the walls are known, the usual rules may find the ends."""
        if self._ends == [None, None] and self._walls:
            with suppress(Problem):
                self._ends = [*read_symbols(self._symbol_grid, "", Choices(self._walls)).level.maze.ends]
        self._show_ends()

    def _toggle(self, symbol: str) -> None:
        self._walls = self._walls.replace(symbol, "") if symbol in self._walls else self._walls + symbol
        self._ends = [
            end if end and self._symbol_grid.at(end) not in self._walls else None for end in self._ends
        ]
        self._placing = self._ends.index(None) if None in self._ends else 0
        self._ask_the_rules()

    def _accept(self) -> None:
        walls = "".join(symbol for symbol in self._walls if symbol in self._symbol_grid.symbols)
        self.answer(self._choices(walls))

    def draw_board(self, canvas: Canvas) -> None:
        draw_preview(canvas, self.viewport, self._cursor.outlined(canvas))
        self._draw_symbols(canvas, self.viewport.maze, self.viewport.area)

    def draw_side(self, canvas: Canvas, side: FRect) -> None:
        widgets.heading(canvas, tr("1. Which symbols are walls?"), cut_top(side, 24).midleft, side.w)
        symbols = self._symbol_grid.symbols[:MOST_SYMBOLS]
        places = grid(side, len(symbols), 4, 34)
        for symbol, place in zip(symbols, places, strict=False):
            text = tr("space") if symbol.isspace() else self._symbol_grid.spelling(symbol)
            widgets.chip(canvas, place, text, symbol in self._walls, symbol, partial(self._toggle, symbol))
        widgets.heading(canvas, tr("2. Click the two ends"), cut_top(side, 40).move(0, 6).midleft, side.w)
        self._draw_ends(canvas, side)
        self._draw_advice(canvas, side)

    def _draw_symbols(self, canvas: Canvas, maze: Maze, area: FRect) -> None:
        """The file's own symbols on the cells, once those are large enough to bear them."""
        view = self.viewport.camera.view
        if view.cell < 15 * canvas.scale:
            return
        style, (rows, cols) = Style(min(15, round(0.5 * view.cell / canvas.scale) + 2)), view.visible(maze)
        palette = plain_palette(canvas.theme)
        with canvas.clipped(to_pixels(area, canvas.scale)):
            for cell in filter(maze.contains, (Cell(row, col) for row in rows for col in cols)):
                x, y = view.centre_of(*cell)
                if cell not in self._ends:
                    ink = palette.floor if maze.ringed[cell] else palette.wall
                    text = self._symbol_grid.spelling(self._symbol_grid.at(cell))
                    canvas.text(text, (x / canvas.scale, y / canvas.scale - 1), style, ink, CENTRE)
