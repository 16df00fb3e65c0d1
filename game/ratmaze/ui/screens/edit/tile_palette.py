"""The row of tiles to paint with. It is made from the table of tiles, one button for each kind."""

from functools import partial

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.maze.tiles import OPEN, TILES, WALL
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.tile_art import tile_picture
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot
from ratmaze.ui.toolkit.commands import cycled
from ratmaze.ui.toolkit.fonts import KEY
from ratmaze.ui.toolkit.layout import cut_left, cut_right

HEIGHT, PADDING, GAP = 46, 5, 4
WIDEST, DIGIT = 56, 14  # a button, and the part of it that shows its key where there is room
DIGITS = "123456789"


def tile_label(number: int) -> str:
    tile = TILES[number]
    variant = tile.flow.arrow if tile.flow is not None else tile.symbol if tile.gives or tile.needs else ""
    return f"{tr(tile.label)} {variant}".strip()


class TilePalette:
    """A kind's variants, such as a current's four ways, show only while that kind is chosen."""

    def __init__(self) -> None:
        self.tile, self.erasing = WALL, False
        self._variants: dict[str, list[int]] = {}
        for number, tile in enumerate(TILES):
            if number != OPEN:  # floor is what erasing paints
                self._variants.setdefault(tile.name, []).append(number)
        self._last_used = {kind: variants[0] for kind, variants in self._variants.items()}
        self.keys = dict(zip(self._variants, DIGITS, strict=False))

    @property
    def kind(self) -> str:
        return TILES[self.tile].name

    def choose(self, tile: int) -> None:
        self.tile, self.erasing = tile, False
        self._last_used[self.kind] = tile

    def choose_kind(self, kind: str) -> None:
        self.choose(self._last_used[kind])

    def next_kind(self) -> None:
        self.choose_kind(cycled(self._variants, self.kind))

    def next_variant(self) -> None:
        self.choose(cycled(self._variants[self.kind], self.tile))

    def toggle_erasing(self) -> None:
        self.erasing = not self.erasing

    def draw(self, canvas: Canvas, strip: FRect, variant_key: str) -> None:
        canvas.box(strip, canvas.theme.panel)
        row = strip.inflate(-2 * PADDING, -2 * PADDING)
        most_variants = max(map(len, self._variants.values()))
        narrow = min(row.h, (row.w - 3 * GAP) / (len(self._variants) + most_variants) - GAP)
        wide = min(WIDEST, (row.w - 3 * GAP - most_variants * (narrow + GAP)) / len(self._variants) - GAP)
        for kind, tile in self._last_used.items():
            self._draw_button(canvas, cut_left(row, wide, GAP), kind, tile, self.keys.get(kind, ""))
        if len(variants := self._variants[self.kind]) > 1 and not self.erasing:
            canvas.box(cut_left(row, 3 * GAP, GAP).inflate(2 - 3 * GAP, -12), canvas.theme.faint, 1)
            for tile in variants:
                self._draw_button(canvas, cut_left(row, narrow, GAP), TILES[tile].symbol, tile, variant_key)

    def _draw_button(self, canvas: Canvas, place: FRect, name: str, tile: int, key: str) -> None:
        about = tr("{tile}: {rule}", tile=tile_label(tile), rule=tr(TILES[tile].rule))
        tip = "  ·  ".join(filter(None, (about if TILES[tile].rule else tile_label(tile), key)))
        canvas.hotspots.append(Hotspot(("tile", name), place.copy(), partial(self.choose, tile), tip=tip))
        lit = tile == self.tile and not self.erasing
        ink = widgets.face(canvas, place, lit, canvas.hovers(place))
        if place.w >= place.h + DIGIT:
            digit = cut_right(place, DIGIT + 2).move(-3, 0)
            canvas.text(key, digit.center, KEY, ink if lit else canvas.theme.dim, CENTRE)
        side = min(place.size) - 8
        canvas.box(FRect(0, 0, side, side).move_to(center=place.center), plain_palette(canvas.theme).floor, 5)
        canvas.image(tile_picture(TILES[tile], round(side * canvas.scale)), place.center)
