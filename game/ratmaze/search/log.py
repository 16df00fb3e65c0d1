"""The steps of one search.

An event names one state. A step also says in which direction that state was entered, and a step back names
the state that is left. So a step can be drawn, explained and undone without looking at any other.
"""

import zlib
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratmaze.maze.directions import ALL_DIRECTIONS, Direction
from ratmaze.maze.rules import Rules
from ratmaze.solvers.events import ENQUEUE, FILL, FROM, PRIORITY, PUSH, RECORD, SKIP, SPAN, VISIT

PAGE = 1 << 14  # numbers that are compressed together


class Step(NamedTuple):
    kind: int
    state: int  # the one that is added, removed, traced or filled
    way: Direction  # in which it was entered


class Log:
    def __init__(self, rules: Rules) -> None:
        # One of each for a step:
        self.events = Column()  # its kind + its state
        self.priorities = Column()  # the latest that the solver gave; none if it gives none
        self._ways = bytearray()

        self._first_visits = array("I")  # the numbers of the steps that visit a state for the first time
        self._visited = bytearray(rules.states.size)
        self._visited[rules.start] = True

        # What `record` remembers from one event to the next:
        self._here, self._priority = rules.start, 0
        self._way_queued = bytearray(rules.states.size)
        self._cell_of = rules.states.cell
        self._way_by_offset = {offset: way for way, offset in enumerate(rules.maze.offsets)}

    def __len__(self) -> int:
        return len(self._ways)

    def record(self, events: Iterable[int], ranked: bool) -> None:
        """`ranked` if the solver gives priorities."""
        cell, way_of = self._cell_of, self._way_by_offset.get
        ways, way_queued, visited = self._ways, self._way_queued, self._visited
        here, priority = self._here, self._priority  # `here` is the state that the next step leads from
        steps, priorities = array("I"), array("I")
        for event in events:
            state = event % SPAN
            kind = event - state
            if kind == ENQUEUE:
                way = way_queued[state] = way_of(cell(state) - cell(here), 0)
            elif kind == VISIT:
                way, here = way_queued[state], state
            elif kind == PUSH:
                way, here = way_of(cell(state) - cell(here), 0), state
            elif kind == PRIORITY:
                priority = state
                continue
            elif kind == FROM:
                here = state
                continue
            elif kind == SKIP:
                way = way_queued[state]
            elif kind in (FILL, RECORD):
                way = way_of(cell(state) - cell(here), 0)
            else:  # BACKTRACK, RETURN and TRACE name the parent, but the step is about the state that is left
                state, here = here, state
                way = way_of(cell(state) - cell(here), 0)
            if not visited[state] and kind in (VISIT, PUSH, FILL):
                visited[state] = True
                self._first_visits.append(len(ways))
            steps.append(kind + state)
            ways.append(way)
            if ranked:
                priorities.append(priority)
        self._here, self._priority = here, priority
        self.events.extend(steps)
        self.priorities.extend(priorities)

    def step(self, number: int) -> Step:
        """Counted from 0."""
        kind, state, way = next(self.steps(number, number + 1))
        return Step(kind, state, ALL_DIRECTIONS[way])

    def steps(self, first: int, end: int, order: int = 1) -> Iterator[tuple[int, int, int]]:
        """Each as a bare (kind, state, way), quicker to make than a `Step`. In `order` -1, the last first."""
        events, ways = self.events.read(first, end)[::order], self._ways[first:end][::order]
        states = events % SPAN
        return zip((events - states).tolist(), states.tolist(), ways, strict=True)

    def visited_by(self, steps: int) -> int:
        """How many states the first so many steps have visited. The entrance counts from the start."""
        return 0 if steps < 0 else 1 + bisect_right(self._first_visits, steps - 1)

    def steps_to_visit(self, count: int) -> int:
        """How many steps it takes to visit so many states; all of them if they have not yet."""
        if count <= 1:
            return 0
        return self._first_visits[count - 2] + 1 if count <= self.visited_by(len(self)) else len(self)


class Column:
    """A list of numbers that only grows. A search can take 60 million steps, so full pages are compressed."""

    def __init__(self) -> None:
        self._full_pages: list[bytes] = []
        self._last_page = array("I")

    def extend(self, numbers: "array[int]") -> None:
        self._last_page += numbers
        while len(self._last_page) >= PAGE:
            self._full_pages.append(_compress(self._last_page[:PAGE]))
            del self._last_page[:PAGE]

    def read(self, first: int, end: int) -> NDArray[np.int32]:
        pieces = [np.empty(0, np.int32)]
        for page_start in range(first - first % PAGE, end, PAGE):
            page = page_start // PAGE
            numbers = _expand(self._full_pages[page]) if page < len(self._full_pages) else self._last_page
            pieces.append(np.asarray(numbers[max(0, first - page_start) : end - page_start], np.int32))
        return np.concatenate(pieces)


def _compress(numbers: "array[int]") -> bytes:
    """Neighbouring steps differ by the same few amounts, so it is the differences that compress well."""
    return zlib.compress(np.diff(np.asarray(numbers, np.int32), prepend=np.int32(0)).tobytes(), 1)


@lru_cache(32)
def _expand(page: bytes) -> NDArray[np.int32]:
    return np.cumsum(np.frombuffer(zlib.decompress(page), np.int32), dtype=np.int32)
