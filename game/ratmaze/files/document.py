"""The open level: its edits, the file it came from, and whether that file may be written over."""

import hashlib
import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ratmaze.editing.history import History, Snapshot
from ratmaze.files import disk, library
from ratmaze.files.names import NOT_TEXT, check_text_name, file_name, unused
from ratmaze.files.readers import Choices, Reading, is_picture, read_level, read_text
from ratmaze.files.writers.level_text import level_bytes
from ratmaze.i18n import Problem, located, one_line, tr
from ratmaze.jobs import Job, finish, in_thread
from ratmaze.maze.level import WALL_LINE, Level


@dataclass(frozen=True)
class Source:
    """A file that holds a level and nothing else, exactly as we would write it."""

    digest: bytes
    newline: str

    @staticmethod
    def of(data: bytes, newline: str) -> "Source":
        return Source(hashlib.sha256(data).digest(), newline)


def level_name(level: Level | None, path: Path | None) -> str:
    return (level.text("title") if level else "") or (one_line(path.stem) if path else "")


def _same_text(data: bytes, ours: bytes) -> bool:
    """But for blanks at the end. Neither is copied, since each may be 32 MB."""
    length = len(ours) - (2 if ours.endswith(b"\r\n") else 1)
    return data.startswith(memoryview(ours)[:length]) and not data[length:].strip()


def check_destination(path: Path) -> None:
    """Raises a Problem unless a level or a pack may be written there."""
    if library.is_shipped(path):
        raise Problem(located(path.name, tr("the game's own levels are never written over")))
    if disk.check_replaceable(path) and is_picture(library.beginning_of(path)):
        raise Problem(located(path.name, tr("it is a picture, and a maze is never saved over one")))
    check_text_name(path)
    if path.parent == library.own_folder() and library.is_clutter(path):
        raise Problem(located(path.name, tr("other programs use such names; choose another")))


class Document:
    def __init__(self, level: Level, path: Path | None = None) -> None:
        self.history = History(level)
        self.path = path
        self.source: Source | None = None  # None where writing over `path` would lose or reshape something
        self.saved: Snapshot | None = self.history.snapshot

    @property
    def level(self) -> Level:
        return self.history.level

    @property
    def name(self) -> str:
        return level_name(self.level, self.path) or tr("Untitled")

    @property
    def edited(self) -> bool:
        return self.history.snapshot != self.saved

    @property
    def shipped(self) -> bool:
        return self.path is not None and library.is_shipped(self.path)

    def changed_on_disk(self) -> bool:
        if not (self.path and self.source):
            return False
        if not os.path.isfile(self.path):  # noqa: PTH113 - never raises
            return os.path.lexists(self.path)  # only a file that has gone holds nothing to lose
        try:
            return hashlib.sha256(disk.read_bytes(self.path, "")).digest() != self.source.digest
        except Problem:
            return True

    def suggested_path(self) -> Path:
        """A free name among the person's own levels."""
        return unused(library.own_folder() / file_name(self.name))

    def save(self, path: Path) -> None:
        finish(self.saving(path, self.level))

    def saving(self, path: Path, level: Level) -> Job[None]:
        """The level becomes the present one as the file takes it, and not before."""
        check_destination(path)
        if path.parent == library.own_folder():
            with disk.explained(path.parent):
                path.parent.mkdir(parents=True, exist_ok=True)
        newline = self.source.newline if self.source else "\n"
        data = yield from in_thread(partial(level_bytes, level, newline))
        source = yield from in_thread(partial(Source.of, data, newline))
        yield from disk.writing(path, data)
        self.history.commit(level)
        self.path, self.saved, self.source = path, self.history.snapshot, source


class LevelFile:
    """Opening takes two steps, since between them a person may have to say what the grid means."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._plain: tuple[Level, Source] | None = None

    def read(self, choices: Choices | None = None) -> Reading:
        data = disk.read_bytes(self.path, self.path.name)
        is_own = partial(library.is_own, self.path)
        reading = read_level(data, self.path.name, choices, is_own)
        if is_picture(data):
            return reading
        newline = "\r\n" if b"\r" in data else "\n"
        misnamed = NOT_TEXT.search(self.path.name)
        ours = level_bytes(reading.level, newline)
        if not misnamed and any(
            _same_text(data, text) for text in (ours, ours.removeprefix((WALL_LINE + newline).encode()))
        ):
            self._plain = reading.level, Source.of(data, newline)
        return reading

    def document(self, reading: Reading) -> Document:
        document = Document(reading.level, self.path)
        if self._plain and self._plain[0] is reading.level:  # read another way, saving would reshape it
            document.source = self._plain[1]
        return document


def open_document(path: Path) -> Document:
    file = LevelFile(path)
    return file.document(file.read())


def shipped_level(path: Path) -> Level:
    """Only to look at. Like our other assets, it is UTF-8."""
    return read_text(path.read_text("utf-8", "replace"), path.name).level
