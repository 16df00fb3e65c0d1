"""Long work as a generator that pauses often, so that its caller can draw, show progress or give up."""

from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from threading import Thread
from typing import TypeVar

Result = TypeVar("Result")

Job = Generator[float | None, None, Result]
"""Yields the share done so far (None when it cannot tell), and returns its result."""

SLICE = 2048
"""How many turns of a tight loop go between two pauses: well under a millisecond or two."""


def finish(job: Job[Result]) -> Result:
    """Run a job to its end."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: Result = end.value
            return result


def part(job: Job[Result], number: int, parts: int) -> Job[Result]:
    """Run a job as one of several equal parts, counted from 0, of a larger one."""
    while True:
        try:
            yield (number + (next(job) or 0)) / parts
        except StopIteration as end:
            result: Result = end.value
            return result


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
