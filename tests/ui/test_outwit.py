import json
from pathlib import Path

import numpy as np
import pytest

from ratmaze.files import library
from ratmaze.files.document import open_document
from ratmaze.files.readers import Choices
from ratmaze.maze.grid import Cell
from ratmaze.outwit.puzzle import PuzzleRecord
from ratmaze.ui.session import opening, targets
from ratmaze.ui.toolkit import frame_budget
from tests.mazes import shipped

ANSWERS = json.loads((Path(__file__).parents[1] / "outwit_answers.json").read_text())


@pytest.mark.parametrize("path", library.chapter("outwit"), ids=lambda path: path.stem)
def test_three_stars_can_be_earned_with_the_mouse_and_are_kept(start, path):
    game = start(path)
    puzzle = game.screen.puzzle
    game.until(lambda: game.screen.trace.outcome)
    assert puzzle.stars(game.screen.trace.steps) == 0
    for cell in ANSWERS[path.name]:
        game.drag(cell)
    game.press("R")
    record = game.app.store.puzzle_record(puzzle)
    assert (record.stars, list(map(list, record.walls))) == (3, ANSWERS[path.name])
    game.press("B")
    game.until(lambda: game.screen.trace.outcome)
    assert game.screen.trace.steps == puzzle.targets[2]


def test_refused_walls_say_why_and_cost_nothing(start):
    game = start(shipped("two-doors"))
    game.drag((2, 1))
    for cell, reason in (((1, 2), "last route"), ((1, 4), "belongs to the level"), ((1, 1), "stay open")):
        game.drag(cell)
        assert reason in game.toast
    game.drag((7, 1))
    game.drag((7, 2))
    assert "No walls left" in game.toast
    game.drag((2, 1))
    assert game.screen.puzzle.placed(game.screen.attempt) == [(7, 1)]


def test_s_lets_the_rat_loose_on_your_walls(start):
    game = start(shipped("one-wall"))
    game.drag((3, 7))
    game.press("S")
    game.wait(1000)
    assert (game.session.tab, game.screen.search.playback.step) == ("outwit", 8)
    game.wait(3000)
    assert game.screen.search.playback.step == 23


def test_the_editor_turns_a_level_into_a_puzzle_and_keeps_its_targets_true(start):
    Path("ring.txt").write_text("0 0 0\n0 1 0\n0 0 0\n")
    game = start("ring.txt")
    game.press("E", "U")
    game.type("1")
    game.press("Enter", "O")
    assert (game.screen.puzzle.budget, game.screen.puzzle.targets) == (1, (6, 7, 8))
    game.press("E", "Z")
    game.type("3x5")
    game.press("Enter")
    game.drag((2, 3), (2, 4))
    game.press("O")
    assert game.screen.puzzle.targets[2] == 14
    game.press("Ctrl+S")
    assert open_document(Path("ring.txt")).level.header["targets"].split()[2] == str(
        game.screen.puzzle.targets[2]
    )


def test_a_lone_wall_moves_and_the_solve_tab_steps_through_your_trap(start):
    game = start(shipped("one-wall"))
    game.drag((1, 3))
    game.drag((3, 7))
    game.click("Solve")
    game.press("End")
    assert game.screen.playback.step == 23
    game.press("O")
    assert game.screen.puzzle.placed(game.screen.attempt) == [(3, 7)]


RING = "0 0 0\n0 1 0\n0 0 0\n"  # the solver takes 4 steps, and 8 with the best wall


def puzzle_file(stated, matrix=RING):
    Path("puzzle.txt").write_text(f"budget: 1\ntargets: {stated}\n{matrix}")
    return Path("puzzle.txt")


@pytest.fixture
def edited_puzzle(start, monkeypatch):
    """Its search for new targets is too long to end in one frame."""
    game = start(puzzle_file("9000 9001 9002", "0 0 0 0 0 0 0 0 0 0 0 0 0 0\n" * 14))
    game.session.saver.commit(game.session.document.level.with_header(budget="2"))
    game.press("E")
    game.drag((5, 5))
    for share in ("LEAST_SHARE", "MOST_SHARE"):  # one slice of work a frame, however fast the machine
        monkeypatch.setattr(frame_budget, share, 0)
    return game


def has_old_targets(level):
    return level.header["targets"] == "9000 9001 9002"


@pytest.mark.parametrize(("key", "tab"), [("Esc", "browser"), ("O", "outwit")])
def test_an_edited_puzzle_is_written_once_with_its_new_targets(edited_puzzle, key, tab):
    game = edited_puzzle
    game.press("Ctrl+S")
    saved = open_document(Path("puzzle.txt")).level
    assert (saved, has_old_targets(saved)) == (game.session.document.level, False)
    Path("puzzle.txt").write_text(RING)
    game.wait(500)
    game.press(key)
    assert (game.session.tab, game.session.document.edited) == (tab, False)
    assert Path("puzzle.txt").read_text() == RING


def begin_saving(game):
    game.down("Ctrl+S")
    game.up("Ctrl+S")
    game.wait(300, 100)  # until the progress bar shows
    assert game.dialog.title == "Finding the targets"


def test_cancelling_the_search_for_targets_cancels_the_save(edited_puzzle):
    game, before = edited_puzzle, Path("puzzle.txt").read_text()
    begin_saving(game)
    game.press("Esc")
    game.wait(500)
    assert (game.dialog, game.session.document.edited, Path("puzzle.txt").read_text()) == (None, True, before)


def test_a_file_that_changes_during_the_search_for_targets_is_not_replaced_unasked(edited_puzzle):
    game = edited_puzzle
    begin_saving(game)
    Path("puzzle.txt").write_text(RING)
    game.settle()
    assert (game.dialog.title, Path("puzzle.txt").read_text()) == ("Replace the file?", RING)


def test_shipped_puzzles_open_without_a_search(start, monkeypatch):
    monkeypatch.delattr(targets, "assess")
    game = start()
    for path in library.chapter("outwit"):
        game.drop(path)
        assert game.session.tab == "outwit"


@pytest.mark.parametrize(("stated", "kept"), [("6 7 8", (6, 7, 8)), ("5, 5, 6", (5, 5, 6))])
def test_a_makers_own_targets_are_kept_where_they_fit(start, stated, kept):
    game = start(puzzle_file(stated))
    assert game.screen.puzzle.targets == kept
    assert "Place walls" in game.screen.note


@pytest.mark.parametrize("stated", ["4 6 8", "1 2 3", "6 7 9", "20 26 32"])
def test_free_or_unreachable_targets_are_replaced_for_play_and_the_file_is_left_alone(start, stated):
    text = puzzle_file(stated).read_text()
    game = start("puzzle.txt")
    assert (game.screen.puzzle.targets, game.session.document.edited) == ((6, 7, 8), False)
    assert stated in game.screen.note
    game.drag((2, 3))
    game.drag((3, 1))
    game.press("Ctrl+S")
    assert Path("puzzle.txt").read_text() == text


def test_other_ends_get_their_own_targets_even_in_a_shipped_puzzle(start):
    game = start()
    game.app.start(
        opening.open_file(game.session, shipped("one-wall"), Choices(start=Cell(1, 1), exits=(Cell(1, 7),)))
    )
    game.settle()
    assert game.screen.puzzle.targets == (11, 16, 20)
    game.drag((1, 6))
    assert game.screen.best.stars == 3


@pytest.mark.parametrize(("matrix", "why"), [("0 0 1\n0 1 0\n0 1 0\n", "no route"), ("0 0 0 0", "no walls")])
def test_a_maze_that_makes_no_puzzle_opens_in_play_and_says_why(start, matrix, why):
    game = start(puzzle_file("1 2 3", matrix))
    for _ in range(2):
        assert (game.session.tab, why in game.dialog.text) == ("play", True)
        game.press("Enter", "O")


def test_a_puzzle_whose_route_was_closed_can_be_saved_but_not_played(start):
    game = start(puzzle_file("6 7 8"))
    game.press("E")
    game.drag((1, 2), (3, 2))
    game.press("Ctrl+S", "O")
    assert (game.session.tab, game.session.document.edited) == ("edit", False)
    assert "no route" in game.dialog.text


@pytest.mark.parametrize(("keys", "tab"), [([], "outwit"), (["Esc"], "play")])
def test_a_slow_check_can_be_cancelled_and_leaves_the_reading_on_show(start, monkeypatch, keys, tab):
    game = start(shipped("one-wall"))
    monkeypatch.setattr(frame_budget, "LEAST_SHARE", 0)
    monkeypatch.setattr(frame_budget, "MOST_SHARE", 0)
    game.app.start(opening.open_file(game.session, puzzle_file("6 7 8", "3 3\n" + RING)))
    game.until(lambda: game.session.maze.rows == 3, frame=0)
    game.wait(300, 100)  # until the progress bar shows
    game.press(*keys)
    game.settle()
    assert (game.session.tab, game.toast[:11]) == (tab, "Read as 3x3")


def test_an_equal_score_that_now_earns_more_stars_is_kept():
    assert PuzzleRecord(8, 1, ()).merged(PuzzleRecord(8, 3, ())).stars == 3
    assert PuzzleRecord(8, 3, ()).merged(PuzzleRecord(8, 1, ())).stars == 3


def test_a_puzzle_restored_after_a_crash_gets_targets_for_its_edited_maze(start):
    Path("puzzle.txt").write_text(
        "budget: 1\ntargets: 12 15 17\nS 0 0 0 0 0 0\n" + "0 1 1 0 1 1 0\n" * 2 + "0 0 0 0 0 0 E\n"
    )
    game = start("puzzle.txt")
    game.press("E")
    game.drag((2, 4))
    game.wait(3000)
    game.close()
    again = start()
    again.press("Enter", "O")
    stated = again.session.document.level.header["targets"]
    assert stated == " ".join(map(str, again.screen.puzzle.targets)) != "12 15 17"


def test_dead_ends_from_before_a_crumb_stay_on_the_board(start, shown):
    game = start(library.journey()[39])
    game.drag((3, 4))
    floor = game.app.display.surface.get_at(game.pixel((1, 1)))
    assert "forgets where it has been" in shown(game)
    game.drag((3, 6))
    game.wait(3500)
    assert game.screen.trace.steps == 51
    cursor = game.screen.search.playback.cursors[0]
    assert (np.count_nonzero(cursor.marks.abandoned), np.count_nonzero(cursor.ever_abandoned)) == (0, 24)
    assert game.app.display.surface.get_at(game.pixel((1, 1))) != floor


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_solver_walks_before_three_stars_are_hailed(start, shown, reduced_motion):
    game = start(library.journey()[7], reduced_motion=reduced_motion)
    game.drag((3, 7))
    assert game.app.store.puzzle_record(game.screen.puzzle).stars == 3
    game.wait(500)
    assert ("Perfect!" in shown(game)) == reduced_motion
    game.wait(1500)
    assert "Perfect!" in shown(game)


def test_the_task_names_a_solvers_order_where_it_is_unusual(start, shown):
    assert "This one tries ↓ → ↑ ←" in shown(start(library.journey()[45]))
    assert "This one" not in shown(start(library.journey()[7]))


def test_s_slows_the_winning_walk_then_skips_it_and_keeps_its_banner(start, shown):
    game = start(library.journey()[7])
    game.drag((3, 7))
    game.wait(300)
    game.press("S")
    game.wait(100)
    assert "Perfect!" not in shown(game)
    game.press("S")
    game.wait(100)
    assert "Perfect!" in shown(game)
