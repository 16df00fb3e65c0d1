"""The ways in and out of a maze in a picture."""

import numpy as np

from ratmaze.files.readers.pictures import Mask
from ratmaze.maze.grid import Cell


def border_gaps(walls: Mask) -> list[list[Cell]]:
    """Each stretch of open tiles in the outer wall, in reading order."""
    rows, cols = walls.shape
    ring = [Cell(1, col) for col in range(1, cols)] + [Cell(row, cols) for row in range(1, rows)]
    ring += [Cell(rows + 1 - row, cols + 1 - col) for row, col in ring]
    gaps: list[list[Cell]] = [[]]
    for cell in ring:
        if not walls[cell.row - 1, cell.col - 1]:
            gaps[-1].append(cell)
        elif gaps[-1]:
            gaps.append([])
    return sorted(filter(None, gaps))


def cells_in(mask: Mask) -> list[Cell]:
    return [Cell(row + 1, col + 1) for row, col in np.argwhere(mask).tolist()]
