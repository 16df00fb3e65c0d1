"""Reading the tiles on one grid, and checking them by drawing them back over the picture."""

from dataclasses import dataclass

import numpy as np

from ratmaze.files.readers.pictures import Bytes, Indices, Mask
from ratmaze.files.readers.pictures.lattice import Axis
from ratmaze.files.readers.pictures.tones import INK, Tones

DARKEST_FLOOR = 80  # a tile's mean shade, of 255
PALEST_BLOCK, PALEST_LINE = 175, 115
PLAIN_LINE = 128  # the shade from which a line between blocks counts
LEAST_SPOT = 0.04  # of a tile's middle
LARGEST_SPECK = 4  # pixels; in cells no wider than this, a speck of colour is a spot
MOST_TOUCH = 0.6  # of an opening's width
MOST_REPEATS = 2  # rows that are the same as the row above, in a picture of one pixel to a cell
MOST_SAMPLES = 24  # across a tile


@dataclass(frozen=True)
class Tiles:
    walls: Mask
    spots: Mask
    rows: Axis
    cols: Axis


def read_tiles(tones: Tones, rows: Axis, cols: Axis) -> Tiles | None:
    """None unless the middle of every tile is plainly all wall, all floor, or a coloured spot."""
    if cols.pitch > LARGEST_SPECK:
        tones = tones.without_specks
    shade, has_lines = tones.plain_shade, rows.has_lines or cols.has_lines
    if has_lines and tones.coloured.any():  # JPEG greys a spot's edge, which is then no line
        near = _beside(tones.coloured)
        shade = shade * ~((near | _beside(near)) & np.outer(rows.between_lines(), cols.between_lines()))
    shade, heights, widths = _middles(shade, rows, cols)
    mean, spots = _means(shade, heights, widths), _spots(tones.coloured, rows, cols)
    walls = (mean > INK) & ~spots
    unchecked = spots.copy()
    if has_lines:
        ink_share = _means((shade > INK) * np.uint8(255), heights, widths) / 255
        touched = _may_be_touched(spots) & (ink_share < MOST_TOUCH)
        walls &= ~touched
        unchecked |= touched
        _set_posts(walls)
        unchecked[::2, ::2] = True
    faint = (mean > DARKEST_FLOOR) & (mean < (PALEST_LINE if has_lines else PALEST_BLOCK))
    differs = np.where(_drawn(walls, heights, widths), shade <= DARKEST_FLOOR, shade > INK)
    if (faint & ~unchecked).any():
        return None
    if differs.any() and (differs & ~_drawn(unchecked, heights, widths)).any():
        return None
    tiles = Tiles(walls, spots, rows, cols)
    if rows.wall and not _is_thin_walled(tiles, tones):
        return None
    return tiles if has_lines or _is_blocks(tiles, tones) else None


def _middles(pixels: Bytes, rows: Axis, cols: Axis) -> tuple[Bytes, Indices, Indices]:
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


def _means(pixels: Bytes, heights: Indices, widths: Indices) -> Bytes:
    """Each tile's mean, from evenly spread samples."""
    for axis, sizes in enumerate((heights, widths)):
        if (count := min(int(sizes.max()), MOST_SAMPLES)) > 1:
            places = [sizes.cumsum() - sizes + sizes * (2 * n + 1) // (2 * count) for n in range(count)]
            total = pixels.take(places[0], axis).astype(np.uint16)
            for place in places[1:]:
                total += pixels.take(place, axis)
            pixels = (total // count).astype(np.uint8)
    return pixels


def _drawn(tiles: Mask, heights: Indices, widths: Indices) -> Mask:
    return tiles.repeat(widths, axis=1).repeat(heights, axis=0)


def _spots(coloured: Mask, rows: Axis, cols: Axis) -> Mask:
    if not coloured.any():
        return np.zeros((len(rows.edges) - 1, len(cols.edges) - 1), bool)
    share = _means(*_middles(coloured * np.uint8(255), rows, cols))
    spots = share > max(255 * LEAST_SPOT, share.max() // 4)  # less is the fringe of a spot, or JPEG's
    if rows.wall:  # a spot in a cell may reach as far as the lines round it
        in_cells = np.zeros_like(spots)
        in_cells[1::2, 1::2] = spots[1::2, 1::2]
        return in_cells | (spots & ~_beside(in_cells))
    return spots


def _beside(tiles: Mask) -> Mask:
    """The eight neighbours of each of these."""
    near = np.pad(tiles, 1)
    near = near[:-2] | near[1:-1] | near[2:]
    return (near[:, :-2] | near[:, 1:-1] | near[:, 2:]) & ~tiles


def _set_posts(walls: Mask) -> None:
    """Where lines would cross is a post, drawn or not; but none parts a wide gap in the border in two."""
    walls[::2, ::2] = False
    walls[::2, ::2] = _beside(walls)[::2, ::2]
    walls[2:-1:2, 2:-1:2] = True


def _may_be_touched(spots: Mask) -> Mask:
    """Openings that need not be quite clear: an arrow may point into the border, or a spot fill its cell."""
    touched = _beside(spots)
    touched[[0, -1]] = touched[:, [0, -1]] = True
    return touched


def _is_thin_walled(tiles: Tiles, tones: Tones) -> bool:
    walls = tiles.walls
    if walls[1::2, 1::2].any():  # filled cells are blocks, and the lines only a grid
        return False
    if 0 < np.count_nonzero(tones.coloured) <= 2 * tiles.rows.wall * tiles.cols.wall and tiles.spots.any():
        return False  # spots no wider than the walls show that those are blocks, round wide rooms
    if tiles.spots.any():  # a line that is mostly against a spot may be only its blurred edge
        clear = tones.ink & ~_beside(tones.coloured)
        unseen = walls & (_means(*_middles(clear * np.uint8(255), tiles.rows, tiles.cols)) < 128)
        if unseen[::2, 1::2].any() or unseen[1::2, ::2].any():
            return False
    used = np.concatenate([walls[2:-1:2, 1::2].any(axis=1), walls[1::2, 2:-1:2].any(axis=0)])
    return bool(used.mean() > 0.5)  # or else the true cells are larger


def _is_blocks(tiles: Tiles, tones: Tones) -> bool:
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
