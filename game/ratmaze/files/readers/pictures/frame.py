"""Where in the picture the maze is, leaving out margins, captions and arrows."""

import numpy as np

from ratmaze.files.readers.pictures import Mask

GRID_LINE = 2  # blank pixels that do not part one thing from another
OUTER_WALL = 0.4  # its least share of the ink in the fullest line


def find_frame(ink: Mask) -> tuple[slice, slice]:
    """The rows and the columns from outer wall to outer wall. There must be some ink."""
    rows = _between_outer_walls(ink, _main_band(ink))
    cols = _between_outer_walls(ink[rows].T, _main_band(ink[rows].T))
    return _between_outer_walls(ink[:, cols], rows), cols


def _main_band(ink: Mask) -> slice:
    """Blank rows part a maze from its caption: take the tallest band of rows between them."""
    inked = np.flatnonzero(ink.any(axis=1))
    bands = np.split(inked, np.flatnonzero(np.diff(inked) > GRID_LINE + 1) + 1)
    spans = [np.flatnonzero(ink[band[0] : band[-1] + 1].any(axis=0))[[0, -1]] for band in bands]
    tallest = max(range(len(bands)), key=lambda number: len(bands[number]))
    # A passage straight through the maze is blank too, but what lies beyond it is just as wide.
    parts = [band for band, span in zip(bands, spans, strict=True) if abs(span - spans[tallest]).max() <= 1]
    return slice(parts[0][0], parts[-1][-1] + 1)


def _between_outer_walls(ink: Mask, band: slice) -> slice:
    amounts = ink[band].sum(axis=1, dtype=np.int32)
    walls = np.flatnonzero(amounts >= OUTER_WALL * amounts.max())
    return slice(band.start + walls[0], band.start + walls[-1] + 1)
