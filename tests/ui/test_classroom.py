from pathlib import Path

import pygame
import pytest

from ratmaze.maze.directions import CLOCKWISE, order_name, parse_order
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.events import RECORD, Outcome
from ratmaze.solvers.solver import Limits
from tests.driver import post
from tests.mazes import shipped

EIGHT = order_name(CLOCKWISE)
FORK = "0 0 1\n0 1 1\n0 0 0"  # the stack solver goes → ← ↓ ↓ → →
ROOM = "0 0 0\n0 0 0\n0 0 0"


@pytest.fixture
def solve(start):
    def solve(matrix, **options):
        Path("maze.txt").write_text(matrix)
        game = start("maze.txt", start_paused=True, **options)
        game.press("S")
        return game

    return solve


def cursor_of(game):
    return game.screen.playback.cursors[0]


def to_the_end(game):
    game.press("End")
    game.until(lambda: game.screen.playback.at_end)
    game.wait(100)


def test_any_order_of_eight_is_built_in_the_chooser_and_stays_in_solve(solve):
    game = solve(ROOM)
    to_the_end(game)
    game.press("D", "D")
    game.click("DOWN_RIGHT")
    game.click("UP")
    game.click("OK")
    assert game.screen.order == parse_order("SE,N,E,S,SW,W,NW,NE")
    to_the_end(game)
    assert game.screen.sentence(cursor_of(game)) == "Moves: 2. That is a shortest route."
    game.press("V")
    game.wait(200)
    race = game.board_picture()
    game.press("S", "D")
    game.click("RDLU")
    game.press("V")
    game.wait(200)
    assert game.board_picture() == race


def test_it_says_when_eight_directions_would_find_a_route(solve):
    game = solve("0 1\n1 0")
    to_the_end(game)
    assert "one in eight" in game.screen.notice.text
    game.click("Try eight")
    to_the_end(game)
    assert (cursor_of(game).trace.route_length, game.screen.notice) == (1, None)


def test_it_does_not_say_so_when_they_would_not(solve):
    game = solve("0 1 0\n1 1 0\n0 0 0")
    to_the_end(game)
    assert (cursor_of(game).outcome, game.screen.notice) == (Outcome.NO_ROUTE, None)


def test_routes_are_listed_as_they_are_found_and_a_click_seeks(solve):
    game = solve(ROOM, solver="all-routes")
    with pytest.raises(StopIteration):
        game.hotspot(("route", 0))
    to_the_end(game)
    assert game.screen.sentence(cursor_of(game)) == "Routes: 12. The shortest takes 4."
    for number in (9, 11):
        game.click(("route", number))
        assert (cursor_of(game).routes_found, cursor_of(game).last.kind) == (number + 1, RECORD)


@pytest.mark.parametrize(("limits", "said"), [(Limits(routes=5), "5 routes"), (Limits(steps=30), "30 steps")])
def test_a_search_that_gave_up_names_its_limit_which_can_be_raised(solve, limits, said):
    game = solve(ROOM, solver="all-routes")
    game.game.solver_choice.limits = limits
    game.press("R")
    to_the_end(game)
    assert said in game.screen.notice.text
    game.click("Raise the limit")
    game.wait(200)
    assert (cursor_of(game).routes_found, game.screen.notice) == (12, None)


def test_a_clicker_steps_and_a_gamepads_shoulder_still_changes_tab(solve):
    game = solve(FORK)
    game.press("PgDn", "PgDn", "PgDn", "PgUp")
    assert game.screen.playback.step == 2
    post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    game.settle()
    assert game.session.tab == "edit"


def test_predict_scores_and_says_why(solve):
    game = solve(FORK)
    game.press("G")
    prediction, told = game.screen.prediction, []
    for arrow in "↓←→↑→↓":
        game.press(arrow)
        told.append(prediction.feedback.text)
    assert told == [
        "No, right. It tries → before ↓.",
        "Correct. No way on is left, so it goes back.",
        "No, down. (1, 2) is marked already.",
        "No, down. It goes back only when no way on is left.",
        "Correct. That is its first way to an unmarked cell.",
        "No, right. Your way leads off the edge.",
    ]
    assert (prediction.right, prediction.asked, prediction.prompt) == (2, 6, "The search is over.")


def test_predict_shows_nothing_ahead_and_scores_no_move_that_was_seen(solve):
    game = solve(FORK)
    game.press("G", "End", "B", "T", "X", "C")
    game.wait(1000)
    assert (game.screen.playback.step, game.dialog, len(game.screen.playback.cursors)) == (0, None, 1)
    assert "timeline" not in [spot.name for spot in game.app.router.hotspots]
    game.press("PgDn", "PgUp", "→", "←", "PgUp", "←")
    assert (game.screen.prediction.right, game.screen.prediction.asked) == (1, 1)
    game.press("Esc", "→")
    assert (game.screen.prediction, game.screen.playback.step) == (None, 3)


def test_the_keypad_predicts_diagonals(solve):
    game = solve("0 1\n1 0")
    game.press("D", "D", "Enter", "G")
    post(pygame.KEYDOWN, key=pygame.K_KP_3, mod=0, scancode=pygame.KSCAN_KP_3)
    game.settle()
    assert game.screen.prediction.right == 1


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_can_be_predicted_to_its_end(solve, solver):
    game = solve(FORK, solver=solver)
    game.press("G")
    prediction = game.screen.prediction
    while question := prediction.question:
        assert cursor_of(game).rules.after(question.state, question.way)
        game.press(question.way.arrow)
    assert prediction.right == prediction.asked >= 4
    assert cursor_of(game).outcome is Outcome.SOLVED


@pytest.mark.parametrize("tongue", ["en", "zh"])
@pytest.mark.parametrize("size", [(800, 600), (1024, 768)])
def test_with_larger_text_nothing_is_cut_or_overlaps(start, check_layout, tongue, size):
    def press(*keys):
        for key in keys:
            game.press(key)
            check_layout(game, key)

    game = start(shipped("sample-8-by-8"), size=size, language=tongue, text_size=130)
    game.game.solver_choice.limits = Limits(routes=3)
    press("S", "A", "Esc", "T", "Esc", "D", "D", "Esc")
    for order in ("RDLU", EIGHT):
        for solver in SOLVERS:
            game.screen.watch(solver, parse_order(order))
            press("PgDn", "PgDn", "End", "G", "↑", "Space", "G")
    press("G", "F1")


LOOP = "0 0 0 0\n0 1 1 0\n0 0 0 0"  # the stack solver goes → → → ↓ ↓


def paste(game, text):
    pygame.scrap.put_text(text)
    game.press("Ctrl+V")
    game.wait(100)


@pytest.mark.parametrize(
    ("text", "said", "flagged", "step"),
    [
        ("RRRDD", "Exact.", None, 5),
        ("2 2 2 2\n0 1 1 2\n0 0 0 2", "Exact.", None, 5),
        ("* 0 0 0\n* 1 1 0\n* * * *", "Valid.", (2, 1), 1),
        ("0 0\n1 0\n2 0\n2 1\n2 2\n2 3", "Valid.", (2, 1), 1),
        ("(1,1) (1,2) (2,2) (3,2) (3,3) (3,4)", "Wrong. Move 2 goes into a wall", (2, 2), 2),
        ("(1,1) (1,2) (1,3) (1,99) (3,4)", "Wrong. Move 3 goes off the edge", (1, 5), 3),
        (f"{LOOP}\nPath: RRRD", "Wrong. Move 5 is missing", (2, 4), 5),
        ("RR", "Wrong. Move 3 is missing", (1, 3), 3),
        ("-1", "Wrong.", None, 5),
        ("NO", "Wrong.", None, 5),
        ("无解", "Wrong.", None, 5),
        (f"{LOOP}\nNo path", "Wrong.", None, 5),
    ],
)
def test_a_pasted_answer_is_marked_drawn_and_sought(solve, text, said, flagged, step):
    game = solve(LOOP)
    paste(game, text)
    assert game.screen.notice.text.startswith(said)
    assert game.screen.notice.detail.startswith("Read as")
    assert (game.screen.answer.flagged, game.screen.playback.step) == (flagged, step)
    game.press("Esc")
    assert (game.session.tab, game.screen.answer) == ("solve", None)


@pytest.mark.parametrize("solver", ["stack", "bfs", "astar", "unmark", "left-hand"])
def test_a_dropped_answer_seeks_to_the_solvers_own_move_until_a_restart(solve, solver):
    game = solve(FORK, solver=solver)
    Path("answer.txt").write_text("(1,1) (2,1) (2,2) (3,2) (3,3)")
    game.drop("answer.txt")
    assert [game.screen.maze.cell(cell) for cell in cursor_of(game).cell_and_parent()] == [(3, 1), (2, 1)]
    game.press("R")
    assert game.screen.answer is None


@pytest.mark.parametrize(
    "text",
    [
        LOOP,
        f"title: RRD\n{LOOP}",
        f"# no route\n{ROOM}",
        "0 0\n0 1\n0 0\n1 0",
        "[[0,0],[1,0]]",
        "0 0 0 0\n1 1 1 0\n0 0 0 0",
    ],
)
def test_a_maze_pasted_in_solve_still_opens(solve, text):
    game = solve(LOOP)
    before = game.session.document
    paste(game, text)
    assert game.session.document is not before


def test_a_pasted_answer_with_a_slip_is_unreadable_and_no_maze(solve):
    game = solve(LOOP)
    paste(game, "(1,1) (1,2) (1.3) (1,4) (2,4) (3,4)")
    assert game.screen.notice.text.startswith("Unreadable. Line 1")


def test_a_pasted_table_seeks_to_its_first_wrong_row(solve):
    game = solve(f"solver: stack\n{LOOP}")
    paste(game, "RRRDD\n1 push (1,2) 2\n2 push (1,3) 9\n3 push (1,4) 4")
    assert (game.screen.answer.mark.row, game.screen.playback.step) == (2, 2)


def test_text_that_is_neither_maze_nor_answer_is_refused_as_both(solve):
    game = solve(LOOP)
    paste(game, "Segmentation fault (core dumped)")
    assert ". Nor is it an answer. " in game.dialog.text


def test_a_worksheets_maze_opens_with_its_own_solver_and_order(solve):
    sheet = f"solver: frontier\ndirections: DRLU\n{ROOM}"
    screen = solve(sheet).screen
    assert (screen.solver, screen.order) == ("frontier", parse_order("DRLU"))
    screen = solve(sheet, solver="stack").screen
    assert (screen.solver, screen.order) == ("stack", parse_order("DRLU"))
