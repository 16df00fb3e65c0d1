"""Where in the picture the maze is, leaving out margins, captions, arrows and a box round it."""

import numpy as np

from ratmaze.files.readers.pictures import Mask

GRID_LINE = 2  # blank pixels that do not part one thing from another
OUTER_WALL = 0.4  # its least share of the ink in the fullest line
SOLID = 0.95  # the least share of ink in a side of a box

Frame = tuple[slice, slice]  # of Python's own ints, since Pillow crops by no others


def find_frame(ink: Mask) -> Frame:
    """The rows and the columns from outer wall to outer wall. There must be some ink."""
    rows = _between_outer_walls(ink, _main_band(ink))
    cols = _between_outer_walls(ink[rows].T, _main_band(ink[rows].T))
    return _between_outer_walls(ink[:, cols], rows), cols


def inside_box(ink: Mask, frame: Frame) -> Mask | None:
    """The ink within the frame, if that is only a box that touches none of it: a plot's axes, or a window."""
    rows, cols = (np.flatnonzero(ink[frame].mean(axis=axis) < SOLID) for axis in (1, 0))
    if not all(lines.size and lines[0] for lines in (rows, cols)):
        return None
    inside = tuple(slice(lines[0] + GRID_LINE, max(0, lines[-1] + 1 - GRID_LINE)) for lines in (rows, cols))
    held = ink[frame][inside]
    if not held.any() or held[[0, -1]].any() or held[:, [0, -1]].any():
        return None
    kept = np.zeros_like(ink)
    kept[frame][inside] = held
    return kept


def within_outer_wall(ink: Mask) -> Frame | None:
    """What the outer wall holds, clear of its blurred edge. None if that is nothing."""
    frame, spans = find_frame(ink), []
    for along, axis in zip(frame, (1, 0), strict=True):
        amounts = ink[frame].mean(axis=axis)
        lines = np.flatnonzero(amounts < (1 + amounts.min()) / 2) + along.start
        if lines.size < 3:
            return None
        rim = min(GRID_LINE, lines.size // 16)
        spans.append(slice(int(lines[0]) + rim, int(lines[-1]) + 1 - rim))
    return spans[0], spans[1]


def runs_on(ink: Mask, frame: Frame, wall: int, reach: int) -> bool:
    """Whether an outer wall of this thickness goes on past a corner, so that the frame is only a part."""
    for turned, (along, across) in ((ink, frame), (ink.T, frame[::-1])):
        for beyond in (turned[: along.start, across][::-1], turned[along.stop :, across]):
            sides = beyond[:reach, :wall], beyond[:reach, -wall:]
            if len(beyond) >= reach and any(side.mean() > 2 / 3 for side in sides):
                return True
    return False


def _main_band(ink: Mask) -> slice:
    """Blank rows part a maze from its caption: take the tallest band of rows between them."""
    inked = np.flatnonzero(ink.any(axis=1))
    bands = np.split(inked, np.flatnonzero(np.diff(inked) > GRID_LINE + 1) + 1)
    spans = [np.flatnonzero(ink[band[0] : band[-1] + 1].any(axis=0))[[0, -1]] for band in bands]
    tallest = max(range(len(bands)), key=lambda number: len(bands[number]))
    # A passage straight through the maze is blank too, but what lies beyond it is a wall just as wide.
    parts = [
        band
        for band, span in zip(bands, spans, strict=True)
        if band is bands[tallest]
        or (
            abs(span - spans[tallest]).max() <= 1
            and ink[band, span[0] : span[1] + 1].mean(axis=1).max() > 0.7
        )
    ]
    return slice(parts[0][0], parts[-1][-1] + 1)


def _between_outer_walls(ink: Mask, band: slice) -> slice:
    amounts = ink[band].sum(axis=1, dtype=np.int32)
    walls = np.flatnonzero(amounts >= OUTER_WALL * amounts.max())
    return slice(int(band.start + walls[0]), int(band.start + walls[-1]) + 1)
