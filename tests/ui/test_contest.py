"""The gap to the ghost, the rival's win, and where a run lost its time."""

import re
from pathlib import Path

import pytest

from ratmaze.race.course import Loss, Medal
from ratmaze.race.race import race_key
from ratmaze.ui.screens.race.result import loss_lines
from tests.mazes import shipped
from tests.ui.test_packs import shown
from tests.ui.test_race import racing

POCKET = "S 0 0 0 0 0 0 0 E\n1 1 0 1 1 1 1 1 1\n1 1 0 1 1 1 1 1 1\n"


def pocket_race(start, text=POCKET, **options):
    Path("pocket.txt").write_text(text)
    return racing(start, "pocket.txt", **options)


def test_the_gap_to_the_ghost_grows_while_the_rat_stands(start):
    game = pocket_race(start)
    game.run_along("→" * 8)
    assert game.screen.race.record().medal == Medal.PAR
    game.press("R", "→")
    game.wait(1175, 25)
    assert game.screen.race.gap == 200
    game.wait(500)
    assert game.screen.race.gap == 300


@pytest.mark.parametrize("fog", [False, True])
def test_in_fog_the_gap_is_shown_only_at_the_finish(start, monkeypatch, fog):
    def shows_gap():
        return bool(re.search(r"\| \+\d+\.\d+ \|", shown(game, monkeypatch)))

    game = pocket_race(start, "fog: yes\n" * fog + POCKET)
    game.run_along("→" * 8)
    game.press("R", "→")
    assert (shows_gap(), bool(game.screen.race.fog)) == (not fog, fog)
    game.run_along("→" * 7)
    assert (shows_gap(), game.screen.race.finished) == (True, True)


def test_a_winning_rival_takes_the_cheese(start):
    game = pocket_race(start, difficulty="hard")
    game.press("→")
    game.wait(1200)
    assert game.screen._scene(game.screen.race).cheese
    game.wait(200)
    scene = game.screen._scene(game.screen.race)
    assert (scene.cheese, scene.rats[0].stride.target) == (False, game.session.maze.exit)


def test_the_result_says_where_time_was_lost_and_it_adds_up(start):
    game = pocket_race(start)
    game.tap_along("→→↓↓↑↑→")
    game.wait(2000)
    game.run_along("→" * 5)
    race, losses = game.screen.race, game.screen.losses
    assert [(race.maze.cell(loss.cell), loss.wrong_way) for loss in losses[:2]] == [
        ((1, 3), False),
        ((1, 3), True),
    ]
    assert sum(loss.ticks for loss in losses) == race.tick - race.course.par


def test_a_loss_under_a_quarter_of_a_second_is_not_listed():
    lines = loss_lines([Loss(1, 50, True), Loss(2, 49, False)])
    assert [line.label for line in lines] == ["Wrong way"]


@pytest.mark.parametrize("tongue", ["en", "zh"])
def test_one_menu_sets_the_rival_its_difficulty_and_fog(start, check_layout, tongue):
    game = start(shipped("first-nibble"), size=(800, 600), text_size=130, language=tongue)
    game.press("V")
    for choice in ("recursive", "hard", "on", "on"):
        game.click("Rival, difficulty and fog…")
        check_layout(game)
        game.click(choice)
    settings = game.app.settings
    assert (settings.rival, settings.difficulty, bool(game.screen.race.fog)) == ("recursive", "hard", True)
    game.press("C", "G", "D")
    assert (game.dialog, settings.difficulty, settings.fog) == (None, "easy", False)


def test_attempts_are_counted_once_they_have_begun_and_replays_are_not(start):
    game = pocket_race(start)
    game.press("R", "→", "R")
    game.run_along("→" * 8)
    game.press("Y", "R", "→", "P")
    assert game.app.store.attempts(race_key(game.session.maze, False, False)) == 3


def test_a_level_can_ask_for_fog(start):
    game = pocket_race(start, "fog: yes\n" + POCKET)
    game.press("G")
    assert game.screen.race.fog
    assert not game.app.settings.fog


def test_the_browser_starts_a_marathon_and_a_rush(start):
    game = start()
    game.wait(300)
    game.press("Ctrl+R")
    assert game.session.tab == "marathon"
    game.press("Esc")
    game.click("endless")
    game.screen.grid.selected = [card.name for card in game.screen.grid.cards].index("Rush")
    game.press("Enter", "Enter")
    assert game.session.tab == "rush"


def test_being_caught_shows_on_the_board_even_while_a_message_does(start):
    game = pocket_race(start, "format: ratmaze 2\nE S 0 0 M")
    game.tap_along("→")
    game.wait(3000)
    assert "got there first" in game.toast
    assert game.screen.viewport.area.contains(game.hotspot("Wind back").rect)
    game.click("Wind back")
    game.wait(500)
    assert game.screen.walk.you.cell == game.session.maze.start


def test_the_browser_counts_the_run_that_was_just_abandoned(start):
    game = pocket_race(start)
    game.press("→", "Esc")
    assert game.screen.totals.attempts == 1
