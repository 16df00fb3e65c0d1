"""Which part of the maze shows, and how large."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from pygame import Rect

from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.ui.toolkit.canvas import Point

SMALLEST_TILE = 6  # pixels; below this a cell is a plain square of colour
LARGEST_FIT, LARGEST_ZOOM = 150, 170  # units
READABLE = 26  # units: the zoom at which a rat is followed through a maze too large to fit
ZOOMS = (
    0.1,
    0.125,
    0.17,
    0.25,
    0.35,
    0.5,
    0.7,
    1,
    1.5,
    2,
    3,
    4,
    5,
    7,
    9,
    12,
    16,
    21,
    27,
    35,
    45,
    58,
    74,
    96,
    124,
    160,
    208,
    270,
)
SLACK = 0.14  # the share of the view by which a followed rat may stray from the middle


@dataclass(frozen=True)
class View:
    """Where the board lies on the screen, in pixels."""

    area: Rect
    cell: float
    left: int  # of the ring's first column
    top: int

    @staticmethod
    def fitting(maze: Maze, area: Rect, largest: float) -> "View":
        cell = min(largest, area.w / (maze.cols + 2), area.h / (maze.rows + 2.2))
        cell = max(cell, 0.01) if maze.drawing and cell < SMALLEST_TILE else whole(cell)
        return View.around(area, cell, (maze.rows + 2) / 2, (maze.cols + 2) / 2)

    @staticmethod
    def around(area: Rect, cell: float, row: float, col: float) -> "View":
        return View(area, cell, round(area.centerx - col * cell), round(area.centery - row * cell))

    def centre_of(self, row: float, col: float) -> Point:
        return self.left + (col + 0.5) * self.cell, self.top + (row + 0.5) * self.cell

    def cell_at(self, pixel: Point) -> Cell:
        return Cell(
            math.floor((pixel[1] - self.top) / self.cell), math.floor((pixel[0] - self.left) / self.cell)
        )

    def outline(self, maze: Maze) -> Rect:
        return Rect(
            self.left, self.top, round((maze.cols + 2) * self.cell), round((maze.rows + 2) * self.cell)
        )

    def visible(self, maze: Maze) -> tuple[range, range]:
        """The rows and columns in view, the ring included."""
        first, last = self.cell_at(self.area.topleft), self.cell_at(self.area.bottomright)
        return (
            range(max(0, first.row), min(maze.rows + 2, last.row + 1)),
            range(max(0, first.col), min(maze.cols + 2, last.col + 1)),
        )


def whole(cell: float) -> float:
    """Tiles need whole pixels, and small squares look uneven without them."""
    return math.floor(cell) if cell >= 3 else max(cell, 0.01)


class Camera:
    """Left alone it shows the whole maze, unless that would make the cells smaller than `least`."""

    def __init__(self, maze: Maze) -> None:
        self.following = True
        self._zoom: float | None = None
        self._maze, self._area, self._scale, self._least = maze, Rect(0, 0, 1, 1), 1.0, 0.0
        self._centre = [end + 0.5 for end in maze.cell(maze.start)]

    def frame(self, maze: Maze, area: Rect, scale: float, least: float) -> None:
        if (maze.rows, maze.cols) != (self._maze.rows, self._maze.cols):
            self._zoom = None
        self._maze, self._area, self._scale, self._least = maze, area, scale, least

    @property
    def _fit(self) -> View:
        return View.fitting(self._maze, self._area, LARGEST_FIT * self._scale)

    @property
    def _passage_scale(self) -> float:
        """What must be large enough to see is a passage, and a freehand one is several tiles wide."""
        return self._scale / self._maze.tiles_per_cell

    @property
    def _cell(self) -> float:
        fit, readable = self._fit.cell, whole(READABLE * self._passage_scale)
        if self._zoom is not None:
            return max(fit, self._zoom)
        # A long strip would shrink to a hairline, although its short side has room to spare.
        strip = fit < SMALLEST_TILE and (min(self._maze.rows, self._maze.cols) + 2) * readable <= self._area.h
        return max(fit, readable) if strip or fit < self._least * self._passage_scale else fit

    @property
    def shows_all(self) -> bool:
        return self._cell == self._fit.cell

    @property
    def view(self) -> View:
        if self.shows_all:
            return self._fit
        return View.around(self._area, self._cell, *(self._clamped(axis) for axis in (0, 1)))

    def _clamped(self, axis: int) -> float:
        """Following keeps the view full of board. By hand it may go until an edge is in the middle."""
        length = self._maze.ringed.shape[axis]
        half = min(length, self._area.size[1 - axis] / self._cell) / 2 if self.following else 0
        return float(min(max(self._centre[axis], half), length - half))

    def zoom(self, steps: int, at: Point | None = None) -> None:
        """Keeps the point of the maze that is under `at` where it is."""
        view, (x, y) = self.view, at or self._area.center
        # A fixed ladder of sizes, so that tiles drawn on the way in serve again on the way out.
        rung = min(range(len(ZOOMS)), key=lambda rung: abs(math.log(ZOOMS[rung] / view.cell)))
        cell = min(ZOOMS[min(max(rung + steps, 0), len(ZOOMS) - 1)], int(LARGEST_ZOOM * self._scale))
        self._zoom = cell if cell > self._fit.cell else 0
        self.following = self.following and at is None
        self._centre = [
            (y - view.top) / view.cell + (self._area.centery - y) / cell,
            (x - view.left) / view.cell + (self._area.centerx - x) / cell,
        ]

    def pan(self, right: float, down: float) -> None:
        self._centre = [self._clamped(0) - down / self._cell, self._clamped(1) - right / self._cell]
        self.following = False

    def toggle_fit(self) -> None:
        """Between the whole maze and a close view of the rat."""
        fit = self._fit.cell
        self._zoom = (
            0
            if self._cell > fit
            else whole(max(READABLE * self._passage_scale, min(2 * fit, LARGEST_ZOOM * self._scale)))
        )
        self.following = True

    def follow(self, place: tuple[float, float]) -> None:
        if not self.following:
            return
        for axis in (0, 1):
            slack, middle = SLACK * self._area.size[1 - axis] / self._cell, place[axis] + 0.5
            self._centre[axis] = min(max(self._centre[axis], middle - slack), middle + slack)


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
