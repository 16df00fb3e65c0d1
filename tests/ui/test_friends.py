"""Run codes in the window: copying, receiving, the table, and watching."""

from datetime import date
from pathlib import Path
from random import Random

import pygame
import pytest

from ratmaze.files.document import open_document
from ratmaze.files.writers.level_text import format_level
from ratmaze.race import seeded_levels
from ratmaze.race.replay import Replay
from ratmaze.race.run import Move
from ratmaze.race.run_code import encode_run, find_run
from tests.driver import post
from tests.mazes import shipped, solve
from tests.race.test_run_code import DOWN, MUDDY, RIGHT, ragged_walk


@pytest.fixture(autouse=True)
def pocket():
    Path("pocket.txt").write_text("0 0 0\n1 1 0\n")


def code(name="Ann", wait=0, fog=False, corridors=False):
    moves = Move(0, RIGHT, 85), Move(85 + wait, RIGHT, 25), Move(110 + wait, DOWN, 25)
    return encode_run(name, MUDDY, fog, corridors, Replay(moves), True)


def paste(game, text):
    pygame.scrap.put_text(text)
    game.press("Ctrl+V")


def ghosts(game):
    game.until(lambda: game.screen.race)  # a busy machine may take more frames to measure the maze
    return [ghost.friend for ghost in game.screen.race.ghosts]


def test_a_run_goes_to_another_data_folder_with_its_level(start, monkeypatch, tmp_path):
    game = start("pocket.txt")
    game.press("V")
    game.tap_along("→→↓")
    ticks = game.screen.race.tick
    game.click("Copy run code")
    game.type("小明")
    game.press("Enter")
    text = pygame.scrap.get_text()
    game.press("Ctrl+C", "Ctrl+V")
    assert (game.toast, ghosts(game)) == ("That is your own best run.", [None])
    game.close()
    Path("pocket.txt").unlink()
    monkeypatch.setenv("RATMAZE_HOME", str(tmp_path / "other"))
    game = start()
    paste(game, f"try this: {text} !")
    paste(game, text)
    game.close()
    (kept,) = (tmp_path / "other" / "levels").iterdir()
    game = start(kept)
    game.press("V")
    assert (game.session.document.name, ghosts(game)) == ("pocket", ["小明"])
    assert game.screen.friends.replays["小明"].ticks == ticks


def test_a_shipped_level_opens_from_a_file_or_dropped_lines(start, home):
    level = open_document(shipped("first-nibble")).level
    text = encode_run("Bo", level, False, False, ragged_walk(level.maze, Random(1), 0.1), False)
    Path("run.txt").write_text(text)
    game = start("run.txt")
    assert (game.session.document.shipped, ghosts(game)) == (True, ["Bo"])
    for line in (code()[:30], code()[30:]):
        post(pygame.DROPTEXT, text=line)
    game.settle()
    assert (game.session.maze, ghosts(game)) == (MUDDY.maze, ["Ann"])


def test_the_editor_refuses_a_bad_code_and_asks_before_a_good_one(start):
    game = start("pocket.txt")
    game.press("E")
    paste(game, "0 0\n1 0")
    paste(game, code()[:-3])
    assert "cut short" in game.dialog.text
    game.press("Enter")
    paste(game, code())
    assert game.dialog.title == "Save your changes?"
    game.press("Ctrl+V", "Esc")
    assert (game.dialog, game.session.maze.cols) == (None, 2)
    game.press("Ctrl+V", "D")
    assert ghosts(game) == ["Ann"]


def test_the_rules_of_a_code_hold_for_its_level_and_change_no_setting(start):
    game = start()
    paste(game, code(fog=True, corridors=True))
    race = game.screen.race
    assert (bool(race.fog), race.steering.follow_corridors, ghosts(game)) == (True, True, ["Ann"])
    assert (game.app.settings.fog, game.app.settings.follow_corridors) == (False, False)
    assert [rat.coat for rat in game.screen._scene(race).rats if rat.coat not in ("grey", "rival")] == []
    game.press("G", "T")
    assert (game.screen.race.fog, ghosts(game)) == (None, [])
    assert game.dialog.rows[0] == "Fog + Follow corridors"


def test_four_ghosts_run_with_yours_and_the_newest_among_them(start):
    game = start()
    for number, name in enumerate("ABCDE"):
        paste(game, code(name, wait=100 * number))
    assert ghosts(game) == list("ABCE")
    game.tap_along("→→↓")
    game.wait(500)
    game.press("R")
    assert ghosts(game) == [None, *"ABE"]
    assert len({rat.coat for rat in game.screen._scene(game.screen.race).rats}) == 6
    verdicts = [game.screen.friends.verdict(ticks) for ticks in (115, 235, 255)]
    assert verdicts == ["0.10 s ahead of A!", "Level with B.", "0.10 s behind B."]
    paste(game, code("A", wait=50))
    assert "keeps an earlier 0.68" in game.toast


def test_a_practice_run_has_no_code(start):
    game = start("pocket.txt", player_name="Ann")
    game.press("V", "→", "Space", "Space")
    game.wait(300)
    game.tap_along("→↓")
    pygame.scrap.put_text("")
    game.press("Ctrl+C")
    assert (game.toast, find_run(pygame.scrap.get_text())) == ("A practice run has no code.", None)


def test_a_stored_run_is_played_stepped_and_dragged(start):
    game = start(reduced_motion=True)
    paste(game, code(wait=65))
    game.press("T")
    game.click(("watch", 1))
    viewing = game.screen.viewing
    game.press("Space")
    at_start = game.board_picture()
    game.press("Space")
    game.wait(2000)
    assert (viewing.tick, viewing.run.cell) == (200, MUDDY.maze.exit)
    game.press("←")
    assert (viewing.tick, len(viewing.run.moves)) == (175, 2)
    game.click("timeline")
    game.wait(500)
    assert (viewing.tick, len(viewing.run.moves)) == (100, 1)
    game.press("→")
    assert viewing.tick == 175
    game.press("Home")
    assert game.board_picture() == at_start
    game.press("Esc")
    assert ghosts(game) == ["Ann"]


@pytest.mark.parametrize("tongue", ["en", "zh"])
@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 130), ((1280, 720), 100)])
def test_no_label_is_cut_and_no_buttons_overlap(start, check_layout, tongue, size, text_size):
    game = start(size=size, language=tongue, text_size=text_size)
    for number in range(9):
        paste(game, code(f"Bo {number}", wait=number))
    game.until(lambda: game.screen.race)
    game.tap_along("→→↓")
    game.wait(1000)
    for step in ("Ctrl+C", "Esc", "R", "T", "PgDn", ("watch", 4), "F1"):
        (game.press if isinstance(step, str) else game.click)(step)
        check_layout(game, step)


@pytest.mark.parametrize("run_in_fog", [False, True])
def test_a_level_set_in_fog_keeps_it_in_a_code_and_is_watched_in_it(start, home, run_in_fog):
    replay = find_run(code()).replay
    game = start()
    paste(game, encode_run("Ann", MUDDY.with_header(fog="yes"), run_in_fog, False, replay, True))
    assert ("same rules" in game.toast) != run_in_fog
    (kept,) = (home / "levels").iterdir()
    assert open_document(kept).level.fog
    game.press("T")
    game.click(("watch", 1))
    assert game.screen.viewing.fog


def test_a_run_code_is_taken_where_a_friends_code_is_asked_for(start):
    game = start()
    game.click("endless")
    game.press("→", "Enter", "↓", "Enter")
    game.type(code())
    game.press("Enter")
    assert (game.dialog, ghosts(game)) == (None, ["Ann"])


def test_a_long_run_code_opens_from_the_form_for_codes_and_other_long_text_is_refused(start):
    game = start(last_level="endless")
    game.press("→", "Enter", "↓", "Enter")
    paste(game, "x" * 401)
    assert "too long to paste" in game.dialog.text
    game.press("Enter")
    paste(game, "Beat this! " * 40 + code())
    assert (game.dialog, ghosts(game)) == (None, ["Ann"])


def test_a_saved_copy_of_todays_maze_counts_for_the_streak(start):
    Path("copy.txt").write_text(format_level(seeded_levels.daily(date.today())), "utf-8")
    game = start("copy.txt")
    game.press("V")
    game.until(lambda: game.screen.race)
    game.run_route(solve(game.session.maze, "bfs").route)
    assert game.app.store.raced_daily(date.today())
