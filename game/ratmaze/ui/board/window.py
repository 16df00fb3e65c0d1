"""The visible cells of a board, cut out with their neighbours."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ratmaze.maze.grid import Grid, Maze


class Window(NamedTuple):
    maze: Maze
    rows: range
    cols: range

    def cut(self, cells: Grid, outside: int = 0) -> Grid:
        """A copy of the visible cells with a margin of one, so that every one has its neighbours."""
        maze, rows, cols = self
        window = np.full((len(rows) + 2, len(cols) + 2), outside, np.uint8)
        top, left = max(0, rows.start - 1), max(0, cols.start - 1)
        known = cells.reshape(maze.ringed.shape)[top : rows.stop + 1, left : cols.stop + 1]
        window[top + 1 - rows.start :, left + 1 - cols.start :][: len(known), : known.shape[1]] = known
        return window

    @property
    def places(self) -> tuple[Grid, Grid]:
        """The numbers of the rows and of the columns, shaped to combine into a value for each cell."""
        down, across = (np.arange(span.start, span.stop, dtype=np.uint16) for span in (self.rows, self.cols))
        return down[:, None], across


def beside(window: Grid, delta: Sequence[int] = (0, 0)) -> Grid:
    """For each visible cell, the one that lies `delta` away from it."""
    return window[1 + delta[0] : len(window) - 1 + delta[0], 1 + delta[1] : window.shape[1] - 1 + delta[1]]
