"""A search as it stood at one step. All of it is derived from the log, so none of it can disagree.

Every step can be undone, so seeking is just playing the steps in between, forwards or back.
"""

from array import array

import numpy as np

from ratmaze.maze.directions import Direction
from ratmaze.maze.grid import Grid
from ratmaze.maze.states import States
from ratmaze.maze.tiles import TILES
from ratmaze.search.frontier import Entries, waiting_at
from ratmaze.search.log import Step
from ratmaze.search.marks import MarkCounter, Marks, Stride, at_start, blank
from ratmaze.search.solution import Tally
from ratmaze.search.trace import LONGEST_MOVE, Trace
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, FILL, PUSH, RECORD, RETURN, SKIP, TRACE, VISIT, Outcome
from ratmaze.solvers.solver import Frontier, Solver


class Cursor:
    def __init__(self, trace: Trace) -> None:
        self.trace, self.rules = trace, trace.rules
        self.step = 0
        self.last: Step | None = None  # what has just happened
        self.tally = Tally()
        self._trail = MarkCounter(len(trace.maze.tiles))  # by cell; the others are by state
        self._abandoned = MarkCounter(self.rules.states.size)
        self._waiting = None if trace.solver.walks else MarkCounter(self.rules.states.size)
        self._legs = MarkCounter(self.rules.states.size) if self.rules.has_items else None
        # A walker's stack: each state, and the way in which it was entered.
        self._path, self._path_ways = array("I", [self.rules.start]), bytearray([Direction.RIGHT])
        self._listed: tuple[object, Entries] | None = None  # when `contents` was last listed, and as what

    def move_to(self, step: int) -> None:
        """Go to any step that the trace has reached, forwards or back."""
        step = min(step, self.trace.steps)
        if step == self.step:
            return
        sign = 1 if step > self.step else -1
        while self.step != step:
            reached = self.step + sign * min(abs(step - self.step), LONGEST_MOVE)
            first, end = sorted((self.step, reached))
            if self._waiting:
                self._play_frontier(first, end, sign, self._waiting)
            else:
                self._play_walk(first, end, sign)
            self.tally.add(self.trace.log.events.read(first, end), sign)
            self.step = reached
        self.last = self.trace.step(step - 1) if step else None

    def _play_walk(self, first: int, end: int, sign: int) -> None:
        """A `sign` of -1 undoes the steps: a push then pops, and a mark is taken off."""
        leaves_marks = not self.trace.solver.unmarks
        for kind, state, way in self.trace.log.steps(first, end, sign):
            if kind == PUSH:
                self._change_path(state, way, sign)
                self._lay_trail(state, way, sign)
            elif kind == BACKTRACK:
                self._change_path(state, way, -sign)
                self._lay_trail(state, way, -sign)
                if leaves_marks:
                    self._abandoned.add(state, way, sign)
            elif kind == RETURN:  # the trail stays, since it is the route
                self._change_path(state, way, -sign)
            elif kind == FILL:
                self._abandoned.add(state, way, sign)

    def _play_frontier(self, first: int, end: int, sign: int, waiting: MarkCounter) -> None:
        """The same, for a solver whose states wait their turn."""
        start = self.rules.start
        for kind, state, way in self.trace.log.steps(first, end, sign):
            if state == start:  # it was not entered from anywhere, so it has no marks
                continue
            if kind == ENQUEUE:
                waiting.add(state, 0, sign)
            elif kind == VISIT:
                waiting.add(state, 0, -sign)
                self._abandoned.add(state, way, sign)
            elif kind == SKIP:
                waiting.add(state, 0, -sign)
            elif kind == TRACE:
                self._abandoned.add(state, way, -sign)
                self._lay_trail(state, way, sign)
            elif kind == FILL:
                self._abandoned.add(state, way, sign)

    def _change_path(self, state: int, way: int, amount: int) -> None:
        if amount > 0:
            self._path.append(state)
            self._path_ways.append(way)
        else:
            self._path.pop()
            self._path_ways.pop()

    def _lay_trail(self, state: int, way: int, amount: int) -> None:
        self._trail.add(self.rules.states.cell(state), way, amount)
        if self._legs:
            cell, taken, _ = self.rules.states.situation(state)
            self._legs.add(self.rules.states.number(cell, taken), way, amount)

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
        if last.kind == BACKTRACK:
            return self._path[-1]
        return self.trace.visiting(self.step) if last.kind == ENQUEUE else last.state

    @property
    def marks(self) -> Marks:
        """The whole trail, and the other marks of those states that differ from the rat's only in place."""
        by_cell, state = self.rules.states.by_cell, self.state
        waiting = by_cell(self._waiting.bits, state) if self._waiting else None
        return Marks(self._trail.bits, by_cell(self._abandoned.bits, state), waiting)

    @property
    def ever_abandoned(self) -> Grid:
        """By cell, whatever the rat held at the time."""
        if not self.rules.layered:
            return self._abandoned.bits
        states, cells = np.flatnonzero(self._abandoned.bits).astype(np.int32), blank(self.trace.maze)
        np.bitwise_or.at(cells, self.rules.states.cells(states), self._abandoned.bits[states])
        return cells

    @property
    def previous_state(self) -> int:
        """Where a walker's last move began. Any other rat is simply at its state."""
        if self.last and self.last.kind in (PUSH, BACKTRACK):
            return self._path[-2] if self.last.kind == PUSH else self.last.state
        return self.state

    @property
    def present_leg(self) -> Grid | None:
        """On a level with items, the part of the trail that was laid holding what the rat holds now."""
        if self._legs is None:
            return None
        tracing = self.last and self.last.kind == TRACE  # back from the cheese, so the last leg comes first
        cell, taken, _ = self.rules.states.situation((tracing and self.trace.final_state) or self.state)
        return self.rules.states.by_cell(self._legs.bits, self.rules.states.number(cell, taken))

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
        if kind == RECORD and self.trace.solver.walks:
            return Stride(cell, cell, self.contents()[0].way)
        here = parent if kind == ENQUEUE else cell
        return Stride(here, here, way)

    def contents(self) -> Entries:
        """The stack from its top, or the queue from its front."""
        now = self.step, self.trace.outcome
        if not (self.step and self._listed and self._listed[0] == now):
            self._listed = now, self._list_entries()
        return self._listed[1]

    def _list_entries(self) -> Entries:
        if self.trace.solver.walks:
            return Entries(self.rules, self._path[: self.depth][::-1], self._path_ways[: self.depth][::-1])
        return waiting_at(self.trace, self.step, self.depth)


def measures_distance(solver: Solver) -> bool:
    return solver.frontier in (Frontier.QUEUE, Frontier.PRIORITY_QUEUE)


class CostsSoFar:
    """How far from the entrance a search has found each state to be, as it stood at any step.

    That is in moves for a queue, and the cost g for a priority queue.
    """

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self._step = 0
        self._costs = array("I", [0]) * trace.rules.states.size
        self._replaced = array("I")  # for each ENQUEUE so far, its state's cost before, to undo it

    def of(self, states: States) -> np.ndarray:
        return np.asarray(self._costs)[states].astype(np.int32)

    def is_at(self, step: int) -> bool:
        return self._step == step

    def work_towards(self, step: int) -> bool:
        """About a millisecond's worth; False once it is there."""
        if step > self._step:
            self._play_to(min(step, self._step + LONGEST_MOVE))
        else:
            self._undo_to(max(step, self._step - LONGEST_MOVE))
        return not self.is_at(step)

    def _play_to(self, step: int) -> None:
        trace, costs = self.trace, self._costs
        tiles, cell = trace.maze.tiles, trace.rules.states.cell
        weighs = trace.solver.frontier is Frontier.PRIORITY_QUEUE
        parent = trace.visiting(self._step)
        for kind, state, _ in trace.log.steps(self._step, step):
            if kind == VISIT:
                parent = state
            elif kind == ENQUEUE:
                self._replaced.append(costs[state])
                costs[state] = costs[parent] + (TILES[tiles[cell(state)]].cost if weighs else 1)
        self._step = step

    def _undo_to(self, step: int) -> None:
        for kind, state, _ in self.trace.log.steps(step, self._step, -1):
            if kind == ENQUEUE:
                self._costs[state] = self._replaced.pop()
        self._step = step
