"""Reading the tiles on one grid, and checking them by drawing them back over the picture."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ratmaze.files.readers.pictures import Bytes, Floats, Indices, Mask
from ratmaze.files.readers.pictures.lattice import Axis
from ratmaze.files.readers.pictures.tones import INK, Tones

DARKEST_FLOOR = 80  # a tile's mean shade, of 255
PALEST_BLOCK, PALEST_LINE = 175, 115
PLAIN_LINE = 128  # the shade from which a line between blocks counts
LEAST_SPOT = 0.04  # of a tile's middle
LARGEST_SPECK = 4  # pixels; in cells no wider than this, a speck of colour is a spot
SOLID_SPOT = 0.85  # of a whole tile; more than a disc can cover
MOST_TOUCH = 0.6  # of an opening's width
MOST_REPEATS = 2  # rows that are the same as the row above, in a picture of one pixel to a cell
MOST_SAMPLES = 24  # across a tile


@dataclass(frozen=True)
class Tiles:
    walls: Mask
    spots: Mask
    solid: Mask  # the spots that have a wall's place and shape
    coloured: Mask  # pixels, not tiles
    rows: Axis
    cols: Axis
    is_drawn_on: bool = False  # `spots` is then every tile that holds colour


def read_tiles(tones: Tones, rows: Axis, cols: Axis) -> Tiles | None:
    """None unless the middle of every tile is plainly all wall, all floor, or a coloured spot."""
    if cols.pitch > LARGEST_SPECK:
        tones = tones.without_specks
    shade, has_lines = tones.plain_shade, rows.has_lines or cols.has_lines
    if has_lines and tones.coloured.any():  # JPEG greys a spot's edge, which is then no line
        near = beside(tones.coloured)
        shade = shade * ~((near | beside(near)) & np.outer(rows.between_lines(), cols.between_lines()))
    shade, heights, widths = tile_middles(shade, rows, cols)
    mean, spots = tile_means(shade, heights, widths), _spots(tones, rows, cols)
    walls = (mean > INK) & ~spots
    unchecked = spots.copy()
    if has_lines:
        ink_share = tile_means((shade > INK) * np.uint8(255), heights, widths) / 255
        touched = _may_be_touched(spots) & (ink_share < MOST_TOUCH)
        walls &= ~touched
        unchecked |= touched
        set_posts(walls)
        unchecked[::2, ::2] = True
    faint = (mean > DARKEST_FLOOR) & (mean < (PALEST_LINE if has_lines else PALEST_BLOCK))
    differs = np.where(drawn(walls, heights, widths), shade <= DARKEST_FLOOR, shade > INK)
    if (faint & ~unchecked).any():
        return None
    if differs.any() and (differs & ~drawn(unchecked, heights, widths)).any():
        return None
    tiles = Tiles(walls, spots, _solid(spots, tones, rows, cols), tones.coloured, rows, cols)
    if rows.wall and not _is_thin_walled(tiles, tones):
        return None
    if has_lines and spots.any() and _may_hide_a_line(tones, ink_share, touched, spots, rows, cols):
        return None
    return tiles if has_lines or is_blocks(tiles, tones) else None


def tile_middles(pixels: Bytes, rows: Axis, cols: Axis) -> tuple[Bytes, Indices, Indices]:
    """The picture without the rims of its tiles, and the heights and widths that are left."""
    pixels, heights = _middle_rows(pixels, rows)
    pixels, widths = _middle_rows(pixels.T, cols)
    return pixels.T, heights, widths


def _middle_rows(pixels: Bytes, axis: Axis) -> tuple[Bytes, Indices]:
    first, after = axis.middles()
    sizes = after - first
    if sizes.sum() == axis.length:
        return pixels, sizes
    kept = np.repeat(first - (sizes.cumsum() - sizes), sizes) + np.arange(sizes.sum())
    if not axis.has_lines:
        return pixels[kept], sizes
    # A line may be a pixel off its place, so all that lies between two middles becomes one row: its darkest.
    starts = np.sort(np.concatenate([[0], kept, after]))
    return np.maximum.reduceat(pixels, starts), np.insert(sizes, np.arange(axis.cells + 1), 1)


def tile_means(pixels: Bytes, heights: Indices, widths: Indices) -> Bytes:
    """Each tile's mean, from evenly spread samples."""
    for axis, sizes in enumerate((heights, widths)):
        if (count := min(int(sizes.max()), MOST_SAMPLES)) > 1:
            places = [sizes.cumsum() - sizes + sizes * (2 * n + 1) // (2 * count) for n in range(count)]
            total = pixels.take(places[0], axis).astype(np.uint16)
            for place in places[1:]:
                total += pixels.take(place, axis)
            pixels = (total // count).astype(np.uint8)
    return pixels


def drawn(tiles: Mask, heights: Indices, widths: Indices) -> Mask:
    return tiles.repeat(widths, axis=1).repeat(heights, axis=0)


def tile_areas(mask: Mask, rows: Axis, cols: Axis) -> Indices:
    """How many of these pixels each whole tile holds."""
    down, across = (
        np.repeat(np.arange(len(at) - 1), np.diff(at)) for at in (rows.pixel_edges, cols.pixel_edges)
    )
    ys, xs = np.divmod(np.flatnonzero(mask), cols.length)
    shape = len(rows.edges) - 1, len(cols.edges) - 1
    return np.bincount(down[ys] * shape[1] + across[xs], minlength=math.prod(shape)).reshape(shape)


def tile_sizes(rows: Axis, cols: Axis) -> Floats:
    return np.outer(np.diff(rows.edges), np.diff(cols.edges))


def _spots(tones: Tones, rows: Axis, cols: Axis) -> Mask:
    if not (coloured := tones.coloured).any():
        return np.zeros((len(rows.edges) - 1, len(cols.edges) - 1), bool)
    share = tile_means(*tile_middles(coloured * np.uint8(255), rows, cols))
    spots = share > max(255 * LEAST_SPOT, share.max() // 4)  # less is the fringe of a spot, or JPEG's
    if not rows.wall:
        return spots
    # A spot may be off its cell's centre, and reach the walls round it: it is where most of it lies.
    areas = tile_areas(coloured, rows, cols)
    most_near = most_within(areas, 1)
    in_cells = np.zeros_like(spots)
    are_large = areas > np.maximum(areas.max() / 10, LEAST_SPOT / 4 * tile_sizes(rows, cols))
    in_cells[1::2, 1::2] = ((spots | beside(spots) | are_large) & (areas == most_near))[1::2, 1::2]
    in_cells &= areas > most_within(areas, 2) // 4  # less has only spilt over from the next cell
    # But of a spot that stands in a gap of the border, the outer half is cut off.
    in_gaps = spots & (areas >= rows.wall * np.sqrt(most_near))
    in_gaps[1:-1, 1:-1] = in_gaps[::2, ::2] = False
    if in_gaps.any():
        in_gaps &= tile_areas(tones.ink, rows, cols) < tile_sizes(rows, cols) / 8
    in_cells &= spots | ~beside(in_gaps)
    on_lines = spots & ~beside(in_cells)
    on_posts = on_lines[::2, ::2].copy()
    on_lines[::2, ::2] = False
    on_lines[::2, ::2] = on_posts & ~beside(on_lines)[::2, ::2]  # a coloured line reaches its two posts
    return in_cells | on_lines


def most_within(areas: Indices, reach: int) -> Indices:
    side = 2 * reach + 1
    return np.asarray(sliding_window_view(np.pad(areas, reach), (side, side)).max(axis=(2, 3)))


def _solid(spots: Mask, tones: Tones, rows: Axis, cols: Axis) -> Mask:
    if not spots.any():
        return spots
    solid = tile_areas(
        (tones.shade > DARKEST_FLOOR // 2) | tones.coloured, rows, cols
    ) > SOLID_SPOT * tile_sizes(rows, cols)
    if rows.has_lines:  # however little of a line it covers
        solid[1:-1, 1:-1] = True
    if rows.wall:
        solid[1::2, 1::2] = False
    return spots & solid


def _may_hide_a_line(
    tones: Tones, ink_share: Floats, touched: Mask, spots: Mask, rows: Axis, cols: Axis
) -> bool:
    """Whether a spot covers an opening, or all of one that is not ink."""
    covered = tile_means(*tile_middles((tones.ink | tones.coloured) * np.uint8(255), rows, cols)) == 255
    colour = tile_areas(tones.coloured, rows, cols) / tile_sizes(rows, cols)
    hidden = (touched | spots) & covered & (ink_share > 0) & (colour > 0)
    hidden |= touched & ~spots & (colour > SOLID_SPOT)
    hidden[::2, ::2] = hidden[1::2, 1::2] = False
    return bool(hidden.any())


def beside(tiles: Mask) -> Mask:
    """The eight neighbours of each of these."""
    near = np.pad(tiles, 1)
    near = near[:-2] | near[1:-1] | near[2:]
    return (near[:, :-2] | near[:, 1:-1] | near[:, 2:]) & ~tiles


def set_posts(walls: Mask) -> None:
    """Where lines would cross is a post, drawn or not; but none parts a wide gap in the border in two."""
    walls[::2, ::2] = False
    walls[::2, ::2] = beside(walls)[::2, ::2]
    walls[2:-1:2, 2:-1:2] = True


def _may_be_touched(spots: Mask) -> Mask:
    """Openings that need not be quite clear: an arrow may point into the border, or a spot fill its cell."""
    touched = beside(spots)
    touched[[0, -1]] = touched[:, [0, -1]] = True
    return touched


def _is_thin_walled(tiles: Tiles, tones: Tones) -> bool:
    walls = tiles.walls
    if walls[1::2, 1::2].any():  # filled cells are blocks, and the lines only a grid
        return False
    if tiles.spots[::2, ::2].any():  # nothing stands on a post
        return False
    fits_blocks = all(abs(math.remainder(axis.pitch, axis.wall)) < 1 for axis in (tiles.rows, tiles.cols))
    are_small = np.count_nonzero(tones.coloured) <= 2 * tiles.rows.wall * tiles.cols.wall
    if fits_blocks and are_small and tiles.spots.any():
        return False  # spots no wider than the walls show that those are blocks, round wide rooms
    if tiles.spots.any():  # a line that is mostly against a spot may be only its blurred edge
        clear = tones.ink & ~beside(tones.coloured)
        unseen = walls & (tile_means(*tile_middles(clear * np.uint8(255), tiles.rows, tiles.cols)) < 128)
        if unseen[::2, 1::2].any() or unseen[1::2, ::2].any():
            return False
    return uses_most_lines(walls)


def uses_most_lines(walls: Mask) -> bool:
    """Or else the true cells are larger."""
    used = np.concatenate([walls[2:-1:2, 1::2].any(axis=1), walls[1::2, 2:-1:2].any(axis=0)])
    return bool(used.mean() > 0.5)


def is_blocks(tiles: Tiles, tones: Tones) -> bool:
    walls, floor, shade = tiles.walls, ~(tiles.walls | tiles.spots), tones.plain_shade
    if tiles.cols.pitch == 1:
        repeats = min(
            (walls[1:] == walls[:-1]).all(axis=1).sum(), (walls.T[1:] == walls.T[:-1]).all(axis=1).sum()
        )
        return bool(repeats <= MOST_REPEATS or tiles.spots.any())  # or else it was enlarged by a fraction
    for turned, down, across in (
        (np.asarray, tiles.rows, tiles.cols),
        (np.transpose, tiles.cols, tiles.rows),
    ):
        first, after = down.middles()
        if (first[1:] > after[:-1]).any():
            centre_lines = turned(shade)[:, np.add(*across.middles()) // 2]
            rims = np.column_stack([after[:-1] - 1, first[1:]]).ravel()
            if _has_stray_lines(centre_lines, rims, turned(floor)):
                return False
            if _has_stray_lines(~centre_lines, rims, turned(walls)):
                return False
    return True


def _has_stray_lines(shade: Bytes, rims: Indices, alike: Mask) -> bool:
    """A grid line parts every two like tiles. Lines that part only some would be part of the maze."""
    seams = np.maximum.reduceat(shade, rims)[::2][alike[:-1] & alike[1:]]
    return bool(seams.size and seams.max() > PLAIN_LINE and seams.min() < seams.max() / 3)
