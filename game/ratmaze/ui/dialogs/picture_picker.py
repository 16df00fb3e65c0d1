"""A reading shown over its picture: the person checks the walls, and confirms or clicks the ends."""

import math
from functools import partial
from itertools import product

import numpy as np
import pygame
from PIL import Image
from pygame import FRect

from ratmaze.files.readers import Choices, Reading, read_symbols
from ratmaze.files.readers.pictures import Backdrop
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.ui.app import App
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.dialogs.picker import EndPicker, preview
from ratmaze.ui.dialogs.progress import while_reading
from ratmaze.ui.toolkit import art, widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Point, to_pixels
from ratmaze.ui.toolkit.commands import cycled
from ratmaze.ui.toolkit.fonts import SMALL, STRONG
from ratmaze.ui.toolkit.layout import cut_top

WALL_TINT, TINT_OPACITY = (0, 110, 255), 170  # the picture's own ink shows through as a darker blue
SMALLEST_COPY = 512  # pixels
MARGIN = 26  # units above and below the maze, for the names of its ends
SNAP = 10  # units: a gap in a thin wall is too narrow to hit, so a click near it will do

MARKER = 9  # units, from its middle to its rim
ENTRANCE_COLOUR = "#5fdc9a"  # in either theme, since it lies on the picture


class Mipmap:
    """An image at full size, a half, a quarter and so on: any view is quick, and keeps its thin lines."""

    def __init__(self, pixels: Grid, detail: int = 1) -> None:
        """`detail` is how many of these pixels go across one of the picture's."""
        self._detail, self._copies = detail, [Image.fromarray(np.ascontiguousarray(pixels))]
        while max(self._copies[-1].size) > SMALLEST_COPY:
            self._copies.append(self._copies[-1].reduce(2))

    def part(self, area: FRect, size: tuple[int, int]) -> Image.Image:
        shrinking = self._detail * min(area.w / size[0], area.h / size[1])
        halvings = min(max(math.ceil(math.log2(shrinking)), 0), len(self._copies) - 1)
        copy, scale = self._copies[halvings], self._detail / 2**halvings
        left, top, right, bottom = (side * scale for side in (*area.topleft, *area.bottomright))
        box = (left, top, min(right, copy.width), min(bottom, copy.height))
        resampling = Image.Resampling.NEAREST if shrinking < 0.5 else Image.Resampling.BILINEAR
        return copy.resize(size, resampling, box)


class Overlay:
    """The picture, and a mask of the walls that were read in it. Slow to make."""

    def __init__(self, picture: Backdrop, walls: Grid) -> None:
        height, width = picture.pixels.shape[:2]
        self.area, self.edges = FRect(0, 0, width, height), (picture.row_edges, picture.col_edges)
        # A large picture comes reduced, so its tiles may be finer than its pixels.
        detail = max(1, *(round(1 / np.diff(edges).min()) for edges in self.edges))
        rows, cols = (
            np.searchsorted(edges, (np.arange(length * detail) + 0.5) / detail)
            for edges, length in zip(self.edges, (height, width), strict=True)
        )
        mask = np.pad(walls * np.uint8(TINT_OPACITY), 1).take(rows, 0).take(cols, 1)
        self._colours, self._mask = Mipmap(picture.pixels), Mipmap(mask, detail)

    def part(self, area: FRect, size: tuple[int, int], tinted: bool) -> pygame.Surface:
        shown = self._colours.part(area, size)
        if tinted:
            shown.paste(WALL_TINT, mask=self._mask.part(area, size))
        return pygame.image.frombytes(shown.tobytes(), size, "RGB")


class PictureViewport(Viewport):
    """The picture's maze fills the place of the board, but its tiles keep their own uneven sizes."""

    def __init__(self, app: App, maze: Maze, overlay: Overlay) -> None:
        super().__init__(app, maze)
        self._overlay = overlay
        self._drawn: tuple[tuple[View, bool], pygame.Surface] | None = None

    def place(self, maze: Maze, area: FRect, least_cell: float = 0) -> None:
        super().place(maze, area.inflate(0, -2 * MARGIN), least_cell)
        self.area = area

    def _placing(self, axis: int) -> tuple[float, float]:
        """Where the picture begins on the screen, and how large its pixels are. Axis 0 is downwards."""
        view, edges = self.camera.view, self._overlay.edges[axis]
        zoom = view.cell * (len(edges) - 1) / float(edges[-1] - edges[0])
        return (view.top, view.left)[axis] + view.cell - zoom * float(edges[0]), zoom

    def _edges(self, axis: int) -> np.ndarray:
        """Of the tiles, in units."""
        begin, zoom = self._placing(axis)
        return np.asarray((begin + zoom * self._overlay.edges[axis]) / self._loop.display.scale)

    def rect_of(self, cell: Cell) -> FRect:
        (top, bottom), (left, right) = (self._edges(axis)[cell[axis] - 1 :][:2].tolist() for axis in (0, 1))
        return FRect(left, top, right - left, bottom - top)

    def cell_at(self, point: Point) -> Cell:
        """The open tile that is nearest, if one is near; otherwise the one under the point."""
        row, col = (int(np.searchsorted(self._edges(axis), point[1 - axis], "right")) for axis in (0, 1))

        def distance(cell: Cell) -> float:
            return pygame.Vector2(point).distance_to(FRect(point, (0, 0)).clamp(self.rect_of(cell)).topleft)

        around = (Cell(row + down, col + across) for down, across in product((0, -1, 1), repeat=2))
        near = [cell for cell in around if self.maze.contains(cell) and not self.maze.ringed[cell]]
        return min((cell for cell in near if distance(cell) <= SNAP), key=distance, default=Cell(row, col))

    def draw_picture(self, canvas: Canvas, tinted: bool) -> None:
        view = self.camera.view
        (top, tall), (left, wide) = self._placing(0), self._placing(1)
        whole = self._overlay.area
        shown = pygame.Rect(round(left), round(top), round(whole.w * wide), round(whole.h * tall))
        if not (shown := shown.clip(to_pixels(self.area, canvas.scale))):
            return
        if self._drawn is None or self._drawn[0] != (view, tinted):
            area = FRect((shown.x - left) / wide, (shown.y - top) / tall, shown.w / wide, shown.h / tall)
            self._drawn = (view, tinted), self._overlay.part(area.clip(whole), shown.size, tinted)
        canvas.surface.blit(self._drawn[1], shown)


async def check_picture(app: App, symbol_grid: SymbolGrid, reading: Reading | None) -> Reading:
    """Gives the reading that the person accepts. `reading` is None if the ends or the walls are unclear."""
    options = _wall_choices(symbol_grid)
    walls = reading.walls if reading else options[0]

    def prepare() -> tuple[Maze, Overlay]:
        assert symbol_grid.picture
        maze = reading.level.maze if reading else preview(symbol_grid, walls)
        return maze, Overlay(symbol_grid.picture, maze.matrix)

    while True:
        viewport = PictureViewport(app, *await while_reading(app, prepare))
        if choices := await PicturePicker(app, symbol_grid, viewport, walls, reading):
            break
        reading, walls = None, cycled(options, walls if walls in options else options[0])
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


class PicturePicker(EndPicker[Choices | None]):
    """It answers None to be shown the picture with other walls."""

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
            "Swap wall and floor", "I", partial(self.answer, None), lambda: self._is_unsure
        )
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
