"""Renaming and describing the person's own levels."""

import os
from contextlib import suppress
from pathlib import Path

from ratmaze.files import disk, library
from ratmaze.files.document import open_document
from ratmaze.files.folders import Folder
from ratmaze.files.names import file_name
from ratmaze.i18n import Problem, located, one_line, tr


def rename(path: Path, name: str) -> Path:
    """Give a level's file a new name in the same folder, and its title too if we may rewrite it."""
    if not one_line(name):
        raise Problem(tr("the name is empty"))
    target = path.with_name(Path(file_name(name)).stem + (path.suffix or ".txt"))
    with disk.explained(path.name):
        if os.path.lexists(target) and not _same_entry(path, target):
            raise Problem(located(target.name, tr("a file of that name exists already")))
        folder = Folder.at(path.parent) if library.in_folder(path) else None
        if folder and path in folder.levels:  # under both names, it keeps its place whenever we are killed
            place = folder.levels.index(path)
            folder.keep_order([*folder.levels[:place], target, *folder.levels[place:]])
        disk.retry_while_held(path.rename, target)
        if folder:
            folder.keep_order([target if level == path else level for level in folder.levels])
        if target.is_symlink():  # the title belongs to the file that it leads to
            return target
    with suppress(Problem):  # the file has its new name, whether or not its title can follow
        document = open_document(target)
        if document.source and "title" in document.level.header:
            document.history.commit(document.level.with_header(title=name))
            document.save(target)
    return target


def _same_entry(path: Path, other: Path) -> bool:
    """Where the disk ignores case, two spellings name one entry. A link and its file are two."""
    return path.name.casefold() == other.name.casefold() and os.path.samestat(path.lstat(), other.lstat())


def set_headers(path: Path, **values: str) -> None:
    document = open_document(path)
    if not document.source:
        cause = tr("it is in another form and is left as it is; add it to a pack, and change that copy")
        raise Problem(located(path.name, cause))
    document.history.commit(document.level.with_header(**values))
    document.save(path)
