"""What Outwit draws over the board: the solver's order, and the gaps that the player has made."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface

from ratmaze.maze.directions import Direction, Order
from ratmaze.maze.grid import Cell
from ratmaze.ui.board.camera import View
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Point
from ratmaze.ui.toolkit.fonts import Style

INK, PAPER, FIRST, RUBBLE = "#2a2233", "#fffaf0", "#ffc23c", "#8a5a3c"  # the same on every board
SMALLEST_SIGN, LARGEST_SIGN = 26, 40  # units


def draw_overlays(canvas: Canvas, view: View, order: Order, rat: Point, gaps: Sequence[Cell]) -> None:
    """`rat` is a row and a column."""
    with canvas.clipped(view.area):
        for cell in gaps:
            rubble = _rubble(max(6, round(view.cell)))
            canvas.surface.blit(rubble, rubble.get_rect(center=view.centre_of(*cell)))
        _draw_order(canvas, view, order, rat)


def _draw_order(canvas: Canvas, view: View, order: Order, rat: Point) -> None:
    """A numbered arrow on each side of the rat."""
    cell = view.cell / canvas.scale
    size = min(LARGEST_SIGN, max(SMALLEST_SIGN, 0.5 * cell))
    x, y = (pixels / canvas.scale for pixels in view.centre_of(*rat))
    reach = max(0.42 * cell, 8) + 0.36 * size
    for number, way in enumerate(order, 1):
        at = x + way.delta[1] * reach, y + way.delta[0] * reach
        canvas.image(_sign(round(size * canvas.scale), way, FIRST if number == 1 else PAPER), at)
        canvas.text(str(number), at, Style(round(0.42 * size), bold=True), INK, CENTRE)


@lru_cache(32)
def _sign(size: int, way: Direction, colour: str) -> Surface:
    arrow = (
        f'<path d="M24 22H60L95 50L60 78H24Z" transform="rotate({90 * way} 50 50)" fill="{colour}" '
        f'stroke="{INK}" stroke-width="5" stroke-linejoin="round"/>'
    )
    return art.shapes(arrow, (size, size), (100, 100))


@lru_cache(8)
def _rubble(size: int) -> Surface:
    """The stones lie in the corners, clear of the trail."""
    body = (
        f'<rect x="5" y="5" width="90" height="90" rx="8" fill="none" stroke="{RUBBLE}" '
        'stroke-width="4" stroke-dasharray="11 8"/>'
        f'<path fill="{RUBBLE}" d="M12 16l15-4 5 12-13 7z M72 13l14 3-3 12-9-3z M13 74l11-4 6 14-15 3z '
        'M68 76l13-8 8 13-14 7z M62 84l4-1 1 6-6 0z M14 33l6 1-2 5-5-2z"/>'
    )
    return art.shapes(body, (size, size), (100, 100))
