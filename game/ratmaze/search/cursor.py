"""A search as it stood at one step. All of it is derived from the log, so none of it can disagree."""

from ratmaze.maze.directions import Direction
from ratmaze.maze.grid import Grid
from ratmaze.search.frontier import Contents, waiting_at
from ratmaze.search.marks import MarkCounter, Marks
from ratmaze.search.path import Path
from ratmaze.search.steps import Packed, Step, by_kind, kind_numbers, states_of, ways_of
from ratmaze.search.stride import Stride, at_start
from ratmaze.search.tally import Tally
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, FILL, PUSH, RECORD, RETURN, SKIP, TRACE, VISIT, Outcome

LONGEST_MOVE = 1 << 14  # steps that can be played in about a millisecond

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
        self._listed: tuple[int, Contents] | None = None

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

    def contents(self) -> Contents:
        """The stack from its top, or the queue from its front."""
        if self._path:
            return Contents(self.trace, self._path.pushes[: self.depth][::-1])
        if not (self.step and self._listed and self._listed[0] == self.step):
            self._listed = self.step, waiting_at(self.trace, self.step, self.depth)
        return self._listed[1]
