"""Running a job in the terminal, with a progress bar once it has taken more than a moment."""

import sys
import time

from ratmaze.jobs import Job, Result, Task

A_MOMENT = 0.4  # seconds


def run_job(label: str, job: Job[Result]) -> Result:
    task, patience_ends = Task(job), time.monotonic() + A_MOMENT
    while task.advance():
        if time.monotonic() > patience_ends and sys.stderr.isatty():
            _finish_behind_a_bar(label, task)
    return task.answer


def _finish_behind_a_bar(label: str, task: Task[Result]) -> None:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        row = bar.add_task(label, total=None)
        while task.advance():
            if task.share is not None:
                bar.update(row, total=1, completed=min(task.share, 0.99))
