import pytest

from ratmaze.coursework.marking import Marker
from ratmaze.maze.directions import RDLU
from ratmaze.maze.grid import Maze
from ratmaze.maze.orders import CLOCKWISE, parse_order
from ratmaze.maze.tiles import TILE_NUMBERS
from ratmaze.solvers import SOLVERS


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
