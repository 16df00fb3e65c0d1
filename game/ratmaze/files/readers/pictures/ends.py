"""The ways in and out of a maze in a picture."""

import numpy as np

from ratmaze.files.readers.pictures import Mask
from ratmaze.maze.grid import Cell


def border_gaps(walls: Mask) -> list[list[Cell]]:
    """Each stretch of open tiles in the outer wall, in reading order."""
    height, width = walls.shape[0] - 1, walls.shape[1] - 1
    down, across = np.arange(height), np.arange(width)
    rows = np.concatenate([np.full(width, 0), down, np.full(width, height), height - down])  # clockwise
    cols = np.concatenate([across, np.full(height, width), width - across, np.full(height, 0)])
    openings = np.flatnonzero(~walls[rows, cols])
    gaps = np.split(openings, np.flatnonzero(np.diff(openings) > 1) + 1)
    return sorted([Cell(int(rows[at]) + 1, int(cols[at]) + 1) for at in gap] for gap in gaps if gap.size)


def cells_in(mask: Mask) -> list[Cell]:
    return [Cell(row + 1, col + 1) for row, col in np.argwhere(mask).tolist()]
