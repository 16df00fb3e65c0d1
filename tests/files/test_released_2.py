"""What 2.0.0 stored, and the packs and run codes that it made, open whole."""

import shutil
from datetime import date

import pytest

from ratmaze.files import library
from ratmaze.race.course import Medal
from ratmaze.race.marathon import marathon_key
from ratmaze.race.records import Completion, RushRecord
from ratmaze.race.rush import rush_key
from tests.files.test_released import RELEASED
from tests.mazes import maze_in, shipped


@pytest.fixture
def game(start, home):
    shutil.copytree(RELEASED / "2.0.0", home)
    return start()


def test_walks_and_series_keep_their_records(game):
    store, day = game.app.store, date(2027, 1, 2)
    assert store.completion(maze_in(shipped("the-wrong-key"))) == Completion(23, hinted=False)
    assert store.completion(maze_in(shipped("the-puddle"))) == Completion(16, hinted=True)
    assert store.rush_record(rush_key(day)) == store.rush_record(rush_key(None)) == RushRecord(2, 1190)
    assert store.streak(day) == 1
    mazes = [maze_in(path) for path in library.chapter(shipped("here-kitty").parent.name)]
    marathon = store.marathon_record(marathon_key(mazes, False, False))
    assert marathon.best_run == (395, 595, 1435, 1035, 1755, 2475)


def test_a_race_keeps_its_medal_and_its_friend(game):
    game.press("Esc")
    game.drop(shipped("here-kitty"))
    game.press("V")
    game.until(lambda: game.screen.race)
    race = game.screen.race
    assert (race.best.ticks, race.best.medal, len(race.ghosts)) == (335, Medal.PAR, 2)


def test_the_draft_is_restored(game):
    game.press("Enter")
    assert (game.session.document.name, game.session.maze.matrix.shape) == ("Unfinished", (3, 5))
    assert {"mud", "crumb", "cat"} <= {tile.name for tile in game.session.maze.kinds}


def test_the_pack_is_the_same_as_a_folder_and_as_a_file(game, home):
    game.press("Esc")
    game.drop(RELEASED / "2.0.0-pack.txt")
    assert [folder.name for folder in (home / "levels").iterdir()] == ["Two for Tea"]
    game.wait(500)
    assert [card.name for card in game.screen.grid.cards] == ["One", "Two"]


def test_the_run_code_brings_its_ghost(start):
    game = start(RELEASED / "2.0.0-run-code.txt")
    game.until(lambda: game.screen.race)
    assert (game.session.maze, len(game.screen.race.ghosts)) == (maze_in(shipped("here-kitty")), 1)
