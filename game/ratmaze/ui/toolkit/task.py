"""Doing a job a few milliseconds a frame."""

import time
from collections.abc import Callable
from typing import Generic, cast

from ratmaze.jobs import Job, Result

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


class Task(Generic[Result]):
    def __init__(self, job: Job[Result]) -> None:
        self.done = False
        self.share: float | None = None
        self.result: Result | None = None
        self._job = job

    @property
    def answer(self) -> Result:
        """The result of a task that is known to be done."""
        return cast(Result, self.result)

    def work(self, frame_budget: FrameBudget) -> Result | None:
        if not self.done:
            frame_budget.spend(self._step)
        return self.result

    def cancel(self) -> None:
        self._job.close()

    def _step(self) -> bool:
        self.done = True  # and so it stays if the job ends or fails
        try:
            self.share = next(self._job)
        except StopIteration as end:
            self.result = end.value
            return False
        self.done = False
        return True
