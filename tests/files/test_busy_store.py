"""Records set while another program holds the store's file."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from ratmaze.files.store import Store, database
from tests.files.test_storage import CORRIDOR, dash


@contextmanager
def held(home, statement="BEGIN EXCLUSIVE"):
    with closing(sqlite3.connect(home / "ratmaze.db", isolation_level=None)) as other:
        other.executescript(statement)
        yield


@pytest.mark.parametrize("hold", ["BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN; SELECT * FROM records"])
def test_a_race_won_meanwhile_has_its_ghost_at_once_and_is_written_later(start, home, tmp_path, hold):
    (tmp_path / "short.txt").write_text("0 0 0\n1 1 0\n")
    game = start("short.txt")
    game.session.show("race")
    game.until(lambda: game.screen.race)
    with held(home, hold):
        game.tap_along("→→↓")
        game.press("R")
        assert (bool(game.screen.race.ghosts), game.dialog) == (True, None)
    assert not database.read(home / "ratmaze.db")[0].records
    game.frame()
    assert sum(key.startswith("race") for key in database.read(home / "ratmaze.db")[0].records) == 1
    assert [path.name for path in home.iterdir()] == ["ratmaze.db"]


@pytest.mark.parametrize("ending", [Store.close, id], ids=["quit", "killed"])
def test_a_record_outlasts_a_game_that_ends_while_the_file_is_held(home, ending):
    store = Store()
    with held(home):
        store.offer("race", dash(100))
        store.set("volume", 20)
        ending(store)
    with closing(Store()) as later:
        assert (later.race_record("race", CORRIDOR), later.settings.volume) == (dash(100), 20)
    assert [path.name for path in home.iterdir()] == ["ratmaze.db"]


def test_a_game_started_meanwhile_gets_its_records_back_and_spoils_none(home):
    with closing(Store()) as earlier:
        earlier.offer("race", dash(100))
    with held(home):
        store = Store()
        assert "Another program" in store.messages()[0]
        store.offer("race", dash(200, shortest=True))
    store.close()
    assert Store().race_record("race", CORRIDOR) == dash(100, shortest=True)
