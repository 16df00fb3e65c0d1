"""Records and settings in one SQLite file. Every write is one statement, so it is whole or absent."""

import json
import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from ratmaze.files.disk import data_folder, unused
from ratmaze.files.record_rows import Row, decode, encode
from ratmaze.files.settings import Settings
from ratmaze.maze import Maze
from ratmaze.play.puzzle import Puzzle
from ratmaze.play.records import PuzzleRecord, RaceRecord, Record
from ratmaze.words import phrase, tr

FORMAT_VERSION = 1
SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS records (
        key TEXT PRIMARY KEY, score INTEGER NOT NULL, award INTEGER NOT NULL,
        proof TEXT NOT NULL, badge INTEGER NOT NULL
    );
    CREATE TABLE IF NOT EXISTS saved_elsewhere (path BLOB PRIMARY KEY);
    PRAGMA user_version = {FORMAT_VERSION};
    COMMIT;
"""
# The comparison is made inside the statement, so a second game cannot slip a better record in between.
KEEP_BEST = """
    INSERT INTO records VALUES (?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET
        award = iif(excluded.score > score, excluded.award, award),
        proof = iif(excluded.score > score, excluded.proof, proof),
        score = max(score, excluded.score),
        badge = max(badge, excluded.badge)
"""
FILE_NAME = "ratmaze.db"

DAMAGED = phrase("The records were damaged. They have been set aside as {detail}, and new ones begun.")
NEWER = phrase("The records in {detail} are from a newer Ratmaze, so nothing is saved this time.")
UNSAVED = phrase("Records and settings cannot be saved at present: {detail}")


def _settings_in(rows: list[tuple[str, str]]) -> Settings:
    settings = Settings()
    for name, text in rows:
        with suppress(ValueError, TypeError):
            if settings.accepts(name, value := json.loads(text)):
                setattr(settings, name, value)
    return settings


def peek_settings() -> Settings:
    """For the terminal, which reads the settings but never makes or mends the store."""
    address = f"{(data_folder() / FILE_NAME).as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True, timeout=0.2)) as database:
        return _settings_in(database.execute("SELECT name, value FROM settings").fetchall())
    return Settings()


class Store:
    def __init__(self) -> None:
        self.path = data_folder() / FILE_NAME
        self._troubles: list[tuple[str, str]] = []
        self._database = self._open()
        self.settings = _settings_in(self._run("SELECT name, value FROM settings"))

    def messages(self) -> list[str]:
        """What has gone wrong since the last call, for the person to read."""
        troubles, self._troubles = self._troubles, []
        return [tr(sentence, detail=detail) for sentence, detail in troubles]

    def set(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self._run("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))

    def saved_elsewhere(self) -> list[Path]:
        """Levels that were saved outside the data folder. They are listed among the person's own."""
        return [Path(os.fsdecode(path)) for (path,) in self._run("SELECT path FROM saved_elsewhere")]

    def note_saved(self, path: Path) -> None:
        self._run("REPLACE INTO saved_elsewhere VALUES (?)", (os.fsencode(path),))

    def race_record(self, key: str, maze: Maze) -> RaceRecord | None:
        record = self._record(key)
        return (
            record
            if isinstance(record, RaceRecord) and record.replay.finishing_time(maze) == record.ticks
            else None
        )

    def puzzle_record(self, puzzle: Puzzle) -> PuzzleRecord | None:
        record = self._record(puzzle.key)
        return record if isinstance(record, PuzzleRecord) and puzzle.allows(record.walls) else None

    def _record(self, key: str) -> Record | None:
        for row in self._run("SELECT * FROM records WHERE key = ?", (key,)):
            with suppress(ValueError, TypeError):
                return decode(Row(*row))
        return None

    def offer(self, key: str, record: Record) -> None:
        """Keep the record if it is the best so far. A badge, once earned, stays."""
        self._run(KEEP_BEST, encode(key, record))

    def close(self) -> None:
        self._database.close()

    def _open(self, may_set_aside: bool = True) -> sqlite3.Connection:
        self._database = sqlite3.connect(":memory:")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(self.path, timeout=2, isolation_level=None)
            if self._database.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError
            version = self._database.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT_VERSION:
                self._troubles.append((NEWER, str(self.path)))
                return self._in_memory()
            if version == 0:
                self._database.executescript(SCHEMA)
        except (OSError, sqlite3.OperationalError) as error:
            self._troubles.append((UNSAVED, f"{self.path.parent} ({getattr(error, 'strerror', error)})"))
            return self._in_memory()
        except sqlite3.DatabaseError:
            return self._set_aside() if may_set_aside else self._in_memory()
        return self._database

    def _set_aside(self) -> sqlite3.Connection:
        self._database.close()
        aside = unused(self.path.with_stem("ratmaze damaged"))
        try:
            self.path.rename(aside)
        except OSError as error:
            self._troubles.append((UNSAVED, f"{self.path} ({error.strerror})"))
            return self._in_memory()
        self._troubles.append((DAMAGED, str(aside)))
        return self._open(may_set_aside=False)

    def _in_memory(self, keep_contents: bool = False) -> sqlite3.Connection:
        """Lets the game go on with records that last until it is closed."""
        memory = sqlite3.connect(":memory:", isolation_level=None)
        if keep_contents:
            with suppress(sqlite3.Error):
                self._database.backup(memory)
        self._database.close()
        memory.executescript(SCHEMA)
        return memory

    def _run(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            return self._database.execute(statement, values).fetchall()
        except sqlite3.DatabaseError as error:
            cause = getattr(error, "sqlite_errorname", "")  # text that cannot be decoded comes without one
            if not cause or not isinstance(error, sqlite3.OperationalError):
                self._database = self._set_aside()
            else:
                self._troubles.append((UNSAVED, f"{self.path} ({error})"))
                if not cause.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
                    return []  # busy or full: the next write may well succeed
                self._database = self._in_memory(keep_contents=True)
        return self._database.execute(statement, values).fetchall()
