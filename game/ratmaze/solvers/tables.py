"""A solver's notes: one for each state, all blank at first."""

from collections.abc import MutableSequence
from typing import cast

import numpy as np

from ratmaze.maze.rules import Rules


def flags(rules: Rules) -> MutableSequence[int]:
    """False for each state."""
    return _table(rules, np.uint8)


def numbers(rules: Rules) -> MutableSequence[int]:
    """0 for each state. No state is 0, so in a table of states that means none."""
    return _table(rules, np.int32)


def _table(rules: Rules, kind: type) -> MutableSequence[int]:
    """It takes no memory where it is never written, and a memoryview is quicker to index than its array."""
    return cast(MutableSequence[int], np.zeros(rules.states.size, kind).data)
