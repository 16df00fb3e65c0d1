"""The clock of Race and Play is real time, however the frames fall."""

import time
from itertools import count
from pathlib import Path

import pytest

from ratmaze.race.course import Medal
from ratmaze.race.run import TICKS_PER_SECOND

HALL = 12  # moves, which take 1.55 s without a pause
BOTH_TABS = pytest.mark.parametrize("tab", ["V", "P"], ids=["race", "play"])


@pytest.fixture
def walking(start):
    def walking(tab, text="0 " * (HALL + 1), **options):
        Path("maze.txt").write_text(text)
        game = start("maze.txt", size=(800, 600), **options)
        game.press(tab)
        return game

    return walking


def seconds(game):
    return game.screen.walk.tick / TICKS_PER_SECOND


def hold_right(game, ms):
    game.down("→")
    game.frame(0)
    game.wait(ms)


@BOTH_TABS
@pytest.mark.parametrize("freeze", [0.2, 8, 8 * 3600])
def test_a_freeze_is_on_the_clock_and_a_held_key_does_not_run_blind(walking, tab, freeze):
    game = walking(tab)
    hold_right(game, 500)
    game.frame(1000 * freeze)
    assert (seconds(game), len(game.screen.walk.you.moves)) == (0.5 + freeze, 4 + 1)
    game.wait(2000)
    assert seconds(game) == pytest.approx(1.55 + freeze - 0.1)


def test_a_frozen_run_is_recorded_at_its_real_time_and_replays_to_it(walking):
    game = walking("V")
    hold_right(game, 500)
    game.frame(8100)
    assert game.screen.race.rival.finished(game.screen.race.tick)
    game.wait(2000)
    game.press("Y")
    game.frame(5000)
    game.until(lambda: game.screen.race.finished)
    assert seconds(game) == 9.55
    game.press("R")
    assert (game.screen.race.best.ticks, game.screen.race.best.medal) == (1910, Medal.BRONZE)


@BOTH_TABS
@pytest.mark.parametrize("rate", [1, 4, 9])
def test_a_low_frame_rate_gives_the_real_time(walking, tab, rate):
    game, frames = walking(tab), 0
    hold_right(game, 0)
    while not game.screen.walk.finished:
        game.frame(1000 / rate)
        frames += 1
    assert frames / rate - 0.1 <= seconds(game) <= frames / rate


def test_a_key_pressed_during_a_freeze_counts_from_its_end(walking):
    game = walking("V", "0 0 0")
    game.down("→")
    game.frame(5000)  # no time is lost before the start
    game.up("→")
    game.wait(1000)
    game.down("→")
    game.frame(8000)
    game.wait(500)
    assert seconds(game) == 9.175


def test_a_tap_that_a_freeze_splits_moves_one_cell(walking):
    game = walking("V")
    hold_right(game, 50)
    game.up("→")
    game.frame(8000)
    game.wait(1000)
    assert len(game.screen.race.you.moves) == 1


def test_a_rat_that_follows_a_corridor_goes_on_after_a_freeze(walking):
    game = walking("V", follow_corridors=True)
    game.tap_along("→")
    game.frame(3000)
    game.wait(2000)
    assert game.screen.race.finished


def test_a_dialog_does_not_stop_the_clock_in_play(walking):
    game = walking("P")
    game.tap_along("→")
    game.press("F1")
    game.wait(2000, 100)
    game.press("Esc")
    assert seconds(game) == 2.2


def test_a_paused_race_stays_stopped_through_a_long_frame(walking):
    game = walking("V")
    game.tap_along("→")
    game.press("Space")
    game.frame(8000)
    game.press("Space")
    assert (seconds(game), game.screen.race.practice) == (0.2, True)


def test_the_loop_counts_a_sleep_that_only_the_time_of_day_shows(walking, monkeypatch):
    game, times_of_day = walking("V"), count(step=600)
    game.tap_along("→")
    monkeypatch.setattr(time, "time", lambda: next(times_of_day))
    monkeypatch.setattr(game.app.sounds, "connect", lambda _: game.down("Ctrl+Q"))
    game.app.run()
    assert seconds(game) == 600.2
