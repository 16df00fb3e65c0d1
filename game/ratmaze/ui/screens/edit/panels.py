"""Around and over the editor's board: the tiles to paint with, the buttons, the verdict and the guides."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Rect

from ratmaze.editing.check import Check
from ratmaze.editing.region import Region
from ratmaze.editing.stroke import Mirror
from ratmaze.i18n import tr
from ratmaze.maze.grid import Maze
from ratmaze.maze.tiles import OPEN, TILES, WALL
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.tile_art import tile_picture
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, RIGHT, Canvas, Hotspot
from ratmaze.ui.toolkit.commands import Command, cycled
from ratmaze.ui.toolkit.fonts import BODY, CODE, KEY, STRONG
from ratmaze.ui.toolkit.layout import columns, cut_left, cut_right, cut_top

PALETTE_HEIGHT, TILE_PADDING, TILE_GAP = 46, 5, 4
WIDEST, DIGIT = 56, 14  # a button, and the part of it that shows its key where there is room
DIGITS = "123456789"

HEAD, PADDING, GAP = 24, 10, 6

DASH, DASH_WIDTH = 7, 2.5  # units
TINT = 45  # of 255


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
        row = strip.inflate(-2 * TILE_PADDING, -2 * TILE_PADDING)
        most_variants = max(map(len, self._variants.values()))
        narrow = min(row.h, (row.w - 3 * TILE_GAP) / (len(self._variants) + most_variants) - TILE_GAP)
        wide = min(
            WIDEST,
            (row.w - 3 * TILE_GAP - most_variants * (narrow + TILE_GAP)) / len(self._variants) - TILE_GAP,
        )
        for kind, tile in self._last_used.items():
            self._draw_button(canvas, cut_left(row, wide, TILE_GAP), kind, tile, self.keys.get(kind, ""))
        if len(variants := self._variants[self.kind]) > 1 and not self.erasing:
            canvas.box(
                cut_left(row, 3 * TILE_GAP, TILE_GAP).inflate(2 - 3 * TILE_GAP, -12), canvas.theme.faint, 1
            )
            for tile in variants:
                self._draw_button(
                    canvas, cut_left(row, narrow, TILE_GAP), TILES[tile].symbol, tile, variant_key
                )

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


class Section(NamedTuple):
    heading: str
    rows: Sequence[Sequence[Command]]  # a row of more than two shows icons


def draw_toolbox(canvas: Canvas, side: FRect, sections: Sequence[Section], lit: Sequence[Command]) -> None:
    side, rows = side.copy(), sum(len(section.rows) for section in sections)
    row_height = min(46, (side.h - len(sections) * (HEAD + PADDING + GAP) + GAP) / rows)
    for section in sections:
        panel = cut_top(side, HEAD + PADDING + len(section.rows) * row_height, GAP)
        canvas.box(panel, canvas.theme.panel)
        body = panel.inflate(-2 * PADDING, -PADDING)
        widgets.heading(canvas, tr(section.heading), cut_top(body, HEAD).move(4, 0).midleft)
        for commands in section.rows:
            draw = widgets.icon_button if len(commands) > 2 else widgets.button
            for command, place in zip(
                commands, columns(cut_top(body, row_height - GAP, GAP), len(commands)), strict=True
            ):
                draw(canvas, place, command, command in lit)


def describe(check: Check, maze: Maze, origin: int) -> str:
    """What follows the verdict."""
    if check.obstacle:
        sentence, cell = check.obstacle
        return tr(sentence, cell=cell.label(origin) if cell else "")
    facts = []
    if check.shortest is not None and maze.plain:
        facts.append(tr("shortest: {moves} moves", moves=check.shortest))
    elif check.shortest is not None:
        facts.append(tr("least cost: {cost}", cost=check.shortest))
    if check.surprises is not None:
        facts.append(tr("surprises: {count}", count=check.surprises))
    steps = check.solver_steps
    facts.append(tr("Checking…") if steps is None else tr("stack solver: {steps} steps", steps=steps))
    return "  ·  ".join(facts)


def draw_status(
    canvas: Canvas, panel: FRect, check: Check | None, facts: str, progress: float | None, where: str
) -> None:
    theme = canvas.theme
    canvas.box(panel, theme.panel)
    line = panel.inflate(-28, 0)
    if line.w > 560:
        canvas.text(where, cut_right(line, 110).midright, CODE, theme.dim, RIGHT)
    if check is None:
        cut_left(line, canvas.text(tr("Checking…"), line.midleft, BODY, theme.dim), 12)
        widgets.meter(canvas, FRect(line.x, line.centery - 3, 140, 6), progress or 0.5, theme.faint)
        return
    solvable = check.shortest is not None
    ink = theme.good if solvable else theme.bad
    canvas.icon("tick" if solvable else "warning", cut_left(line, 18, 8).center, ink, 18)
    cut_left(line, canvas.text(tr("Solvable") if solvable else tr("No route"), line.midleft, STRONG, ink), 14)
    canvas.text(facts, line.midleft, BODY if line.w > 380 else BODY._replace(size=12.5), room=line.w)


def draw_marquee(canvas: Canvas, view: View, region: Region) -> None:
    x, y = view.centre_of(region.top - 0.5, region.left - 0.5)
    box = Rect(round(x), round(y), round(region.cols * view.cell), round(region.rows * view.cell))
    shown = box.clip(view.area)
    tint = pygame.Surface(shown.size)
    tint.fill(canvas.theme.accent)
    tint.set_alpha(TINT)
    canvas.surface.blit(tint, shown)
    for edge in (box.top, box.bottom):
        _dashes(canvas, view, Rect(box.left, edge, box.w, 0))
    for edge in (box.left, box.right):
        _dashes(canvas, view, Rect(edge, box.top, 0, box.h))


def draw_axes(canvas: Canvas, view: View, maze: Maze, mirror: Mirror) -> None:
    board = view.outline(maze)
    if mirror.left_right:
        _dashes(canvas, view, Rect(board.centerx, board.top, 0, board.h))
    if mirror.top_bottom:
        _dashes(canvas, view, Rect(board.left, board.centery, board.w, 0))


def _dashes(canvas: Canvas, view: View, line: Rect) -> None:
    """In two colours, so that it shows on floor and walls alike."""
    width, dash = round(DASH_WIDTH * canvas.scale), round(DASH * canvas.scale)
    strip = line.inflate(width, width).clip(view.area)
    canvas.surface.fill(canvas.theme.on_accent, strip)
    for along in range(0, max(strip.size), 2 * dash):
        x, y = (along, 0) if line.w else (0, along)
        canvas.surface.fill(canvas.theme.accent, Rect(strip.x + x, strip.y + y, dash, dash).clip(strip))
