"""Dragging from the rat, and drags that a right click must not end."""

from pathlib import Path

import pygame
import pytest

from ratmaze.race.steering import STEP, TAP


@pytest.fixture
def level(start):
    def level(*rows, **settings):
        Path("level.txt").write_text("format: ratmaze 2\nauthor: A\n" + "\n".join(map(" ".join, rows)))
        return start("level.txt", **settings)

    return level


def dragged(game, *cells):
    game.drag(*cells)
    game.wait(2000)
    you = game.screen.walk.you
    return you.maze.cell(you.cell)


def right_click(game, pixel):
    game.mouse(pygame.MOUSEBUTTONDOWN, pixel, 3)
    game.mouse(pygame.MOUSEBUTTONUP, pixel, 3)


def test_the_rat_follows_a_fast_pointer_at_its_usual_speed(level):
    game = level("S000", "1110", "E000")
    assert dragged(game, (1, 1), (1, 4), (3, 4), (3, 1)) == (3, 1)
    assert game.screen.walk.tick == TAP + 7 * STEP


def test_it_goes_neither_round_a_long_wall_nor_past_the_pointer(level):
    game = level("S000", "1110", "E000", follow_corridors=True)
    assert dragged(game, (1, 1), (3, 1)) == (1, 1)
    assert dragged(game, (1, 1), (1, 2)) == (1, 2)
    assert dragged(game, (3, 3), (1, 2), (1, 4)) == (1, 2)


def test_dragging_back_winds_the_thread_in_even_against_a_current(level):
    game = level("S0>00E")
    dragged(game, (1, 1), (1, 5))
    assert dragged(game, (1, 5), (1, 2)) == (1, 2)
    assert game.screen.walk.you.cost == 1


def test_a_crumb_can_be_fetched_from_a_dead_end(level):
    game = level("*0S0E")
    dragged(game, (1, 3), (1, 1), (1, 5))
    assert game.screen.walk.finished


def test_the_rat_is_not_dragged_into_the_cat(level):
    game = level("S0000M", "01111E")
    assert dragged(game, (1, 1), (1, 4)) == (1, 2)


def test_a_right_click_does_not_let_go_of_the_rat(level):
    game = level("S0000E")
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel((1, 1)))
    right_click(game, game.pixel((1, 1)))
    game.mouse(pygame.MOUSEMOTION, game.pixel((1, 4)))
    game.wait(1000)
    assert (game.screen.walk.you.cost, game.toast) == (3, "")


def test_a_right_click_does_not_let_go_of_the_timeline(level):
    game = level("S0000E", start_paused=True)
    game.press("S")
    timeline = game.hotspot("timeline").rect
    game.mouse(pygame.MOUSEBUTTONDOWN, timeline.center)
    right_click(game, timeline.center)
    game.mouse(pygame.MOUSEMOTION, timeline.midright)
    game.wait(200)
    assert game.screen.playback.at_end


def test_a_right_click_does_not_end_a_pan(level):
    game = level("S0000E")
    game.press("Ctrl++", "Ctrl++", "Ctrl++")
    x, y = game.pixel((1, 3))
    game.down("Shift")
    game.mouse(pygame.MOUSEBUTTONDOWN, (x, y))
    right_click(game, (x, y))
    game.mouse(pygame.MOUSEMOTION, (x + 30, y))
    game.frame()
    assert game.pixel((1, 3)) == (x + 30, y)
