"""What helps a player along: a hint's arrows, and the rules of the level's tiles."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import heading
from ratmaze.maze.grid import Cell
from ratmaze.maze.tiles import Tile
from ratmaze.ui.app import App
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.signs import draw_sign
from ratmaze.ui.dialogs.dialog import Dialog
from ratmaze.ui.screens.common.legend import draw_tile
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Action, Command
from ratmaze.ui.toolkit.fonts import STRONG
from ratmaze.ui.toolkit.layout import cut_left, cut_top

SMALLEST_SIGN, LARGEST_SIGN = 12, 46  # units
LANE = 0.22  # cells to the side, for a move that the hint also makes the other way
PICTURE, ROW = 44, 72


def draw_hint(canvas: Canvas, view: View, cells: Sequence[Cell], tiles_per_cell: int) -> None:
    """An arrow on each edge that the moves cross. It stops before a move that would hide an earlier one."""
    moves = list(pairwise(cells[::tiles_per_cell]))
    moves = moves[: next((place for place, move in enumerate(moves) if move in moves[:place]), None)]
    size = min(LARGEST_SIGN, max(SMALLEST_SIGN, 0.62 * tiles_per_cell * view.cell / canvas.scale))
    with canvas.clipped(view.area):
        for number, (here, there) in enumerate(moves, 1):
            down, across = there.row - here.row, there.col - here.col
            lane = LANE * ((there, here) in moves)
            x, y = view.centre_of(here.row + down / 2 + lane * across, here.col + across / 2 - lane * down)
            draw_sign(canvas, (x / canvas.scale, y / canvas.scale), heading(down, across), number, size)


def draw_tiles(canvas: Canvas, strip: FRect, tiles: Sequence[Tile], explain: Command) -> None:
    """A row of them, after the button that gives their rules."""
    button = cut_left(strip, widgets.button_width(canvas, explain), 10)
    widgets.button(canvas, button.inflate(0, 34 - button.h), explain, flat=True)
    for tile in tiles[: int(strip.w / 32)]:
        draw_tile(canvas, cut_left(strip, 26, 6).center, tile, 26)


class TileRules(Dialog):
    width = 600

    def __init__(self, app: App, tiles: Sequence[Tile]) -> None:
        super().__init__(app, tr("Rules"), phrase("Close"))
        self._tiles = tiles
        self.default, self.dismiss.keys = self.dismiss, (Action.CONFIRM, Action.CANCEL, "I")

    def body_height(self, canvas: Canvas, width: float) -> float:
        return ROW * len(self._tiles)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        height = body.h / len(self._tiles)
        for tile in self._tiles:
            row = cut_top(body, height)
            draw_tile(canvas, cut_left(row, PICTURE, 14).move(0, -6).center, tile, PICTURE)
            canvas.text(tr(tile.label), cut_top(row, 22).midleft, STRONG)
            canvas.paragraph(tr(tile.rule), row, colour=canvas.theme.dim)
