"""What the board and the menus tell a player about the cat, doors, crumbs and solvers."""

import numpy as np
import pytest

from ratmaze.race.fog import IN_SIGHT, UNSEEN, Fog
from tests.mazes import shipped

import pygame  # isort: skip - after ratmaze.ui, which silences its banner


@pytest.fixture
def play(start, tmp_path):
    def play(*rows, **settings):
        (tmp_path / "level.txt").write_text("\n".join(["format: ratmaze 2", *rows]), "utf-8")
        return start(tmp_path / "level.txt", reduced_motion=True, **settings)

    return play


def colours_in(game, cell):
    side = game.viewport.camera.view.cell - 2
    square = pygame.Rect(0, 0, side, side).move_to(center=game.pixel(cell))
    pixels = pygame.surfarray.array3d(game.app.display.surface.subsurface(square)).reshape(-1, 3)
    return {"#{:02x}{:02x}{:02x}".format(*pixel) for pixel in np.unique(pixels, axis=0)}


def forecast(game):
    game.wait(500)
    return [col for col in range(1, 10) if "#2a2233" in colours_in(game, (1, col))]


def test_the_forecast_keeps_all_its_arrows_on_the_cats_cell_and_c_turns_it_on_and_off(play):
    game = play("0 S 0 0 0 0 0 0 M", "1 0 1 1 1 1 1 1 E")
    game.press("C")
    assert forecast(game) == [7]
    game.press("C")
    assert forecast(game) == []


def test_the_forecast_outlines_the_cat_without_hiding_a_crumb_and_crosses_a_fatal_move(play):
    game = play("0 0 S 0 * 0 M", "1 1 1 1 1 1 E")
    crumb = game.app.display.surface.get_at(game.pixel((1, 5)))
    game.press("C")
    game.wait(500)
    assert "#fffaf0" in colours_in(game, (1, 5)) - colours_in(game, (1, 4))
    assert game.app.display.surface.get_at(game.pixel((1, 5))) == crumb
    game.press("→")
    game.wait(500)
    assert "#b3202c" in colours_in(game, (1, 3))


def test_a_pointer_that_lies_idle_brings_no_forecast(play):
    game = play("S 0 0 0 0 0 0 0 M", "0 1 1 1 1 1 1 1 E")
    game.mouse(pygame.MOUSEMOTION, game.pixel((1, 2)), button=0)
    assert forecast(game) == [7]
    game.press("→")
    assert forecast(game) == []


def test_an_unseen_cat_shows_its_eyes(play):
    game = play("S 0 0 0 E", "1 1 1 1 1", "0 0 0 M 0", fog=True)
    game.press("V")
    game.wait(200)
    assert [col for col in range(1, 6) if "#e4ff5a" in colours_in(game, (3, col))] == [4]


def test_a_door_stops_sight_until_the_rat_stands_in_it(play):
    maze = play("a S 0 A 0 0 E").session.maze
    fog, door = Fog(maze), maze.start + 2
    fog.look_from(door - 1)
    assert fog.sight[door : door + 2].tolist() == [IN_SIGHT, UNSEEN]
    fog.look_from(door)
    assert fog.sight[maze.exit] == IN_SIGHT


@pytest.mark.parametrize("solver", ["stack", "recursive", "bfs", "astar"])
def test_a_finished_search_keeps_its_legs_apart_and_shows_its_crumbs(play, solver):
    game = play("S 0 0 0 * 0 E", solver=solver)
    game.press("S", "End")
    game.wait(500)
    assert "#e0452f" in colours_in(game, (1, 6)) - colours_in(game, (1, 3))
    assert "#e09400" in colours_in(game, (1, 5))


def test_a_dimmed_solver_says_why_until_another_is_chosen(play):
    game = play("S * E", solver="bfs")
    game.press("S", "A")
    assert set(game.dialog.refusals) == {"left-hand", "right-hand", "dead-ends"}
    game.click("left-hand")
    assert "cannot be used here" in game.toast
    assert game.screen.solver == "bfs"
    game.press("A")
    game.click("astar")
    assert (game.screen.solver, game.toast) == ("astar", "")


def test_a_knock_out_puzzle_names_its_key_and_answers_a_click_on_the_outer_wall(start):
    game = start(shipped("a-short-cut"))
    assert "Knock out at the cursor" in [command.label for command in game.screen.commands]
    game.drag((0, 2))
    assert game.toast == "The outer wall stays as it is."
