"""Sharing each frame between work and drawing."""

import time
from collections.abc import Callable

from ratmaze.jobs import Result, Task
from ratmaze.ui.toolkit.pacing import USUAL_RATE

BUSY_SHARE = 0.66  # of a frame, for work and drawing: the rest is slack
MOST_SHARE = 0.48  # of a frame, for work
LEAST_SHARE = 0.0015  # seconds of work, however slow the drawing


class FrameBudget:
    """The time that this frame can spare for work, given what drawing the last one took."""

    def __init__(self) -> None:
        self.drawing_took = 0.0
        self.frame_rate = USUAL_RATE
        self._ends = 0.0

    def renew(self) -> None:
        spare = min(BUSY_SHARE / self.frame_rate - self.drawing_took, MOST_SHARE / self.frame_rate)
        self._ends = time.perf_counter() + max(LEAST_SHARE, spare)

    def spend(self, step: Callable[[], bool]) -> bool:
        """Repeat the step, at least once, until it says that it is done. True if there is more to do."""
        while step():
            if time.perf_counter() >= self._ends:
                return True
        return False

    def work_on(self, task: Task[Result]) -> Result | None:
        self.spend(task.advance)
        return task.result
