"""The disk as the system's own file manager shows it."""

import ctypes
import os
import stat
import sys
from pathlib import Path
from string import ascii_uppercase

from ratmaze.files import disk
from ratmaze.i18n import Problem, located, tr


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
