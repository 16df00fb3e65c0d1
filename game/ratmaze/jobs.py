"""Long work as a generator that pauses often, so that its caller can draw, show progress or give up."""

from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from threading import Thread
from typing import Generic, TypeVar, cast

Result = TypeVar("Result")

Job = Generator[float | None, None, Result]
"""Yields the share done so far (None when it cannot tell), and returns its result."""

SLICE = 2048
"""How many turns of a tight loop go between two pauses: well under a millisecond or two."""


class Task(Generic[Result]):
    """A job under way. Everything that runs one does so through this."""

    def __init__(self, job: Job[Result]) -> None:
        self.done = False
        self.share: float | None = None
        self.result: Result | None = None
        self._job = job

    @property
    def answer(self) -> Result:
        """The result of a task that is known to be done."""
        return cast(Result, self.result)

    def advance(self) -> bool:
        """Work until the job's next pause. True if there is more to do."""
        if self.done:
            return False
        self.done = True  # and so it stays if the job ends or fails
        try:
            self.share = next(self._job)
        except StopIteration as end:
            self.result = end.value
            return False
        self.done = False
        return True

    def cancel(self) -> None:
        self._job.close()


def finish(job: Job[Result]) -> Result:
    """Run a job to its end."""
    task = Task(job)
    while task.advance():
        pass
    return task.answer


def part(job: Job[Result], number: int, parts: int) -> Job[Result]:
    """Run a job as one of several equal parts, counted from 0, of a larger one."""
    task = Task(job)
    while task.advance():
        yield (number + (task.share or 0)) / parts
    return task.answer


def in_thread(work: Callable[[], Result]) -> Job[Result]:
    """Make a job of a call that cannot pause. Giving the job up lets the call end unheard."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    # A daemon, unlike an executor's worker, does not hold up quitting.
    Thread(target=run, daemon=True).start()
    while not wait([future], timeout=0.002).done:
        yield None
    return future.result()
