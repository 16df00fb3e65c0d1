"""Mazes in pictures. This much needs no Pillow, so reading text never waits for it to load."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ratmaze.i18n import Problem
from ratmaze.maze.grid import Cell

if TYPE_CHECKING:
    from PIL.Image import Image

SIGNATURE = re.compile(
    rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM.{12}[\x0c-\x7c]\0\0\0", re.DOTALL
)
SVG = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?:(?:<\?.*?\?>|<!--.*?-->|<!DOCTYPE(?:[^>\[]|\[.*?\])*>)\s*)*+<svg\b", re.DOTALL
)

Mask = NDArray[np.bool_]
Bytes = NDArray[np.uint8]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Point = tuple[float, float]  # x and y, in a picture's pixels
Corners = tuple[Point, Point, Point, Point]  # clockwise from the top left


class NotSquare(Problem):
    """A sound picture in which no square grid was found. Other corners, or tracing it freehand, may do."""

    def __init__(self, cause: str, image: "Image", corners: Corners | None) -> None:
        super().__init__(cause)
        self.image, self.corners = image, corners  # the corners that were tried, if any


@dataclass(frozen=True, eq=False)
class Backdrop:
    """The picture that a grid was read from, for showing the reading over it."""

    pixels: Bytes  # height x width x RGB, reduced if the picture is large, and straightened if a photo
    row_edges: Floats  # where in `pixels` each row of tiles begins, and where the last one ends
    col_edges: Floats
    original: "Image"  # the whole picture, as a viewer would show it
    to_original: Callable[[Floats], Floats]  # takes rows of (x, y) in `pixels` to their places there

    @property
    def corners(self) -> Corners:
        """Of the maze, in the original."""
        (top, foot), (left, right) = self.row_edges[[0, -1]], self.col_edges[[0, -1]]
        outline = np.array([(left, top), (right, top), (right, foot), (left, foot)])
        first, second, third, fourth = ((x, y) for x, y in self.to_original(outline).tolist())
        return first, second, third, fourth

    def centres(self, cells: Iterable[Cell]) -> Floats:
        """The (x, y) in the original of each of these tiles' middles."""
        rows, cols = np.array([*cells], int).reshape(-1, 2).T
        xs, ys = self.col_edges[[cols - 1, cols]].mean(axis=0), self.row_edges[[rows - 1, rows]].mean(axis=0)
        return self.to_original(np.column_stack([xs, ys]))


def is_picture(data: bytes) -> bool:
    """By its first bytes, whatever it is called."""
    return bool(SIGNATURE.match(data) or SVG.match(data))
