"""Running a job in the terminal, with a progress bar once it has taken more than a moment."""

import sys
import time

from ratmaze.jobs import Job, Result

A_MOMENT = 0.4  # seconds


def run_job(label: str, job: Job[Result]) -> Result:
    patience_ends = time.monotonic() + A_MOMENT
    try:
        while time.monotonic() < patience_ends or not sys.stderr.isatty():
            next(job)
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(label, total=None)
            while True:
                if (share := next(job)) is not None:
                    bar.update(task, total=1, completed=min(share, 0.99))
    except StopIteration as end:
        result: Result = end.value
        return result
