import gc
from pathlib import Path

import pygame
import pytest
from PIL import Image

from ratmaze.solvers import SOLVERS
from ratmaze.solvers.events import Outcome
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.dialogs.help import Help
from tests.driver import arrows_along, post
from tests.mazes import shipped, solve


def test_a_newcomer_walks_the_first_level_and_is_offered_the_next(start):
    game = start()
    game.press("Enter")
    assert (game.session.tab, game.session.document.name) == ("play", "First Nibble")
    game.tap_along(arrows_along(game.session.maze, solve(game.session.maze, "bfs").route))
    assert "It cannot be done better" in game.screen.result.verdict
    game.click("Next")
    assert game.session.document.name == "Wind It Back"
    game.press("Esc")
    assert game.screen.card.path == shipped("wind-it-back")


def test_restart_hint_and_a_click_on_the_board(start):
    game = start(shipped("the-long-way-round"))
    game.tap_along("→→")
    game.press("R", "H")
    assert (game.screen.walk.tick, game.screen.walk.you.moves) == (0, [])
    assert game.screen.hint[1:3] == [(2, 1), (3, 1)]
    game.drag((3, 3))
    assert "Edit tab" in game.toast


def test_a_key_shows_in_the_very_next_frame(start):
    game = start(shipped("first-nibble"))
    before = game.board_picture()
    game.down("→")
    game.frame()
    assert game.board_picture() != before


def test_the_solver_starts_at_once_pauses_and_never_oversells_its_route(start):
    game = start(shipped("the-long-way-round"))
    game.press("S")
    playback = game.screen.playback
    game.wait(1000)
    assert playback.step == 5
    game.press("Space")
    game.wait(1000)
    assert playback.step == 5
    game.press("+", "+", "-", "Space")
    game.wait(3000)
    assert (playback.speed, playback.at_end) == (8, True)
    assert game.screen.sentence(playback.cursors[0]) == "Moves: 20. The shortest route takes 12."


@pytest.mark.parametrize("solver", SOLVERS)
def test_going_back_gives_exactly_the_picture_that_going_forward_gave(start, solver):
    game = start(shipped("the-ringed-maze"), solver=solver, start_paused=True)
    game.press("S")
    assert game.screen.playback.step == 0
    game.press(*"→" * 12)
    game.wait(1000)
    forward = game.picture()
    game.press("End", "Home", *"→" * 15, *"←" * 3)
    game.wait(1000)
    assert game.picture() == forward


def test_the_timeline_can_be_dragged(start):
    game = start(shipped("the-ringed-maze"))
    game.press("S")
    game.until(lambda: game.screen.playback.cursors[0].trace.outcome, frame=0)
    line = game.hotspot("timeline").rect
    game.drag_pixels((round(line.right - 9), round(line.centery)), (round(line.centerx), 0))
    assert (game.screen.playback.step, game.screen.playback.paused) == (16, True)


def test_the_stack_and_the_board_light_each_other(start):
    game = start(shipped("the-ringed-maze"))
    game.press("S", "End")
    game.wait(1000)
    panel = next(spot.rect for spot in game.app.router.hotspots if spot.scroll)
    board, stack = game.board_picture(), game.picture(panel)
    game.mouse(pygame.MOUSEMOTION, (round(panel.centerx), round(panel.y + 100)), button=0)
    game.frame()
    assert game.board_picture() != board
    game.mouse(pygame.MOUSEMOTION, game.pixel((2, 3)), button=0)
    game.frame()
    assert game.picture(panel) != stack


def test_solver_order_compare_and_table_are_chosen_in_the_window(start):
    game = start(shipped("the-worked-example"))
    game.press("S", "D")
    game.click("DRLU")
    game.press("C", "End")
    assert [cursor.tally.backtracks for cursor in game.screen.playback.cursors] == [7, 0]
    game.press("T")
    game.click("astar")
    assert game.screen.playback.cursors[0].trace.solver.name == "astar"


def test_the_window_exports_an_animation(start, tmp_path):
    game = start(shipped("sample-8-by-8"))
    game.press("S", "X", "↓", "Enter")
    game.type(str(tmp_path / "lesson"))
    game.press("Enter")
    with Image.open(tmp_path / "lesson.gif") as animation:
        assert animation.n_frames == 15


def test_every_tab_uses_the_edited_maze_at_once(start):
    Path("maze.txt").write_text("0 0 0\n0 0 0\n")
    game = start("maze.txt")
    game.press("E")
    game.drag((1, 2), (2, 2))
    game.press("S", "End")
    assert game.screen.playback.cursors[0].outcome is Outcome.NO_ROUTE
    game.press("V", "↓")
    assert game.screen.race is None
    assert not game.screen.walk.started
    game.press("P", "→")
    assert not game.screen.walk.started


def test_the_wheel_zooms_at_the_pointer_and_dragging_pans(start):
    game = start(shipped("the-tangle"))
    spot, size = game.pixel((8, 12)), game.viewport.camera.view.cell
    game.mouse(pygame.MOUSEMOTION, spot, button=0)
    post(pygame.MOUSEWHEEL, x=0, y=3)
    game.frame()
    assert game.viewport.camera.view.cell > 2 * size
    assert game.viewport.pointed_at == (8, 12)
    x, y = game.pixel((8, 12))
    game.drag_pixels((600, 400), (560, 380), button=2)
    game.down("Shift")
    game.drag_pixels((600, 400), (560, 380))
    assert game.pixel((8, 12)) == (x - 80, y - 40)


def test_the_camera_follows_the_rat_through_a_maze_too_large_to_fit(start):
    Path("strip.txt").write_text(("0 " * 400 + "\n") * 3)
    game = start("strip.txt")
    game.down("→")
    game.wait(15_000, 100)
    view = game.viewport.camera.view
    assert view.cell >= 16
    assert view.area.collidepoint(game.pixel(game.session.maze.cell(game.screen.walk.you.cell)))


def test_a_huge_maze_shows_its_trail_from_far_out(start):
    Path("field.txt").write_text(("0 " * 1500 + "\n") * 1500)
    game = start("field.txt")
    game.press("S", "End")
    game.until(lambda: game.screen.playback.at_end)
    board = game.viewport.camera.view.outline(game.session.maze)
    assert bytes([0xE0, 0x45, 0x2F]) * 100 in game.picture(board)


def test_help_lists_the_keys_and_its_rows_can_be_clicked(start):
    game = start(shipped("first-nibble"))
    game.press("F1")
    assert isinstance(game.dialog, Help)
    game.click("Race")
    assert (game.dialog, game.session.tab) == (None, "race")


def test_walls_that_touch_at_a_corner_show_no_way_between_them(start):
    Path("maze.txt").write_text("0 1\n1 0\n")
    game = start("maze.txt")
    assert game.app.display.surface.get_at(game.pixel((1.43, 1.5))) == pygame.Color(
        plain_palette(game.app.theme).wall
    )


def test_a_deep_recursion_leaves_the_garbage_collector_alone(start):
    Path("field.txt").write_text(("0 " * 300 + "\n") * 298 + "1 " * 300 + "\n" + "0 " * 300)
    game = start("field.txt", solver="recursive")
    game.press("S")
    game.until(lambda: game.screen.playback.cursors[0].trace.deepest > 30_000)
    assert gc.isenabled()
    game.press("E")
    assert gc.isenabled()
