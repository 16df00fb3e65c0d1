"""Sharing each frame between work and drawing."""

import time
from collections.abc import Callable

from ratmaze.jobs import Result, Task

FRAME_TARGET = 0.011  # seconds of work and drawing: the rest of 1/60 s is slack
LEAST_SHARE, MOST_SHARE = 0.0015, 0.008


class FrameBudget:
    """The time that this frame can spare for work, given what drawing the last one took."""

    def __init__(self) -> None:
        self.drawing_took = 0.0
        self._ends = 0.0

    def renew(self) -> None:
        self._ends = time.perf_counter() + max(LEAST_SHARE, min(FRAME_TARGET - self.drawing_took, MOST_SHARE))

    def spend(self, step: Callable[[], bool]) -> bool:
        """Repeat the step, at least once, until it says that it is done. True if there is more to do."""
        while step():
            if time.perf_counter() >= self._ends:
                return True
        return False

    def work_on(self, task: Task[Result]) -> Result | None:
        self.spend(task.advance)
        return task.result
