"""Tables of moves, so that a search only has to look them up. `Rules` fills them: they hold no rule."""

from array import array
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import product
from typing import Protocol, cast

import numpy as np
from numpy.typing import NDArray

from ratmaze.maze.directions import Direction, Order
from ratmaze.maze.grid import Maze
from ratmaze.maze.states import LayeredStates
from ratmaze.maze.tiles import TILES, Tile

Moves = tuple[tuple[int, int], ...]
"""For each move from a state, in the order to try them: what it adds to the state, and what it costs."""

ManyStates = NDArray[np.int64]


class MoveLookup(Protocol):
    def __getitem__(self, state: int, /) -> Moves: ...


class Crossings:
    """A rule's cost for each direction and each pair of tiles: `cost[way][here][there]`."""

    def __init__(self, rule: Callable[[Tile, Direction, Tile], int]) -> None:
        self.cost = [[[rule(here, way, there) for there in TILES] for here in TILES] for way in Direction]
        self.different_costs = tuple(sorted(set(np.ravel(self.cost).tolist())))
        self.digit = np.searchsorted(self.different_costs, self.cost).astype(np.uint8)  # its place in those


class GroundMoves:
    """Each cell's moves, as far as the ground alone decides them.

    Cells with the same moves share a *pattern*: a number with one digit for each direction's cost.
    """

    def __init__(self, maze: Maze, order: Order, crossings: Crossings) -> None:
        self.offsets, self.costs = tuple(maze.offsets[way] for way in order), crossings.different_costs
        self._choices = _moves_by_pattern(self.offsets, self.costs)
        self._patterns = np.zeros(len(maze.tiles), np.min_scalar_type(len(self._choices)))
        tiles, first = maze.ringed.ravel(), maze.row_length + 1
        end = len(tiles) - first  # only the ring, which has no moves, lies outside first:end
        patterns, here = self._patterns[first:end], tiles[first:end] * np.uint16(len(TILES))
        for way, offset in zip(order, self.offsets, strict=True):
            patterns *= len(self.costs)
            patterns += crossings.digit[way].take(here + tiles[first + offset : end + offset])
        self.by_cell: MoveLookup = self._choices.take(self._patterns).tolist()  # a list is quicker to index

    def costs_from(self, cells: NDArray[np.int32]) -> NDArray[np.uint8]:
        """A row for each cell, and a column for each direction; 0 where there is no move."""
        by_pattern = np.array(list(product(self.costs, repeat=len(self.offsets))), np.uint8)
        return by_pattern.take(self._patterns.take(cells), axis=0)

    def cells_with_one_move(self) -> Iterable[int]:
        single = np.array([len(moves) == 1 for moves in self._choices])
        return np.flatnonzero(single[self._patterns]).data


def ground_moves(maze: Maze, order: Order, crossings: Crossings) -> GroundMoves:
    """The latest is kept with the maze, since at 1001x1001 making one takes a whole frame."""
    if (kept := maze.tables.get(crossings)) is None or kept[0] != order:
        kept = maze.tables[crossings] = order, GroundMoves(maze, order, crossings)
    return cast(GroundMoves, kept[1])


@lru_cache(8)
def _moves_by_pattern(offsets: tuple[int, ...], costs: tuple[int, ...]) -> NDArray[np.object_]:
    choices = (
        tuple((offset, cost) for offset, cost in zip(offsets, pattern, strict=True) if cost)
        for pattern in product(costs, repeat=len(offsets))
    )
    return np.fromiter(choices, object)


class LayerMoves:
    """The moves of a level with items, which has a layer of states for each set of them taken.

    Away from items and doors the ground alone decides, so one layer's moves serve for all. On the few
    `special` cells they differ from layer to layer, and are looked up in `special_moves`.
    """

    def __init__(
        self, states: LayeredStates, ground: GroundMoves, special: set[int], special_moves: MoveLookup
    ) -> None:
        self._states, self._ground = states, ground
        self._special, self._special_moves = special, special_moves
        self._known: list[Moves | None] = [None] * states.layer_size  # filled in as they are asked for
        self._shared: dict[Moves, Moves] = {}  # equal moves are kept once

    def __getitem__(self, state: int) -> Moves:
        rank = state % len(self._known)
        moves = self._known[rank]
        if moves is None:
            cell, number = self._states.cell(state), self._states.number
            if cell in self._special:
                return self._special_moves[state]
            moves = tuple([(number(cell + step) - rank, cost) for step, cost in self._ground.by_cell[cell]])
            moves = self._known[rank] = self._shared.setdefault(moves, moves)
        return moves

    def from_many(self, states: ManyStates) -> tuple[dict[int, ManyStates], list[int]]:
        """For each cost, where such moves lead; and the states on special cells, which that leaves out.

        Where there is no move, a state leads to itself.
        """
        offsets_by_cost, special = self._table
        ranks = states % len(self._known)
        onward = {
            cost: (states[:, None] + offsets.take(ranks, axis=0)).ravel()
            for cost, offsets in offsets_by_cost.items()
        }
        return onward, states[special.take(ranks)].tolist()

    @cached_property
    def _table(self) -> tuple[dict[int, NDArray[np.int32]], NDArray[np.bool_]]:
        """For one layer: what each move of each cost adds to a state, and which states are special."""
        cells, ranks = self._states.open_cells, self._states.ranks
        special = np.zeros(len(cells), bool)
        special[ranks.take(list(self._special))] = True
        costs = self._ground.costs_from(cells)
        costs[special] = 0
        offsets = np.empty(costs.shape, np.int32)
        for way, step in enumerate(self._ground.offsets):
            offsets[:, way] = (np.roll(ranks, -step) - ranks).take(cells)
        present = [cost for cost in self._ground.costs if cost and cost in costs]
        return {cost: offsets * (costs == cost) for cost in present}, special


class ReversedMoves:
    """Moves turned round: those into each state, as a linked list that takes 12 bytes a move."""

    def __init__(self, size: int) -> None:
        self._latest = np.zeros(size, np.int32).data
        self._sources, self._costs, self._earlier = (array("i", [0]) for _ in range(3))  # 0 ends a list

    def add(self, here: int, there: int, cost: int) -> bool:
        """True for the first move into `there`."""
        earlier, self._latest[there] = self._latest[there], len(self._sources)
        self._earlier.append(earlier)
        self._sources.append(here)
        self._costs.append(cost)
        return not earlier

    def __getitem__(self, state: int) -> Moves:
        moves, link = [], self._latest[state]
        while link:
            moves.append((self._sources[link] - state, self._costs[link]))
            link = self._earlier[link]
        return tuple(moves)
