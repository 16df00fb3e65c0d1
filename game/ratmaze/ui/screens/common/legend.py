"""Small pictures beside a board: what its marks mean, and what a state holds."""

from collections.abc import Sequence

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import CAT, TILES, Tile
from ratmaze.search.cursor import Cursor
from ratmaze.solvers.events import FILL
from ratmaze.ui.board import tile_art
from ratmaze.ui.board.palette import Palette, plain_palette
from ratmaze.ui.board.scene import EARLIER, SHORTEST_ALONE, TRAIL, TrailStyle
from ratmaze.ui.board.tile_art import tile_picture
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas, Point
from ratmaze.ui.toolkit.fonts import SMALL, Style
from ratmaze.ui.toolkit.layout import cut_left, cut_right

ACROSS = 0b0101  # links to the right and to the left
SWATCH = 20

Entry = tuple[str, str, str]
"""A label, a tile's picture and its floor. With neither of those, it is a remark."""

GAP, TEXT_GAP = 8, 5  # between things, and between a picture and its text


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


def held_things(rules: Rules, state: int, origin: int | None = None) -> list[tuple[Tile, str]]:
    """Each with the text that goes beside it. With an `origin` to count cells from, the cat too."""
    crumbs, keys, cat = rules.holdings(state)
    things = [(tile, "") for tile in TILES if tile.gives and tile.gives in keys]
    if rules.crumbs:
        things.append((next(tile for tile in TILES if tile.crumb), f"{crumbs}/{len(rules.crumbs)}"))
    if rules.has_cat and origin is not None:
        place = rules.maze.cell(cat).label(origin)
        things.append((TILES[CAT], place))
    return things


def draw_things(
    canvas: Canvas, row: FRect, things: list[tuple[Tile, str]], size: float, style: Style, ink: str
) -> None:
    """At the right of the row, which keeps the rest. They shrink if they must."""
    gaps = sum(GAP + TEXT_GAP * bool(text) for _, text in things) - GAP
    wanted = sum(size + canvas.measure(text, style) for _, text in things)
    if things and wanted + gaps > row.w:
        share = max(row.w - gaps, row.w / 2) / wanted
        size, style = size * share, style._replace(size=int(2 * style.size * share) / 2)
    for number, (tile, text) in enumerate(reversed(things)):
        cut_right(row, GAP if number else 0)
        if text:
            cut_right(row, canvas.text(text, row.midright, style, ink, RIGHT) + TEXT_GAP)
        draw_tile(canvas, cut_right(row, size).center, tile, size)


def draw_tile(canvas: Canvas, centre: Point, tile: Tile, size: float) -> None:
    if tile.cat:
        canvas.picture("cat-face", centre, size)
    else:
        square = FRect(0, 0, size, size).move_to(center=centre)
        canvas.box(square, plain_palette(canvas.theme).floor, size / 4)
        canvas.image(tile_picture(tile, round(size * canvas.scale)), centre)
