"""Another order, knocking walls out, an exact number, and puzzles among tiles."""

from itertools import product
from pathlib import Path

import pytest

from ratmaze.files.document import open_document
from ratmaze.i18n import Problem
from ratmaze.maze.directions import ORDERS, RDLU
from ratmaze.outwit.headers import Goal
from ratmaze.outwit.puzzle import Puzzle
from tests.mazes import shipped

RING = "0 0 0 0\n0 1 1 0\n0 0 0 0\n"  # 5 steps; a wall makes it 7, 9 or 11
SNAKE = "0 0 0\n1 1 0\n0 0 0\n0 1 1\n0 0 0\n"  # 10 steps; a gap makes it 6 or 8


def written(text):
    Path("puzzle.txt").write_text(text, "utf-8")
    return Path("puzzle.txt")


def puzzle_with(lines, targets="7 9 11"):
    return Puzzle.of(open_document(written(f"budget: 1\ntargets: {targets}\n{lines}\n{RING}")).level)


@pytest.mark.parametrize(
    "line",
    [
        "order: DRUL",
        "Order: d r u l",
        "order: down, right, up, left",
        "order: ↓→↑←",
        "order：ＤＲＵＬ",
        "order: 下右上左",
        "order: S > E > N > W",
    ],
)
def test_an_order_is_read_as_people_write_it(line):
    assert puzzle_with(line).order == ORDERS["DRUL"]


def test_each_twist_has_its_own_record_and_naming_the_usual_is_no_twist():
    twists = ["", "order: DRUL", "goal: fewest", "Goal: Exact", "goal: exact\norder: DRUL"]
    keys = {puzzle_with(lines).key for lines in twists} | {puzzle_with("goal: exact", "5 7 9").key}
    assert len(keys) == 6
    assert puzzle_with("order: RDLU\ngoal: most").key == puzzle_with("").key


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("order: 3", "each of R, D, L and U"),
        ("order: E,SE,S,SW,W,NW,N,NE", "each of R, D, L and U"),
        ("goal: have fun", "most, fewest or exact"),
    ],
)
def test_a_line_that_names_no_twist_is_passed_over_with_the_reason(start, line, why):
    assert line.split(": ")[1] in open_document(written(f"{line}\n{RING}")).level.header.values()
    game = start(written(f"{line}\nbudget: 1\ntargets: 7 9 11\n{RING}"))
    assert (game.screen.puzzle.order, game.screen.puzzle.goal) == (RDLU, Goal.MOST)
    assert why in game.screen.note
    game.drag((2, 4))
    assert (game.screen.best.stars, why in game.screen.note) == (3, False)


@pytest.mark.parametrize(("line", "why"), [("", "line 2: .* rising"), ("goal: fewst", "line 3: .*“fewst”")])
def test_falling_targets_need_a_goal_that_they_suit(line, why):
    with pytest.raises(Problem, match=why):
        puzzle_with(line, "9 7 5")


def test_the_order_shows_on_the_board(start):
    game = start(written(f"budget: 1\ntargets: 7 9 11\n{RING}"))
    usual = game.board_picture()
    game.drop(written(f"order: RDUL\nbudget: 1\ntargets: 7 9 11\n{RING}"))  # the walk is the same
    assert game.board_picture() != usual


@pytest.mark.parametrize(("name", "cell", "steps"), [("down-first", (5, 6), 36), ("a-short-cut", (4, 7), 10)])
def test_the_loose_rat_and_the_solve_tab_follow_the_twist(start, name, cell, steps):
    game = start(shipped(name))
    game.drag(cell)
    game.press("S")
    game.wait(6000)
    assert game.screen.search.playback.step == steps
    game.click("Solve")
    game.press("End")
    assert game.screen.playback.step == steps
    assert game.game.solver_choice.order is None


def test_knocking_out_keeps_the_fewest_steps_and_says_why_it_refuses(start):
    game = start(shipped("the-tunnel"))
    for cell, toast in (((1, 2), "Click a wall"), ((1, 4), ""), ((1, 5), ""), ((2, 1), "No more")):
        game.drag(cell)
        assert toast in game.toast
    game.drag((1, 5))
    game.close()
    game = start(shipped("the-tunnel"))
    game.press("B")
    assert (game.screen.trace.steps, game.screen.best.stars) == (11, 3)


def test_too_many_steps_miss_an_exact_number_as_too_few_do(start):
    game = start(shipped("count-your-steps"))
    stars = []
    for col in range(4, 10):
        game.drag((1, col))
        stars.append(game.screen.puzzle.earned(game.screen.trace))
    assert stars == [0, 0, 1, 2, 3, 2]
    game.press("B")
    assert game.screen.trace.steps == 22


@pytest.mark.parametrize("calm", [False, True])
def test_three_stars_are_celebrated_and_with_reduced_motion_nothing_moves(start, calm):
    game = start(shipped("one-wall"), reduced_motion=calm)
    game.drag((3, 7))
    pictures = []
    for ms in (300, 600, 4000):
        game.wait(ms, 100)
        pictures.append(game.picture())
    assert (pictures[0] == pictures[1], pictures[1] == pictures[2]) == (calm, False)


def fill_in(game, goal, steps="", order="RDLU"):
    game.press("E", "U")
    for field, text in zip(game.dialog.fields, ("1", steps, order), strict=True):
        field.set_text(text)
    game.click(goal)
    game.click("OK")


@pytest.mark.parametrize(
    ("matrix", "form", "header"),
    [
        (RING, ("most", "", "drul"), {"targets": "7 9 11", "order": "DRUL"}),
        (SNAKE, ("fewest",), {"targets": "8 7 6", "goal": "fewest"}),
        (RING, ("exact", "9"), {"targets": "7 8 9", "goal": "exact"}),
        (RING, ("exact", "40"), {"targets": "7 9 11", "goal": "exact"}),
        (RING, ("exact",), {"targets": "7 9 11", "goal": "exact"}),
    ],
)
def test_a_maker_can_choose_each_twist_and_take_it_away(start, matrix, form, header):
    game = start(written(matrix))
    fill_in(game, *form)
    assert ("nearest" in game.toast) == ("40" in form)
    game.press("Ctrl+S", "O")
    assert game.session.tab == "outwit"
    assert open_document(Path("puzzle.txt")).level.header == {"budget": "1", **header}
    game.press("E", "U")
    game.type("0")
    game.press("Enter")
    assert game.session.document.level.header == {}


@pytest.mark.parametrize(
    ("form", "why"), [(("most", "", "RRDL"), "“RRDL”"), (("exact", "x"), "whole number")]
)
def test_the_form_says_what_is_wrong(start, form, why):
    game = start(written(RING))
    fill_in(game, *form)
    assert why in game.dialog.error


@pytest.mark.parametrize(
    ("goal", "matrix", "stated", "played"),
    [
        ("fewest", SNAKE, "9 8 6", (9, 8, 6)),
        ("fewest", SNAKE, "6 8 9", (9, 8, 6)),
        ("fewest", SNAKE, "8 6 4", (8, 7, 6)),
        ("fewest", SNAKE, "10 8 6", (8, 7, 6)),
        ("exact", RING, "7 7 9", (7, 7, 9)),
        ("exact", RING, "20 22 24", (7, 9, 11)),
    ],
)
def test_targets_are_checked_for_each_goal(start, goal, matrix, stated, played):
    game = start(written(f"goal: {goal}\nbudget: 1\ntargets: {stated}\n{matrix}"))
    assert game.screen.puzzle.targets == played


def test_an_edit_keeps_the_exact_number_while_it_can_be_reached(start):
    game = start(written(f"goal: exact\nbudget: 1\ntargets: 7 7 9\n{RING}"))
    game.press("E")
    game.drag((2, 2))
    game.press("O")
    assert game.screen.puzzle.targets[2] == 9


def test_a_puzzle_among_tiles_counts_steps_over_states(start):
    game = start(written("format: ratmaze 2\nbudget: 1\ntargets: 1 2 3\nS 0 0 0\n0 1 1 0\n* 0 0 E\n"))
    game.drag((3, 1))
    assert "bare floor" in game.toast
    for cell in ((1, 2), (1, 3), (1, 4), (2, 4), (2, 1), (3, 2), (3, 3)):
        game.drag(cell)
    game.press("S")
    game.wait(5000)
    assert (game.screen.best.stars, game.screen.best.score) == (3, game.screen.puzzle.targets[2])


@pytest.mark.parametrize("goal", list(Goal))
def test_every_click_and_the_loose_rat_work_with_a_cat(start, goal):
    matrix = "S 0 0 0 0\n0 1 1 1 0\n* 0 0 0 0\n1 1 1 1 0\nM 1 E 0 0\n"
    game = start(written(f"format: ratmaze 2\ngoal: {goal}\nbudget: 1\ntargets: 1 2 3\n{matrix}"))
    for cell in product(range(1, 6), repeat=2):
        game.drag(cell)
    game.press("B", "S")
    game.until(lambda: game.screen.search.playback.at_end)
    assert game.screen.search.playback.step == game.screen.puzzle.targets[2]
