"""The levels on offer: the shipped chapters, and the person's own."""

import os
import re
from collections.abc import Container, Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from ratmaze.files.disk import data_folder, decode, explained, is_broken_link, stamp
from ratmaze.files.names import NOT_TEXT
from ratmaze.files.readers import UnclearFile, is_pack, is_picture, read_text
from ratmaze.files.store import FILE_NAME, database
from ratmaze.i18n import Problem, phrase
from ratmaze.maze.level import WORLDS

SHIPPED = Path(str(files("ratmaze.levels")))
ROOMS = {
    f"journey/{number}-{world}": WORLDS[world]
    for number, world in enumerate(
        ("caverns", "sewers", "cellar", "garden", "pantry", "library", "palace", "attic"), 1
    )
}
"""The folders of the journey's puzzles, in the order of play."""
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
    "roof": phrase("The roof"),
    "outwit": phrase("Outwit puzzles"),
}
"""Each other folder of shipped levels, in the order of play."""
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
QUICK_TO_READ = 2**16  # bytes
OUR_FORM = re.compile(r"(?m)^(format: ratmaze \d|[01SE]( [01SE])+\r?$)")


def chapter(folder: str) -> list[Path]:
    return sorted((SHIPPED / folder).glob("*.txt"))


def journey() -> list[Path]:
    return [path for room in ROOMS for path in chapter(room)]


def in_journey(path: Path) -> bool:
    return path.parent.parent == SHIPPED / "journey"


def campaign() -> list[Path]:
    return [path for folder in CHAPTERS for path in chapter(folder)]


def walks() -> list[Path]:
    """The chapters that run on into each other, which is all but Outwit's."""
    return [path for path in campaign() if path.parent.name != "outwit"]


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
    noted = database.peek(data_folder() / FILE_NAME).saved_elsewhere
    real = Path(os.path.realpath(path))
    places = [own_folder() / path.name, own_folder() / path.parent.name / path.name]
    places += [Path(os.fsdecode(place)) for place in noted]
    return any(Path(os.path.realpath(place)) == real for place in places)


def own_levels(saved_elsewhere: Iterable[Path]) -> list[Path]:
    found = {path for path in saved_elsewhere if _is_listed(path) and not in_folder(path)}
    with suppress(OSError):
        found.update(levels_in(own_folder()))
    return sorted(found, key=lambda path: (path.name.casefold(), path))


def levels_in(folder: Path) -> list[Path]:
    """The files that may be levels, by name. Marks, notes and the like are left out."""
    return [path for path in listing(folder)[1] if is_broken_link(path) or _may_be_level(path, stamp(path))]


@lru_cache(maxsize=4096)
def _may_be_level(path: Path, _stamp: tuple[int, int]) -> bool:
    """As far as can be told quickly. A damaged level counts, so that opening it can name the fault."""
    if_in_doubt = not NOT_TEXT.search(path.name) or path.suffix.lower() == ".json"
    try:
        beginning = beginning_of(path, QUICK_TO_READ)
    except Problem:
        return if_in_doubt
    if is_picture(beginning):
        return True
    try:
        text = decode(beginning, path.name)
        if is_pack(text):
            return False
        if len(beginning) == QUICK_TO_READ or OUR_FORM.search(text):
            return if_in_doubt
        read_text(text, path.name)
    except Problem as problem:
        return if_in_doubt and isinstance(problem, UnclearFile) and bool(problem.settled_by)
    return True


def recent_levels(opened: Iterable[str], own: Container[Path]) -> list[Path]:
    return [path for path in map(Path, opened) if path not in own and _is_listed(path)]


def _is_listed(path: Path) -> bool:
    return os.path.isfile(path) or is_broken_link(path)  # noqa: PTH113 - never raises


def beginning_of(path: Path, length: int = BEGINNING) -> bytes:
    """Enough of a file to tell what kind it is."""
    with explained(path.name), path.open("rb") as stream:
        return stream.read(length)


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
