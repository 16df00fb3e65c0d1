"""What a state holds, as a row of small pictures: its keys, its crumbs, and where its cat is."""

from pygame import FRect

from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import CAT, TILES, Tile
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.tile_pictures import tile_picture
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import Style
from ratmaze.ui.toolkit.layout import cut_right

GAP, TEXT_GAP = 8, 5  # between things, and between a picture and its text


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
        place, pixels = cut_right(row, size), round(size * canvas.scale)
        if tile.cat:
            canvas.image(art.picture("art/cat-face", pixels), place.center)
        else:
            canvas.box(place.inflate(0, size - place.h), plain_palette(canvas.theme).floor, size / 4)
            canvas.image(tile_picture(tile, pixels), place.center)
