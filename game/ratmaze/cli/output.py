"""What a subcommand writes besides its answer: a file that was asked for, and messages."""

import os
import sys
from pathlib import Path
from typing import TextIO

from ratmaze.files import disk
from ratmaze.files.names import check_text_name
from ratmaze.i18n import Problem, located, tr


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
