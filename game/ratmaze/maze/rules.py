"""The one rule of movement: where a state may go, at what cost, and whether it has won.

The player, every solver, par, the editor's check and the checking of a replay all ask here.
A state is an int, and never 0. On a maze with nothing to take and no cat, it is the rat's cell.
"""

from array import array
from collections.abc import Iterable
from functools import cached_property
from itertools import product
from operator import mul
from typing import NamedTuple

import numpy as np

from ratmaze.i18n import Problem, tr
from ratmaze.jobs import SLICE, Job
from ratmaze.maze.directions import RDLU, Direction, Order
from ratmaze.maze.grid import NOWHERE, Maze
from ratmaze.maze.move_table import (
    Crossings,
    GroundMoves,
    LayerMoves,
    MoveLookup,
    Moves,
    ReversedMoves,
    ground_moves,
)
from ratmaze.maze.states import CellStates, LayeredStates, States
from ratmaze.maze.tiles import TILES, Tile

MOST_CRUMBS = 8
MOST_STATES = 5_000_000  # on a level with items or a cat
CAT_STEPS = 2  # to each move of the rat's


class Holdings(NamedTuple):
    """All that a state holds besides the rat's cell."""

    crumbs: int  # how many
    keys: str  # their letters
    cat: int  # its cell, or NOWHERE


def crossing_cost(here: Tile, way: Direction, there: Tile) -> int:
    """What the ground alone makes a move cost; 0 where it forbids the move."""
    carried_off = here.flow not in (None, way)
    upstream = there.flow is not None and sum(map(mul, way.delta, there.flow.delta)) < 0
    return 0 if not here.cost or carried_off or upstream else there.cost


def open_ways(maze: Maze, cell: int) -> list[Direction]:
    """Where the ground alone lets a rat go from a cell."""
    crossings = (_FORWARDS.cost[way][maze.tiles[cell]][maze.tiles[cell + maze.offsets[way]]] for way in RDLU)
    return [way for way, cost in zip(RDLU, crossings, strict=True) if cost]


def check_limits(maze: Maze) -> None:
    """Raises a Problem if the level has more in it than the rules can handle."""
    crumbs, cats = maze.count(lambda tile: tile.crumb), maze.count(lambda tile: tile.cat)
    if crumbs > MOST_CRUMBS:
        raise Problem(
            tr("a level can have at most {most} crumbs, and this has {count}", most=MOST_CRUMBS, count=crumbs)
        )
    if cats > 1:
        raise Problem(tr("a level can have only one cat, and this has {count}", count=cats))
    layers = 2 ** (crumbs + len(_keys_in(maze))) * (maze.open_count if cats else 1)
    if _is_layered(maze) and layers * maze.open_count > MOST_STATES:
        cause = tr(
            "this level has {count} states, and the limit is {most}; "
            "use fewer open cells, crumbs or keys, or no cat",
            count=f"{layers * maze.open_count:,}",
            most=f"{MOST_STATES:,}",
        )
        raise Problem(cause)


def _is_special(tile: Tile) -> bool:
    """Whether a move into it depends on what the rat holds, or changes that: see `Rules._arrive`."""
    return tile.is_item or bool(tile.needs)


def _is_layered(maze: Maze) -> bool:
    """Whether a move may depend on more than the ground."""
    return any(_is_special(tile) or tile.cat for tile in maze.kinds)


def _keys_in(maze: Maze) -> list[str]:
    return sorted({tile.gives for tile in maze.kinds if tile.gives})


class Rules:
    def __init__(self, maze: Maze, order: Order = RDLU) -> None:
        self.maze, self.order = maze, order
        self.layered = _is_layered(maze)
        if self.layered:
            check_limits(maze)
        self.crumbs = maze.find(lambda tile: tile.crumb)
        self.keys = _keys_in(maze)
        cat = next(iter(maze.find(lambda tile: tile.cat)), NOWHERE)
        self.has_cat = cat != NOWHERE
        # Each item is one bit of what a state has taken. Keys of one letter are one item.
        items: list[int | str] = [*self.crumbs, *self.keys]
        self._bits = {item: 1 << bit for bit, item in enumerate(items)}
        self.has_items = bool(items)
        self._all_crumbs = 2 ** len(self.crumbs) - 1
        self.states = LayeredStates(maze, len(self._bits), self.has_cat) if self.layered else CellStates(maze)
        self.start = self.states.number(maze.start, 0, cat)

    @property
    def reversible(self) -> bool:
        """Whether every move can be walked back, to the state that it came from."""
        return not self.layered and all(tile.flow is None for tile in self.maze.kinds)

    def cost(self, state: int, way: Direction) -> int:
        """Of a move that the ground allows, else 0."""
        tiles, cell = self.maze.tiles, self.states.cell(state)
        here, there = tiles[cell], tiles[cell + self.maze.offsets[way]]
        return _FORWARDS.cost[way][here][there] if way in self.order else 0

    def after(self, state: int, way: Direction) -> int | None:
        """Where a move leads, even if into the cat's paws; None if it cannot be made."""
        if not self.cost(state, way):
            return None
        if not self.layered:
            return state + self.maze.offsets[way]
        cell, taken, cat = self.states.situation(state)
        there = cell + self.maze.offsets[way]
        arrival = None if cell == cat else self._arrive(there, taken, cat)
        return arrival and self.states.number(there, *arrival)

    def ways(self, state: int) -> list[Direction]:
        return [way for way in self.order if self.after(state, way)]

    def caught(self, state: int) -> bool:
        cell, _, cat = self.states.situation(state)
        return cell == cat

    def won(self, state: int) -> bool:
        cell, taken, cat = self.states.situation(state)
        return cell != cat and self._wins(cell, taken)

    @cached_property
    def goals(self) -> frozenset[int]:
        """Every state that has won, for a solver to test against."""
        cats = self.maze.find(_cat_may_enter) if self.has_cat else [NOWHERE]
        key_sets = range(0, 2 ** len(self._bits), self._all_crumbs + 1)
        exit, number = self.maze.exit, self.states.number
        return frozenset(
            number(exit, keys | self._all_crumbs, cat) for keys in key_sets for cat in cats if cat != exit
        )

    def holds(self, state: int, item: int | str) -> bool:
        """Whether the state has taken the crumb on that cell, or the key of that letter."""
        return bool(self.states.situation(state).taken & self._bits.get(item, 0))

    def holdings(self, state: int) -> Holdings:
        _, taken, cat = self.states.situation(state)
        keys = "".join(key for key in self.keys if taken & self._bits[key])
        return Holdings((taken & self._all_crumbs).bit_count(), keys, cat)

    def route_cost(self, cells: States) -> int:
        tiles, offsets, total = self.maze.ringed.take(cells), np.diff(cells), 0
        for way in self.order:
            moves = np.flatnonzero(offsets == self.maze.offsets[way])
            total += int(np.array(_FORWARDS.cost[way], np.uint8)[tiles[moves], tiles[moves + 1]].sum())
        return total

    def cat_path(self, cat: int, rat: int) -> list[int]:
        """Where the cat is after each step: sideways if that is nearer the rat, else up or down."""
        tiles, row_length, path = self.maze.tiles, self.maze.row_length, []
        rat_row, rat_col = divmod(rat, row_length)
        for _ in range(CAT_STEPS):
            row, col = cat // row_length, cat % row_length
            sideways = cat + 1 if rat_col > col else cat - 1
            vertical = cat + row_length if rat_row > row else cat - row_length
            if col != rat_col and _CAT_FLOOR[tiles[sideways]]:
                cat = sideways
            elif row != rat_row and _CAT_FLOOR[tiles[vertical]]:
                cat = vertical
            path.append(cat)
        return path

    def _wins(self, cell: int, taken: int) -> bool:
        return cell == self.maze.exit and taken & self._all_crumbs == self._all_crumbs

    def _arrive(self, cell: int, taken: int, cat: int) -> tuple[int, int] | None:
        """What is taken and where the cat is, once the rat is on the cell; None at a locked door.

        The rat stays on that cell: distances, traces and the board all rely on a move ending next door.
        """
        tile = TILES[self.maze.tiles[cell]]
        if tile.needs and not taken & self._bits.get(tile.needs, 0):
            return None
        taken |= self._bits.get(tile.gives or cell, 0)
        if cat != NOWHERE and not self._wins(cell, taken):
            cat = self.cat_path(cat, cell)[-1]
        return taken, cat

    def __getitem__(self, state: int) -> Moves:
        """The moves from one state, by all the rules above. `moves` is the same, only quicker."""
        cell, taken, cat = self.states.situation(state)
        moves = []
        for offset, cost in self._ground.by_cell[cell]:
            there = cell + offset
            if arrival := self._arrive(there, taken, cat):
                now_taken, now_cat = arrival
                if now_cat != there:
                    moves.append((self.states.number(there, now_taken, now_cat) - state, cost))
        return tuple(moves)

    # The rest only puts those rules into tables.

    @cached_property
    def moves(self) -> MoveLookup:
        """`for offset, cost in moves[here]` gives each move that is not fatal."""
        if not isinstance(self.states, LayeredStates):
            return self._ground.by_cell
        if self.has_cat:  # it moves at every turn, so no two layers are alike
            return self
        return LayerMoves(self.states, self._ground, self._beside_special_tiles(), self)

    def moves_into(self) -> Job[MoveLookup]:
        """Like `moves`, but backwards: to each state that a move comes from."""
        if self.has_cat:
            return (yield from self._reversed([self.start]))
        ground = ground_moves(self.maze, self.order, _BACKWARDS)
        if not isinstance(self.states, LayeredStates):
            return ground.by_cell
        yield None
        beside = product(self._beside_special_tiles(), range(2 ** len(self._bits)))
        into_them = yield from self._reversed(self.states.number(cell, taken) for cell, taken in beside)
        return LayerMoves(self.states, ground, set(self.maze.find(_is_special)), into_them)

    def dead_ends(self) -> Iterable[int]:
        """The cells with just one move, in reading order."""
        return self._ground.cells_with_one_move()

    @cached_property
    def _ground(self) -> GroundMoves:
        return ground_moves(self.maze, self.order, _FORWARDS)

    def _beside_special_tiles(self) -> set[int]:
        """Those of the cells beside one from which there is any move."""
        offsets = self._ground.offsets
        cells = (cell - offset for cell in self.maze.find(_is_special) for offset in offsets)
        return {cell for cell in cells if self._ground.by_cell[cell]}

    def _reversed(self, sources: Iterable[int]) -> Job[ReversedMoves]:
        """The moves from these states and, if there is a cat, from all that they lead to."""
        into, states = ReversedMoves(self.states.size), array("i", sources)
        for count, here in enumerate(states):
            for offset, cost in self[here]:
                there = here + offset
                if into.add(here, there, cost) and self.has_cat and there != self.start:
                    states.append(there)
            if count % (SLICE // 8) == 0:
                yield None
        return into


def _cat_may_enter(tile: Tile) -> bool:
    return tile.cost > 0 and not tile.needs


_FORWARDS = Crossings(crossing_cost)
_BACKWARDS = Crossings(lambda here, way, there: crossing_cost(there, way.opposite, here))
_CAT_FLOOR = [_cat_may_enter(tile) for tile in TILES]
