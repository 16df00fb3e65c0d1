"""What a subcommand writes besides its answer: a file that was asked for, messages and a progress bar."""

import os
import sys
import time
from pathlib import Path
from typing import TextIO

from ratmaze.files import disk
from ratmaze.files.names import check_text_name
from ratmaze.i18n import Problem, located, tr
from ratmaze.jobs import Job, Result, Task

A_MOMENT = 0.4  # seconds


def new_file(name: str, force: bool) -> Path:
    if disk.check_replaceable(Path(name)) and not force:
        raise Problem(located(name, tr("it exists already; add --force to replace it")))
    return Path(name)


def new_text_file(name: str, force: bool) -> Path:
    check_text_name(Path(name))
    return new_file(name, force)


def tell(message: object) -> None:
    """To standard error. If that cannot be written, the answer and its exit status still stand."""
    try:
        print(message, file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Or Python would try the stream again on leaving, and change the exit status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def run_job(label: str, job: Job[Result]) -> Result:
    """With a progress bar, once it has taken more than a moment."""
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
