"""Renaming and deleting the person's own levels."""

from contextlib import suppress
from pathlib import Path

from ratmaze.files import disk
from ratmaze.files.document import open_document
from ratmaze.words import Problem, one_line, tr


def rename(path: Path, name: str) -> Path:
    """Give a level's file a new name in the same folder, and its title too if we may rewrite it."""
    if not one_line(name):
        raise Problem(tr("the name is empty"))
    target = path.with_name(Path(disk.file_name(name)).stem + path.suffix)
    with disk.explained(path.name):
        if target.exists() and not target.samefile(path):
            raise Problem(disk.located(target.name, tr("a file of that name exists already")))
        path.rename(target)
    with suppress(Problem):  # the file has its new name, whether or not its title can follow
        document = open_document(target)
        if document.source and "title" in document.level.header:
            document.history.commit(document.level.with_header(title=name))
            document.save(target)
    return target


def delete(path: Path) -> None:
    with disk.explained(path.name):
        path.unlink()
