"""What a solver's stack or queue held at one step, in the order in which it would be taken."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ratmaze.maze.directions import Direction
from ratmaze.search.path import entrance
from ratmaze.search.steps import GROWTH, Packed, kind_numbers, states_of, unpack
from ratmaze.search.trace import Trace
from ratmaze.solvers.solver import Frontier

LONGEST_LOOK_BACK = 1 << 14  # steps that can be sorted within a frame
LONGEST_SEARCH = 1 << 20  # entries


class Entry(NamedTuple):
    state: int
    way: Direction  # in which it was entered
    priority: int | None = None


@dataclass(frozen=True)
class Entries:
    """Of a huge frontier, only as much of the front as can be listed within a frame."""

    trace: Trace
    _steps: Packed  # that added each entry
    _priorities: Packed | None = None

    def __len__(self) -> int:
        return len(self._steps)

    def __getitem__(self, place: int) -> Entry:
        _, state, way = unpack(int(self._steps[place]))
        return Entry(state, way, None if self._priorities is None else int(self._priorities[place]))

    def place_of(self, cell: int) -> int | None:
        """That of the first entry on this cell."""
        found = np.flatnonzero(self.trace.rules.states.cells(states_of(self._steps[:LONGEST_SEARCH])) == cell)
        return int(found[0]) if len(found) else None


def waiting_at(trace: Trace, step: int, depth: int) -> Entries:
    """Found by looking back through the log for the entries that have not been taken since."""
    ranked = trace.solver.frontier is Frontier.PRIORITY_QUEUE
    if step == 0:
        return Entries(
            trace, entrance(trace.rules), trace.log.priorities(0, 1) if ranked and trace.steps else None
        )
    in_order = trace.solver.frontier is Frontier.QUEUE  # so it needs no sorting
    longest = LONGEST_LOOK_BACK * (16 if in_order else 1)
    span = min(4 * depth + 64, longest)
    while True:
        first = max(0, step - span)
        steps = trace.log.steps(first, step)
        growth = GROWTH.take(kind_numbers(steps))
        priorities = trace.log.priorities(first, step) if ranked else np.zeros_like(steps)
        if in_order:
            waiting = np.flatnonzero(growth > 0)[::-1][:depth][::-1]
        else:
            waiting = _unpopped(growth, states_of(steps) if ranked else priorities)
            waiting = waiting[np.lexsort((-waiting, priorities[waiting]))]
        if len(waiting) == depth or span == longest:
            break
        span = min(8 * span, longest)
    if len(waiting) < depth:  # an older entry may come first, unless it was passed over for one of these
        taken = np.setdiff1d(np.flatnonzero(growth > 0), waiting, assume_unique=True)
        surely_first = priorities[waiting] <= priorities[taken].max(initial=0)
        waiting = waiting[surely_first & (not in_order)]
    return Entries(trace, steps[waiting], priorities[waiting] if ranked else None)


def _unpopped(growth: np.ndarray, groups: Packed) -> np.ndarray:
    """Each group's entries form a stack. A push is still there if that has never been lower since."""
    order = len(growth) - 1 - np.argsort(groups[::-1], kind="stable")  # by group, then newest first
    drop = np.diff(groups.take(order), prepend=-1) > 0
    # Going back in time, a push that is not cancelled by a later pop sets a new record.
    height = np.cumsum(growth.take(order) + drop * len(growth))
    level = np.where(drop, height - growth.take(order), np.roll(height, 1))
    return order[height > np.maximum.accumulate(level)]
