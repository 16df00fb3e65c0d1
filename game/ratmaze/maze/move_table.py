"""Every cell's moves, worked out in bulk so that a solver only has to look them up."""

from array import array
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import Protocol

import numpy as np

from ratmaze.jobs import SLICE, Job
from ratmaze.maze.directions import Direction, Order
from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.tiles import TILES, Tile

Moves = tuple[tuple[int, int], ...]
"""For each move from a state, in the order to try them: what it adds to the state, and what it costs."""

CostRule = Callable[[Tile, Direction, Tile], int]
BAND = 1 << 16  # cells worked on between two pauses
LONGEST_LIST = 1_200_000  # a list is the quickest table, but takes eight bytes a cell


class MoveLookup(Protocol):
    def __getitem__(self, state: int, /) -> Moves: ...


class MoveTable:
    """Cells with the same moves share a *pattern*: a number with one digit for each direction's cost."""

    def __init__(self, maze: Maze, order: Order, cost: CostRule) -> None:
        self._maze, self._order, self._cost = maze, order, cost
        self._choices = _moves_by_pattern(tuple(maze.offsets[way] for way in order), cost)
        self._patterns = np.zeros(len(maze.tiles), np.min_scalar_type(len(self._choices)))
        self._pattern_at = self._patterns.data

    def __getitem__(self, cell: int) -> Moves:
        moves: Moves = self._choices[self._pattern_at[cell]]
        return moves

    def fill(self) -> Job[MoveLookup]:
        """Gives the quickest form of the table that there is room for."""
        maze, digits = self._maze, _digits(self._order, self._cost)
        tiles, margin = maze.ringed.ravel(), maze.row_length + 1
        for first in range(margin, len(tiles) - margin, BAND):
            end = min(first + BAND, len(tiles) - margin)
            leaving = tiles[first:end] * np.uint16(len(TILES))
            for way, digit in zip(self._order, digits, strict=True):
                offset = maze.offsets[way]
                self._patterns[first:end] += digit.take(leaving + tiles[first + offset : end + offset])
            yield None
        if len(tiles) > LONGEST_LIST:
            return self
        choices, listed = np.fromiter(self._choices, object), []
        for first in range(0, len(tiles), BAND):
            listed += choices.take(self._patterns[first : first + BAND]).tolist()
            yield None
        return listed

    def cells_with_one_move(self) -> Iterator[int]:
        single = np.array([len(moves) == 1 for moves in self._choices])
        for first in range(0, len(self._patterns), BAND):
            yield from (first + np.flatnonzero(single.take(self._patterns[first : first + BAND]))).tolist()


class ReversedMoves:
    """The moves into each state that can be reached, as a linked list for each."""

    def __init__(self, size: int) -> None:
        self._latest = np.zeros(size, np.int32).data
        self._sources, self._costs, self._earlier = (array("i", [0]) for _ in range(3))  # 0 ends a list

    def __getitem__(self, state: int) -> Moves:
        moves, link = [], self._latest[state]
        while link:
            moves.append((self._sources[link] - state, self._costs[link]))
            link = self._earlier[link]
        return tuple(moves)

    def fill(self, moves: MoveLookup, start: int) -> Job[MoveLookup]:
        reached = array("i", [start])
        for count, here in enumerate(reached):
            for offset, cost in moves[here]:
                there = here + offset
                if not self._latest[there] and there != start:
                    reached.append(there)
                self._earlier.append(self._latest[there])
                self._latest[there] = len(self._sources)
                self._sources.append(here)
                self._costs.append(cost)
            if count % (SLICE // 8) == 0:
                yield None
        return self


@cache
def _possible_costs(rule: CostRule) -> list[int]:
    return sorted({0, *(rule(here, way, there) for here in TILES for way in Direction for there in TILES)})


@lru_cache(8)
def _moves_by_pattern(offsets: tuple[int, ...], rule: CostRule) -> tuple[Moves, ...]:
    return tuple(
        tuple((offset, cost) for offset, cost in zip(offsets, costs[::-1], strict=True) if cost)
        for costs in product(_possible_costs(rule), repeat=len(offsets))
    )


@lru_cache(32)
def _digits(order: Order, cost: CostRule) -> list[Grid]:
    """For each direction, what each pair of tiles adds to a pattern."""
    costs = _possible_costs(cost)
    kind = np.min_scalar_type(len(costs) ** len(order))
    return [
        np.array(
            [costs.index(cost(here, way, there)) * len(costs) ** place for here in TILES for there in TILES],
            kind,
        )
        for place, way in enumerate(order)
    ]
