"""What the marks on a board mean."""

from collections.abc import Sequence

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.search.cursor import Cursor
from ratmaze.solvers.events import FILL
from ratmaze.ui.board import tile_art
from ratmaze.ui.board.palette import Palette, plain_palette
from ratmaze.ui.board.scene import EARLIER, SHORTEST_ALONE, TRAIL, TrailStyle
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import Canvas, Point
from ratmaze.ui.toolkit.fonts import SMALL
from ratmaze.ui.toolkit.layout import cut_left

ACROSS = 0b0101  # links to the right and to the left
SWATCH = 20

Entry = tuple[str, str, str]
"""A label, a tile's picture and its floor. With neither of those, it is a remark."""


def strand(style: TrailStyle, palette: Palette) -> str:
    return tile_art.trail(ACROSS, style._replace(lane=0, width=style.width + 4), palette)


def swatch(canvas: Canvas, centre: Point, svg: str, floor: str = "") -> None:
    square = FRect(0, 0, SWATCH + 4, SWATCH).move_to(center=centre)
    canvas.box(square, floor or plain_palette(canvas.theme).floor, 4)
    canvas.image(art.layer(svg, round(SWATCH * canvas.scale)), centre)


def search_legend(palette: Palette, cursors: Sequence[Cursor], shortest: bool) -> list[Entry]:
    queues = not all(cursor.trace.solver.walks for cursor in cursors)
    fills = any(cursor.trace.tally.count(FILL) for cursor in cursors)
    dotted = tr("visited") if queues else tr("filled or abandoned") if fills else tr("abandoned")
    entries = (
        [
            (
                tr("cheapest") if cursors[0].trace.maze.weighted else tr("shortest"),
                strand(SHORTEST_ALONE, palette),
                "",
            )
        ]
        if shortest
        else []
    )
    entries.append((tr("route") if queues else tr("on the stack"), strand(TRAIL, palette), ""))
    if any(cursor.rules.has_items and (shortest or cursor.trace.solver.walks) for cursor in cursors):
        entries.append((tr("before the last item"), strand(EARLIER, palette), ""))
    if cursors[0].rules.layered:
        dotted = tr("{marked} in this state", marked=dotted)
    if not all(cursor.trace.solver.unmarks for cursor in cursors):
        entries.append((dotted, tile_art.dots(ACROSS, TRAIL, palette), palette.abandoned_floor))
    if queues:
        entries.append((tr("waiting"), tile_art.waiting(palette), ""))
    return entries


def draw_legend(canvas: Canvas, row: FRect, entries: Sequence[Entry]) -> None:
    """Those that do not fit are left out."""
    for label, svg, floor in entries:
        indent = SWATCH + 8 if svg or floor else 0
        width = indent + canvas.measure(label, SMALL)
        if width > row.w:
            return
        place = cut_left(row, width, 14)
        if indent:
            swatch(canvas, (place.x + SWATCH / 2, place.centery), svg, floor)
        canvas.text(label, (place.x + indent, place.centery), SMALL, canvas.theme.dim if indent else "")
