"""The file that a subcommand is asked to write."""

from pathlib import Path

from ratmaze.files import disk
from ratmaze.i18n import Problem, tr


def new_file(name: str, force: bool) -> Path:
    if disk.check_replaceable(Path(name)) and not force:
        raise Problem(disk.located(name, tr("it exists already; add --force to replace it")))
    return Path(name)


def new_text_file(name: str, force: bool) -> Path:
    disk.check_text_name(Path(name))
    return new_file(name, force)
