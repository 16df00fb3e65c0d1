"""Reading the tiles on one grid, and checking them by drawing them back over the picture."""

from dataclasses import dataclass

import numpy as np

from ratmaze.files.readers.pictures import Bytes, Indices, Mask
from ratmaze.files.readers.pictures.lattice import Axis
from ratmaze.files.readers.pictures.tones import INK, Tones

DARKEST_FLOOR = 80  # a tile's mean shade, of 255
PALEST_BLOCK, PALEST_LINE = 175, 115
LEAST_SPOT = 0.04  # of a tile's middle


@dataclass(frozen=True)
class Tiles:
    walls: Mask
    spots: Mask
    rows: Axis
    cols: Axis


def read_tiles(tones: Tones, rows: Axis, cols: Axis) -> Tiles | None:
    """None unless the middle of every tile is plainly all wall, all floor, or a coloured spot."""
    shade, heights, widths = _middles(tones.shade * ~tones.coloured, rows, cols)
    mean = _means(shade, heights, widths)
    spots = _spots(tones.coloured, rows, cols)
    walls = (mean > INK) & ~spots
    unchecked = spots.copy()
    if rows.wall:  # where lines would cross there is always a post, drawn or not
        walls[::2, ::2] = unchecked[::2, ::2] = True
    faint = (mean > DARKEST_FLOOR) & (mean < (PALEST_LINE if rows.wall else PALEST_BLOCK))
    differs = _drawn(walls, heights, widths) != (shade > INK)
    if (faint & ~unchecked).any() or (differs & ~_drawn(unchecked, heights, widths)).any():
        return None
    if rows.wall and walls[1::2, 1::2].any():  # filled cells: these are blocks, with grid lines
        return None
    if not rows.wall and _has_lines_between_blocks(tones, walls | spots, rows, cols):
        return None
    return Tiles(walls, spots, rows, cols)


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
    if not axis.wall:
        return pixels[kept], sizes
    # A line may be a pixel off its place, so all that lies between two middles becomes one row: its darkest.
    starts = np.sort(np.concatenate([[0], kept, after]))
    return np.maximum.reduceat(pixels, starts), np.insert(sizes, np.arange(axis.cells + 1), 1)


def _means(pixels: Bytes, heights: Indices, widths: Indices) -> Bytes:
    for sizes in (heights, widths):
        if sizes.max() > 1:
            sums = np.add.reduceat(pixels, sizes.cumsum() - sizes, dtype=np.uint32)
            pixels = (sums // sizes[:, None]).astype(np.uint8)
        pixels = pixels.T
    return pixels


def _drawn(tiles: Mask, heights: Indices, widths: Indices) -> Mask:
    return tiles.repeat(widths, axis=1).repeat(heights, axis=0)


def _spots(coloured: Mask, rows: Axis, cols: Axis) -> Mask:
    if not coloured.any():
        return np.zeros((len(rows.edges) - 1, len(cols.edges) - 1), bool)
    spots = _means(*_middles(coloured * np.uint8(255), rows, cols)) > 255 * LEAST_SPOT
    if rows.wall:  # a spot in a cell may reach as far as the lines round it
        cells = spots[1::2, 1::2].copy()
        for row, col in np.argwhere(cells).tolist():
            spots[2 * row : 2 * row + 3, 2 * col : 2 * col + 3] = False
        spots[1::2, 1::2] = cells
    return spots


def _has_lines_between_blocks(tones: Tones, taken: Mask, rows: Axis, cols: Axis) -> bool:
    """A grid line parts every two floor tiles. Lines that part only some would be walls."""
    for shade, floor, down, across in (
        (tones.shade, ~taken, rows, cols),
        (tones.shade.T, ~taken.T, cols, rows),
    ):
        (first, after), joined = down.middles(), floor[:-1] & floor[1:]
        if (first[1:] > after[:-1]).all() and joined.any():
            centres = np.add(*across.middles()) // 2
            rims = np.column_stack([after[:-1], first[1:]]).ravel()
            seams = np.maximum.reduceat(shade[:, centres], rims)[::2][joined]
            if seams.max() > INK and seams.min() < seams.max() / 3:
                return True
    return False
