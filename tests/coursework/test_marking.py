from itertools import product

import pytest

from ratmaze.coursework.marking import Marker
from ratmaze.maze.directions import CLOCKWISE, RDLU, parse_order
from ratmaze.maze.grid import Maze
from ratmaze.maze.tiles import TILE_NUMBERS
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.solver import Limits


def marker(rows, solver="stack", order=RDLU, limits=None):
    maze = Maze.of([[TILE_NUMBERS[symbol] for symbol in row] for row in rows.split()])
    return Marker(maze, SOLVERS[solver], order, limits)


@pytest.mark.parametrize(
    "text",
    [
        "(1,1) (1,2) (2,2)",
        "(1,1)->(1,2)->(2,2)",
        "→(1,1)→(1,2)→(2,2)",
        "(0, 0) ---> (0, 1) ---> (1, 1)",
        "（１，１）（１，２）\r\n（２，２）",
        "[(0, 0), (0, 1), (1, 1)]",
        "[[0,0],[0,1],[1,1]]",
        "{r0c0, r0c1, r1c1}",
        "(1,1,1), (1,2,2), (2,2,0)",
        "(2,2) (2,3) (3,3)",
        "(2,2) (1,2) (1,1)",
        "1 1\n1 2\n2 2",
        "2 2\n0 0\n1 0\n1 1\n1 2\n2 2",
        "row col\n1,1\n1,2\n2,2",
        "col row\n1 1\n2 1\n2 2",
        "1,1 -> 1,2 -> 2,2",
        "Path from (1,1) to (2,2): (1,1) (1,2) (2,2)",
        "入口：(1,1)\n出口：(2,2)\n1: (1,1) (1,2) (2,2)\n长度：3",
        "RD",
        "[[0, 0], [1, 0]]\n[(0, 0), (0, 1), (1, 1)]",
        "YES\n2\nES",
        "['East', 'South']",
        "右 下",
        "The path is RD (2 moves)",
        "2 2\n1 2",
        "**\n1*",
    ],
)
def test_each_form_gives_right_then_down(text):
    mark = marker("00 10").mark(text)
    assert (mark.verdict, mark.route) == ("exact", ((1, 1), (1, 2), (2, 2)))


@pytest.mark.parametrize("text", ["-1", "NO", "No path", "没有通路", "无解", "2 2\n0 1\n1 0\nResult: -1"])
def test_no_route_is_exact_only_if_true(text):
    assert marker("01 10").mark(text).verdict == "exact"
    assert marker("01 10", order=CLOCKWISE).mark(text).verdict == "wrong"


@pytest.mark.parametrize(
    ("text", "move", "why"),
    [
        ("RD", 2, "wall"),
        ("(1,1) (1,2) (1,4) (2,4) (3,4)", 2, "jump"),
        ("(0,0) (0,-1) (1,-1) (2,-1)", 1, "edge"),
        ("RRR", 4, "stops short"),
        ("RLDDRRR", 2, "dead end"),
        ("RRRDDL", 6, "past the exit"),
        ("(1,2) (1,3) (1,4) (2,4) (3,4)", 1, "entrance"),
        ("2 2 0 0\n0 1 1 0\n0 0 0 0", 2, "stops short"),
        ("2 2 2 2\n2 1 1 2\n0 0 0 2", 2, "dead end"),
    ],
)
def test_a_wrong_route_names_its_first_bad_move(text, move, why):
    mark = marker("0000 0110 0000").mark(text)
    assert (mark.verdict, mark.move) == ("wrong", move)
    assert why in mark.reason


def test_another_route_is_valid_and_its_solver_is_named():
    mark = marker("0000 0110 0000").mark("DDRRR")
    assert (mark.verdict, mark.shortest, mark.differs_at) == ("valid", True, 1)
    assert marker("0000 0110 0000", mark.given_by[0], parse_order(mark.given_by[1])).expected == mark.route


@pytest.mark.parametrize(
    "text", ["", "YES", "Segmentation fault", "RXD", "0 0\n1 0", "Path from (1,1) to (2,2):", "RD\nNo path"]
)
def test_what_gives_no_one_answer_is_unreadable(text):
    assert marker("00 10").mark(text).verdict == "unreadable"


def test_two_forms_that_disagree_are_unreadable():
    assert marker("00 10").mark("(1,1) (1,2) (2,2)\nDR").verdict == "unreadable"


def test_column_first_is_told_by_the_ends_or_by_many_walls():
    assert marker("000 110").mark("1 1\n2 1\n3 1\n3 2").read_as == "cells from 1, column first"
    mark = marker("0000 1110 1110 1110").mark("1 1\n2 1\n3 1\n4 1\n4 2\n4 3\n4 4")
    assert (mark.verdict, mark.frame.column_first) == ("exact", True)


def test_one_wall_does_not_prove_column_first():
    square = marker("00 10")
    assert square.mark("(1,1) (2,1) (2,2)").verdict == "unreadable"
    assert square.mark("1 1\n2 1\n2 2").verdict == "unreadable"
    assert square.mark("1 1\n2 1\n2 2", column_first=True).verdict == "exact"
    assert square.mark("1 1\n2 1\n2 2", column_first=False).verdict == "wrong"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("RRDD RDRD", "wrong"),
        ("RD DR", "exact"),
        ("**\n0*\nRD DR", "exact"),
        ("**\n0*\n\n*0\n**", "exact"),
        ("['DR', 'RD']", "valid"),
        ("1: (1,1) (1,2) (2,2)\n2: (1,1) (2,1) (2,2)\nShortest: (1,1) (1,2) (2,2)", "exact"),
        ("RD", "wrong"),
        ("RD\nRD\nDR", "wrong"),
    ],
)
def test_all_routes_wants_each_route_once(text, verdict):
    assert marker("00 00", "all-routes").mark(text).verdict == verdict


def test_a_solver_that_gave_up_is_taken_for_neither_no_route_nor_all_routes():
    cut_short = marker("000 000 000", "all-routes", limits=Limits(steps=2))
    assert cut_short.mark("-1").verdict == "wrong"
    assert "gave up" in cut_short.mark("RRDD").reason
    assert marker("00 00", "all-routes", limits=Limits(routes=1)).mark("RD").verdict == "wrong"


@pytest.mark.parametrize(
    ("rows", "right", "wrong", "why"),
    [
        ("0A0 a10", "DURRD", "RRD", "door"),
        ("000 *10", "DURRD", "RRD", "crumbs"),
        ("0<0 000", "DRR", "RRD", "current"),
    ],
)
def test_tiles_are_judged_by_the_rules(rows, right, wrong, why):
    assert marker(rows).mark(right).passed
    assert why in marker(rows).mark(wrong).reason


def test_a_diagonal_needs_eight_moves():
    assert marker("000 000 000", order=CLOCKWISE).mark("SE SE").shortest
    assert "diagonal" in marker("000 000 000").mark("SE SE").reason


@pytest.mark.parametrize("order", [RDLU, CLOCKWISE])
@pytest.mark.parametrize("solver", ["stack", "bfs"])
def test_bare_pairs_on_two_columns_are_never_taken_for_a_wrong_route(solver, order):
    for height in range(1, 5):
        for inner in product("01", repeat=2 * height - 2):
            rows = list(zip(("0", *inner)[::2], (*inner, "0")[::2], strict=True))
            judge = marker(" ".join(map("".join, rows)), solver, order)
            echo = "".join(f"{left} {right}\n" for left, right in rows)
            for lead, way in product(["", echo, f"{height} 2\n{echo}"], (1, -1)):
                text = lead + "".join(f"{row - 1} {col - 1}\n" for row, col in judge.expected[::way])
                assert judge.mark(text).verdict in ("exact", "unreadable"), (rows, text)


def test_on_two_columns_a_diagonal_route_is_exact_and_a_bad_one_is_still_wrong():
    assert marker("00 01 10", "bfs", CLOCKWISE).mark("0 0\n1 0\n2 1").verdict == "exact"
    assert marker("00 01 10", order=CLOCKWISE).mark("0 0\n0 1\n1 0\n2 1").verdict == "exact"
    assert marker("00 01 00").mark("0 0\n0 1\n1 1\n2 1").verdict == "wrong"


@pytest.mark.parametrize(
    "text",
    [
        "无",
        "路线：无",
        "没有。",
        "Case 1: no path",
        "Sorry, there is no route from the entrance to the exit.",
    ],
)
def test_no_route_may_be_a_sentence_or_the_word_that_the_worksheet_asks_for(text):
    assert marker("01 10").mark(text).verdict == "exact"


@pytest.mark.parametrize(
    "text",
    [
        "My solver prints the stack, or No path.",
        "It stops when there is no route.",
        "Known bug: it crashes on mazes with no route.",
        "没有通路时输出 -1",
        "本程序能处理没有通路的情况。",
        'printf("No path");',
        'cout << "无解";',
        "// no route",
        "The stack is the path to the rat. " * 4 + "An empty stack means no route.",
    ],
)
def test_a_mention_of_no_route_is_not_that_answer(text):
    assert marker("01 10").mark(text).verdict == "unreadable"
    assert marker("00 10").mark(f"{text}\n(1,1) (1,2) (2,2)").verdict == "exact"


@pytest.mark.parametrize(
    ("numbers", "move"),
    [
        ("1 1 1 2 2 0", None),
        ("1 1 1 2 2 -1", None),
        ("0 0 0 1 1 0", None),  # another course's numbering
        ("0 1 1 1 2 2", None),  # the way into each cell
        ("0 1 2 3 4 5", None),  # a count of moves
        ("1 1 3 2 2 0", 3),
        ("1 1 1 2 1 0", 5),
        ("1 1 1 1 1 0", 4),
    ],
)
@pytest.mark.parametrize("form", ["({},{},{}) ", "{} {} {}\n"])
@pytest.mark.parametrize("way", [1, -1])
def test_a_triples_directions_must_be_numbered_in_one_way(numbers, move, form, way):
    judge = marker("0000 0110 0000")
    triples = [
        form.format(*cell, number) for cell, number in zip(judge.expected, numbers.split(), strict=True)
    ]
    mark = judge.mark("".join(triples[::way]))
    assert (mark.verdict, mark.move) == ("wrong" if move else "exact", move)


def test_a_bad_direction_number_is_not_put_down_to_column_first():
    mark = marker("000 000 000").mark("1 1 1\n1 2 1\n1 3 2\n2 3 3\n3 3 0")
    assert (mark.verdict, mark.move, mark.ambiguous) == ("wrong", 4, False)


def test_the_set_solver_in_another_order_is_named_before_a_wall_follower():
    assert marker("0000 0110 0000").mark("DDRRR").given_by[0] == "stack"


def test_an_echo_of_two_columns_is_not_the_start_of_a_diagonal_route():
    assert marker("01 10", order=CLOCKWISE).mark("0 1\n1 0\n0 0\n1 1").verdict == "exact"


@pytest.mark.parametrize("gap", ["", " "])
def test_a_drawing_with_spaces_for_floor_needs_no_ring(gap):
    rows = ["*#   ", "*#   ", "*****"]
    assert marker("01000 01000 00000").mark("\n".join(map(gap.join, rows))).verdict == "exact"


def test_a_jump_out_of_a_dead_end_is_told_from_a_cell_left_out():
    assert "dead end" in marker("001 011 000").mark("(1,1) (1,2) (2,1) (3,1) (3,2) (3,3)").reason
    assert "dead end" not in marker("001 011 000").mark("(1,1) (2,1) (3,2) (3,3)").reason


def test_one_of_several_routes_being_the_solvers_is_not_exact():
    assert marker("00 00").mark("RD\nDR").verdict == "valid"


def test_the_cat_and_a_locked_door_are_told_apart():
    assert marker("000 0M0 000").mark("RRDD").reason.startswith("Move 1 lets the cat catch the rat")
    assert marker("0A0 1M0 000").mark("RRDD").reason.startswith("Move 1 goes into a locked door")
    assert marker("0aA0 1110 M000").mark("RRRDD").reason.startswith("Move 4 lets the cat catch the rat")


@pytest.mark.parametrize("slip", ["(1.3)", "(1,33)", "(3,1)", "(13)", "(1,e)", "(1,3) (1,3)"])
def test_a_slip_in_typing_names_its_line_and_is_no_jump_or_wall(slip):
    mark = marker("0000 0110 0000").mark(f"My route:\n(1,1) (1,2) {slip} (1,4) (2,4) (3,4)")
    assert (mark.verdict, mark.line, mark.move) == ("unreadable", 2, None)


def test_a_route_that_is_legal_only_with_walls_and_floor_exchanged_names_the_option():
    mark = marker("0110 0010 0010 0010").mark("(1,1) (1,2) (1,3) (2,3) (3,3) (4,3) (4,4)", column_first=False)
    assert (mark.verdict, "--wall" in mark.reason) == ("unreadable", True)
