"""The levels on offer: the shipped chapters, and the person's own."""

import os
from collections.abc import Container, Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from importlib.resources import files
from pathlib import Path

from ratmaze.files import database
from ratmaze.files.disk import data_folder, explained, is_broken_link
from ratmaze.files.store import FILE_NAME
from ratmaze.i18n import phrase

SHIPPED = Path(str(files("ratmaze.levels")))
CHAPTERS = {
    "first-steps": phrase("First steps"),
    "crumbs": phrase("Crumbs"),
    "textbook": phrase("Textbook mazes"),
    "mud": phrase("Mud"),
    "currents": phrase("Currents"),
    "gallery": phrase("The gallery"),
    "keys": phrase("Keys and doors"),
    "cat": phrase("The cat"),
    "underground": phrase("Underground"),
    "tricks": phrase("Tricks and traps"),
    "labyrinth": phrase("The labyrinth"),
    "finale": phrase("All together"),
    "outwit": phrase("Outwit puzzles"),
}
"""Each folder of shipped levels, in the order of play."""
CLUTTER = (
    ".*.tmp",
    ".*.sw?",
    "._*",
    ".#*",
    ".~*",
    ".git*",
    ".DS_Store",
    ".directory",
    "desktop.ini",
    "Thumbs.db",
)
"""What editors, file managers and an interrupted save leave in a folder."""
BEGINNING = 2**20  # bytes


def chapter(folder: str) -> list[Path]:
    return sorted((SHIPPED / folder).glob("*.txt"))


def campaign() -> list[Path]:
    return [path for folder in CHAPTERS for path in chapter(folder)]


def is_shipped(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(SHIPPED))


def own_folder() -> Path:
    return data_folder() / "levels"


def in_folder(path: Path) -> bool:
    """Whether the file is in one of the folders of My levels, which are chapters of their own."""
    return path.parent.parent == own_folder() and not (
        path.name.startswith(".") or path.parent.name.startswith(".")
    )


def is_own(path: Path) -> bool:
    """Whether the file is in My levels, or the store notes that we saved it elsewhere."""
    noted = database.peek(data_folder() / FILE_NAME, "saved_elsewhere").saved_elsewhere
    real = Path(os.path.realpath(path))
    places = [own_folder() / path.name, own_folder() / path.parent.name / path.name]
    places += [Path(os.fsdecode(place)) for place in noted]
    return any(Path(os.path.realpath(place)) == real for place in places)


def own_levels(saved_elsewhere: Iterable[Path]) -> list[Path]:
    """Names only: nothing is opened until its card comes into view."""
    found = {path for path in saved_elsewhere if _is_listed(path) and not in_folder(path)}
    with suppress(OSError):
        found.update(listing(own_folder())[1])
    return sorted(found, key=lambda path: (path.name.casefold(), path))


def recent_levels(opened: Iterable[str], own: Container[Path]) -> list[Path]:
    return [path for path in map(Path, opened) if path not in own and _is_listed(path)]


def _is_listed(path: Path) -> bool:
    return os.path.isfile(path) or is_broken_link(path)  # noqa: PTH113 - never raises


def beginning_of(path: Path) -> bytes:
    """Enough of a file to tell what kind it is."""
    with explained(path.name), path.open("rb") as stream:
        return stream.read(BEGINNING)


def is_clutter(path: Path) -> bool:
    return any(fnmatchcase(path.name, pattern) for pattern in CLUTTER)


def listing(folder: Path) -> tuple[list[Path], list[Path]]:
    """The folders and the files in a folder, by name. A broken link counts as a file.

    A leading dot hides a name, except that of a level among the person's own.
    """
    paths = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
    shown = [path for path in paths if not path.name.startswith(".")]
    candidates = [path for path in paths if not is_clutter(path)] if folder == own_folder() else shown
    return list(filter(os.path.isdir, shown)), list(filter(_is_listed, candidates))
