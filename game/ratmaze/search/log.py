"""Where a search's steps are kept: in pages, compressed once there are millions of them."""

import zlib
from bisect import bisect_left, bisect_right
from functools import lru_cache

import numpy as np

from ratmaze.search.steps import Batch, Packed

UNCOMPRESSED = 2_000_000  # steps

Column = Packed | bytes


class Log:
    def __init__(self) -> None:
        self._steps: list[Column] = []
        self._priorities: list[Column] = []
        self._first_visits: list[np.ndarray] = []  # a bit a step
        self._steps_before = [0]  # each page, and last in all
        self._visited_before = [1]  # the entrance is visited from the start

    def __len__(self) -> int:
        return self._steps_before[-1]

    @property
    def visited(self) -> int:
        return self._visited_before[-1]

    def append(self, batch: Batch) -> None:
        for pages, column in ((self._steps, batch.steps), (self._priorities, batch.priorities)):
            if column is not None:
                pages.append(column if len(self) < UNCOMPRESSED else _compress(column))
        self._first_visits.append(np.packbits(batch.first_visits))
        self._steps_before.append(len(self) + len(batch.steps))
        self._visited_before.append(self.visited + int(np.count_nonzero(batch.first_visits)))

    def steps(self, first: int, end: int) -> Packed:
        return self._read(self._steps, first, end)

    def priorities(self, first: int, end: int) -> Packed:
        return self._read(self._priorities, first, end)

    def visited_by(self, steps: int) -> int:
        """How many states the first so many steps have visited."""
        if not 0 <= steps < len(self):
            return 0 if steps < 0 else self.visited
        page = bisect_right(self._steps_before, steps) - 1
        visits = np.unpackbits(self._first_visits[page])[: steps - self._steps_before[page]]
        return self._visited_before[page] + int(np.count_nonzero(visits))

    def steps_to_visit(self, count: int) -> int:
        """How many steps it takes to visit so many states; all of them if they have not yet."""
        if not 1 < count <= self.visited:
            return 0 if count <= 1 else len(self)
        page = bisect_left(self._visited_before, count) - 1
        visits = np.flatnonzero(np.unpackbits(self._first_visits[page]).view(bool))
        return self._steps_before[page] + int(visits[count - self._visited_before[page] - 1]) + 1

    def _read(self, pages: list[Column], first: int, end: int) -> Packed:
        starts, pieces = self._steps_before, [np.empty(0, np.int32)]
        for page in range(bisect_right(starts, first) - 1, min(bisect_left(starts, end), len(pages))):
            column = pages[page]
            values = _expand(column) if isinstance(column, bytes) else column
            pieces.append(values[max(0, first - starts[page]) : end - starts[page]])
        return np.concatenate(pieces)


def _compress(values: Packed) -> bytes:
    """Neighbouring steps differ by little, and by the same few amounts."""
    return zlib.compress(np.diff(values, prepend=np.int32(0)).tobytes(), 1)


@lru_cache(32)
def _expand(data: bytes) -> Packed:
    return np.cumsum(np.frombuffer(zlib.decompress(data), np.int32), dtype=np.int32)
