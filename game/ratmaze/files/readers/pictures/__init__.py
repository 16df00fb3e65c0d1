"""Mazes in pictures. This much needs no Pillow, so reading text never waits for it to load."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

SIGNATURE = re.compile(
    rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM.{12}[\x0c-\x7c]\0\0\0", re.DOTALL
)

Mask = NDArray[np.bool_]
Bytes = NDArray[np.uint8]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Backdrop:
    """The picture that a grid was read from, for showing the reading over it."""

    pixels: Bytes  # height x width x RGB, reduced if the picture is large
    row_edges: Floats  # where in `pixels` each row of tiles begins, and where the last one ends
    col_edges: Floats


def is_picture(data: bytes) -> bool:
    """By its first bytes, whatever it is called."""
    return SIGNATURE.match(data) is not None
