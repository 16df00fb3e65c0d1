"""When each frame begins, and how it is shared between work and drawing."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor

from ratmaze.jobs import Result, Task

USUAL_RATE, HIGHEST_RATE = 60, 144  # frames a second

BUSY_SHARE = 0.66  # of a frame, for work and drawing: the rest is slack
MOST_SHARE = 0.48  # of a frame, for work
LEAST_SHARE = 0.0015  # seconds of work, however slow the drawing


def frame_rate(refresh_rate: int, moving: bool) -> int:
    """A picture that does not move gains nothing from a fast display, and would only drain a battery."""
    return min(refresh_rate or USUAL_RATE, HIGHEST_RATE if moving else USUAL_RATE)


class Pacer:
    """In place of pygame's Clock, whose whole milliseconds turn 144 frames a second into 167."""

    def __init__(self) -> None:
        self._began = self._due = time.perf_counter()
        self._rate = USUAL_RATE

    def wait(self, rate: int) -> float:
        """Sleep until the next frame is due. Gives the milliseconds since the last one began."""
        now, self._rate = time.perf_counter(), rate
        self._due = max(self._due + 1 / rate, now)  # a late frame is not made up for
        time.sleep(self._due - now)
        before, self._began = self._began, time.perf_counter()
        return 1000 * (self._began - before)

    def background(self) -> Executor:
        """A thread that works between frames. Python runs one thread at a time, so any other slows them."""
        # A thread's profile function is called at each call that it makes, which lets it pause anywhere.
        return ThreadPoolExecutor(1, initializer=sys.setprofile, initargs=(self._let_frame_pass,))

    def _let_frame_pass(self, *_: object) -> None:
        """Only for its first half, or frames that leave no time between them would starve this thread."""
        while 0 <= time.perf_counter() - self._due < 0.5 / self._rate:
            time.sleep(0.001)


class FrameBudget:
    """The time that this frame can spare for work, given what drawing the last one took."""

    def __init__(self) -> None:
        self.drawing_took = 0.0
        self.frame_rate = USUAL_RATE
        self._ends = 0.0

    def renew(self) -> None:
        spare = min(BUSY_SHARE / self.frame_rate - self.drawing_took, MOST_SHARE / self.frame_rate)
        if self.drawing_took > 1 / USUAL_RATE:  # the frame is late anyway, and work must not starve
            spare = MOST_SHARE / USUAL_RATE
        self._ends = time.perf_counter() + max(LEAST_SHARE, spare)

    def spend(self, step: Callable[[], bool]) -> bool:
        """Repeat the step, at least once, until it says that it is done. True if there is more to do."""
        while step():
            if time.perf_counter() >= self._ends:
                return True
        return False

    def spend_little(self, step: Callable[[], bool]) -> bool:
        """For work that nobody waits for."""
        self._ends = time.perf_counter() + LEAST_SHARE
        return self.spend(step)

    def work_on(self, task: Task[Result]) -> Result | None:
        self.spend(task.advance)
        return task.result
