"""Playing, pausing and seeking through one search, or through several in step."""

import math

from ratmaze.search.cursor import Cursor
from ratmaze.search.trace import LONGEST_MOVE, Trace

FLAT_OUT = math.inf
SPEEDS = (1, 2, 3, 5, 8, 15, 30, 60, 120, 300, 1000, 3000, 10_000, 30_000, 100_000, FLAT_OUT)
THE_END = 1 << 40
SLOWEST_WALK = 5  # cells a second; at lower speeds the rat steps, then waits


def fitting_speed(open_cells: float, seconds: float = 45) -> float:
    """Slow enough to follow on a small maze, and about `seconds` at worst on a large one."""
    return next(speed for speed in SPEEDS if speed >= max(SLOWEST_WALK, 2.5 * open_cells / seconds))


class Playback:
    """Commands only set the `goal`. `work` then brings the cursors there, a little at a time.

    A lone search is played by its steps. Several are kept level by cells visited, since a queue spends
    three steps on a cell where a stack spends one or two. A *beat* is whichever of these is in use.
    """

    def __init__(self, *traces: Trace, paused: bool = False) -> None:
        self.cursors = [Cursor(trace) for trace in traces]
        self.by_visits = len(traces) > 1
        self.paused = paused
        self.speed = fitting_speed(traces[0].maze.open_count / (2 if self.by_visits else 1))
        self.goal = 0
        self._phase = 1.0  # the share of the present beat's time that has passed
        self._stop_at: tuple[Cursor, int] | None = None  # a step to pause at, which may be in mid-beat
        self._hunt_from: int | None = None  # the step that the hunt for the next backtrack has got to

    @property
    def beat(self) -> int:
        return max(self._beat_of(cursor.trace, cursor.step) for cursor in self.cursors)

    @property
    def step(self) -> int:
        """That of the first search."""
        return self.cursors[0].step

    @property
    def known_beats(self) -> int:
        return max(self._beat_of(cursor.trace, cursor.trace.steps) for cursor in self.cursors)

    @property
    def backtracks(self) -> bool:
        """Whether there is a backtrack to be looked for: a queue has none."""
        return self._backtracker is not None

    @property
    def _backtracker(self) -> Cursor | None:
        return next((cursor for cursor in self.cursors if cursor.trace.solver.walks), None)

    def _beat_of(self, trace: Trace, step: int) -> int:
        """By visits, a beat ends with a visit, and one last beat holds whatever follows the last."""
        return trace.log.visited_by(step - 1) if self.by_visits else step

    def _step_of(self, trace: Trace, beat: int) -> int:
        return trace.log.steps_to_visit(beat + 1) if self.by_visits else min(beat, trace.steps)

    @property
    def at_end(self) -> bool:
        return all(cursor.outcome for cursor in self.cursors)

    @property
    def moving(self) -> bool:
        return self._phase < 1 or not (self.paused or self.at_end)

    def progress(self, cursor: Cursor) -> float:
        """How far that cursor's rat is through its present move."""
        if self._beat_of(cursor.trace, cursor.step) < self.beat:
            return 1
        return min(1, self._phase * max(1, SLOWEST_WALK / self.speed))

    def advance(self, seconds: float) -> None:
        if self.paused or self.at_end:
            self._phase = min(1, self._phase + seconds * max(SLOWEST_WALK, min(self.speed, 60)))
        elif self.speed == FLAT_OUT:
            self.goal, self._phase = THE_END, 1
        else:
            self._phase += seconds * self.speed
            beats = max(0, math.ceil(self._phase - 1e-6) - 1)
            self._phase -= beats
            self.goal += beats

    def toggle(self) -> None:
        """Pause or play; from the end, play again."""
        if self.at_end:
            self.seek(0)
        elif self.goal == THE_END or self._hunt_from is not None:
            self.goal, self._hunt_from = self.beat, None
        self.paused, self._stop_at = not self.paused, None

    def change_speed(self, notches: int) -> None:
        if self.goal == THE_END and not self.paused:
            self.goal = self.beat
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)]

    def seek(self, beat: int) -> None:
        self.goal, self.paused, self._phase, self._hunt_from = max(0, beat), True, 1, None
        self._stop_at = None

    def seek_step(self, cursor: Cursor, step: int) -> None:
        """Bring one search to a step that it has recorded, and the others level with it."""
        self.seek(self._beat_of(cursor.trace, step))
        self._stop_at = cursor, step

    def step_by(self, beats: int) -> None:
        was_at_end = self.at_end
        self.seek((self.beat if self.goal > self.known_beats else self.goal) + beats)
        if beats > 0 and not was_at_end:
            self._phase = 0

    def seek_backtrack(self) -> None:
        """Go on to where the rat next turns back, or to the end if it never does."""
        if cursor := self._backtracker:
            self.seek(self.beat)
            self._hunt_from = cursor.step

    def work(self) -> bool:
        """Do about a millisecond of what is owed; False when there is nothing left to do."""
        unfinished = [cursor.trace for cursor in self.cursors if cursor.trace.outcome is None]
        if not unfinished:
            self.goal = min(self.goal, self.known_beats)
        reachable = min([self.goal, *(self._beat_of(trace, trace.steps + 1) - 1 for trace in unfinished)])
        behind = False
        for cursor in self.cursors:
            wanted = self._step_of(cursor.trace, reachable)
            if self._stop_at and self.paused and cursor is self._stop_at[0]:
                wanted = min(wanted, self._stop_at[1])
            behind |= wanted != cursor.step
            cursor.move_to(min(max(wanted, cursor.step - LONGEST_MOVE), cursor.step + LONGEST_MOVE))
        hunted = self._hunt()
        if not behind:  # run the solver ahead, so that the timeline shows the whole search
            for trace in unfinished:
                trace.extend()
        return bool(behind or unfinished or hunted)

    def _hunt(self) -> bool:
        if self._hunt_from is None or self._backtracker is None:
            return False
        trace, first = self._backtracker.trace, self._hunt_from
        self._hunt_from = min(trace.steps, first + LONGEST_MOVE)
        if (turn := trace.first_backtrack(first, self._hunt_from)) is not None:
            self.seek_step(self._backtracker, turn + 1)
        elif trace.outcome and self._hunt_from >= trace.steps:
            self.seek(THE_END)
        return True
