"""Reading what a command's FILE stands for: a file, a pipe, or a maze that is typed in."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ratmaze.cli.output import tell
from ratmaze.cli.progress import run_job
from ratmaze.cli.typed import ask_for_maze
from ratmaze.files import disk, library
from ratmaze.files.readers import Choices, Reading, UnclearFile, read_level
from ratmaze.files.readers.faults import Choice
from ratmaze.i18n import Problem, located, spelled_out, tr
from ratmaze.jobs import in_thread

STANDARD_INPUT = "-"
FLAGS = {Choice.WALLS: "--wall SYMBOLS", Choice.ENDS: "--start R,C, --exit R,C"}


def read_given(file: str) -> tuple[bytes, str]:
    """The bytes, and what to call them in a message."""
    if file != STANDARD_INPUT:
        return disk.read_bytes(Path(file), file), file
    name = tr("standard input")
    if sys.stdin is None:
        raise Problem(located(name, tr("it is closed")))
    with disk.explained(name):
        return disk.read_stream(sys.stdin.buffer, name), name


def read_or_ask(file: str, choices: Choices) -> tuple[bytes, str]:
    if file == STANDARD_INPUT and sys.stdin and sys.stdin.isatty():
        return ask_for_maze(choices).encode(errors="replace"), tr("standard input")
    return read_given(file)


def read_maze(file: str, choices: Choices) -> Reading:
    data, name = read_or_ask(file, choices)
    is_own = None if file == STANDARD_INPUT else partial(library.is_own, Path(file))
    with _naming_the_flags():
        reading = run_job(tr("Reading"), in_thread(lambda: read_level(data, name, choices, is_own)))
    if reading.note:
        tell(spelled_out(located(name, reading.note)))
    if reading.maze_count > 1 and choices.number is None:
        tell(tr("Choose another with --maze N."))
    return reading


@contextmanager
def _naming_the_flags() -> Iterator[None]:
    try:
        yield
    except UnclearFile as question:
        if not question.settled_by:
            raise
        flags = ", ".join(FLAGS[choice] for choice in question.settled_by)
        if (count := question.symbol_grid.maze_count) > 1:
            tell(tr("The file seems to hold {count} mazes; --maze N picks one.", count=count))
        raise Problem(tr("{question} Settle it with {flags}.", question=question, flags=flags)) from None
