"""What the whole-maze edits give, and what a puzzle's header may say."""

import pytest

from ratmaze.editing import edits
from ratmaze.editing.history import History
from ratmaze.i18n import Problem
from ratmaze.maze.level import Level
from ratmaze.outwit.headers import parse_targets
from ratmaze.outwit.puzzle import Puzzle
from tests.mazes import drawn


def test_inverting_swaps_walls_and_floor_and_clearing_leaves_floor():
    maze = drawn(".S#", "#E.")
    assert (edits.invert(maze), edits.clear(maze)) == (drawn("#S.", ".E#"), drawn(".S.", ".E."))


def test_only_an_exit_in_the_corner_moves_when_the_maze_grows():
    assert edits.resize(drawn("S#", ".E"), 3, 3) == drawn("S#.", "...", "..E")
    assert edits.resize(drawn("S#", "E."), 3, 3) == drawn("S#.", "E..", "...")


def test_an_edit_after_undo_forgets_what_was_undone():
    first, undone, last = (Level(drawn(row)) for row in ("S..E", "S#.E", "S.#E"))
    history = History(first)
    history.commit(undone)
    history.undo()
    history.commit(last)
    assert not history.can_redo
    history.undo()
    assert history.level == first


def test_each_budget_has_its_own_record():
    maze = drawn("S..", "..E")
    assert Puzzle(maze, 1, (4, 5, 6)).key != Puzzle(maze, 2, (4, 5, 6)).key


@pytest.mark.parametrize("text", ["9 8 10", "8 10 9", "0 1 2", "8 9", "8 9 10 11", "8 9 ten"])
def test_targets_are_three_rising_numbers(text):
    with pytest.raises(Problem, match="rising order"):
        parse_targets(text, may_fall=False)
