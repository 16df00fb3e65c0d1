"""Records and settings. They are answered from memory, so the game never waits for their file.

Two games can share the file, since writing only ever adds to it: of two records the better stays.
What the file cannot take yet goes into a side file, until this game or the next can write it.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from itertools import count, takewhile
from pathlib import Path
from typing import TypeVar

from ratmaze.files import disk
from ratmaze.files.disk import data_folder, write_atomically
from ratmaze.files.names import unused
from ratmaze.files.store import database
from ratmaze.files.store.database import Stored
from ratmaze.files.store.record_rows import Record, decode, encode
from ratmaze.files.store.settings import Settings
from ratmaze.i18n import Problem, phrase, tr
from ratmaze.maze.grid import Maze
from ratmaze.outwit.puzzle import Puzzle, PuzzleRecord
from ratmaze.race.course import Medal
from ratmaze.race.records import Completion, Count, MarathonRecord, RaceRecord, RushRecord, completion_key

FILE_NAME = "ratmaze.db"
UNWRITTEN_NAME = "ratmaze unwritten {}.db"
PATIENCE = 1  # seconds to wait for the settings, before there is a window

DAMAGED = phrase(
    "Some records or settings were damaged. All that could be read is kept, "
    "and the old file is set aside as {detail}."
)
NEWER = phrase("The records in {detail} are from a newer Ratmaze, so nothing is saved this time.")
UNSAVED = phrase("Records and settings cannot be saved at present: {detail}")
IN_USE = phrase("Another program is using {detail}. Your records will be back once it lets go.")

Kind = TypeVar("Kind", bound=Record)


def peek_settings() -> Settings:
    """For the terminal, which reads the settings but never makes or mends the store."""
    settings = Settings()
    vars(settings).update(database.peek(data_folder() / FILE_NAME).settings)
    return settings


def _friend_key(key: str, name: str) -> str:
    return f"{key} friend:{name}"


def _medal_name(rules: tuple[bool, bool]) -> str:
    return "daily medal {:d}{:d}:".format(*rules)


class Store:
    def __init__(self) -> None:
        self.path = data_folder() / FILE_NAME
        self.settings = Settings()
        self._known, self._unwritten = Stored(), Stored()  # the first includes the second
        self._side_files: list[Path] = []  # these hold nothing but what is unwritten
        self._seen: tuple[int, int] | None = None  # the file's stamp when it was last read or written
        self._busy = False
        self._troubles: list[tuple[str, str]] = []
        self._told: set[str] = set()
        with self._noting_failure():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            for path in list(self.path.parent.glob(UNWRITTEN_NAME.format("*"))):
                self._take_side_file(path)
        self._sync(PATIENCE)
        if self._busy and self._seen is None:
            self._tell(IN_USE, self.path)
        vars(self.settings).update(self._known.settings)

    def retry_if_busy(self) -> None:
        """Write what had to wait because another program held the file. It never blocks."""
        if self._busy:
            self._sync()

    def messages(self) -> list[str]:
        """What has gone wrong since the last call."""
        troubles, self._troubles = self._troubles, []
        return [tr(sentence, detail=detail) for sentence, detail in troubles]

    def set(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self._keep(Stored(settings={name: value}))

    def saved_elsewhere(self) -> list[Path]:
        """Levels that were saved outside the data folder. They are listed among the person's own."""
        return [Path(os.fsdecode(path)) for path in self._current().saved_elsewhere]

    def note_saved(self, path: Path) -> None:
        self._keep(Stored(saved_elsewhere={os.fsencode(path)}))

    def race_record(self, key: str, maze: Maze) -> RaceRecord | None:
        return self._record(key, RaceRecord, lambda best: best.replay.finishing_time(maze) == best.ticks)

    def puzzle_record(self, puzzle: Puzzle) -> PuzzleRecord | None:
        return self._record(puzzle.key, PuzzleRecord, lambda best: puzzle.allows(best.walls))

    def completion(self, maze: Maze) -> Completion | None:
        return self._record(completion_key(maze), Completion)

    def friends(self, key: str, maze: Maze) -> dict[str, RaceRecord]:
        """Each friend's best run in the race of that key, by name, the fastest first."""
        prefix = _friend_key(key, "")
        names = self._keys_after(prefix)
        runs = [(name, run) for name in names if (run := self.race_record(prefix + name, maze))]
        return dict(sorted(runs, key=lambda entry: entry[1].ticks))

    def add_friend(self, key: str, name: str, run: RaceRecord) -> None:
        self.offer(_friend_key(key, name), run)

    def attempts(self, at: str = "") -> int:
        """At the race or the Rush of that key, or else in all."""
        return self._count(f"attempts:{at}" if at else "attempts")

    def count_attempt(self, at: str) -> None:
        self._count_one_more(f"attempts:{at}")
        self._count_one_more("attempts")

    def raced_daily(self, day: date) -> bool:
        return self._count(f"day:{day.isoformat()}") > 0

    def streak(self, today: date) -> int:
        """Days in a row with a daily maze, puzzle or Rush finished. Today counts once it is done."""
        earlier = takewhile(self.raced_daily, (today - timedelta(days) for days in count(1)))
        return self.raced_daily(today) + len(list(earlier))

    def count_daily(self, day: date) -> None:
        self._count_one_more(f"day:{day.isoformat()}")

    def count_daily_medal(self, key: str, rules: tuple[bool, bool], medal: Medal) -> None:
        """Noted apart from the race's record, whose key does not say that the maze was a day's."""
        self.offer(f"count:{_medal_name(rules)}{key}", Count(int(medal)))

    def daily_medals(self, rules: tuple[bool, bool]) -> dict[str, int]:
        """By the race's key. `rules` are whether there was fog, and whether the rat followed corridors."""
        name = _medal_name(rules)
        medals = {key: self._count(name + key) for key in self._keys_after(f"count:{name}")}
        return {key: medal for key, medal in medals.items() if medal in set(Medal)}

    def daily_rushes(self) -> list[RushRecord]:
        days = [day for day in self._keys_after("rush:") if day != "any"]
        return [record for day in days if (record := self.rush_record(f"rush:{day}"))]

    def rush_record(self, key: str) -> RushRecord | None:
        return self._record(key, RushRecord)

    def marathon_record(self, key: str) -> MarathonRecord | None:
        return self._record(key, MarathonRecord)

    def offer(self, key: str, record: Record) -> None:
        """Keep whatever in it is the best so far."""
        self._keep(Stored(records={key: encode(key, record)}))

    def close(self) -> None:
        if self._unwritten:
            self._sync()

    def _keys_after(self, prefix: str) -> list[str]:
        """The rest of each key that begins so."""
        return [key.removeprefix(prefix) for key in self._current().records if key.startswith(prefix)]

    def _count(self, name: str) -> int:
        found = self._record(f"count:{name}", Count)
        return found.value if found else 0

    def _count_one_more(self, name: str) -> None:
        self.offer(f"count:{name}", Count(self._count(name) + 1))

    def _record(
        self, key: str, kind: type[Kind], possible: Callable[[Kind], bool] | None = None
    ) -> Kind | None:
        if not (row := self._current().records.get(key)):
            return None
        with suppress(ValueError, TypeError):
            if isinstance(record := decode(row), kind) and (possible is None or possible(record)):
                return record
        del self._known.records[key]
        self._unwritten.records.pop(key, None)
        with self._noting_failure():
            self._set_aside(self.path)
        self._sync()
        return None

    def _current(self) -> Stored:
        with self._noting_failure():
            if self._seen != disk.stamp(self.path):
                self._sync()
        return self._known

    def _keep(self, change: Stored) -> None:
        self._known.add(change)
        self._unwritten.add(change)
        self._sync()
        if self._unwritten and NEWER not in self._told:
            with self._noting_failure():
                self._write_side_file()

    def _sync(self, patience: float = 0) -> None:
        """Read what another game has written, then write what this one has not."""
        self._busy = False
        with self._noting_failure():
            if not (self._read(patience) and database.write(self.path, self._unwritten)):
                self._set_aside(self.path)
                if not database.write(self.path, self._unwritten):
                    return
            self._unwritten, self._seen = Stored(), disk.stamp(self.path)
            self._told.clear()
            self._drop_side_files()

    def _read(self, patience: float) -> bool:
        """False if the file is damaged."""
        if self._seen == (stamp := disk.stamp(self.path)):
            return True
        contents, whole = database.read(self.path, patience)
        self._known.add(contents)
        self._known.add(self._unwritten)  # which is later
        self._seen = stamp
        return whole

    def _take_side_file(self, path: Path) -> None:
        with self._noting_failure(), suppress(database.NewerFormat):
            contents, whole = database.read(path)
            self._known.add(contents)
            self._unwritten.add(contents)
            if whole:
                self._side_files.append(path)
            else:
                self._set_aside(path)

    def _set_aside(self, damaged: Path) -> None:
        """Keep the file as it is. All that was sound in it is unwritten again."""
        self._unwritten.add(self._known)
        self._write_side_file()  # or a kill just now would leave the game with no records
        self._tell(DAMAGED, damaged.rename(unused(damaged.with_stem("ratmaze damaged"))))

    def _write_side_file(self) -> None:
        """Under a new name each time, since another game may be taking the last one."""
        path = self.path.with_name(UNWRITTEN_NAME.format(os.urandom(6).hex()))
        write_atomically(path, database.as_file(self._unwritten))
        self._drop_side_files()
        self._side_files = [path]

    def _drop_side_files(self) -> None:
        while self._side_files:
            with suppress(OSError):
                self._side_files.pop().unlink()

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except database.NewerFormat:
            self._tell(NEWER, self.path)
        except (*database.FAILURES, Problem) as error:
            if database.is_busy(error):
                self._busy = True
            else:
                self._tell(UNSAVED, f"{self.path} ({getattr(error, 'strerror', error)})")

    def _tell(self, sentence: str, detail: object) -> None:
        """Once, until a write has succeeded again."""
        if sentence not in self._told or sentence == DAMAGED:
            self._told.add(sentence)
            self._troubles.append((sentence, str(detail)))
