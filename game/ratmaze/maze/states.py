"""Numbering a level's states, so that a solver can use one as an index into its tables."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratmaze.maze.grid import NOWHERE, Grid, Maze
from ratmaze.maze.tiles import WALL

States = NDArray[np.int32]


class Situation(NamedTuple):
    """All that a state stands for."""

    cell: int
    taken: int = 0  # a bit for each item
    cat: int = NOWHERE


class CellStates:
    """With nothing to take and no cat, a state is just the rat's cell."""

    def __init__(self, maze: Maze) -> None:
        self.size = len(maze.tiles)

    def number(self, cell: int, taken: int = 0, cat: int = NOWHERE) -> int:
        return cell

    def situation(self, state: int) -> Situation:
        return Situation(state)

    def cell(self, state: int) -> int:
        return state

    def cells(self, states: States) -> States:
        return states

    def by_cell(self, by_state: Grid, state: int) -> Grid:
        """From a byte for each state, one for each cell, with all but the rat's place as in `state`."""
        return by_state

    def without_cat(self, states: States) -> States:
        """The same places and items, as if there were no cat."""
        return states

    def by_state(self, by_cell: Grid) -> Grid:
        """From a value for each cell, that of each state's cell."""
        return by_cell


class LayeredStates(CellStates):
    """The maze's open cells over again for each set of items taken and each place of the cat."""

    def __init__(self, maze: Maze, items: int, has_cat: bool) -> None:
        self._cell_count = len(maze.tiles)
        self._open = np.flatnonzero(maze.ringed.ravel() != WALL).astype(np.int32)
        self._open = np.insert(self._open, 0, NOWHERE)  # so that 0 is no state here either
        ranks = np.zeros(len(maze.tiles), np.int32)
        ranks[self._open] = np.arange(len(self._open))
        self._rank, self._cell = ranks.data, self._open.data
        self._layer, self._sets = len(self._open), 1 << items
        self.size = self._layer * self._sets * (self._layer if has_cat else 1)

    def number(self, cell: int, taken: int = 0, cat: int = NOWHERE) -> int:
        return (self._rank[cat] * self._sets + taken) * self._layer + self._rank[cell]

    def situation(self, state: int) -> Situation:
        layer, rank = divmod(state, self._layer)
        cat, taken = divmod(layer, self._sets)
        return Situation(self._cell[rank], taken, self._cell[cat])

    def cell(self, state: int) -> int:
        return self._cell[state % self._layer]

    def cells(self, states: States) -> States:
        return self._open[states % self._layer]

    def by_cell(self, by_state: Grid, state: int) -> Grid:
        first, cells = state - state % self._layer, np.zeros(self._cell_count, np.uint8)
        cells[self._open] = by_state[first : first + self._layer]
        return cells

    def without_cat(self, states: States) -> States:
        return states % (self._layer * self._sets)

    def by_state(self, by_cell: Grid) -> Grid:
        return np.tile(by_cell[self._open], self.size // self._layer)
