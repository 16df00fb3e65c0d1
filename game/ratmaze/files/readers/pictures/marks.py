"""Reading a grid that has been drawn on in colour: a route, a scribble, or cells that a search filled in.

Colour that leaves paper showing is a mark on the floor. Colour that fills the place of a wall may be a
wall, unless it is part of one unbranched line that runs as a route would.
"""

from dataclasses import replace

import numpy as np

from ratmaze.files.readers.pictures import Bytes, Floats, Indices, Mask
from ratmaze.files.readers.pictures.lattice import Axis
from ratmaze.files.readers.pictures.regions import label_regions
from ratmaze.files.readers.pictures.tiles import (
    DARKEST_FLOOR,
    LARGEST_SPECK,
    SOLID_SPOT,
    Tiles,
    beside,
    drawn,
    is_blocks,
    most_within,
    read_tiles,
    set_posts,
    tile_areas,
    tile_means,
    tile_middles,
    tile_sizes,
    uses_most_lines,
)
from ratmaze.files.readers.pictures.tones import Tones

LEAST_MARK = 0.04  # of a tile's middle
LEAST_PAPER = 0.25  # that shows beside a mark
LEAST_WALL = 0.5  # that shows of a wall which a mark crosses
MOST_STRAY_INK = 0.2  # of a marked tile; more may be what is left of a wall
LEAST_UNLIKE = 30  # of 255, between a fill and a line that shows beside it
FAINTEST_LINE = 12
FRINGE = 2  # pixels by which blur spreads a colour
LONGEST_SPOTS = 6  # tiles that two spots side by side may reach across


def read_tiles_and_marks(tones: Tones, rows: Axis, cols: Axis) -> Tiles | None:
    if not tones.coloured.any():
        return read_tiles(tones, rows, cols)
    plain = _with_fills_shrunk(tones, rows, cols) if rows.has_lines else tones
    is_drawn_on = _has_long_mark(plain, rows, cols)
    tiles = None if is_drawn_on else read_tiles(plain, rows, cols)
    if is_drawn_on or (tiles and np.count_nonzero(tiles.spots) > 2):
        tiles = _read_marked_tiles(plain, rows, cols)
    return replace(tiles, coloured=tones.coloured) if tiles and plain is not tones else tiles


def _with_fills_shrunk(tones: Tones, rows: Axis, cols: Axis) -> Tones:
    """Each cell that is filled with colour becomes a spot in its middle, clear of the lines round it.

    Only if those lines show: they must be darker than the fill, and not have been painted over.
    """
    cells, posts = _cells_and_posts(rows, cols)
    covered = tile_areas(tones.coloured, rows, cols) > SOLID_SPOT * tile_sizes(rows, cols)
    if not (filled := cells & covered).any():
        return tones
    heights, widths = np.diff(rows.pixel_edges), np.diff(cols.pixel_edges)
    levels = [_whole_means(level, rows, cols) for level in (tones.shade, *tones.hues)]
    fills = [most_within(level * filled, 1) for level in levels]
    line_shade = most_within(fills[0], 1) + LEAST_UNLIKE  # a fill may spill into the next cell
    is_line = tones.shade > line_shade.repeat(widths, 1).repeat(heights, 0)
    is_fill = np.all([abs(level - fill) < LEAST_UNLIKE for level, fill in zip(levels, fills, strict=True)], 0)
    is_painted_over = posts & beside(filled) & is_fill & beside(levels[0] > fills[0] + LEAST_UNLIKE)
    is_grey = np.all([abs(level - 128) < FAINTEST_LINE for level in levels[1:]], axis=0)
    is_pale = is_grey & (levels[0] > FAINTEST_LINE) & (levels[0] <= fills[0] + LEAST_UNLIKE)
    if (is_pale & ~cells & ~posts & beside(filled)).any():
        return tones
    if is_painted_over.any() or fills[0].max() + LEAST_UNLIKE > np.quantile(tones.shade[tones.ink], 0.75):
        return tones
    # Colour on a line stays if it joins two filled cells, or is another colour and so may be a wall.
    stays = covered & ~cells & ~posts & ((_neighbours(filled) == 2) | (~is_fill & (levels[0] > LEAST_UNLIKE)))
    near = drawn(filled | beside(filled), heights, widths)
    for _ in range(FRINGE):
        near |= beside(near)
    kept = drawn(stays, heights, widths)
    near &= ~(kept | beside(kept) & tones.coloured & ~is_line)  # a line of one pixel would pass for a speck
    middles = drawn(filled, heights, widths) & np.outer(*map(_in_middles, (rows, cols)))
    is_line &= near
    wiped = near & ~middles & ~is_line & (tones.coloured | drawn(filled, heights, widths))
    return Tones(tones.shade * ~wiped, tones.coloured & ~wiped & ~is_line, tones.hues)


def _whole_means(levels: Bytes, rows: Axis, cols: Axis) -> Indices:
    sums = np.add.reduceat(levels, rows.pixel_edges[:-1], dtype=np.intp)
    sizes = np.outer(np.diff(rows.pixel_edges), np.diff(cols.pixel_edges))
    return np.asarray(np.add.reduceat(sums, cols.pixel_edges[:-1], axis=1) // sizes.clip(1))


def _in_middles(axis: Axis) -> Mask:
    bounds_passed = np.searchsorted(np.ravel(axis.middles(), "F"), np.arange(axis.length), "right")
    return np.asarray(bounds_passed % 2 == 1)


def _cells_and_posts(rows: Axis, cols: Axis) -> tuple[Mask, Mask]:
    """Among thin walls, the tiles that are always floor, and those where lines would cross."""
    cells, posts = np.zeros((2, len(rows.edges) - 1, len(cols.edges) - 1), bool)
    cells[1::2, 1::2] = posts[::2, ::2] = bool(rows.wall)
    return cells, posts


def _has_long_mark(tones: Tones, rows: Axis, cols: Axis) -> bool:
    if np.count_nonzero(tones.coloured) <= 2:
        return False
    labels = label_regions(_share(tones.coloured, rows, cols) > 2 * LEAST_MARK)
    largest = labels == np.bincount(labels[labels > 0], minlength=2).argmax()
    if not labels.any() or (rows.wall and np.count_nonzero(largest[1::2, 1::2]) <= 2):
        return False
    return bool(np.ptp(np.argwhere(largest), axis=0).sum() > LONGEST_SPOTS)


def _read_marked_tiles(tones: Tones, rows: Axis, cols: Axis) -> Tiles | None:
    """None unless each tile is plainly wall or floor, apart from its colour."""
    if cols.pitch > LARGEST_SPECK:
        tones = tones.without_specks
    colour, is_tinted = tones.coloured, tones.coloured | beside(tones.coloured)
    cells, posts = _cells_and_posts(rows, cols)
    if rows.has_lines:  # JPEG greys a mark's edge, which is then no line
        between = np.outer(rows.between_lines(), cols.between_lines())
        ink = tones.ink & ~((is_tinted | beside(is_tinted)) & between)
    else:
        ink = tones.ink
    inked = _share(ink, rows, cols)
    paper = 1 - _share((tones.shade > DARKEST_FLOOR) | colour, rows, cols)
    walls = (inked >= LEAST_WALL) & (paper == 0)
    marks = (_share(colour, rows, cols) > LEAST_MARK) & ~walls & ~posts
    stray = _share(ink & ~is_tinted, rows, cols) if cols.pitch > LARGEST_SPECK else inked
    is_clear = np.where(marks | beside(marks), stray < LEAST_MARK, paper == 1)
    solid = marks & (paper < LEAST_PAPER) & ~cells
    may_hide_wall = solid & (tile_areas(ink, rows, cols) > MOST_STRAY_INK * tile_sizes(rows, cols))
    if (~(walls | is_clear | posts) | may_hide_wall | (walls & cells)).any():
        return None
    if rows.wall:
        set_posts(walls)
    if route_tips(marks) and _runs_as_a_route(marks, walls):
        solid[:] = False
    tiles = Tiles(walls, marks, solid, colour, rows, cols, is_drawn_on=True)
    if rows.wall:
        return tiles if uses_most_lines(walls) else None
    unmarked = replace(tiles, spots=np.zeros_like(marks))  # no line may part two marked tiles either
    return tiles if walls.any() and is_blocks(unmarked, tones) else None


def route_tips(marks: Mask) -> list[tuple[int, int]]:
    """The two end tiles, if the marks are one line that neither forks nor touches itself."""
    neighbours = _neighbours(marks)[marks]
    if label_regions(marks).max() != 1 or neighbours.max() > 2 or np.count_nonzero(neighbours < 2) != 2:
        return []
    return [(row, col) for row, col in np.argwhere(marks)[neighbours < 2].tolist()]


def _runs_as_a_route(marks: Mask, walls: Mask) -> bool:
    """Between walls, or else from border to border. A coloured wall has floor on both sides."""
    on_border = np.count_nonzero(marks) - np.count_nonzero(marks[1:-1, 1:-1])
    other_gaps = np.count_nonzero(~(walls | marks)) - np.count_nonzero(~(walls | marks)[1:-1, 1:-1])
    return bool(_neighbours(walls)[marks].mean() > 1 or (on_border == 2 and not other_gaps))


def _neighbours(tiles: Mask) -> Indices:
    """How many of these lie above, below or beside each tile."""
    near = np.pad(tiles, 1).astype(np.intp)
    return near[:-2, 1:-1] + near[2:, 1:-1] + near[1:-1, :-2] + near[1:-1, 2:]


def _share(pixels: Mask, rows: Axis, cols: Axis) -> Floats:
    """Of each tile's middle; or of a line's length."""
    return tile_means(*tile_middles(pixels * np.uint8(255), rows, cols)) / 255
