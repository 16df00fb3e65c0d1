import json
from pathlib import Path

import pytest

from ratmaze.files import library
from ratmaze.files.document import open_document
from tests.mazes import shipped

ANSWERS = json.loads((Path(__file__).parents[1] / "outwit_answers.json").read_text())


@pytest.mark.parametrize("path", library.chapter("outwit"), ids=lambda path: path.stem)
def test_three_stars_can_be_earned_with_the_mouse_and_are_kept(start, path):
    game = start(path)
    puzzle = game.screen.puzzle
    assert puzzle.stars(game.screen.trace.steps) == 0
    for cell in ANSWERS[path.name]:
        game.drag(cell)
    game.press("R")
    record = game.app.store.puzzle_record(puzzle)
    assert (record.stars, list(map(list, record.walls))) == (3, ANSWERS[path.name])
    game.press("B")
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
    assert (game.desk.tab, game.screen.search.playback.step) == ("outwit", 8)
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
