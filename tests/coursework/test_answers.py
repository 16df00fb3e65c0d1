import random
from itertools import pairwise

import pytest

from ratmaze.coursework.marking import Marker, Verdict
from ratmaze.maze.directions import ALL_DIRECTIONS, CLOCKWISE, COMPASS, ORDERS, RDLU, letter
from ratmaze.maze.grid import Maze
from ratmaze.solvers import SOLVERS
from tests.coursework import students
from tests.mazes import wins

WAYS = {way.delta: way for way in ALL_DIRECTIONS}
ENGLISH = ["East", "South", "West", "North", "Southeast", "Southwest", "Northwest", "Northeast"]
CHINESE = ["右", "下", "左", "上", "右下", "左下", "左上", "右上"]
CELL_FORMS = [
    ("({},{})", " "),
    ("({},{})", "->"),
    ("→({},{})", ""),
    ("({}, {})", " ---> "),
    ("（{}，{}）", "\r\n"),
    ("[{},{}]", ","),
    ("r{}c{}", ", "),
    ("({},{},1)", ", "),
    ("{} {}", "\n"),
    ("{},{}", "\n"),
    ("{},{}", " -> "),
]
PROMPTS = ["", "Enter rows and cols: ", "请输入迷宫（0为通路，1为墙）：\n", "Enter the maze, row by row:\n"]
HEADINGS = ["", "YES\n", "迷宫路径如下:\n", "Path found:\n", "1: ", "Shortest path length: 12\n", "Path: "]
ENDINGS = ["", "\n", "\nLength: 7\n", "\n共 12 步\n", "\n请按任意键继续. . .", "\nProcess returned 0 (0x0)\n"]


def printed_forms(maze, route, eight, rng):
    for cell, joiner in CELL_FORMS:
        shift = rng.choice([0, -1, 1] if len(route) > 1 else [0, -1])
        yield joiner.join(cell.format(row + shift, col + shift) for row, col in route[:: rng.choice([1, -1])])
    ways = [WAYS[b.row - a.row, b.col - a.col] for a, b in pairwise(route)]
    if ways:
        yield (" " if eight else "").join(map(letter, ways))
        yield (" " if eight else "").join(COMPASS[way] for way in ways)
        yield str([ENGLISH[way] for way in ways])
        yield rng.choice(" \n→").join(CHINESE[way] for way in ways)
    if maze.cols > 2:
        for mark, floor, wall, gap in ("201 ", "*01 ", ("*", ".", "#", ""), ("*", " ", "#", "")):
            ring = floor == " " or rng.random() < 0.3
            rows = [[wall if tile else floor for tile in row] for row in maze.ringed]
            for row, col in route:
                rows[row][col] = mark
            yield "\n" + "\n".join(map(gap.join, rows if ring else [row[1:-1] for row in rows[1:-1]]))


@pytest.mark.parametrize("seed", range(150))
def test_a_route_reads_back_from_every_form_amid_noise(seed):
    rng = random.Random(seed)
    rows, cols, eight = rng.randint(1, 8), rng.randint(1, 8), rng.random() < 0.25
    maze = Maze.of([[rng.random() < 0.2 for _ in range(cols)] for _ in range(rows)])
    order = CLOCKWISE if eight else rng.choice(list(ORDERS.values()))
    marker = Marker(maze, SOLVERS[rng.choice(["stack", "bfs", "frontier"])], order)
    echo = f"{rows} {cols}\n" + "".join(" ".join(map(str, row)) + "\n" for row in maze.matrix)
    forms = (
        printed_forms(maze, marker.expected, eight, rng)
        if marker.expected
        else ["-1", "没有通路!", "No path"]
    )
    for form in forms:
        text = (
            rng.choice(PROMPTS) + rng.choice(["", echo]) + rng.choice(HEADINGS) + form + rng.choice(ENDINGS)
        )
        mark = marker.mark(text)
        assert (mark.verdict, mark.route) == ("exact", marker.expected), f"{echo}\n{text}\n{mark.reason}"


@pytest.mark.parametrize("seed", range(10))
def test_ten_thousand_answers_with_talk_and_slips_get_no_false_verdict(seed):
    rng = random.Random(seed)
    decided = clean = 0
    for number in range(40):
        maze = students.maze(rng, must_have_a_route=number % 8)
        marker = Marker(maze, SOLVERS["stack"], RDLU)
        for _ in range(25):
            text, right, has_slip = students.answer(maze, rng)
            mark = marker.mark(text)
            assert mark.verdict == "unreadable" or mark.passed == right, (
                f"{maze.matrix}\n{text}\n{mark.reason}"
            )
            clean += not has_slip
            decided += not has_slip and mark.verdict != "unreadable"
    assert decided > 0.9 * clean


def test_any_text_gets_a_verdict_and_only_a_legal_route_passes():
    rng = random.Random(1)
    pieces = [
        *"0120129()[],,  \n\n\n:-*#RDLUES→右下行列İ٣²\0",
        "->",
        "exit",
        "no path",
        "r1c",
        "(1,1)",
        "(2,2)",
    ]
    for matrix in ([[0]], [[0, 0]], [[0], [0]], [[0, 0], [1, 0]], [[0, 0, 0], [0, 1, 0]]):
        marker = Marker(Maze.of(matrix), SOLVERS["stack"], RDLU)
        for _ in range(600):
            mark = marker.mark("".join(rng.choices(pieces, k=rng.randint(0, 25))))
            assert mark.verdict in list(Verdict)
            assert not mark.passed or wins(marker.rules, [marker.maze.index(cell) for cell in mark.route])
