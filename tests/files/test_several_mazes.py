import json

import pytest

from ratmaze.files.readers import Choices, read_text
from ratmaze.i18n import Problem
from tests.cli.test_command_line import ratmaze
from tests.mazes import drawn

ROWS = [["001", "100"], ["0100", "0000", "1100"], ["00", "10"]]
MAZES = [drawn(*(row.replace("0", ".").replace("1", "#") for row in rows)) for rows in ROWS]
SPACED = ["".join(" ".join(row) + "\n" for row in rows) for rows in ROWS]
ARRAYS = [maze.matrix.tolist() for maze in MAZES]
FILES = {
    "blank lines": "\n".join(SPACED),
    "titles": "".join(f"Maze {number}\n{rows}" for number, rows in enumerate(SPACED, 1)),
    "sizes in words": "".join(
        f"size: {maze.rows}x{maze.cols}\n{rows}" for maze, rows in zip(MAZES, SPACED, strict=True)
    ),
    "test cases": "3\n"
    + "".join(f"{maze.rows} {maze.cols}\n{rows}" for maze, rows in zip(MAZES, SPACED, strict=True))
    + "0 0\n",
    "code": "".join(f"maze{number} = {array}\n" for number, array in enumerate(ARRAYS)),
    "json": json.dumps({"mazes": ARRAYS}),
}


@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
def test_each_maze_of_a_file_can_be_chosen(text):
    for number, maze in enumerate(MAZES, 1):
        reading = read_text(text, "maze.txt", Choices(number=number))
        assert (reading.level.maze, reading.maze_count) == (maze, 3)
        assert f"maze {number} of 3" in reading.note
    with pytest.raises(Problem, match="there is no maze 4; the last is maze 3"):
        read_text(text, "maze.txt", Choices(number=4))


@pytest.mark.parametrize(
    "text", [SPACED[0], "format: ratmaze 2\nS ~ E", "+-+-+\n|S E|\n+-+-+", "[[0,0],[1,0]]"]
)
def test_a_file_of_one_maze_has_no_second(text):
    assert read_text(text, "maze.txt").maze_count == 1
    with pytest.raises(Problem, match="there is no maze 2"):
        read_text(text, "maze.txt", Choices(number=2))


def test_the_terminal_says_how_many_there_are_and_takes_a_number():
    assert "--maze N" in ratmaze("solve", "-", given=FILES["titles"]).stderr
    assert "hold 2 mazes" in ratmaze("solve", "-", given=f"{SPACED[1]}\n{SPACED[1]}").stderr
    found = json.loads(ratmaze("solve", "-", "--maze", "2", "--json", given=FILES["titles"]).stdout)
    assert (found["rows"], found["cols"]) == (3, 4)


def test_a_test_case_may_have_more_numbers_after_its_size():
    text = "".join(f"{maze.rows} {maze.cols} 7\n{rows}" for maze, rows in zip(MAZES, SPACED, strict=True))
    for number, maze in enumerate(MAZES, 1):
        choices = Choices(start=maze.ends[0], exits=(maze.ends[1],), number=number)
        reading = read_text(text + "0 0 0\n", "maze.txt", choices)
        assert (reading.level.maze, reading.maze_count) == (maze, 3)


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("---- Sample 1 ----", "-" * 18),
        ("======\n Maze\n======", ""),
        ("*** 迷宫 ***", "****"),
    ],
)
def test_a_title_in_a_rule_is_no_part_of_a_drawing(above, below):
    rows = ["#####", "#S..#", "#.#E#", "#####"]
    assert read_text("\n".join([above, *rows, below]), "maze.txt").level.maze == drawn(*rows)


@pytest.mark.parametrize("wall", ["*****\nS  E\n*****", "*****\n*S E*\n*****"])
def test_a_wall_of_stars_under_such_a_title_is_still_a_wall(wall):
    assert read_text(f"--- Maze ---\n{wall}", "maze.txt").level.maze.rows == 3
