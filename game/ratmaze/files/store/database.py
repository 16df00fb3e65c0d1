"""The store's SQLite file: its tables, reading what is sound in it, and adding to it."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ratmaze.files.disk import write_atomically
from ratmaze.files.names import unused
from ratmaze.files.store.record_rows import Row, best_of, decode
from ratmaze.files.store.settings import Settings

FORMAT_VERSION = 2
VERSION_1_TABLES = {
    "settings": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
    "records": "key TEXT PRIMARY KEY, score INTEGER NOT NULL, award INTEGER NOT NULL,"
    " proof TEXT NOT NULL, badge INTEGER NOT NULL",
    "saved_elsewhere": "path BLOB PRIMARY KEY",
}
FAILURES = (sqlite3.Error, OSError, ValueError, TypeError, MemoryError)
"""A damaged file can raise any of these, since SQLite quotes its bytes and trusts its sizes."""


class NewerFormat(Exception):
    pass


def is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))


def is_damage(error: Exception) -> bool:
    """Whether the fault lies in the file's bytes, not in the disk or in another program."""
    cause = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
    unavailable = cause.startswith(("READONLY", "CANTOPEN", "FULL", "IOERR", "PERM"))
    return not (unavailable or is_busy(error) or isinstance(error, OSError))


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def checksum(values: tuple[object, ...]) -> int:
    """SQLite checks how its pages fit together, but not the values in them."""
    total = 0
    for value in values:
        total = zlib.crc32(value if isinstance(value, bytes) else ascii(value).encode(), total)
    return total


def has_checksums(database: sqlite3.Connection, table: str) -> bool:
    return any(name == "checksum" for _, name, *_ in database.execute(f"PRAGMA table_info({table})"))


@dataclass
class Stored:
    records: dict[str, Row] = field(default_factory=dict)
    settings: dict[str, object] = field(default_factory=dict)
    saved_elsewhere: set[bytes] = field(default_factory=set)

    def __bool__(self) -> bool:
        return bool(self.records or self.settings or self.saved_elsewhere)

    def add(self, later: "Stored") -> None:
        for key, row in later.records.items():
            self.records[key] = best_of(self.records.get(key), row)
        self.settings |= later.settings
        self.saved_elsewhere |= later.saved_elsewhere


def read(path: Path, patience: float = 0) -> tuple[Stored, bool]:
    """All that is sound in the file, and whether that is all of it. `patience` is in seconds."""
    contents, whole = Stored(), True
    with closing(_connect(path, patience)) as database:
        try:
            database.execute("BEGIN")
            if version_of(database) > FORMAT_VERSION:
                raise NewerFormat
            whole = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            if whole and database.execute("PRAGMA page_count").fetchone()[0] <= 1:
                return contents, True  # new, with no tables yet
        except FAILURES as error:
            if not is_damage(error):
                raise
            whole = False
        for table in VERSION_1_TABLES:
            for values in _rows(database, table):
                try:
                    _take(contents, table, values)
                except (ValueError, TypeError):
                    whole = False
    return contents, whole


def peek(path: Path) -> Stored:
    """What is sound in the file, if it can be had at once. The file is never made or mended."""
    with suppress(*FAILURES, NewerFormat):
        if path.is_file():
            return read(path, patience=0.2)[0]
    return Stored()


def write(path: Path, contents: Stored) -> bool:
    """False if the file proves to be damaged.

    In one transaction, so it is whole or absent, and no other game slips a better record in between.
    """
    try:
        with closing(_connect(path)) as database:
            _add(database, contents, path)
    except FAILURES as error:
        if is_damage(error):
            return False
        raise
    return True


def as_file(contents: Stored) -> bytes:
    with closing(_connect(":memory:")) as database:
        _add(database, contents)
        return database.serialize()


def _connect(path: Path | str, patience: float = 0) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=patience, isolation_level=None)
    database.execute("PRAGMA writable_schema = ON")  # or one damaged table would hide the others
    database.text_factory = lambda data: data.decode(errors="replace")
    return database


def _rows(database: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """Where a table breaks off, gives an empty row, and then what can be reached from its other end."""
    for order in ("ASC", "DESC"):
        try:
            yield from database.execute(f"SELECT * FROM {table} ORDER BY rowid {order}")
            return
        except FAILURES as error:
            if not is_damage(error):
                raise
            yield ()


def _take(contents: Stored, table: str, values: tuple[Any, ...]) -> None:
    if table == "records":
        row = _checked(values)
        contents.records[row.key] = row
    elif table == "settings":
        name, text = values
        value, defaults = json.loads(text), Settings()
        if name in vars(defaults):
            if not defaults.accepts(name, value):
                raise ValueError(values)
            contents.settings[name] = value
    else:
        (path,) = values
        if not isinstance(path, bytes):
            raise TypeError(values)
        contents.saved_elsewhere.add(path)


def _checked(values: tuple[Any, ...]) -> Row:
    row = Row(*values[:5])
    if values == row:  # version 1 has no checksum
        decode(row)
    elif values[5] != checksum(row):
        raise ValueError(row.key)
    return row


def _add(database: sqlite3.Connection, contents: Stored, path: Path | None = None) -> None:
    database.execute("BEGIN EXCLUSIVE")
    if version_of(database) > FORMAT_VERSION:
        raise NewerFormat
    if version_of(database) < FORMAT_VERSION:
        if path and version_of(database):  # a new file has version 0, and nothing to lose
            _keep_copy(database, path)
        _upgrade(database)
    for key, row in contents.records.items():
        kept = database.execute("SELECT * FROM records WHERE key = ?", (key,)).fetchone()
        _put(database, best_of(kept and _checked(kept), row))
    for name, value in contents.settings.items():
        database.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
    for place in contents.saved_elsewhere:
        database.execute("REPLACE INTO saved_elsewhere VALUES (?)", (place,))
    database.execute("COMMIT")


def _put(database: sqlite3.Connection, row: Row) -> None:
    database.execute("REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)", (*row, checksum(row)))


def _keep_copy(database: sqlite3.Connection, path: Path) -> None:
    """It replaces no other copy, and an upgrade that is tried again makes no second one."""
    data, copy = database.serialize(), path.with_stem(f"{path.stem} format {version_of(database)}")
    if not any(kept.read_bytes() == data for kept in path.parent.glob(f"{copy.stem}*.db")):
        write_atomically(unused(copy), data)


def _upgrade(database: sqlite3.Connection) -> None:
    """From an empty file, or from version 1."""
    for table, columns in VERSION_1_TABLES.items():
        database.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
    if not has_checksums(database, "records"):
        rows = list(map(_checked, database.execute("SELECT * FROM records")))
        database.execute("ALTER TABLE records ADD COLUMN checksum INTEGER")
        for row in rows:
            _put(database, row)
    database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
