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

from ratmaze.files.disk import data_folder
from ratmaze.files.document import Document, Source
from ratmaze.play.history import Snapshot

FORMAT_VERSION = 1
# The journal still guards against a kill, and a stroke should not wait for the disk.
SCHEMA = f"""
    PRAGMA synchronous = OFF;
    PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE IF NOT EXISTS draft (
        id INTEGER PRIMARY KEY, rows, cols, start, exit, bits, header, path, digest, newline
    );
"""


class Draft:
    def __init__(self, path: Path | None = None) -> None:
        self._path = path or data_folder() / "drafts" / f"{os.urandom(8).hex()}.db"
        self._database: sqlite3.Connection | None = None

    @staticmethod
    def left_behind() -> "Iterator[tuple[Draft, Document]]":
        """The drafts that no running game holds, newest first, each with the level that was being edited."""
        paths = []
        with suppress(OSError):
            paths = sorted((data_folder() / "drafts").glob("*.db"), key=os.path.getmtime, reverse=True)
        for draft in map(Draft, paths):
            try:
                document = draft._read()
            except (sqlite3.Error, ValueError):
                document = None
            if document:
                yield draft, document
            else:
                draft.close()

    def keep(self, document: Document) -> bool:
        """False if the draft could not be written."""
        now, source = document.history.snapshot, document.source
        origin = (os.fsencode(document.path or ""), source and source.digest, source and source.newline)
        try:
            if self._database is None:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._connect().executescript(SCHEMA)
            values = (now.rows, now.cols, now.start, now.exit, now.bits, json.dumps(now.header), *origin)
            self._connect().execute("REPLACE INTO draft VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)
        except (OSError, sqlite3.Error):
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
        return self._database

    def _read(self) -> Document | None:
        database = self._connect()
        readable = database.execute("PRAGMA user_version").fetchone()[0] == FORMAT_VERSION
        if not (readable and (row := database.execute("SELECT * FROM draft").fetchone())):
            return None
        _, rows, cols, start, exit, bits, header, path, digest, newline = row
        level = Snapshot(rows, cols, start, exit, bits, json.loads(header)).level()
        document = Document(level, Path(os.fsdecode(path)) if path else None)
        document.source = Source(digest, newline) if digest else None
        document.saved = None
        return document
