import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from ratmaze.files import disk
from ratmaze.files.names import file_name
from ratmaze.files.store import Store
from ratmaze.files.store.drafts import Draft
from ratmaze.i18n import Problem
from ratmaze.jobs import Task
from ratmaze.maze.directions import Direction
from ratmaze.maze.grid import Maze
from ratmaze.race.course import Medal
from ratmaze.race.records import MarathonRecord, RaceRecord, RushRecord
from ratmaze.race.replay import Replay
from ratmaze.race.run import Move
from tests.mazes import maze_in

CORRIDOR = Maze.of([[0, 0]])


def dash(ticks, medal=Medal.GOLD, shortest=False):
    return RaceRecord(ticks, medal, Replay((Move(0, Direction.RIGHT, ticks),)), shortest)


WRITER = """
import itertools, sys
from pathlib import Path
import numpy as np
from ratmaze.files.document import Document
from ratmaze.files.store.drafts import Draft
from ratmaze.files.store import Store
from ratmaze.maze.directions import Direction
from ratmaze.maze.grid import Maze
from ratmaze.race.course import Medal
from ratmaze.maze.level import Level
from ratmaze.race.records import MarathonRecord, RaceRecord, RushRecord
from ratmaze.race.replay import Replay
from ratmaze.race.run import Move

store, draft = Store(), Draft()
for number in itertools.count(int(sys.argv[1])):
    document = Document(Level(Maze.of(np.full((300, 300), number % 2))))
    document.save(Path("level.txt"))
    draft.keep(document)
    ticks = 10**8 - number
    moves = tuple(Move(ticks - 3000 + step, Direction.RIGHT, 1) for step in range(3000))
    store.offer("race", RaceRecord(ticks, Medal.BRONZE, Replay(moves)))
    store.add_friend("race", "Ann", RaceRecord(ticks, Medal.BRONZE, Replay(moves)))
    store.count_attempt("race:hall")
    store.offer("rush:all", RushRecord(number + 1, 100))
    store.offer("marathon:all", MarathonRecord((ticks, ticks), (ticks, ticks)))
    print(number, flush=True)
"""


def test_a_kill_in_mid_write_leaves_the_old_data_or_the_new(request):
    rng = random.Random(1)
    for attempt in range(request.config.getoption("--kills")):
        command = [sys.executable, "-c", WRITER, str(attempt * 10_000)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
            written = int(writer.stdout.readline())
            time.sleep(rng.uniform(0, 0.1))
            writer.kill()
        draft, document = next(Draft.left_behind())
        draft.drop()
        for maze in (maze_in(Path("level.txt")), document.level.maze):
            assert maze.open_count in (2, 300 * 300)
        with closing(Store()) as store:
            record = store.race_record("race", Maze.of([[0] * 3001]))
            assert store.friends("race", Maze.of([[0] * 3001]))["Ann"].ticks <= 10**8 - written
            assert store.attempts() > attempt
            assert store.rush_record("rush:all").mazes > written
            assert max(store.marathon_record("marathon:all").best_run) <= 10**8 - written
            assert store.messages() == []
        assert record.ticks <= 10**8 - written
        assert len(record.replay.moves) == 3000


def test_two_games_keep_the_better_record_and_each_others_settings():
    with closing(Store()) as one, closing(Store()) as other:
        one.offer("race", dash(100))
        other.offer("race", dash(200, Medal.BRONZE, shortest=True))
        one.set("volume", 20)
        other.set("theme", "light")
    with closing(Store()) as later:
        assert later.race_record("race", CORRIDOR) == dash(100, shortest=True)
        assert (later.settings.volume, later.settings.theme) == (20, "light")


def test_a_damaged_store_is_set_aside_with_a_message(home):
    home.mkdir()
    for name in ("ratmaze damaged.db", "ratmaze damaged 2.db"):
        (home / "ratmaze.db").write_text(name * 100)
        with closing(Store()) as store:
            assert name in store.messages()[0]
            store.offer("race", dash(100))
            assert store.race_record("race", CORRIDOR)
        assert (home / name).read_text() == name * 100


def test_a_store_from_a_newer_game_is_left_untouched(home):
    Store().close()
    with closing(sqlite3.connect(home / "ratmaze.db")) as database:
        database.execute("PRAGMA user_version = 99")
    before = (home / "ratmaze.db").read_bytes()
    with closing(Store()) as store:
        store.set("volume", 0)
        assert "newer" in store.messages()[0]
    assert (home / "ratmaze.db").read_bytes() == before


def test_a_setting_with_an_impossible_value_falls_back(home):
    with closing(Store()) as store:
        for name, value in (("theme", "plaid"), ("volume", "loud"), ("fog", True)):
            store.set(name, value)
    with closing(Store()) as store:
        assert (store.settings.theme, store.settings.volume, store.settings.fog) == ("dark", 60, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_leaves_the_old_file_whole(tmp_path):
    import resource

    path, limits = tmp_path / "level.txt", resource.getrlimit(resource.RLIMIT_FSIZE)
    path.write_text("old")
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, limits[1]))
    try:
        with pytest.raises(Problem, match=r"level\.txt"):
            disk.write_atomically(path, bytes(2**21))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_long_write_that_is_given_up_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    path, slow_disk = tmp_path / "level.txt", Event()
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", lambda _: slow_disk.wait(5))
    task = Task(disk.writing(path, bytes(2**21)))
    assert task.advance()
    task.cancel()
    slow_disk.set()
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../etc/x", "etc x.txt"),
        ("C:\\a", "C a.txt"),
        ("..", "maze.txt"),
        ("nul", "_nul.txt"),
        ("迷宫", "迷宫.txt"),
    ],
)
def test_a_title_never_decides_a_folder(title, name):
    assert file_name(title) == name


def test_a_store_with_undecodable_text_is_set_aside(home):
    Store().close()
    with closing(sqlite3.connect(home / "ratmaze.db", isolation_level=None)) as database:
        database.execute("INSERT INTO settings VALUES ('theme', CAST(x'ff' AS TEXT))")
    with closing(Store()) as store:
        assert "damaged" in store.messages()[0]


def test_counts_friends_rushes_and_marathons_are_kept_at_their_best():
    hall = Maze.of([[0, 0]])

    def run(ticks):
        return RaceRecord(ticks, Medal.GOLD, Replay((Move(0, Direction.RIGHT, ticks),)))

    with closing(Store()) as store:
        for name, ticks in (("Lin", 50), ("小明", 40), ("Lin", 60)):
            store.add_friend("race:hall", name, run(ticks))
            store.count_attempt("race:hall")
        for rush in (RushRecord(3, 900), RushRecord(4, 1200), RushRecord(4, 1100), RushRecord(2, 1)):
            store.offer("rush:daily", rush)
        for marathon in (((), (5,)), ((7, 9), (7, 9)), ((9, 8), (9, 8))):
            store.offer("marathon:a", MarathonRecord(*marathon))
    with closing(Store()) as store:
        assert list(store.friends("race:hall", hall).items()) == [("小明", run(40)), ("Lin", run(50))]
        assert (store.race_record("race:hall", hall), store.attempts()) == (None, 3)
        assert store.rush_record("rush:daily") == RushRecord(4, 1100)
        assert store.marathon_record("marathon:a") == MarathonRecord((7, 9), (5, 8))
