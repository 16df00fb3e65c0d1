"""What a state holds, as a row of small pictures: its keys, its crumbs, and where its cat is."""

from pygame import FRect

from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import TILES, Tile
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.tile_pictures import tile_picture
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import Style
from ratmaze.ui.toolkit.layout import cut_right


def held_things(rules: Rules, state: int, origin: int | None = None) -> list[tuple[Tile, str]]:
    """Each with the text that goes beside it. With an `origin` to count cells from, the cat too."""
    crumbs, keys, cat = rules.holdings(state)
    things = [(tile, "") for tile in TILES if tile.gives and tile.gives in keys]
    if rules.crumbs:
        things.append((next(tile for tile in TILES if tile.crumb), f"{crumbs}/{len(rules.crumbs)}"))
    if rules.has_cat and origin is not None:
        place = rules.maze.cell(cat).label(origin).strip("()").replace(" ", "")
        things.append((next(tile for tile in TILES if tile.cat), place))
    return things


def draw_things(
    canvas: Canvas, row: FRect, things: list[tuple[Tile, str]], size: float, style: Style, ink: str
) -> None:
    """At the right of the row, which keeps the rest. They shrink if they must."""
    wanted = sum(size + canvas.measure(text, style) + 3 * bool(text) for _, text in things)
    if wanted > row.w:
        size, style = size * row.w / wanted, style._replace(size=int(2 * style.size * row.w / wanted) / 2)
    for tile, text in reversed(things):
        if text:
            cut_right(row, canvas.text(text, (row.right - 3, row.centery), style, ink, RIGHT) + 3)
        place = cut_right(row, size)
        canvas.box(place.inflate(-1, size - 1 - place.h), plain_palette(canvas.theme).floor, size / 4)
        canvas.image(tile_picture(tile, round(size * canvas.scale)), place.center)
