"""The disk as the system's own file manager shows it: drives, hidden files and the trash."""

import ctypes
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

from ratmaze.files import disk
from ratmaze.i18n import Problem, located, tr

FIXED_DRIVE = 3  # Windows' DRIVE_FIXED


def drives() -> list[Path]:
    """Only Windows has any. None is touched, since one on a lost network is slow to answer."""
    letters = 0
    if sys.platform == "win32":
        letters = ctypes.windll.kernel32.GetLogicalDrives()
    return [Path(f"{letter}:/") for bit, letter in enumerate(ascii_uppercase) if letters >> bit & 1]


def is_hidden(path: Path) -> bool:
    """By the mark that Windows and macOS put on their own files, such as desktop.ini."""
    try:
        status = path.lstat()
    except OSError:
        return False
    on_windows = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    return bool(on_windows or getattr(status, "st_flags", 0) & stat.UF_HIDDEN)


def show_folder(folder: Path) -> Path:
    """Gives its real place."""
    import webbrowser  # here, to keep it out of start-up

    with disk.explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        real = Path(os.path.realpath(folder))  # the Microsoft Store's Python is redirected to another
    if not webbrowser.open(str(real) if sys.platform == "win32" else real.as_uri()):
        raise Problem(located(str(real), tr("no program was found to show this folder")))
    return real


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
