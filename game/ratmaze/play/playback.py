"""Playing, pausing and seeking through one search, or through several in step."""

import math

import numpy as np

from ratmaze.play.cursor import Cursor
from ratmaze.solvers.events import POP, kinds_of
from ratmaze.solvers.trace import Trace

FLAT_OUT = math.inf
SPEEDS = (1, 2, 3, 5, 8, 15, 30, 60, 120, 300, 1000, 3000, 10_000, 30_000, 100_000, FLAT_OUT)
THE_END = 1 << 40
LONGEST_MOVE = 1 << 15  # events applied in one piece of work
SLOWEST_WALK = 5  # cells a second; at lower speeds the rat steps, then waits


def fitting_speed(open_cells: int, seconds: float = 45) -> float:
    """Slow enough to follow on a small maze, and about `seconds` at worst on a large one."""
    return next(speed for speed in SPEEDS if speed >= max(SLOWEST_WALK, 2.5 * open_cells / seconds))


class Playback:
    """Commands only set the `goal`. `work` then brings the cursors there, a little at a time."""

    def __init__(self, *traces: Trace, paused: bool = False) -> None:
        self.cursors = [Cursor(trace) for trace in traces]
        self.paused = paused
        self.speed = fitting_speed(traces[0].maze.open_count)
        self.goal = 0
        self._phase = 1.0  # the share of the present step's time that has passed
        self._hunt_from: int | None = None  # where the hunt for the next backtrack has got to

    @property
    def step(self) -> int:
        return max(cursor.step for cursor in self.cursors)

    @property
    def known_steps(self) -> int:
        return max(cursor.trace.steps for cursor in self.cursors)

    @property
    def at_end(self) -> bool:
        return all(cursor.outcome for cursor in self.cursors)

    @property
    def moving(self) -> bool:
        return self._phase < 1 or not (self.paused or self.at_end)

    def progress(self, cursor: Cursor) -> float:
        """How far that cursor's rat is through its present move."""
        if cursor.step < self.step:
            return 1
        return min(1, self._phase * max(1, SLOWEST_WALK / self.speed))

    def advance(self, seconds: float) -> None:
        if self.paused or self.at_end:
            self._phase = min(1, self._phase + seconds * max(SLOWEST_WALK, min(self.speed, 60)))
        elif self.speed == FLAT_OUT:
            self.goal, self._phase = THE_END, 1
        else:
            self._phase += seconds * self.speed
            steps = max(0, math.ceil(self._phase - 1e-6) - 1)
            self._phase -= steps
            self.goal += steps

    def toggle(self) -> None:
        """Pause or play; from the end, play again."""
        if self.at_end:
            self.seek(0)
        elif self.goal == THE_END or self._hunt_from is not None:
            self.goal, self._hunt_from = self.step, None
        self.paused = not self.paused

    def change_speed(self, notches: int) -> None:
        if self.goal == THE_END and not self.paused:
            self.goal = self.step
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)]

    def seek(self, step: int) -> None:
        self.goal, self.paused, self._phase, self._hunt_from = max(0, step), True, 1, None

    def step_by(self, steps: int) -> None:
        was_at_end = self.at_end
        self.seek((self.step if self.goal > self.known_steps else self.goal) + steps)
        if steps > 0 and not was_at_end:
            self._phase = 0

    def seek_backtrack(self) -> None:
        """Go on to where the rat next turns back, or to the end if it never does."""
        self.seek(self.step)
        self._hunt_from = self.step

    def work(self) -> bool:
        """Do about a millisecond of what is owed; False when there is nothing left to do."""
        unfinished = [cursor.trace for cursor in self.cursors if cursor.trace.outcome is None]
        if not unfinished:
            self.goal = min(self.goal, self.known_steps)
        reachable = min([self.goal, *(trace.steps for trace in unfinished)])
        behind = [cursor for cursor in self.cursors if cursor.step != min(reachable, cursor.trace.steps)]
        for cursor in behind:
            cursor.move_to(min(max(reachable, cursor.step - LONGEST_MOVE), cursor.step + LONGEST_MOVE))
        hunted = self._hunt()
        if not behind:  # run the solver ahead, so that the timeline shows the whole search
            for trace in unfinished:
                trace.extend()
        return bool(behind or unfinished or hunted)

    def _hunt(self) -> bool:
        if self._hunt_from is None:
            return False
        trace, first = self.cursors[0].trace, max(0, self._hunt_from - 1)
        pops = kinds_of(trace.events(first, first + LONGEST_MOVE)) == POP
        turns = np.flatnonzero(pops[1:] & ~pops[:-1])
        self._hunt_from = max(self._hunt_from, first + len(pops))
        if len(turns):
            self.seek(first + int(turns[0]) + 2)
        elif trace.outcome and self._hunt_from >= trace.steps:
            self.seek(THE_END)
        return True
