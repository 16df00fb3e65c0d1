"""A second look at a reading, with none of the thresholds that made it: like tiles must look alike.

Along each line of pixels, every stretch of floor is compared with the next. A grid line or a gradual
shadow changes both alike, but a wall that was too faint to count as one makes a step.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ratmaze.files.readers.pictures import Bytes, Mask
from ratmaze.files.readers.pictures.lattice import Axis
from ratmaze.files.readers.pictures.tiles import LARGEST_SPECK, Tiles, beside, drawn
from ratmaze.files.readers.pictures.tones import corners

LEAST_STEP = (8, 12, 12)  # of 255, in brightness and the two measures of hue; less is hardly to be seen
ROUGHNESS_STEPS, USUAL_STEPS = 4, 10  # how many times each measure of noise a step may be
MOST_BLOTCH = 12  # compression may leave the floor smooth but for a blotch here and there
MOST_NOISE = 20  # where walls may have been missed wholesale, and be taken for roughness
SAMPLES = 7  # across a tile
SPOT_FRINGE = 2  # pixels

Levels = NDArray[np.int16]


def looks_even(image: Image.Image, tiles: Tiles, floor: Mask, walls_too: bool) -> bool:
    """The floor must be of one colour. So must a mass of wall, or it may be a floor with dim walls."""
    pixels, marks = np.asarray(image.convert("YCbCr")), _marks(tiles)
    if (walls_too or _is_mass(tiles.walls | tiles.spots)) and not _is_even(pixels, marks, tiles, tiles.walls):
        return False
    return _is_even(pixels, marks, tiles, floor)


def _is_mass(tiles: Mask) -> bool:
    return bool(np.all(corners(tiles), axis=0).mean() > 0.4)


def _marks(tiles: Tiles) -> Mask:
    """The pixels of the spots, which may reach into the tiles beside them."""
    if not tiles.spots.any():
        return np.zeros_like(tiles.coloured)
    heights, widths = (np.diff(axis.pixel_edges) for axis in (tiles.rows, tiles.cols))
    marks = tiles.coloured & drawn(tiles.spots | beside(tiles.spots), heights, widths)
    for _ in range(SPOT_FRINGE if tiles.cols.pitch > LARGEST_SPECK else 0):
        marks |= beside(marks)
    return marks


def _is_even(pixels: Bytes, marks: Mask, tiles: Tiles, alike: Mask) -> bool:
    """Whether no step between these tiles stands out from the picture's own noise."""
    rows, cols = tiles.rows, tiles.cols
    across = _steps(pixels, marks, _stretches(alike, tiles.spots, rows), cols)
    down = _steps(pixels.swapaxes(0, 1), marks.T, _stretches(alike.T, tiles.spots.T, cols), rows)
    steps, roughness = (np.concatenate(both) for both in zip(across, down, strict=True))
    if not steps.size:
        return True
    noise = np.maximum(ROUGHNESS_STEPS * roughness.mean(axis=0), roughness.max(axis=0).clip(0, MOST_BLOTCH))
    # Where walls were missed, about half of the steps are theirs, so the lowest quarter is still noise.
    noise += USUAL_STEPS * np.quantile(steps, 0.25, axis=0)
    if _is_mass(alike | tiles.spots):
        noise = np.minimum(noise, MOST_NOISE)
    return bool((steps.max(axis=0) <= LEAST_STEP + noise).all())


def _stretches(alike: Mask, spots: Mask, rows: Axis) -> Mask:
    """For each row of pixels, the tiles in which to look. Between two middles, all must be alike."""
    first, after = rows.middles()
    ys, tiles = np.arange(rows.length), np.r_[0, rows.middle_tiles, len(alike) - 1]
    above = tiles[np.searchsorted(first, ys, "right")]
    below = tiles[np.searchsorted(after, ys, "right") + 1]
    unmarked = alike & ~spots
    beyond = alike if rows.has_lines else unmarked  # or no line beside a spot would be looked at
    return np.asarray(beyond[above] & unmarked[(above + below) // 2] & beyond[below])


def _steps(pixels: Bytes, marks: Mask, stretches: Mask, cols: Axis) -> tuple[Levels, Levels]:
    """The change from each stretch to the next in its row of pixels, and the range within each."""
    first, after = cols.middles()
    count = min(SAMPLES, int((after - first).max()))
    places = first + (after - first) * np.arange(1, 2 * count, 2)[:, None] // (2 * count)
    ys, tiles = np.nonzero(stretches[:, cols.middle_tiles] & ~marks[:, places].any(axis=1))
    samples = np.sort(pixels[ys, places[:, tiles]], axis=0).astype(np.int16)
    steps = abs(np.diff(samples[count // 2], axis=0))
    return steps[ys[1:] == ys[:-1]], samples[-1] - samples[0]
