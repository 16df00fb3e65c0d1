"""Tiles in Play, Race and Solve, through the real loop."""

from pathlib import Path

import pygame
import pytest

from ratmaze.race.course import Medal
from tests.tiles.test_solving import LEVELS


def test_in_play_winding_back_is_free_and_a_hint_takes_the_cheap_way(start):
    game = start(LEVELS / "mud.txt")
    game.press("H")
    assert game.screen.hint[1:3] == [(2, 1), (3, 1)]
    game.press("→")
    game.wait(600)
    assert game.screen.walk.you.cost == 3
    game.tap_along(["Backspace", *"↓↓→→→→↑↑"])
    assert game.screen.result.verdict == "Cost 8. It cannot be done better."


def test_a_hint_in_a_trap_says_to_wind_back_and_a_click_winds_just_one_move(start):
    Path("trap.txt").write_text("format: ratmaze 2\nE S > 0 0")
    game = start("trap.txt")
    game.tap_along("→→→")
    game.click("Wind back")
    game.wait(1000)
    assert game.session.maze.cell(game.screen.walk.you.cell) == (1, 4)
    game.press("H")
    assert "cannot be won from here" in game.toast


@pytest.mark.parametrize("fog", [False, True])
def test_in_a_race_winding_out_of_the_cats_paws_takes_time_and_its_ghost_is_kept(start, fog):
    Path("cat.txt").write_text("format: ratmaze 2\nE S 0 0 M")
    game = start("cat.txt", fog=fog)
    game.press("V")
    game.tap_along("→")
    assert "Caught" in game.screen._walker.predicament
    game.tap_along(["←", "Backspace", "←"])
    time = game.screen.race.tick
    assert (game.screen.race.finished, time) == (True, 155)
    game.close()
    game = start("cat.txt", fog=fog)
    game.press("V")
    best = game.screen.race.best
    assert (best.ticks, best.medal, best.shortest, game.dialog) == (time, Medal.BRONZE, False, None)


def test_pointing_or_the_setting_shows_where_the_cat_would_go(start):
    game = start(LEVELS / "cat.txt")

    def foreseen():
        scene = game.screen._walker.scene([])
        return [scene.maze.cell(move.rules.states.cell(move.after)) for move in scene.foreseen]

    assert foreseen() == []
    for cell, moves in (((2, 1), [(2, 1)]), ((1, 6), [(4, 1), (2, 1)]), ((4, 5), [])):
        game.mouse(pygame.MOUSEMOTION, game.pixel(cell), button=0)
        game.frame()
        assert foreseen() == moves
    game.press("F10")
    game.click(("foresee_cat", 1))
    game.press("Esc")
    assert len(foreseen()) == 2


def test_a_solver_that_makes_no_sense_is_stood_in_for_and_says_so(start):
    game = start(LEVELS / "keys.txt", solver="left-hand", rival="right-hand")
    game.press("S")
    assert "Left hand cannot be used here" in game.toast
    assert game.screen.playback.cursors[0].trace.solver.name == "stack"
    game.press("V", "C")
    assert game.screen.race.course.rival.solver.name == "stack"
    game.click("left-hand")
    assert "cannot be used here" in game.dialog.text


def test_solve_weighs_the_route_by_its_cost(start):
    game = start(LEVELS / "mud.txt", solver="bfs")
    game.press("S", "End")
    game.frame()
    assert game.screen.sentence(game.screen.playback.cursors[0]) == "Cost: 10. The cheapest route costs 8."


def test_in_fog_a_perfect_run_beats_the_rival_through_mud(start):
    game = start(LEVELS / "mud.txt", fog=True, difficulty="hard")
    game.press("V")
    game.run_along("↓↓→→→→↑↑")
    assert game.screen.race.won
