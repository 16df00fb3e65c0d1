import numpy as np
import pygame
import pytest

from ratmaze.editing import edits
from ratmaze.editing.edits import blank
from ratmaze.files.document import Document
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level
from ratmaze.ui.toolkit import frame_budget
from tests.mazes import drawn, shipped


@pytest.fixture
def editing(start):
    def editing(*rows):
        game = start()
        game.session.begin(Document(Level(drawn(*rows) if rows else blank(11, 11))), "edit")
        game.frame()
        return game

    return editing


def select(game, first, last):
    game.press("Ctrl+E")
    game.drag(first, last)


def test_a_drag_moves_a_region_with_its_end_in_one_step(editing):
    game = editing("S#...", ">....", "....E")
    select(game, (1, 1), (2, 2))
    game.drag((1, 2), (1, 3), (2, 4))
    assert game.session.maze == drawn(".....", "..S#.", "..>.E")
    game.press("Ctrl+Z")
    assert not game.session.document.edited


def test_nudging_by_keyboard_uncovers_what_it_passed_and_stops_at_the_edge(editing):
    game = editing("S#~.*.", ".....E")
    game.press("Ctrl+E", "→", "Space", "→", "Space", *"→→→→→", "Esc")
    assert game.session.maze == drawn("S...#~", ".....E")
    game = editing("S#*..", "....E")
    select(game, (1, 2), (1, 2))
    game.press("→", "→")
    assert game.session.maze == drawn("S.*#.", "....E")


def test_the_ends_never_meet(editing):
    game = editing("SE.")
    select(game, (1, 1), (1, 1))
    game.press("→")
    assert (game.session.maze, "cannot share" in game.toast) == (drawn("SE."), True)


def test_a_copy_leaves_the_ends_and_the_one_cat(editing):
    game = editing("SM#", "...", "..E")
    select(game, (1, 1), (1, 3))
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    game.drag((1, 2), (2, 2))
    pygame.key.set_mods(0)
    assert game.session.maze == drawn("SM#", "..#", "..E")


def test_a_region_turns_and_flips_with_its_currents(editing):
    game = editing("S....", ".>#~.", "....E")
    select(game, (2, 2), (2, 4))
    game.press("H")
    assert game.session.maze == drawn("S....", ".~#<.", "....E")
    game.press("Q")
    assert game.session.maze == drawn("S.~..", "..#..", "..^.E")
    game.press("Ctrl+A", "Q")
    assert "would not fit" in game.toast


def test_a_cut_floats_into_another_level_until_it_is_put_down(editing):
    game = editing("S#>", "..E")
    select(game, (1, 2), (1, 3))
    game.press("Ctrl+X")
    assert game.session.maze == drawn("S..", "..E")
    game.session.begin(Document(Level(blank(3, 4))), "edit")
    game.frame()
    game.press("↓", "Ctrl+V", "H", "→")
    assert game.screen.maze == drawn("S...", ".<#.", "...E")
    assert not game.session.document.edited
    game.press("Enter")
    assert game.session.maze == drawn("S...", ".<#.", "...E")


@pytest.mark.parametrize("rows", ["", "01\n0", "0?", "MM"])
def test_a_damaged_region_is_not_pasted(editing, rows):
    game = editing()
    pygame.scrap.put_text(f"ratmaze-region\n{rows}")
    game.press("Ctrl+V")
    assert game.dialog
    assert game.screen.maze == blank(11, 11)


def test_a_paste_past_the_limits_is_refused(editing):
    game = editing("S*****", "......", ".....E")
    select(game, (1, 2), (1, 6))
    game.press("Ctrl+C", "Ctrl+V", "↓", "Space")
    assert "at most 8 crumbs" in game.toast
    assert not game.session.document.edited


def test_the_mirror_reflects_currents(editing):
    game = editing("S....E", "......", "......", "......")
    game.press("Ctrl+M", "Ctrl+M", "Ctrl+M", "4")
    game.drag((2, 1), (2, 2))
    assert game.session.maze == drawn("S....E", ">>..<<", ">>..<<", "......")


def test_a_maze_is_generated_in_the_selection_or_the_patch_alone(editing):
    game = editing()
    select(game, (3, 3), (9, 9))
    game.press("G", "Enter")
    matrix = game.session.maze.matrix
    assert matrix.sum() == matrix[2:9, 2:9].sum() > 20
    game.press("Ctrl+G")
    game.drag((1, 5))
    game.press("Enter")
    assert game.session.maze.matrix.sum() > matrix.sum()
    assert (game.session.maze.matrix == matrix)[3:8, 3:8].all()


def test_a_right_click_does_not_end_a_left_drag(editing):
    game = editing("S...", "....", "...E")
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel((2, 1)))
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel((2, 1)), 3)
    game.mouse(pygame.MOUSEBUTTONUP, game.pixel((2, 1)), 3)
    game.mouse(pygame.MOUSEMOTION, game.pixel((2, 4)))
    game.mouse(pygame.MOUSEBUTTONUP, game.pixel((2, 4)))
    game.frame()
    assert game.session.maze == drawn("S...", "####", "...E")


@pytest.mark.parametrize("tongue", ["en", "zh"])
def test_no_label_is_cut_in_a_small_window_with_large_text(start, check_layout, tongue):
    game = start(shipped("first-nibble"), size=(800, 600), language=tongue, text_size=130)
    game.press("E")
    game.press("Ctrl+G", "Ctrl+A", "G", "Esc", "Ctrl+C", "Ctrl+V", "F1", "PgDn", "PgDn")
    check_layout(game)


def test_the_cursor_stays_in_a_maze_that_an_earlier_key_of_the_same_frame_reshaped(editing):
    game = editing("S" + "." * 12, "." * 13, "." * 12 + "E")
    game.press("↓", *"→" * 12)
    game.down("Q")
    game.press("Space")
    assert game.session.maze.matrix[:2].tolist() == [[0, 0, 0], [0, 0, 1]]


@pytest.mark.parametrize("selecting", [(), ("Ctrl+A",)])
def test_a_huge_maze_is_turned_as_one_step(start, selecting):
    game, maze = start(), Maze.of(np.tri(1501, k=-2))
    game.session.begin(Document(Level(maze)), "edit")
    game.press(*selecting, "Q")
    assert game.session.maze == edits.rotate(maze)
    game.press("Ctrl+Z")
    assert not game.session.document.edited


def test_a_key_pressed_during_a_moments_work_takes_effect_after_it(start, monkeypatch):
    for share in ("LEAST_SHARE", "MOST_SHARE"):  # so that the work outlasts a frame
        monkeypatch.setattr(frame_budget, share, 0)
    game, maze = start(), Maze.of(np.tri(1501, k=-2))
    game.session.begin(Document(Level(maze)), "edit")
    for key in ("Q", "H", "J"):
        game.down(key)
        game.up(key)
    game.settle()
    assert game.session.maze == edits.flip_down(edits.flip_across(edits.rotate(maze)))
