"""What tracing asks of a mask of pixels: its connected parts, and the mask grown or shrunk by a radius."""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ratmaze.files.readers.pictures import Floats, Indices, Mask
from ratmaze.files.readers.pictures.regions import label_regions

Value = TypeVar("Value", bound=np.generic)


class Runs(NamedTuple):
    """The unbroken stretches of a mask's rows, in reading order."""

    rows: Indices
    starts: Indices
    stops: Indices

    @staticmethod
    def of(mask: Mask) -> "Runs":
        changes = np.flatnonzero(np.diff(mask, axis=1, prepend=False, append=False))
        rows, cols = np.divmod(changes, mask.shape[1] + 1)
        return Runs(rows[::2], cols[::2], cols[1::2])

    @property
    def lengths(self) -> Indices:
        return self.stops - self.starts


class Parts:
    """The connected parts of a mask, numbered from 1. Each array has an entry 0 for what is not in it."""

    def __init__(self, mask: Mask) -> None:
        self.labels, runs = label_regions(mask), Runs.of(mask)
        numbers = self.labels[runs.rows, runs.starts]
        self.count = int(numbers.max(initial=0))
        self.areas = np.bincount(numbers, runs.lengths, self.count + 1)
        self.heights, self.widths = (
            self._spans(numbers, *sides) for sides in ((runs.rows, runs.rows + 1), (runs.starts, runs.stops))
        )
        self.extents = np.maximum(self.heights, self.widths)

    def _spans(self, numbers: Indices, starts: Indices, stops: Indices) -> Indices:
        first, last = np.full(self.count + 1, max(self.labels.shape)), np.zeros(self.count + 1, np.intp)
        np.minimum.at(first, numbers, starts)
        np.maximum.at(last, numbers, stops)
        return np.asarray(np.maximum(last - first, 0))

    @property
    def breadths(self) -> Floats:
        """How far each part's pixels usually lie from the straight line that fits them, at any slant."""
        rows, cols = np.nonzero(self.labels)
        numbers = self.labels[rows, cols]

        def mean(values: Indices | Floats) -> Floats:
            return np.asarray(np.bincount(numbers, values, self.count + 1) / self.areas.clip(1))

        down, across = rows - mean(rows)[numbers], cols - mean(cols)[numbers]
        tall, wide, slant = mean(down**2), mean(across**2), mean(down * across)
        return np.asarray(np.sqrt(((tall + wide) / 2 - np.hypot((tall - wide) / 2, slant)).clip(0)))

    def overlaps(self, mask: Mask) -> Indices:
        """How many of each part's pixels are in the mask."""
        return np.bincount(self.labels[mask], minlength=self.count + 1)

    def where(self, chosen: Mask) -> Mask:
        """The pixels of the chosen parts."""
        return np.asarray(np.append(False, chosen[1:]).take(self.labels))


def label_floor(floor: Mask) -> Indices:
    """Like `label_regions`, but tiles join only by their sides, as the rat moves."""
    spread = np.zeros((2 * floor.shape[0] - 1, 2 * floor.shape[1] - 1), bool)
    spread[::2, ::2] = floor
    spread[1::2, ::2], spread[::2, 1::2] = floor[1:] & floor[:-1], floor[:, 1:] & floor[:, :-1]
    return label_regions(spread)[::2, ::2]


def grown(values: NDArray[Value], radius: float) -> NDArray[Value]:
    """The greatest value within the radius of each pixel. An octagon stands in for the circle."""
    slant = int(0.3 * radius)
    straight, (height, width) = round(radius) - 2 * slant, values.shape
    result = values.copy()
    for down, across, reach in ((0, 1, straight), (1, 0, straight), (1, 1, slant), (1, -1, slant)):
        covered = 0
        while covered < reach:
            step = min(covered + 1, reach - covered)
            rows, cols = down * step, abs(across) * step
            left, right = slice(max(width - cols, 0)), slice(cols, None)
            upper = result[: max(height - rows, 0), left if across > 0 else right]
            lower = result[rows:, right if across > 0 else left]
            greater = np.maximum(upper, lower)
            np.maximum(upper, greater, out=upper)
            np.maximum(lower, greater, out=lower)
            covered += step
    return result


def shrunk(mask: Mask, radius: float) -> Mask:
    return ~grown(~mask, radius)


def centre_of(mask: Mask) -> tuple[float, float]:
    row, col = np.argwhere(mask).mean(axis=0) + 0.5
    return float(row), float(col)


def along_border(mask: Mask) -> Mask:
    """The parts that lie along much of the picture's edge, and do not reach its middle."""
    parts = Parts(mask)
    is_along = parts.overlaps(border_of(mask)) > min(mask.shape) / 2
    return parts.where(is_along & (parts.overlaps(middle_of(mask)) == 0))


def middle_of(mask: Mask) -> Mask:
    """The middle ninth of a picture of that size."""
    middle, (height, width) = np.zeros_like(mask), mask.shape
    middle[height // 3 : -height // 3, width // 3 : -width // 3] = True
    return middle


def border_of(mask: Mask) -> Mask:
    """The outermost pixels of a picture of that size."""
    border = np.ones_like(mask)
    border[1:-1, 1:-1] = False
    return border
