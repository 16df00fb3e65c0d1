"""The coarsest grid of tiles that has the drawing's walls and passages, and no others."""

import math
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from ratmaze.files.readers.faults import Malformed
from ratmaze.files.readers.pictures import Indices, Mask
from ratmaze.files.readers.pictures.freehand_masks import Parts, grown, label_floor
from ratmaze.files.readers.pictures.freehand_outline import NARROWEST, SLIP, Outline, Place
from ratmaze.files.readers.pictures.regions import label_regions
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell

COARSEST = 0.45  # of a passage's width; with larger tiles the rat could not keep off the lines
FINER = 0.93  # from one size of tile to the next
SHIFTS = (0, 0.5)  # of a tile, since a grid may fit only if it is moved a little
FEWEST_TILES, MOST_TILES = 40, 500  # a side: for the rat to move smoothly, and for a run code to hold them
ROOMY = 0.6  # passages; where the floor is as wide as this, tiles must reach it
MARGIN = 0.3  # passages round the outline


@dataclass(frozen=True, eq=False)
class TileGrid:
    walls: Mask
    row_edges: Indices  # in pixels; the outermost may lie beyond the picture
    col_edges: Indices

    @property
    def centres(self) -> tuple[Indices, Indices]:
        return _middles(self.row_edges), _middles(self.col_edges)

    def centre_of(self, cell: Cell) -> Place:
        rows, cols = self.centres
        return float(rows[cell.row - 1]), float(cols[cell.col - 1])

    def joins(self, one: Cell, other: Cell) -> bool:
        floors = np.pad(label_floor(~self.walls), (1, 0))
        return bool(floors[one] == floors[other])

    def nearest_floor(self, place: Place, reach: float) -> Cell | None:
        rows, cols = self.centres
        distances = np.where(self.walls, np.inf, np.hypot(rows[:, None] - place[0], cols - place[1]))
        row, col = divmod(int(np.argmin(distances)), len(cols))
        return Cell(row + 1, col + 1) if distances[row, col] <= reach else None


def coarsest_grid(outline: Outline) -> TileGrid:
    fitter = GridFitter(outline)
    size = max(1, min(COARSEST * outline.passage, fitter.longest_side / FEWEST_TILES))
    while size >= max(1, fitter.longest_side / MOST_TILES):
        for shift in product(SHIFTS, repeat=2):
            if fitter.is_faithful(grid := fitter.lay(size, shift)):
                return fitter.without_nooks(grid)
        size *= FINER
    raise Malformed(tr("the passages in the picture are too narrow or too many to be traced"))


class GridFitter:
    def __init__(self, outline: Outline) -> None:
        passage, shown = outline.passage, outline.inside | outline.captions
        margin = MARGIN * passage
        used = (np.flatnonzero(shown.any(axis=axis)) for axis in (1, 0))
        self._spans = [(lines[0] - margin, lines[-1] + 1 + margin) for lines in used]
        self.longest_side = max(last - first for first, last in self._spans)
        self._ink = np.pad(outline.walls.cumsum(0, np.int32).cumsum(1, np.int32), (1, 0))
        self._roomy = outline.clear_of_walls(ROOMY)
        floor, squeezes = outline.clear_of_walls(NARROWEST), outline.squeezes()
        self._clear = outline.clear_of_walls(SLIP) | squeezes
        passages, barriers = Parts(floor | squeezes), Parts(~floor)
        matters = passages.areas > passage**2  # unlike the inside of a letter
        self._roomy &= passages.where(matters)
        self._passages = passages.labels * passages.where(matters)
        self._barriers = barriers.labels * barriers.where(barriers.extents > passage) * outline.walls
        self._barrier_pixels = np.argwhere(self._barriers)[::5]

    def lay(self, size: float, shift: tuple[float, ...]) -> TileGrid:
        """A tile is a wall if it holds any ink, or its middle is outside or in a slip of the pen."""
        rows, cols = (
            np.rint(first + size * (np.arange(math.ceil((last - first) / size + by) + 1) - by)).astype(
                np.intp
            )
            for (first, last), by in zip(self._spans, shift, strict=True)
        )
        ink = np.diff(np.diff(self._ink.take(rows, 0, mode="clip").take(cols, 1, mode="clip"), axis=0))
        return TileGrid((ink > 0) | ~_at(self._clear, _middles(rows), _middles(cols)), rows, cols)

    def without_nooks(self, grid: TileGrid) -> TileGrid:
        """Floor that belongs to no passage, as between a word and the outline, becomes wall."""
        floors = label_floor(~grid.walls)
        in_passages = floors[_at(self._passages, *grid.centres) > 0]
        return replace(grid, walls=grid.walls | ~np.isin(floors, in_passages))

    def is_faithful(self, grid: TileGrid) -> bool:
        """No dead end is filled in, no passage is cut in two, and no two walls are joined across one."""
        floor = ~grid.walls
        if (_at(self._roomy, *grid.centres) & ~grown(floor, 1)).any():
            return False
        passages = _at(self._passages, *grid.centres)
        sampled = floor & (passages > 0)
        if not sampled.any() or not _decides(passages[sampled], label_floor(floor)[sampled]):
            return False
        rows, cols = self._barrier_pixels.T
        tiles = (
            (np.searchsorted(edges, pixels, "right") - 1).clip(0, len(edges) - 2)
            for edges, pixels in ((grid.row_edges, rows), (grid.col_edges, cols))
        )
        return _decides(label_regions(grid.walls)[*tiles], self._barriers[rows, cols])


def _middles(edges: Indices) -> Indices:
    return (edges[:-1] + edges[1:]) // 2


def _at(pixels: np.ndarray, rows: Indices, cols: Indices) -> np.ndarray:
    """Nothing is found beyond the picture."""
    height, width = pixels.shape
    within = ((rows >= 0) & (rows < height))[:, None] & (cols >= 0) & (cols < width)
    return np.asarray(pixels.take(rows, 0, mode="clip").take(cols, 1, mode="clip") * within)


def _decides(keys: np.ndarray, values: np.ndarray) -> bool:
    """Whether equal keys always have equal values."""
    table = np.zeros(keys.max(initial=0) + 1, values.dtype)
    table[keys] = values
    return bool((table[keys] == values).all())
