"""The grids that a maze may have been drawn on, found from how regularly its walls begin and end."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ratmaze.files.readers.pictures import Floats, Indices, Mask

LEAST_REGULARITY = 0.55  # 1 when every edge is exactly on the grid
MOST_MISS = 0.02  # of the pitch, besides one pixel
MOST_STRETCH = 1.2  # of a cell's width against its height
MOST_TRIES = 12
SAMPLED_LINES = 500
THIN = 0.4  # walls that take less of the pitch than this are lines, too narrow to have a middle
LEAST_ROOM = 3  # pixels that a thicker wall needs, and the floor beside it


@dataclass(frozen=True)
class Axis:
    """One direction of a grid, in pixels."""

    length: int
    cells: int
    wall: int  # the thickness of the lines between cells; 0 where walls are blocks

    @property
    def pitch(self) -> float:
        return (self.length - self.wall) / self.cells

    @property
    def has_lines(self) -> bool:
        return 0 < self.wall < THIN * self.pitch

    @property
    def edges(self) -> Floats:
        """Where each tile begins, and the last one ends. A line between cells is a tile too."""
        starts = np.arange(self.cells + 1, dtype=np.float64) * self.pitch
        return np.column_stack([starts, starts + self.wall]).ravel() if self.wall else starts

    @property
    def pixel_edges(self) -> Indices:
        return np.floor(self.edges + 0.5).astype(np.intp)

    @property
    def middle_tiles(self) -> Indices:
        """The tiles that have a middle: all but lines."""
        tiles = np.arange(len(self.edges) - 1)
        return tiles[1::2] if self.has_lines else tiles

    def between_lines(self) -> Mask:
        """The pixels that no line would touch."""
        phases = np.arange(self.length) % self.pitch
        return (phases >= self.wall) & (phases + 1 <= self.pitch)

    def middles(self) -> tuple[Indices, Indices]:
        """Each tile's first pixel and the one after its last, less the rim where blur and rounding tell.

        Lines are left out.
        """
        starts, room = self.edges[self.middle_tiles], np.diff(self.edges)[self.middle_tiles]
        rim = 0 if self.pitch in (1, 2) else np.minimum(np.maximum(room / 5, 1.4), room / 2 - 0.5)
        first = np.floor(starts + rim + 0.5).astype(np.intp)
        return first, np.maximum(np.floor(starts + room - rim + 0.5).astype(np.intp), first + 1)


def lattices(ink: Mask) -> list[tuple[Axis, Axis]]:
    """Those with nearly square cells, coarsest first, since any grid's halves fit as well as it does."""
    down, across = list(_axes(ink.T)), list(_axes(ink))
    pairs = [
        (rows, cols)
        for rows in down
        for cols in across
        if bool(rows.wall) == bool(cols.wall) and 1 / MOST_STRETCH <= rows.pitch / cols.pitch <= MOST_STRETCH
    ]
    pairs.sort(key=lambda pair: (len(pair[0].edges) * len(pair[1].edges), pair[0].wall))
    return pairs[: 4 * MOST_TRIES]


def _axes(ink: Mask) -> Iterator[Axis]:
    """The ways to divide the width into cells."""
    length = ink.shape[1]
    sample = ink[:: len(ink) // SAMPLED_LINES + 1]
    steps = np.diff(sample.astype(np.int8), axis=1, prepend=np.int8(0), append=np.int8(0))
    begins, ends = (steps > 0).sum(axis=0), (steps < 0).sum(axis=0)
    for wall in {0, _outer_wall_thickness(sample)}:
        if (span := length - wall) < 2:
            continue
        regularity = np.minimum(_regularity(begins, span), _regularity(ends, span))
        counts = np.flatnonzero(regularity >= LEAST_REGULARITY) + 1
        counts = counts[(counts <= span / 2) | (counts == span)]  # nothing is sure between 1 and 2 pixels
        axes = (Axis(length, cells, wall) for cells in counts[counts >= (2 if wall else 3)].tolist())
        yield from islice((axis for axis in axes if _fits(axis, begins, ends)), MOST_TRIES)


def _fits(axis: Axis, begins: Indices, ends: Indices) -> bool:
    """The edges lie close to its lines, and no closer to those of a cell more or fewer."""

    def miss(cells: int) -> float:
        """The mean distance from an edge to the nearest line, in pitches."""
        places = np.concatenate([np.flatnonzero(begins), np.flatnonzero(ends) - axis.wall])
        phases = places * cells / (axis.length - axis.wall)
        weights = np.concatenate([begins[begins > 0], ends[ends > 0]]) ** 2  # a ragged edge counts for little
        return float(np.average(abs(phases - phases.round()), weights=weights))

    if axis.wall and not axis.has_lines and min(axis.wall, axis.pitch - axis.wall) < LEAST_ROOM:
        return False
    return miss(axis.cells) <= min(MOST_MISS + 1 / axis.pitch, miss(axis.cells - 1), miss(axis.cells + 1))


def _outer_wall_thickness(ink: Mask) -> int:
    """The usual length of the ink with which a row begins or ends."""
    runs = np.concatenate([ink.argmin(axis=1), ink[:, ::-1].argmin(axis=1)])
    return round(np.median(runs[runs > 0])) if runs.any() else 0


def _regularity(edges: Indices, span: int) -> Floats:
    """For 1, 2, 3... cells in the span, how well the edges keep in step: that is their Fourier transform."""
    wrapped = np.bincount(np.arange(len(edges)) % span, edges)
    return np.roll(np.abs(np.fft.fft(wrapped)), -1) / max(int(edges.sum()), 1)
