"""Play rewards thinking: stars, hints, winding back, the daily puzzle, and strands."""

from collections import Counter
from pathlib import Path

import pygame
import pytest

from ratmaze.files import library
from ratmaze.race.records import Completion, completion_key
from ratmaze.ui.board.palette import plain_palette
from tests.mazes import shipped

ROOM = "hint: Keep right.\nS 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 E\n"
BEST = "→→→→↓↓↓↓"


@pytest.fixture
def room(start):
    Path("room.txt").write_text(ROOM)
    return start("room.txt")


def pixels_of(game, colour):
    board = game.app.display.surface.subsurface(game.viewport.camera.view.area)
    return pygame.mask.from_threshold(board, colour, (2, 2, 2)).count()


@pytest.mark.parametrize(("detours", "stars"), [(0, 3), (1, 2), (2, 1)])
def test_a_finish_earns_stars_and_the_best_route_waits_to_be_asked_for(room, shown, detours, stars):
    assert "TIME" not in shown(room) and " 8 " in shown(room)
    room.tap_along("→←" * detours + BEST)
    purple = plain_palette(room.app.theme).shortest
    assert (room.screen.result.stars, pixels_of(room, purple)) == (stars, 0)
    room.press("B")
    assert bool(pixels_of(room, purple)) == (stars < 3)


def test_a_finish_stored_without_stars_has_them_on_its_card(start):
    game = start(shipped("the-puddle"))
    game.app.store.offer(completion_key(game.session.maze), Completion(10, False))
    game.press("Esc")
    game.until(lambda: not game.screen.card.is_busy and game.screen.card.loaded_for)
    assert game.screen.card.stars == 2


def test_the_first_hint_is_the_idea_and_the_next_are_moves(room, shown):
    assert "Keep right." not in shown(room)
    room.press("H")
    assert ("Keep right." in shown(room), room.screen.hint) == (True, [])
    room.press("H")
    assert len(room.screen.hint) == 7
    room.press("R")
    room.tap_along(BEST)
    assert room.app.store.completion(room.session.maze) == Completion(8, hinted=True)


def test_an_outwits_idea_waits_for_h(start, shown):
    game = start(shipped("right-first"))
    assert "long dead end" not in shown(game)
    game.press("H")
    assert ("long dead end" in shown(game), game.screen.hinted) == (True, [])
    game.press("H")
    game.drag(*game.screen.hinted)
    assert game.app.store.puzzle_record(game.screen.puzzle).stars == 3


def test_a_tiles_rule_is_told_in_play_and_in_race_until_a_level_is_won_with_it(start, shown):
    game = start(shipped("the-puddle"))
    assert "Mud: a step" in shown(game) and "Straight is not" not in shown(game)
    game.press("V")
    assert "Mud: a step" in shown(game)
    game.press("P")
    game.tap_along("↑→→→→→→↓")
    game.press("Enter")
    assert "Mud: a step" not in shown(game)


@pytest.mark.parametrize("key", ["Z", "Ctrl+Z", "Backspace"])
def test_winding_back_also_undoes_a_restart(room, key):
    room.tap_along(["→", "→", "→", key])
    assert room.screen.walk.you.cost == 2
    room.tap_along(["R", key])
    assert room.screen.walk.you.cost == 2
    room.tap_along([key, "↓"])
    assert room.session.maze.cell(room.screen.walk.you.cell) == (2, 2)


def test_a_walk_outlasts_a_look_at_the_solver_but_not_an_edit(room):
    room.tap_along("→→")
    room.press("S", "P")
    room.tap_along("↓")
    assert room.screen.walk.you.cost == 3
    room.press("E")
    room.drag((4, 1))
    room.press("P")
    assert room.screen.walk.you.cost == 0


@pytest.mark.parametrize("tab", ["P", "S"])
def test_a_trail_that_runs_twice_along_a_corridor_shows_both_strands(start, tab):
    Path("back.txt").write_text("format: ratmaze 2\nS 0 0 0 0 *\nE 1 1 1 1 1\n")
    game = start("back.txt")
    game.press(tab, *["End"] * (tab == "S"))
    game.tap_along("→→→→→←←←←←↓" * (tab == "P"))
    game.wait(2000)
    (x, y), half = game.pixel((1, 3)), int(game.viewport.camera.view.cell) // 2 - 2
    palette = plain_palette(game.app.theme)
    inks = [pygame.Color(colour) for colour in (palette.trail, palette.abandoned)]
    across = "".join(
        " x"[game.app.display.surface.get_at((x, row)) in inks] for row in range(y - half, y + half)
    )
    assert len(across.split()) == 2


def test_the_editor_makes_a_puzzle_and_counts_its_surprises(room, shown):
    room.press("E", "G")
    room.click("puzzle")
    room.fill_in("5x5", 1)
    room.until(lambda: room.screen.check.done)
    assert "surprises: 2" in shown(room)


TWO_STEP = library.journey()[28]
TWO_STEP_MOVES = "→→→←→→→→↓↓←↓↓←"


@pytest.mark.parametrize("pause", [0, 50, 150])
def test_no_tap_is_lost_in_play_however_fast_it_comes_and_the_rat_keeps_up(start, pause):
    game = start(TWO_STEP)
    for arrow in TWO_STEP_MOVES:
        game.press(arrow)
        game.wait(pause)
    game.wait(1200)
    assert (game.screen.walk.finished, game.screen.result.stars) == (True, 3)


@pytest.mark.parametrize(("tab", "held", "moves"), [("P", 300, 1), ("P", 420, 2), ("V", 250, 2)])
def test_in_play_beside_a_cat_a_slow_tap_is_one_move(start, tmp_path, tab, held, moves):
    (tmp_path / "hall.txt").write_text("format: ratmaze 2\nS 0 0 0 0 E 1 M\n")
    game = start(tmp_path / "hall.txt")
    game.press(tab)
    game.wait(500)
    game.down("→")
    game.wait(held)
    game.up("→")
    game.wait(500)
    assert (game.screen.walk if tab == "P" else game.screen.race).you.cost == moves


def test_beside_a_cat_an_older_key_does_not_steer_while_a_newer_one_may_be_a_tap(start, tmp_path):
    (tmp_path / "hall.txt").write_text("format: ratmaze 2\nS 0 0 0 0 0 1 M\n0 0 0 0 0 E 1 1\n")
    game = start(tmp_path / "hall.txt")
    for arrow, held in (("→", 400), ("↓", 330)):
        game.down(arrow)
        game.wait(held)
    assert game.session.maze.cell(game.screen.walk.you.cell) == (2, 3)


def test_a_hint_numbers_its_moves_and_stops_before_one_would_hide_another(start, shown):
    game = start(TWO_STEP)
    game.until(lambda: game.screen.survey.done)
    game.press("H")
    before = shown(game).split()
    game.press("H")
    assert Counter(shown(game).split()) - Counter(before) == Counter("1234")


def test_undoing_a_restart_does_not_hide_that_the_idea_was_told(room):
    room.tap_along(BEST[0])
    room.press("R", "H", "Z")
    room.tap_along(BEST[1:])
    assert room.app.store.completion(room.session.maze).hinted


def test_the_rules_of_a_levels_tiles_can_be_read_again(start, shown):
    game = start(TWO_STEP, known_tiles=["cat", "mud"])
    assert "sideways" not in shown(game) and "arrow keys" not in shown(game)
    game.click("Rules")
    assert "sideways" in shown(game) and "adds three" in shown(game) and "flows" not in shown(game)


def test_watching_the_solver_counts_as_a_hint_only_among_tiles(room):
    room.press("S", "P")
    room.tap_along(BEST)
    assert not room.app.store.completion(room.session.maze).hinted
    room.drop(TWO_STEP)
    room.press("S", "P", *TWO_STEP_MOVES)
    room.until(lambda: room.app.store.completion(room.session.maze))
    assert room.app.store.completion(room.session.maze).hinted
