"""Trails drawn a move at a time, over the tiles: a diagonal move touches four cells, so no tile holds it."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import numpy as np
from pygame import Surface

from ratmaze.maze.directions import ALL_DIRECTIONS, Direction
from ratmaze.maze.grid import Grid
from ratmaze.search.marks import Marks
from ratmaze.ui.board import tile_art
from ratmaze.ui.board.camera import View, Window
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import TrailStyle
from ratmaze.ui.toolkit import art

STRAIGHT, DIAGONAL = 0x0F, 0xF0  # the bits of a mark
SMALLEST_DETAILED = 14  # pixels a cell; below it, dots and edges are less than a pixel wide
LANE = 0.7, 0.3  # across and down: along none of the eight directions, so that it is beside them all


def draw_trails(
    surface: Surface, view: View, window: Window, trails: Sequence[tuple[TrailStyle, Marks]], palette: Palette
) -> None:
    """The marks are those of the window."""
    detailed = view.cell >= SMALLEST_DETAILED
    for style, (trail, abandoned, _) in trails:
        if abandoned is not None and detailed:
            dots = partial(_dots, tile_art.dot_colour(style, palette))
            draw_links(surface, view, window, abandoned & ~trail, dots)
    for style, marks in sorted(trails, key=lambda trail: abs(trail[0].lane)):  # lanes overlap the middle
        spans = ((0.1, 0.4), (0.6, 0.9)) if style.dashed else ((0, 1),)
        coats = tile_art.strokes(style, palette)
        if style.lane or not window.maze.plain:
            coats.insert(0, (tile_art.CASING, style.width + 7))
        for colour, width in coats if detailed else [(style.colour(palette), style.width * 3 // 2)]:
            draw_links(surface, view, window, marks.trail, partial(line, colour, width, spans, style.lane))


def draw_links(
    surface: Surface, view: View, window: Window, entries: Grid, shape: Callable[[Direction], str]
) -> None:
    """For each way in which a cell was entered, a shape that leads back from the cell's middle at (0, 0)."""
    size = int(view.cell)
    left, top = view.left + (window.cols.start - 1) * size, view.top + (window.rows.start - 1) * size
    for way in ALL_DIRECTIONS:
        down, across = np.nonzero(entries & 1 << way)
        if len(down):
            picture, (x, y) = _picture(shape(way.opposite), size)
            places = zip((left + x + across * size).tolist(), (top + y + down * size).tolist(), strict=True)
            surface.fblits([(picture, place) for place in places])


@lru_cache(256)
def _picture(shape: str, size: int) -> tuple[Surface, tuple[int, int]]:
    """With no blank margin, and so with its offset from the cell's corner."""
    whole = art.shapes(f'<g transform="translate(150 150)">{shape}</g>', (3 * size, 3 * size), (300, 300))
    used = whole.get_bounding_rect()
    return whole.subsurface(used).copy(), (used.x - size, used.y - size)


def line(colour: str, width: int, spans: Sequence[tuple[float, float]], lane: int, way: Direction) -> str:
    """Each span is from one share of the move to another."""
    (down, across), (x, y) = way.delta, (lane * share for share in LANE)
    spots = [(round(x + 100 * across * far), round(y + 100 * down * far)) for span in spans for far in span]
    return tile_art.dashes(spots, colour, width)


def _dots(colour: str, way: Direction) -> str:
    down, across = way.delta
    gaps = 5 if down and across else 4
    return tile_art.circles(
        [(100 * across * n // gaps, 100 * down * n // gaps) for n in range(gaps + 1)], colour
    )
