"""Numbered arrows over the board, for a solver's order and for a hint's moves."""

from functools import lru_cache

from pygame import Surface

from ratmaze.maze.directions import Direction, Order
from ratmaze.ui.board.camera import View
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Point
from ratmaze.ui.toolkit.fonts import Style

INK, PAPER, FIRST = "#2a2233", "#fffaf0", "#ffc23c"  # the same on every board
SMALLEST_NUMBERED = 20  # units
SMALLEST_SIGN, LARGEST_SIGN = 26, 40  # round a rat


def draw_sign(canvas: Canvas, at: Point, way: Direction, number: int, size: float) -> None:
    canvas.image(_arrow(round(size * canvas.scale), way, FIRST if number == 1 else PAPER), at)
    if size >= SMALLEST_NUMBERED:
        canvas.text(str(number), at, Style(round(0.42 * size), bold=True), INK, CENTRE)


def draw_order(canvas: Canvas, view: View, order: Order, rat: Point) -> None:
    """A numbered arrow on each side of the rat, which is at that row and column."""
    cell = view.cell / canvas.scale
    size = min(LARGEST_SIGN, max(SMALLEST_SIGN, 0.5 * cell))
    x, y = (pixels / canvas.scale for pixels in view.centre_of(*rat))
    reach = max(0.42 * cell, 8) + 0.36 * size
    for number, way in enumerate(order, 1):
        at = x + way.delta[1] * reach, y + way.delta[0] * reach
        draw_sign(canvas, at, way, number, size)


@lru_cache(32)
def _arrow(size: int, way: Direction, colour: str) -> Surface:
    arrow = (
        f'<path d="M24 22H60L95 50L60 78H24Z" transform="rotate({90 * way} 50 50)" fill="{colour}" '
        f'stroke="{INK}" stroke-width="5" stroke-linejoin="round"/>'
    )
    return art.shapes(arrow, (size, size), (100, 100))
