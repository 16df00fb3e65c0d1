"""How far from the entrance a search has found each state to be, as it stood at any step."""

from array import array

import numpy as np

from ratmaze.jobs import SLICE
from ratmaze.maze.states import States
from ratmaze.maze.tiles import TILES
from ratmaze.search.steps import kind_numbers, states_of
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import ENQUEUE, SPAN, VISIT
from ratmaze.solvers.solver import Frontier, Solver

PIECE = 4 * SLICE  # steps
_COSTS = np.array([tile.cost for tile in TILES])


def measures_distance(solver: Solver) -> bool:
    return solver.frontier in (Frontier.QUEUE, Frontier.PRIORITY_QUEUE)


class Reached:
    """Moves for a queue, and the cost g for a priority queue.

    Stepping back erases nothing, since the marks say which states count. Only a g that A* has lowered
    must be put back.
    """

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self._table: np.ndarray = np.zeros(trace.rules.states.size, np.uint16)  # widened when it must be
        self._read = 0  # steps
        self._greatest = 0
        # Each lowering: its step, its state, and whichever of its two values is not in the table.
        self._steps, self._states, self._others = array("i"), array("i"), array("i")
        self._lowered = 0  # how many of them are in force

    def of(self, states: States) -> np.ndarray:
        return self._table.take(states)

    def is_at(self, step: int) -> bool:
        return self._read >= step and not self._to_undo(step) and not self._to_redo(step)

    def work_towards(self, step: int) -> bool:
        """About a millisecond's worth; False once it is there."""
        for _ in range(SLICE // 2):
            if self._to_undo(step):
                self._lowered -= 1
                self._swap(self._lowered)
            elif self._to_redo(step):
                self._swap(self._lowered)
                self._lowered += 1
            else:
                if self._read < step:
                    self._read_on(min(step, self._read + PIECE))
                break
        return not self.is_at(step)

    def _to_undo(self, step: int) -> bool:
        return self._lowered > 0 and self._steps[self._lowered - 1] >= step

    def _to_redo(self, step: int) -> bool:
        return self._lowered < len(self._steps) and self._steps[self._lowered] < step

    def _swap(self, number: int) -> None:
        state = self._states[number]
        self._table[state], self._others[number] = self._others[number], int(self._table[state])

    def _read_on(self, end: int) -> None:
        trace, first = self.trace, self._read
        steps = trace.log.steps(first, end)
        kinds, states = kind_numbers(steps), states_of(steps)
        visits, joins = np.flatnonzero(kinds == VISIT // SPAN), np.flatnonzero(kinds == ENQUEUE // SPAN)
        parents = np.concatenate(([trace.visiting(first)], states[visits]))[np.searchsorted(visits, joins)]
        costs = np.ones_like(joins)
        if trace.solver.frontier is Frontier.PRIORITY_QUEUE:
            costs = _COSTS[trace.maze.ringed.take(trace.rules.states.cells(states[joins]))]
        if self._greatest + int(costs.sum()) > np.iinfo(self._table.dtype).max:
            self._table = self._table.astype(np.int32)
        table = self._table.data
        columns = (first + joins, states[joins], parents, costs)
        for step, state, parent, cost in zip(*(column.tolist() for column in columns), strict=True):
            if table[state]:
                self._steps.append(step)
                self._states.append(state)
                self._others.append(table[state])
            table[state] = table[parent] + cost
        self._greatest = int(self.of(states[joins]).max(initial=self._greatest))
        self._read, self._lowered = end, len(self._steps)
