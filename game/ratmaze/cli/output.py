"""The file that a subcommand is asked to write."""

import errno
from pathlib import Path

from ratmaze.files import disk
from ratmaze.words import Problem, tr


def new_file(name: str, force: bool) -> Path:
    with disk.explained(name):
        if Path(name).is_dir():
            raise IsADirectoryError(errno.EISDIR, "")
        if Path(name).exists() and not force:
            raise Problem(disk.located(name, tr("it exists already; add --force to replace it")))
    return Path(name)
