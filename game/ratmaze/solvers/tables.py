"""A solver's tables, with an entry for each state."""

from collections.abc import Callable, MutableSequence
from typing import Any, Protocol, cast

import numpy as np

from ratmaze.maze.rules import Rules

Formula = Callable[[Any, Any], Any]
LONGEST_LIST = 1_200_000
LARGEST_WORKED_OUT = 10_000_000  # cells. Beyond, a table made ahead costs more room than it is worth


class Lookup(Protocol):
    def __getitem__(self, state: int, /) -> int: ...


def lists_fit(rules: Rules) -> bool:
    """A list is quicker than an array, but a number in it can take ten times the room."""
    return rules.states.size <= LONGEST_LIST and not rules.layered


def flags(rules: Rules) -> MutableSequence[int]:
    """False for each state."""
    return _table(rules, np.uint8)


def numbers(rules: Rules) -> MutableSequence[int]:
    """0 for each state."""
    return _table(rules, np.int32)


def offsets(rules: Rules) -> MutableSequence[int]:
    """For the move by which each state was reached: 0 for none yet, which only the entrance is not."""
    table: MutableSequence[int]
    if lists_fit(rules):
        table = [0] * rules.states.size
    else:
        table = _table(rules, np.int32 if rules.layered else np.int16)  # half the size of a table of parents
    table[rules.start] = 1
    return table


def by_place(rules: Rules, formula: Formula) -> Lookup:
    """For each state, a formula of its row and column. It must work on whole arrays of them too."""
    if rules.states.size > LARGEST_WORKED_OUT and not rules.layered:
        return _WhenAsked(formula, rules.maze.row_length)
    rows, cols = (np.arange(side, dtype=np.int16) for side in rules.maze.ringed.shape)
    return rules.states.by_state(formula(rows[:, None], cols).ravel()).data


class _WhenAsked:
    def __init__(self, formula: Formula, row_length: int) -> None:
        self._formula, self._row_length = formula, row_length

    def __getitem__(self, cell: int) -> int:
        return int(self._formula(cell // self._row_length, cell % self._row_length))


def _table(rules: Rules, kind: type) -> MutableSequence[int]:
    """It takes no memory where it is never written, and a memoryview is quicker to index than its array."""
    return cast(MutableSequence[int], np.zeros(rules.states.size, kind).data)
