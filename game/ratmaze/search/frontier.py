"""What a solver's stack or queue held at one step, in the order in which it would be taken."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ratmaze.maze.directions import ALL_DIRECTIONS, Direction
from ratmaze.maze.rules import Rules
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import ENQUEUE, SKIP, VISIT
from ratmaze.solvers.solver import Frontier

LONGEST_LOOK_BACK = 1 << 14  # steps that can be gone through in each frame


class Entry(NamedTuple):
    state: int
    way: Direction  # in which it was entered
    priority: int | None = None


@dataclass(frozen=True)
class Entries:
    """A list of `Entry`. It can be very long, so each is made only when it is asked for."""

    rules: Rules
    states: Sequence[int]
    ways: Sequence[int]
    priorities: Sequence[int] | None = None

    def __len__(self) -> int:
        return len(self.states)

    def __getitem__(self, place: int) -> Entry:
        priority = self.priorities[place] if self.priorities else None
        return Entry(self.states[place], ALL_DIRECTIONS[self.ways[place]], priority)

    def place_of(self, cell: int) -> int | None:
        """That of the first entry on this cell."""
        found = np.flatnonzero(self.rules.states.cells(np.asarray(self.states, np.int32)) == cell)
        return int(found[0]) if len(found) else None


def waiting_at(trace: Trace, step: int, depth: int) -> Entries:
    """The `depth` entries that wait after so many steps, found by looking back through the log.

    If some joined too long ago to be found, it gives only those that are sure to be at the front.
    """
    if step == 0:
        priorities = trace.log.priorities.read(0, 1).tolist()
        return Entries(trace.rules, [trace.rules.start], [Direction.RIGHT], priorities)
    if trace.solver.frontier is Frontier.QUEUE:
        return _in_queue(trace, step, depth)
    return _in_stack_or_priority_queue(trace, step, depth)


def _in_queue(trace: Trace, step: int, depth: int) -> Entries:
    """A queue holds the last to have joined it."""
    states: list[int] = []
    ways: list[int] = []
    end = step
    while end > 0 and len(states) < depth:
        first = max(0, end - depth)
        for kind, state, way in trace.log.steps(first, end, -1):
            if kind == ENQUEUE and len(states) < depth:
                states.append(state)
                ways.append(way)
        end = first
    return Entries(trace.rules, states[::-1], ways[::-1])


def _in_stack_or_priority_queue(trace: Trace, step: int, depth: int) -> Entries:
    """A stack is a priority queue in which all are equal. Of a state's entries, the newest goes first."""
    look_back = LONGEST_LOOK_BACK if trace.outcome else LONGEST_LOOK_BACK // 16  # the solver needs the time
    first, ranked = max(0, step - look_back), trace.solver.frontier is Frontier.PRIORITY_QUEUE
    priorities = trace.log.priorities.read(first, step).tolist() if ranked else [0] * (step - first)
    waiting: list[tuple[int, int, int]] = []
    taken_since: dict[int, int] = defaultdict(int)
    highest_taken = 0
    for (kind, state, way), priority in zip(trace.log.steps(first, step, -1), priorities[::-1], strict=True):
        if kind in (VISIT, SKIP):
            taken_since[state] += 1
        elif kind == ENQUEUE and taken_since[state]:
            taken_since[state] -= 1
            if priority > highest_taken:
                highest_taken = priority
        elif kind == ENQUEUE:
            waiting.append((state, way, priority))
            if len(waiting) == depth:
                break
    if len(waiting) < depth:  # an older entry was passed over for each that was taken, so it is no lower
        waiting = [entry for entry in waiting if entry[2] <= highest_taken]
    waiting.sort(key=lambda entry: entry[2])  # which leaves equals as they are, the newest first
    states, ways, priorities = ([entry[field] for entry in waiting] for field in range(3))
    return Entries(trace.rules, states, ways, priorities if ranked else None)
