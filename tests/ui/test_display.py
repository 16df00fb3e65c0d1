"""The window on any display: its size, its frame rate and its full-screen key."""

import ctypes
import sys
import time
from pathlib import Path

import pygame
import pytest

from ratmaze.race.run import TICKS_PER_SECOND
from ratmaze.ui.toolkit import frame_budget
from ratmaze.ui.toolkit.display import Display, first_size
from tests.driver import post
from tests.mazes import shipped


@pytest.mark.parametrize(
    ("desktop", "remembered", "size"),
    [
        ((1920, 1080), (0, 0), (1440, 810)),
        ((1920, 1080), (900, 640), (900, 640)),
        ((1920, 1080), (-5, 10), (800, 600)),
        ((1280, 720), (0, 0), (1240, 620)),  # 1920x1080 at 150%
        ((1280, 720), (1440, 810), (1240, 620)),  # and the size in pixels that 1.0.0 stored there
        ((960, 540), (0, 0), (920, 440)),
    ],
)
def test_the_first_window_leaves_room_for_its_title_bar_and_the_taskbar(desktop, remembered, size):
    assert first_size(desktop, remembered) == size


def test_ctrl_f_is_full_screen_even_while_typing_and_ctrl_cmd_f_is_left_to_macos(start):
    game = start()
    game.press("Ctrl+O", "Ctrl+F")
    assert game.app.display.full_screen
    post(pygame.KEYDOWN, key=pygame.K_f, mod=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    game.up("F")
    game.settle()
    assert game.app.display.full_screen
    game.press("F11")
    assert not game.app.display.full_screen


def test_cmd_m_is_left_to_macos_and_ctrl_m_mirrors(start):
    game = start(shipped("first-nibble"))
    game.press("E")
    before = game.picture()
    post(pygame.KEYDOWN, key=pygame.K_m, mod=pygame.KMOD_LGUI)
    game.up("M")
    game.settle()
    assert (game.picture(), game.app.settings.muted) == (before, False)
    game.press("Ctrl+M")
    assert game.picture() != before


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has this")
def test_clicks_follow_a_new_scale_while_the_windows_size_is_stale(start, monkeypatch):
    display = start().app.display
    monkeypatch.setattr(ctypes.windll.user32, "GetDpiForWindow", lambda window: 144)
    display.refresh()
    assert display.in_units((100, 200)) == (150 / display.scale, 300 / display.scale)


@pytest.fixture
def racing(start):
    Path("maze.txt").write_text("0 " * 13)
    game = start("maze.txt", size=(800, 600))
    game.press("V")
    game.down("→")
    game.frame(0)
    return game


def test_the_frame_rate_follows_the_window_between_displays(racing, monkeypatch):
    monkeypatch.setattr(Display, "refresh_rate", property(lambda self: (60, 120, 240, 50, 0)[self.index]))
    for index, rate in enumerate([60, 120, 144, 50, 60]):
        post(pygame.WINDOWDISPLAYCHANGED, display_index=index)
        racing.wait(100)
        assert racing.app.frame_budget.frame_rate == rate


def test_a_display_that_is_unplugged_gives_the_usual_rate(racing):
    post(pygame.WINDOWDISPLAYCHANGED, display_index=7)
    racing.wait(100)
    assert racing.app.frame_budget.frame_rate == 60


def test_a_still_screen_wakes_no_more_often_on_a_fast_display(start, monkeypatch):
    monkeypatch.setattr(Display, "refresh_rate", 144)
    game = start()
    game.press("F10")
    assert game.app.frame_budget.frame_rate == 144
    game.frame()
    assert game.app.frame_budget.frame_rate == 60


@pytest.mark.parametrize("rate", [30, 60, 75, 120, 144])
def test_a_race_takes_the_same_time_at_any_frame_rate(racing, rate):
    racing.until(lambda: racing.screen.walk.finished, frame=1000 / rate)
    assert racing.screen.walk.tick / TICKS_PER_SECOND == 1.55


@pytest.fixture
def sleep(monkeypatch):
    """Time passes only when something sleeps."""
    slept = []
    monkeypatch.setattr(time, "perf_counter", lambda: sum(slept))
    monkeypatch.setattr(time, "sleep", slept.append)
    return slept.append


def test_frames_come_evenly_and_a_late_one_starts_no_rush(sleep):
    pacer, frames = frame_budget.Pacer(), []
    for work in (0.001, 0.005, 0.05, 0.002):
        sleep(work)
        frames.append(pacer.wait(144))
    assert frames == pytest.approx([1000 / 144, 1000 / 144, 50, 1000 / 144])


@pytest.mark.parametrize(("rate", "into_frame", "waits"), [(60, 0, 9), (60, 3, 6), (60, 20, 0), (144, 0, 4)])
def test_background_work_waits_for_half_a_frame_at_most(sleep, rate, into_frame, waits):
    pacer = frame_budget.Pacer()
    pacer.wait(rate)
    sleep(into_frame / 1000)
    began = time.perf_counter()
    with pacer.background() as background:
        assert 1000 * (background.submit(time.perf_counter).result() - began) == pytest.approx(waits)


@pytest.mark.parametrize(
    ("rate", "drawing", "ms"),
    [(60, 0, 8), (60, 6, 5), (120, 0, 4), (144, 2, 2.6), (144, 9, 1.5), (60, 25, 8)],
)
def test_work_gets_what_a_frame_of_this_rate_can_spare(sleep, rate, drawing, ms):
    budget = frame_budget.FrameBudget()
    budget.frame_rate, budget.drawing_took = rate, drawing / 1000
    budget.renew()
    budget.spend(lambda: not sleep(0.00002))
    assert 1000 * time.perf_counter() == pytest.approx(ms, abs=0.05)
