"""What 1.0.0 stored opens whole, and the mazes that it named stay the same."""

import csv
import hashlib
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from ratmaze.files.store import Store
from ratmaze.maze.rules import open_ways
from ratmaze.race import seeded_levels
from ratmaze.race.course import Medal
from tests.cli.test_command_line import ratmaze
from tests.mazes import maze_in, shipped

RELEASED = Path(__file__).parents[1] / "released"
OLD_STORE, COPY = (RELEASED / "1.0.0" / "ratmaze.db").read_bytes(), "ratmaze format 1.db"
FINGERPRINTS = list(csv.reader((RELEASED / "fingerprints.tsv").read_text().splitlines(), delimiter="\t"))[1:]


@pytest.fixture(params=["first start", "after the upgrade"])
def game(request, start, home):
    shutil.copytree(RELEASED / "1.0.0", home)
    if request.param == "after the upgrade":
        first = start()
        first.press("Esc")
        first.close()
    return start()


@pytest.mark.parametrize(
    ("level", "fog", "ticks", "medal"),
    [
        ("first-nibble", False, 1410, Medal.GOLD),
        ("sample-8-by-8", False, 555, Medal.BRONZE),
        ("wind-it-back", True, 2235, Medal.GOLD),
    ],
)
def test_a_race_keeps_its_time_its_medal_and_its_ghost(game, level, fog, ticks, medal):
    game.press("Esc", *"G" * fog)
    game.drop(shipped(level))
    game.session.show("race")
    game.until(lambda: game.screen.race)
    race = game.screen.race
    assert (race.best.ticks, race.best.medal, game.dialog) == (ticks, medal, None)
    game.press(open_ways(race.maze, race.maze.start)[0].arrow)
    game.until(lambda: race.tick >= ticks, frame=100)
    assert (race.ghosts[0].cell, race.ghosts[0].arrival) == (race.maze.exit, ticks)


def test_the_browser_shows_the_badge_the_level_and_the_settings(game):
    game.press("Esc")
    assert (game.screen.card.name, game.screen.card.race_record.shortest) == ("First Nibble", True)
    settings = game.app.settings
    assert (settings.theme, settings.volume, settings.difficulty) == ("light", 20, "hard")
    game.press("PgUp", "Enter")
    assert (game.session.document.name, game.session.maze.matrix.shape) == ("我的迷宫 My maze", (7, 15))


def test_a_puzzle_keeps_its_stars_and_its_walls(game):
    game.press("Esc")
    game.drop(shipped("two-doors"))
    game.press("B")
    screen = game.screen
    assert (screen.best.score, screen.best.stars, screen.trace.steps) == (44, 3, 44)
    assert screen.puzzle.placed(screen.attempt) == [(2, 9), (5, 5)]


def test_the_draft_is_restored_and_can_be_worked_on(game, start):
    assert "damaged" not in game.dialog.text
    game.press("Enter")
    walls = game.session.maze.matrix
    assert (walls.shape, walls.sum(), walls[1, 1:6].all()) == ((11, 19), 5, True)
    game.drag((5, 5))
    game.close()
    again = start()
    assert "damaged" not in again.dialog.text
    again.press("Enter")
    assert again.session.maze.matrix.sum() == 6


def test_the_upgrade_changes_no_stored_value(game, home):
    def stored(folder):
        with closing(sqlite3.connect(f"{(folder / 'ratmaze.db').as_uri()}?mode=ro", uri=True)) as database:
            rows = database.execute("SELECT key, score, award, proof, badge FROM records")
            return set(rows), database.execute("PRAGMA user_version").fetchone()[0]

    rows, version = stored(RELEASED / "1.0.0")
    assert (len(rows), version, stored(home)) == (4, 1, (rows, 2))
    assert {path.name for path in home.iterdir()} == {"drafts", "levels", "ratmaze.db", COPY}
    assert (home / COPY).read_bytes() == OLD_STORE


def test_an_upgrade_replaces_no_earlier_copy(home):
    shutil.copytree(RELEASED / "1.0.0", home)
    (home / COPY).write_bytes(b"earlier")
    for _ in range(2):
        (home / "ratmaze.db").write_bytes(OLD_STORE)
        Store().close()
    assert {path.name: path.read_bytes() for path in home.glob("*format*")} == {
        COPY: b"earlier",
        "ratmaze format 1 2.db": OLD_STORE,
    }


def test_a_store_that_cannot_be_copied_is_not_upgraded(home):
    shutil.copytree(RELEASED / "1.0.0", home)
    (home / COPY).mkdir()
    store = Store()
    assert "cannot be saved" in store.messages()[0]
    assert (store.settings.volume, (home / "ratmaze.db").read_bytes()) == (20, OLD_STORE)


@pytest.mark.parametrize(("kind", "name", "fingerprint"), FINGERPRINTS)
def test_a_code_a_date_or_a_seed_names_the_same_maze(kind, name, fingerprint):
    if kind == "code":
        maze = seeded_levels.endless(seeded_levels.parse_code(name)).maze
    elif kind == "daily":
        maze = seeded_levels.daily(date.fromisoformat(name)).maze
    else:
        ratmaze("generate", *name.split(), "-o", "maze.txt")
        maze = maze_in(Path("maze.txt"))
    text = "".join("".join(map(str, row)) + "\n" for row in maze.matrix.tolist())
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == fingerprint
