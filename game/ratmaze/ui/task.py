"""Doing a job a few milliseconds a frame."""

import time
from collections.abc import Callable
from typing import Generic, cast

from ratmaze.jobs import Job, Result

SHARE_OF_A_FRAME = 0.005  # seconds


def work_briefly(step: Callable[[], bool], seconds: float = SHARE_OF_A_FRAME) -> bool:
    """Repeat the step until it says that it is done or the time is up. True if there is more to do."""
    deadline = time.perf_counter() + seconds
    while step():
        if time.perf_counter() >= deadline:
            return True
    return False


class Task(Generic[Result]):
    def __init__(self, job: Job[Result]) -> None:
        self.done = False
        self.share: float | None = None
        self.result: Result | None = None
        self._job = job

    @property
    def outcome(self) -> Result:
        """The result of a task that is known to be done."""
        return cast(Result, self.result)

    def work(self, seconds: float = SHARE_OF_A_FRAME) -> Result | None:
        if not self.done:
            work_briefly(self._step, seconds)
        return self.result

    def _step(self) -> bool:
        self.done = True  # and so it stays if the job ends or fails
        try:
            self.share = next(self._job)
        except StopIteration as end:
            self.result = end.value
            return False
        self.done = False
        return True
