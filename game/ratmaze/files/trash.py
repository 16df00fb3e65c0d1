"""Deleting the person's files: into the system's trash, or for good once they have agreed to that."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from ratmaze.files import disk
from ratmaze.i18n import Problem

FIXED_DRIVE = 3  # Windows' DRIVE_FIXED


class NoTrash(Problem):
    """The trash did not take a file, which is still where it was."""


def has_trash(path: Path) -> bool:
    """On a share or a memory stick, Windows destroys what it is asked to trash. Other systems refuse."""
    if sys.platform == "win32":
        from ctypes import windll

        return bool(windll.kernel32.GetDriveTypeW(path.parent.resolve().anchor) == FIXED_DRIVE)
    return True


def move_to_trash(paths: list[Path]) -> None:
    from send2trash import send2trash  # here, to keep it out of start-up

    for path in filter(os.path.lexists, paths):
        try:
            with disk.explained(path.name):
                # A link holds nothing to lose, and the trash takes no broken one.
                disk.retry_while_held(Path.unlink if path.is_symlink() else send2trash, path)
        except Problem as problem:
            raise NoTrash(str(problem)) from problem


def destroy(paths: list[Path]) -> None:
    """A folder goes only if it is empty by its turn."""
    for path in paths:
        with disk.explained(path.name), suppress(FileNotFoundError):
            is_folder = path.is_dir() and not path.is_symlink()
            disk.retry_while_held(path.rmdir if is_folder else path.unlink)
