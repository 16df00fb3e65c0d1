"""Unsaved edits, kept on disk so that a crash or a kill loses none.

Each running game keeps its draft in a small database that it holds locked. The system lifts the
lock when the game dies, so a draft that can be opened is one that was left behind.
"""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ratmaze.editing.history import Snapshot
from ratmaze.files.disk import data_folder
from ratmaze.files.document import Document, Source
from ratmaze.files.names import unused
from ratmaze.files.store.database import FAILURES, checksum, has_checksums, is_busy, is_damage, version_of
from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import Maze, check_size
from ratmaze.maze.level import Level
from ratmaze.maze.rules import check_limits
from ratmaze.maze.tiles import TILES
from ratmaze.outwit.headers import parse_budget, parse_targets

FORMAT_VERSION = 2
VERSION_1_COLUMNS = "rows, cols, start, exit, bits, header, path, digest, newline"
UPGRADE = f"""
    BEGIN;
    CREATE TABLE IF NOT EXISTS draft (id INTEGER PRIMARY KEY, {VERSION_1_COLUMNS});
    ALTER TABLE draft ADD COLUMN checksum;
    PRAGMA user_version = {FORMAT_VERSION};
    COMMIT;
"""


class Draft:
    def __init__(self, path: Path | None = None) -> None:
        self._path = path or data_folder() / "drafts" / f"{os.urandom(8).hex()}.db"
        self._database: sqlite3.Connection | None = None
        self.trouble = ""  # what the person must be told about one that was left behind

    @staticmethod
    def left_behind() -> "Iterator[tuple[Draft, Document | None]]":
        """The drafts that no running game holds, newest first, each with its level if that can be read."""
        dated = []
        for path in (data_folder() / "drafts").glob("*.db"):
            with suppress(OSError):  # its game may just have dropped it
                dated.append((path.stat().st_mtime, path))
        for _, path in sorted(dated, reverse=True):
            draft, document = Draft(path), None
            try:
                document = draft._read()
            except (*FAILURES, Problem) as error:
                newer = draft._is_newer()
                draft.close()
                if is_busy(error):
                    continue
                draft._give_up(set_aside=is_damage(error) and not newer)
            yield draft, document

    def keep(self, document: Document) -> bool:
        """False if the draft could not be written."""
        now, source = document.history.snapshot, document.source
        origin = (os.fsencode(document.path or ""), source and source.digest, source and source.newline)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            database = self._connect()
            if not has_checksums(database, "draft"):
                database.executescript(UPGRADE)
            values = (now.rows, now.cols, now.start, now.exit, now.bits, json.dumps(now.header), *origin)
            database.execute(
                "REPLACE INTO draft VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*values, checksum(values))
            )
        except FAILURES:
            self.close()
            return False
        return True

    def drop(self) -> None:
        self.close()
        with suppress(OSError):
            self._path.unlink()
            self._path.with_suffix(".db-journal").unlink()

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def _connect(self) -> sqlite3.Connection:
        if self._database is None:
            self._database = sqlite3.connect(self._path, timeout=0, isolation_level=None)
            self._database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
            # The journal still guards against a kill, and a stroke should not wait for the disk.
            self._database.execute("PRAGMA synchronous = OFF")
        return self._database

    def _read(self) -> Document:
        """Raises one of FAILURES, or a Problem, unless the draft holds a possible level."""
        row: Any = self._connect().execute("SELECT * FROM draft").fetchone() or ()
        values, stored_checksum = row[1:10], row[10:]  # version 1 has none
        rows, cols, start, exit, bits, header, path, digest, newline = values
        vouched_for = stored_checksum == (checksum(values),)
        snapshot = Snapshot(rows, cols, start, exit, bits, json.loads(header))
        document = Document(snapshot.level() if vouched_for else _possible_level(snapshot))
        document.saved = None
        if vouched_for or (not stored_checksum and _possible_origin(path, digest, newline)):
            document.path = Path(os.fsdecode(path)) if path else None
            document.source = Source(digest, newline) if digest else None
        else:  # with no path, it cannot be saved over a sound file by one key
            self.trouble = tr("The draft is damaged, so look it over before you save it.")
        return document

    def _is_newer(self) -> bool:
        with suppress(*FAILURES):
            return self._database is not None and version_of(self._database) > FORMAT_VERSION
        return False

    def _give_up(self, set_aside: bool) -> None:
        self.trouble = tr("A draft of unsaved work cannot be read. It is left as {file}.", file=self._path)
        if set_aside:
            with suppress(OSError):
                aside = self._path.rename(unused(self._path.with_suffix(".damaged")))
                self.trouble = tr(
                    "A draft of unsaved work was damaged. It is set aside as {file}.", file=aside
                )


def _possible_level(snapshot: Snapshot) -> Level:
    check_size(snapshot.rows, snapshot.cols)
    level = snapshot.level()
    maze, header = level.maze, level.header
    sound = (
        int(maze.ringed.max()) < len(TILES)
        and all(type(end) is int and maze.contains(maze.cell(end)) for end in (maze.start, maze.exit))
        and maze == Maze.of(maze.matrix, *maze.ends)  # the ring is closed and the ends are open
        and isinstance(header, dict)
        and all(isinstance(text, str) and "\0" not in text for text in header.values())
    )
    if not sound:
        raise ValueError("no level is like this")
    check_limits(maze)
    for key, parse in (("budget", parse_budget), ("targets", parse_targets)):
        if key in header:
            parse(header[key])
    return level


def _possible_origin(path: object, digest: object, newline: object) -> bool:
    return isinstance(path, bytes) and b"\0" not in path and (not digest or newline in ("\n", "\r\n"))
