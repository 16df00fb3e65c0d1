"""A search as it stood at one step. All of it is derived from the log, so none of it can disagree."""

from array import array

import numpy as np

from ratmaze.jobs import SLICE
from ratmaze.maze.directions import Direction
from ratmaze.maze.grid import Grid
from ratmaze.maze.states import States
from ratmaze.maze.tiles import TILES
from ratmaze.search.frontier import Entries, waiting_at
from ratmaze.search.marks import MarkCounter, Marks, Stride, at_start
from ratmaze.search.path import Path
from ratmaze.search.solution import Tally
from ratmaze.search.steps import Packed, Step, by_kind, kind_numbers, states_of, ways_of
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import (
    BACKTRACK,
    ENQUEUE,
    FILL,
    PUSH,
    RECORD,
    RETURN,
    SKIP,
    SPAN,
    TRACE,
    VISIT,
    Outcome,
)
from ratmaze.solvers.solver import Frontier, Solver

# What each kind of step adds to each kind of mark.
TRAIL = by_kind({PUSH: 1, TRACE: 1, BACKTRACK: -1})
ABANDONED = by_kind({BACKTRACK: 1, VISIT: 1, FILL: 1, TRACE: -1})
WAITING = by_kind({ENQUEUE: 1, VISIT: -1, SKIP: -1})


class Cursor:
    def __init__(self, trace: Trace) -> None:
        self.trace, self.rules = trace, trace.rules
        self.step = 0
        self.last: Step | None = None  # what has just happened
        self.tally = Tally()
        self._trail = MarkCounter(len(trace.maze.tiles))  # by cell; the other two are by state
        self._abandoned = MarkCounter(self.rules.states.size)
        self._waiting = None if trace.solver.walks else MarkCounter(self.rules.states.size)
        self._legs = MarkCounter(self.rules.states.size) if self.rules.has_items else None
        self._path = Path(self.rules) if trace.solver.walks else None
        self._listed: tuple[int, Entries] | None = None

    @property
    def outcome(self) -> Outcome | None:
        """How the search ended, if this is its last step."""
        return self.trace.outcome if self.step == self.trace.steps else None

    @property
    def visited(self) -> int:
        return self.trace.log.visited_by(self.step)

    @property
    def depth(self) -> int:
        return 0 if self.outcome is Outcome.NO_ROUTE or self._listed_all else self.tally.depth

    @property
    def at_cheese(self) -> bool:
        """Whether the search has ended with the rat there."""
        return self.outcome is Outcome.SOLVED and not self._listed_all

    @property
    def _listed_all(self) -> bool:
        return self.outcome is Outcome.SOLVED and self.trace.solver.lists_routes

    @property
    def routes_found(self) -> int:
        return self.tally.count(RECORD)

    @property
    def state(self) -> int:
        """The rat's: where it has walked to, or what it is working on."""
        last = self.last
        if last is None:
            return self.rules.start
        if last.kind == RETURN or self.at_cheese:  # it stays at the cheese
            return self.trace.final_state or last.state
        if self._path and last.kind == BACKTRACK:
            return int(states_of(self._path.pushes[-1:])[0])
        return self.trace.visiting(self.step) if last.kind == ENQUEUE else last.state

    @property
    def marks(self) -> Marks:
        """The whole trail, and the other marks of those states that differ from the rat's only in place."""
        by_cell, state = self.rules.states.by_cell, self.state
        waiting = by_cell(self._waiting.bits, state) if self._waiting else None
        return Marks(self._trail.bits, by_cell(self._abandoned.bits, state), waiting)

    @property
    def previous_state(self) -> int:
        """Where a walker's last move began. Any other rat is simply at its state."""
        if self._path and self.last and self.last.kind in (PUSH, BACKTRACK):
            return int(states_of(self._path.pushes[-2:])[0]) if self.last.kind == PUSH else self.last.state
        return self.state

    @property
    def present_leg(self) -> Grid | None:
        """On a level with items, the part of the trail that was laid holding what the rat holds now."""
        if self._legs is None:
            return None
        tracing = self.last and self.last.kind == TRACE  # back from the cheese, so the last leg comes first
        cell, taken, _ = self.rules.states.situation((tracing and self.trace.final_state) or self.state)
        return self.rules.states.by_cell(self._legs.bits, self.rules.states.number(cell, taken))

    def move_to(self, step: int) -> None:
        """Go to any step that the trace has reached, forwards or back."""
        step = min(step, self.trace.steps)
        if step == self.step:
            return
        sign = 1 if step > self.step else -1
        steps = self.trace.log.steps(min(step, self.step), max(step, self.step))
        if self._path:
            self._path.play(steps, sign)
        self._mark(steps, sign)
        self.tally.add(steps, sign)
        self.step, self.last = step, self.trace.step(step - 1) if step else None

    def _mark(self, steps: Packed, sign: int) -> None:
        if self._waiting:  # the entrance is visited, but was not entered from anywhere
            steps = steps[states_of(steps) != self.rules.start]
        numbering = self.rules.states
        for counter, table, place_of in (
            (self._trail, TRAIL, numbering.cells),
            (self._legs, TRAIL, numbering.without_cat),
            (self._abandoned, ABANDONED, None),
            (self._waiting, WAITING, None),
        ):
            if counter and not (counter is self._abandoned and self.trace.solver.unmarks):
                amounts = table.take(kind_numbers(steps))
                marking = steps.compress(amounts)
                places = place_of(states_of(marking)) if place_of else states_of(marking)
                counter.add(
                    places,
                    0 if counter is self._waiting else ways_of(marking),
                    sign * amounts.compress(amounts),
                )

    def cell_and_parent(self) -> tuple[int, int]:
        """The cell that the last step was about, and the one from which that was entered."""
        if self.last is None:
            return self.trace.maze.start, self.trace.maze.start
        cell = self.rules.states.cell(self.last.state)
        return cell, cell - self.trace.maze.offsets[self.last.way]

    def stride(self, progress: float = 1) -> Stride:
        """The rat's last move. A solver that does not walk is simply at the cell it works on."""
        if self.last is None:
            return at_start(self.trace.maze)
        (cell, parent), (kind, _, way) = self.cell_and_parent(), self.last
        if kind == PUSH:
            return Stride(parent, cell, way, progress)
        if kind == BACKTRACK:
            return Stride(cell, parent, way.opposite, progress, winding_back=True)
        if kind == RETURN or self.at_cheese:
            return Stride(self.trace.maze.exit, self.trace.maze.exit, Direction.RIGHT)
        if kind == RECORD and self._path:
            return Stride(cell, cell, self.contents()[0].way)
        here = parent if kind == ENQUEUE else cell
        return Stride(here, here, way)

    def contents(self) -> Entries:
        """The stack from its top, or the queue from its front."""
        if self._path:
            return Entries(self.trace, self._path.pushes[: self.depth][::-1])
        if not (self.step and self._listed and self._listed[0] == self.step):
            self._listed = self.step, waiting_at(self.trace, self.step, self.depth)
        return self._listed[1]


PIECE = 4 * SLICE  # steps
_COSTS = np.array([tile.cost for tile in TILES])


def measures_distance(solver: Solver) -> bool:
    return solver.frontier in (Frontier.QUEUE, Frontier.PRIORITY_QUEUE)


class CostsSoFar:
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
