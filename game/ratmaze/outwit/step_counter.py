"""Counting the stack solver's steps on many attempts at one puzzle, without the cost of a Trace."""

from collections.abc import MutableSequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratmaze.editing.patches import beside
from ratmaze.i18n import Problem
from ratmaze.jobs import Job
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.maze.tiles import OPEN, WALL
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.search.running import RunningSearch, slice_length
from ratmaze.solvers import stack
from ratmaze.solvers.events import Outcome
from ratmaze.solvers.tables import flags

Changes = frozenset[int]
"""The index of each cell where a wall is placed, or knocked out."""


class CountedWalk(NamedTuple):
    steps: int
    solved: bool
    rules: Rules
    marked: MutableSequence[int]


class StepCounter:
    """To the solver a wall is as good as a cell that comes marked, so one `Rules` serves every attempt.

    Not so with items or a cat, whose states depend on the walls. There each attempt has its own.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, maze = puzzle, puzzle.maze
        self._rules = Rules(maze, puzzle.order)
        self.layered = self._rules.layered
        self._walls = maze.wall_grid.tobytes()
        if puzzle.knocks_out and not self.layered:
            self._rules = Rules(_without_walls(maze), puzzle.order)

    def prepare(self) -> Job[None]:
        return self._rules.prepare()

    def walk(self, changes: Changes) -> Job[CountedWalk]:
        rules = self._rules
        marked: MutableSequence[int]
        if self.layered:
            try:
                rules = Rules(self._puzzle.attempt([*map(rules.maze.cell, changes)]), rules.order)
            except Problem:  # the gaps make too many states, so the player is refused them too
                return CountedWalk(0, False, rules, bytearray())
            yield from rules.prepare()
            marked = flags(rules)
        else:
            marked = bytearray(self._walls)
            for index in changes:
                marked[index] ^= 1
        search = RunningSearch(stack.search(rules, marked))
        steps = len(search.take(slice_length(rules)))
        while search.ending is None:
            yield None
            steps += len(search.take(slice_length(rules)))
        return CountedWalk(steps, search.ending.outcome is Outcome.SOLVED, rules, marked)

    def worth_changing(self, changes: Changes, walk: CountedWalk) -> States:
        """In reading order. A cell that the solver never meets changes nothing, unless a cat meets it."""
        maze, met = self._puzzle.maze, self._entered(changes, walk)
        if self._puzzle.knocks_out:
            met[1:-1, 1:-1] = beside(met)[1:-1, 1:-1]
        met[1:-1, 1:-1] &= maze.matrix == (WALL if self._puzzle.knocks_out else OPEN)
        met.put([maze.start, maze.exit, *changes], False)
        return np.flatnonzero(met).astype(np.int32)

    def _entered(self, changes: Changes, walk: CountedWalk) -> NDArray[np.bool_]:
        """By the rat or, for all that is known, the cat."""
        maze, marked = self._puzzle.maze, np.asarray(walk.marked)
        entered = np.zeros(maze.ringed.shape, np.bool_)
        if walk.rules.has_cat:
            entered[1:-1, 1:-1] = True
        elif self.layered:
            entered.put(walk.rules.states.cells(np.flatnonzero(marked).astype(np.int32)), True)
        else:
            np.greater(marked.reshape(entered.shape), maze.wall_grid, out=entered)
            entered.put(list(changes), self._puzzle.knocks_out)
        return entered


def _without_walls(maze: Maze) -> Maze:
    ringed = maze.ringed.copy()
    ringed[1:-1, 1:-1][maze.matrix == WALL] = OPEN
    return replace(maze, tiles=ringed.tobytes())
