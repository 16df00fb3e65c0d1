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

    def taken(self, state: int) -> int:
        return 0

    def cells(self, states: States) -> States:
        return states

    def any_by_cell(self, by_state: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """For each cell, whether it is true of any state with the rat there."""
        return by_state

    def by_cell(self, by_state: Grid, state: int) -> Grid:
        """From a byte for each state, one for each cell, with all but the rat's place as in `state`."""
        return by_state

    def by_state(self, by_cell: Grid) -> Grid:
        """From a value for each cell, that of each state's cell."""
        return by_cell


class LayeredStates(CellStates):
    """A layer of the maze's open cells for each set of items taken and each place of the cat.

    A cell's *rank* is its place in a layer.
    """

    def __init__(self, maze: Maze, items: int, has_cat: bool) -> None:
        is_open = maze.ringed.ravel() != WALL
        is_open[NOWHERE] = True  # so that 0 is no state here either
        self.open_cells = np.flatnonzero(is_open).astype(np.int32)
        self.layer_size, self._sets = len(self.open_cells), 1 << items
        self.size = self.layer_size * self._sets * (self.layer_size if has_cat else 1)
        self.ranks = np.zeros(len(maze.tiles), np.int32)
        self.ranks[self.open_cells] = np.arange(self.layer_size)
        self._rank, self._cell = self.ranks.data, self.open_cells.data  # quicker for one value at a time

    def number(self, cell: int, taken: int = 0, cat: int = NOWHERE) -> int:
        return (self._rank[cat] * self._sets + taken) * self.layer_size + self._rank[cell]

    def situation(self, state: int) -> Situation:
        layer, rank = divmod(state, self.layer_size)
        cat, taken = divmod(layer, self._sets)
        return Situation(self._cell[rank], taken, self._cell[cat])

    def cell(self, state: int) -> int:
        return self._cell[state % self.layer_size]

    def taken(self, state: int) -> int:
        return state // self.layer_size % self._sets

    def cells(self, states: States) -> States:
        return self.open_cells[states % self.layer_size]

    def any_by_cell(self, by_state: NDArray[np.bool_]) -> NDArray[np.bool_]:
        cells = np.zeros(len(self.ranks), bool)
        cells[self.open_cells] = by_state.reshape(-1, self.layer_size).any(axis=0)
        return cells

    def by_cell(self, by_state: Grid, state: int) -> Grid:
        first, cells = state - state % self.layer_size, np.zeros(len(self.ranks), np.uint8)
        cells[self.open_cells] = by_state[first : first + self.layer_size]
        return cells

    def by_state(self, by_cell: Grid) -> Grid:
        return np.tile(by_cell[self.open_cells], self.size // self.layer_size)
