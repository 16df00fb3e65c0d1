"""Numbered arrows over the board, for a solver's order and for a hint's moves."""

from functools import lru_cache

from pygame import Surface

from ratmaze.maze.directions import Direction
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Point
from ratmaze.ui.toolkit.fonts import Style

INK, PAPER, FIRST = "#2a2233", "#fffaf0", "#ffc23c"  # the same on every board
SMALLEST_NUMBERED = 20  # units


def draw_sign(canvas: Canvas, at: Point, way: Direction, number: int, size: float) -> None:
    canvas.image(_arrow(round(size * canvas.scale), way, FIRST if number == 1 else PAPER), at)
    if size >= SMALLEST_NUMBERED:
        canvas.text(str(number), at, Style(round(0.42 * size), bold=True), INK, CENTRE)


@lru_cache(32)
def _arrow(size: int, way: Direction, colour: str) -> Surface:
    arrow = (
        f'<path d="M24 22H60L95 50L60 78H24Z" transform="rotate({90 * way} 50 50)" fill="{colour}" '
        f'stroke="{INK}" stroke-width="5" stroke-linejoin="round"/>'
    )
    return art.shapes(arrow, (size, size), (100, 100))
