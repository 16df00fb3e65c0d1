"""Bits flipped in real stored files: nothing crashes, and nothing is lost or changed in silence."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from ratmaze.files.store import Store, database
from ratmaze.files.store.drafts import Draft
from tests.files.test_released import RELEASED
from tests.mazes import shipped

FLIPS = 150


@pytest.fixture
def records(home):
    home.mkdir()
    return shutil.copyfile(RELEASED / "1.0.0/ratmaze.db", home / "ratmaze.db")


@pytest.fixture
def draft(home):
    return next(shutil.copytree(RELEASED / "1.0.0/drafts", home / "drafts").iterdir())


def flipped(data, place, bit):
    return data[:place] + bytes([data[place] ^ 1 << bit]) + data[place + 1 :]


def flip_in(path, text, offset, bit):
    data = path.read_bytes()
    path.write_bytes(damaged := flipped(data, data.index(text) + offset, bit))
    return damaged


def each_flip(path, count):
    """Leaves the file alone in its folder with one bit flipped, again and again."""
    data, rng = path.read_bytes(), random.Random(1)
    used = [place for place in range(len(data)) if any(data[max(0, place - 2) : place + 3])]
    for _ in range(count):
        shutil.rmtree(path.parent)
        path.parent.mkdir()
        path.write_bytes(flipped(data, rng.choice(used), rng.randrange(8)))
        yield


def read_messages(game):
    texts = []
    while game.dialog:
        texts.append(game.dialog.text)
        game.press("Esc")
    return " ".join(texts)


def race_and_recall(game):
    said = read_messages(game)
    game.drop(shipped("first-nibble"))
    game.session.show("race")
    game.settle()
    said += read_messages(game)
    game.until(lambda: game.screen.race)
    ghost = next(iter(game.screen.race.ghosts), None)
    game.press("→")
    game.wait(300, 100)
    game.drop(shipped("two-doors"))
    said += read_messages(game)
    game.press("B")
    return said, bool(ghost), bool(game.screen.best)


@pytest.mark.parametrize(
    ("text", "offset", "bit", "kept"),
    [
        (b"\x03[[0,0,35],[35", 0, 2, (False, True)),  # medal 7
        (b"[[0,0,35],[35", 4, 2, (False, True)),  # direction 4
        (b"[[0,0,35],[35", 4, 0, (False, True)),  # into a wall
        (b"[[0,0,35],[35", 0, 7, (False, True)),  # not text
        (b"\xfa\x7e\x03[[0,0", 1, 3, (False, True)),  # a time that is not the ghost's
        (b"[[2,9],[5,5]]", 2, 1, (True, False)),  # a wall on the ring
        (b"\x03[[2,9]", 0, 3, (True, False)),  # eleven stars
        (b'"light"', 2, 1, (True, True)),
    ],
)
def test_only_what_is_damaged_is_set_aside(start, records, text, offset, bit, kept):
    flip_in(records, text, offset, bit)
    game = start()
    said, *found = race_and_recall(game)
    assert ("ratmaze damaged.db" in said, tuple(found), game.app.settings.volume) == (True, kept, 20)
    assert sum(not key.startswith("count") for key in database.read(records)[0].records) == 2 + sum(kept)
    assert records.with_stem("ratmaze damaged").exists()
    game.close()
    assert race_and_recall(start()) == ("", *kept)


def test_a_medal_that_is_possible_but_was_not_won_is_noticed(start, records):
    Store().close()
    with closing(sqlite3.connect(records, isolation_level=None)) as file:
        file.execute("UPDATE records SET award = 3 WHERE award = 1")
    assert "damaged" in read_messages(start())


def test_no_flipped_bit_changes_a_record_in_silence(records):
    Store().close()
    sound, _ = database.read(records)
    for _ in each_flip(records, FLIPS):
        with closing(Store()) as store:
            said = store.messages()
        if not any("newer" in message for message in said):
            found, whole = database.read(records)
            assert found.records.items() <= sound.records.items()
            assert said or (whole and found.records == sound.records)


def test_the_game_starts_and_races_whichever_bit_of_1_0_0s_records_is_flipped(start, records):
    for _ in each_flip(records, FLIPS // 15):
        game = start()
        said, ghost, walls = race_and_recall(game)
        assert said or (ghost and walls)
        game.close()


def test_no_flipped_bit_changes_or_hides_a_draft_in_silence(draft):
    kept, sound = next(Draft.left_behind())
    kept.keep(sound)
    kept.close()
    for _ in each_flip(draft, FLIPS):
        found, document = next(Draft.left_behind())
        found.close()
        assert found.trouble or document.level == sound.level
        assert list(draft.parent.iterdir())


def test_a_draft_from_1_0_0_is_restored_or_reported_whichever_bit_is_flipped(start, draft):
    for _ in each_flip(draft, FLIPS // 10):
        game = start()
        said = game.dialog.text
        game.press("Enter")
        assert str(draft.parent) in said or game.session.maze.matrix.shape == (11, 19)
        game.close()


@pytest.mark.parametrize(
    ("offset", "bit"), [(0, 0), (-5, 6), (-2, 6), (35, 0)], ids=["ring", "size", "exit", "header"]
)
def test_an_impossible_draft_is_set_aside_and_reported_once(start, draft, offset, bit):
    damaged = flip_in(draft, b"\xff\xff\xfc\x00", offset, bit)
    assert draft.with_suffix(".damaged").name in read_messages(start())
    assert draft.with_suffix(".damaged").read_bytes() == damaged
    assert start().dialog is None


def test_a_draft_with_one_wrong_wall_is_offered_with_a_warning(start, draft):
    kept, document = next(Draft.left_behind())
    kept.keep(document)
    kept.close()
    flip_in(draft, b"\xff\xff\xfc\x00", 3, 0)
    game = start()
    assert "look it over" in game.dialog.text
    game.press("Enter")
    assert game.session.maze.matrix[1, 1:6].all()
