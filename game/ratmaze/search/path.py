"""A walker's stack, kept up to date as its steps are played either way."""

import numpy as np

from ratmaze.maze.directions import Direction
from ratmaze.maze.rules import Rules
from ratmaze.search.steps import GROWTH, Packed, Step, kind_numbers, pack
from ratmaze.solvers.events import PUSH


def entrance(rules: Rules) -> Packed:
    return np.array([pack(Step(PUSH, rules.start, Direction.RIGHT))], np.int32)


class Path:
    def __init__(self, rules: Rules) -> None:
        self._slots = np.zeros(2 * rules.states.size, np.int32)  # takes memory only as it is written
        self._slots[:1], self._depth = entrance(rules), 1

    @property
    def pushes(self) -> Packed:
        """The step that added each entry, from the bottom."""
        return self._slots[: self._depth]

    def play(self, steps: Packed, sign: int = 1) -> None:
        """Played backwards, a pop is a push. Where a slot is written twice, the later write stays."""
        growth = sign * GROWTH.take(kind_numbers(steps[::sign]))
        depths, pushed = self._depth + np.cumsum(growth), growth > 0
        if len(self._slots) < (deepest := depths.max(initial=0)):
            self._slots = np.resize(self._slots, 2 * deepest)
        self._slots[depths[pushed] - 1] = steps[::sign][pushed]
        self._depth += int(growth.sum())
