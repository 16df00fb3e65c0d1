"""The open level: its edits, the file it came from, and whether that file may be written over."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from ratmaze.editing.history import History, Snapshot
from ratmaze.files import disk, library
from ratmaze.files.names import NOT_TEXT, check_text_name, file_name, unused
from ratmaze.files.readers import Choices, Reading, is_picture, read_level, read_text, text_in
from ratmaze.files.readers.own_format import read_strict
from ratmaze.files.writers.level_text import level_bytes
from ratmaze.i18n import Problem, located, one_line, tr
from ratmaze.jobs import Job, finish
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
        finish(self.saving(path))

    def saving(self, path: Path) -> Job[None]:
        check_destination(path)
        if path.parent == library.own_folder():
            with disk.explained(path.parent):
                path.parent.mkdir(parents=True, exist_ok=True)
        newline = self.source.newline if self.source else "\n"
        data = level_bytes(self.level, newline)
        yield from disk.writing(path, data)
        self.path, self.saved, self.source = path, self.history.snapshot, Source.of(data, newline)


class LevelFile:
    """A file's contents, taken from the disk once, however often a person changes how they are understood."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._data = disk.read_bytes(self.path, self.path.name)
        self._is_picture = is_picture(self._data)
        self.text = "" if self._is_picture else text_in(self._data, self.path.name)

    def is_at(self, path: Path | None) -> bool:
        with suppress(OSError):
            return path is not None and self.path.samefile(path)
        return False

    def read(self, choices: Choices | None = None) -> Reading:
        if self._is_picture:
            return read_level(self._data, self.path.name, choices)
        return read_text(self.text, self.path.name, choices, partial(library.is_own, self.path))

    def document(self, level: Level) -> Document:
        """Save may write over the file only if it holds that level just as we would write it."""
        document = Document(level, self.path)
        newline = "\r\n" if b"\r" in self._data else "\n"
        ours = level_bytes(level, newline).rstrip()
        is_ours = self._data.rstrip() in (ours, ours.removeprefix((WALL_LINE + newline).encode()))
        if is_ours and not NOT_TEXT.search(self.path.name):
            document.source = Source.of(self._data, newline)
        return document


def open_document(path: Path) -> Document:
    file = LevelFile(path)
    return file.document(file.read().level)


@cache
def shipped_level(path: Path) -> Level:
    """Only to look at. It is UTF-8 and written in our own way, so nothing need be guessed."""
    return read_strict(path.read_text("utf-8", "replace"), Choices())
