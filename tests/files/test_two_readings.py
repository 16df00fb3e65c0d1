"""Files that say more than their grid, or that can be read in two ways."""

import json
import random

import pytest

from ratmaze.files.document import open_document
from ratmaze.files.readers import Choices, UnclearFile, read_text
from ratmaze.files.readers.faults import ChoiceKind
from ratmaze.files.store import Store
from ratmaze.files.writers.level_text import format_level
from ratmaze.i18n import Problem
from ratmaze.maze.grid import Cell
from ratmaze.maze.level import Level
from tests.cli.test_command_line import ratmaze
from tests.mazes import drawn

PLAIN = "0 0 1 0\n1 0 1 0\n0 0 0 0\n"
ARRAY = "[[0,0,1,0],[1,0,1,0],[0,0,0,0]]"
MAZE = drawn("..#.", "#.#.", "....")
ZERO_BORDER = "0 0 0 0 0\n0 S 1 1 0\n0 0 0 1 0\n0 E 1 1 0\n0 0 0 0 0\n"
RING = "#####\n#   #\n#####\n"


def read(text, walls=None, start=None, exit=None):
    return read_text(text, "maze.txt", Choices(walls, start and Cell(*start), (Cell(*exit),) if exit else ()))


def question(text, **choices):
    with pytest.raises(UnclearFile) as unclear:
        read(text, **choices)
    return unclear.value


@pytest.mark.parametrize(
    "text",
    [
        "# start (0,3) end (2,0)\n" + PLAIN,
        "# from (1,4) to (3,1)\n" + PLAIN,
        "# 从(1,4)走到(3,1)\n" + PLAIN,
        "# start at top right, exit at bottom left\n" + PLAIN,
        "// we begin in the lower-right corner\n" + PLAIN,
        "# 出口在左上角\n" + PLAIN,
        f'{{"maze": {ARRAY}, "from": [0, 3], "to": [2, 0]}}',
        "// the entrance is at row 0, column 3\n" + PLAIN,
        PLAIN + "/*\n 起点为(0，3)\n*/",
        PLAIN.replace("\n", "  # exit: 2,0\n", 1),
        f"maze = {ARRAY}\nsource = (0, 3)\ndestination = (2, 0)",
        f"start = (0, 3); maze = {ARRAY}",
        f"maze = {ARRAY}; start_row = 0",
        f"maze = {ARRAY}\nprint(solve(maze, (0, 3), (2, 0)))",
        f"Point startPos = new Point(0, 3);\nint[][] maze = {ARRAY};",
        f'{{"start": [0, 3], "maze": {ARRAY}}}',
        json.dumps({"maze": json.loads(ARRAY), "goal": {"x": 0, "y": 2}}, indent=2),
    ],
)
def test_ends_named_anywhere_are_asked_for(text):
    assert question(text).settled_by is ChoiceKind.ENDS
    assert read(text, start=(1, 4), exit=(3, 1)).level.maze == drawn("..#S", "#.#.", "E...")


@pytest.mark.parametrize(
    "words",
    [
        "# 0 = wall, 1 = path",
        "// 1 is open",
        "/* 0: wall */",
        "# 1表示通路",
        "#define WALL 0",
        "# 0s are walls",
        "// walls are zeros",
        "# ones are the path",
        "# walls are marked with 0.",
    ],
)
@pytest.mark.parametrize("grid", ["1 1 0\n0 1 1", "m = [[1,1,0],[0,1,1]]"])
def test_a_stated_wall_is_asked_for(words, grid):
    assert question(f"{words}\n{grid}").settled_by is ChoiceKind.WALLS
    assert read(f"{words}\n{grid}", walls="0").level.maze == drawn("..#", "#..")


@pytest.mark.parametrize(
    "text",
    [
        "# 1 = wall, 0 = path\n# size: 3x4\n" + PLAIN,
        "# start at the top left and exit at the bottom right\n" + PLAIN,
        "# 从左上角走到右下角，共3行4列\n" + PLAIN,
        "# 3 rows, 4 columns, from top to bottom; walls are ones\n" + PLAIN,
        "// 0表示通路，1表示墙\n" + PLAIN,
        "Level 1: Open country\nSource: 2019-05-01\n" + PLAIN,
        f"ROWS, COLS = 3, 4\nwidth = 800\nheight = 600\nmaze = {ARRAY}\nprint(maze, end='')",
        f"const int ROWS = 50, COLS = 50;\nmaze = {ARRAY}",
        f'{{"name": "a [b", "tags": ["easy", "small"], "rows": 3, "cols": 4, "maze": {ARRAY}}}',
        '{"moves": [[0, 1], [0, -1]], "data": {"rows": ["..#.", "#.#.", "...."]}}',
        f"# Maze 1\n{PLAIN}# Maze 2\n# size: 6x4\n{PLAIN}{PLAIN}",
        f"第一关\n{PLAIN}\n第二关\n{PLAIN}",
        f"{PLAIN}-------\n{PLAIN}",
    ],
)
def test_words_that_agree_raise_no_question(text):
    assert read(text).level.maze == MAZE


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# size: 6x4\n" + PLAIN, "line 1: the size is given as 6x4"),
        ("# 4 rows, 4 columns\n" + PLAIN, "line 1: the size is given as 4x4"),
        ("# 共4行4列\n" + PLAIN, "line 1: the size is given as 4x4"),
        ("// this is a 4 by 4 maze\n" + PLAIN, "line 1: the size is given as 4x4"),
        ("// 4x4 maze\n" + PLAIN, "line 1: the size is given as 4x4"),
        (f"rows = 4\ncols = 4\nmaze = {ARRAY}", "line 1: the size is given as 4x4"),
        (f'{{"width": 4, "height": 4, "maze": {ARRAY}}}', "maze.txt: the size is given as 4x4"),
        ("[[0, 0], [0, 0], [0]]", "row 3 of the array has 1 cells"),
        ("12111\n10001\n10001\n10001\n131111", "line 5: these numbers are neither"),
        ("1 2 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 3 1 1", "line 4: the rows are 5"),
        ("#####\n\n## ##\n\n#####", "line 2: every other line is empty"),
        ("S  #  \n\n#  #  \n\n#     E", "line 2: every other line is empty"),
        ("|_  |\n|_ _|", "does not look like a grid"),
        ("9358\n2746", "does not look like a grid"),
    ],
)
def test_what_no_choice_can_mend_suggests_none(text, words):
    with pytest.raises(Problem, match=words) as problem:
        read(text)
    assert not getattr(problem.value, "settled_by", None)


def test_a_question_names_every_choice_that_it_needs():
    text = "# start (0,0), and 0 is a wall\n1 1 0\n0 1 1"
    assert question(text).settled_by == ChoiceKind.WALLS | ChoiceKind.ENDS
    assert question(text, walls="0").settled_by is ChoiceKind.ENDS


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("--@\n@--", "Settle it with --wall SYMBOLS."),
        (f"{PLAIN}\n{PLAIN}", "Settle it with --start R,C, --exit R,C."),
        ("|_  |\n|_ _|", "a wall or floor."),
    ],
)
def test_the_terminal_names_only_the_flags_that_help(text, ending):
    assert ratmaze("solve", "-", given=text).stderr.rstrip().endswith(ending)


def test_a_wall_of_several_characters_can_be_named():
    assert read("0 -1 1\n0 1 0", walls="-1").level.maze == drawn(".#.", "...")


def test_indented_json_is_as_large_as_its_maze():
    maze = read(json.dumps({"maze": [[0] * 128] * 128}, indent=2)).level.maze
    assert (maze.rows, maze.cols) == (128, 128)


@pytest.mark.parametrize(
    "text",
    [
        f"{PLAIN}\n{PLAIN}",
        f"{PLAIN}\n{PLAIN}{PLAIN}",
        f"# easy\n{PLAIN}# hard\n{PLAIN}",
        "2\n" + 2 * ("3 4\n..#.\n#.#.\n....\n0 0 2 3\n"),
    ],
)
def test_mazes_that_may_be_separate_are_never_joined(text):
    assert question(text).settled_by is ChoiceKind.ENDS
    assert read(text, start=(1, 1), exit=(3, 4)).level.maze == MAZE
    assert "outside the 3x4 grid" in str(question(text, start=(1, 1), exit=(6, 4)))


@pytest.mark.parametrize(
    "text",
    [
        f"3 4\n{PLAIN}3 4\n{PLAIN}",
        f"2\n3 4\n{PLAIN}\n3 4\n{PLAIN}0 0\n",
        "2\n" + 2 * ("3 4\n" + PLAIN.replace(" ", "")),
    ],
)
def test_cases_under_their_own_sizes_are_several_mazes(text):
    reading = read(text)
    assert (reading.level.maze, reading.maze_count) == (MAZE, 2)


@pytest.mark.parametrize("text", [f"6 4\n{PLAIN}\n{PLAIN}", f"S{PLAIN[1:]}\n{PLAIN[:-2]}E"])
def test_a_size_or_a_pair_of_markers_shows_that_blocks_are_one_maze(text):
    assert read(text).level.maze == drawn(*["..#.", "#.#.", "...."] * 2)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("#####\n#S  #\n\n#  E#\n#####", ["#####", "#S..#", ".....", "#..E#", "#####"]),
        ("#####\n#S#E#\n\n#####", ["#####", "#S#E#", ".....", "#####"]),
        ("S\n## ##\n\n####\n    E", ["S....", "##.##", ".....", "####.", "....E"]),
        ("S   #\n\n#   E\n", ["S...#", ".....", "#...E"]),
        ("S  #\n\n#  E\n", ["S..#", "....", "#..E"]),
        ("S #  \n\n  # E\n", ["S.#..", ".....", "..#.E"]),
        ("S X\nX E\n", ["S.#", "#.E"]),
        ("S  .  #\n\n#  .  E\n", ["S.#", "#.E"]),
        ("####\n\n####", ["####", "S..E", "####"]),
        ("    \n# ##\n    \n", ["....", "#.##", "...."]),
        ("#####\n#   #\n\n#   #\n#####", ["#####", "#...#", "S...E", "#...#", "#####"]),
        ("+-+-+\n\n+-+-+", ["#####", "S...E", "#####"]),
        ("#####\n\n#   #\n\n#####", ["#####", "#S.E#", "#####"]),
        ("..#\n\n#..", ["..#", "#.."]),
    ],
)
def test_an_empty_line_is_a_row_where_the_floor_is_a_space(text, rows):
    assert read(text).level.maze == drawn(*rows)


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("0 0\n1 2\n0 0 0\n0 0 0\n0 0 0", ChoiceKind.ENDS),
        ("1 1\n2 2\n0 0 0\n0 0 0\n0 0 0", ChoiceKind.ENDS),
        ("0,S,0,0\n0,1,1,0\n0,E,0,0\n0,0,0,0", ChoiceKind.WALLS),
        ("+--+--+\n|     |\n+--+--+", ChoiceKind.ENDS),
        ("# start 1,1\n+--+--+\n       \n+--+--+", ChoiceKind.ENDS),
        (f"{RING}\n{RING}", ChoiceKind.ENDS),
    ],
)
def test_two_readings_are_a_question(text, choice):
    assert question(text).settled_by is choice


@pytest.mark.parametrize("header", [{}, {"title": "Field"}])
def test_our_own_open_level_is_no_question(header):
    level = Level(drawn(".....", ".S#E.", "....."), header)
    assert read(format_level(level)).level == level


def test_an_end_on_a_drawings_line_is_no_matter_of_walls():
    unclear = question("+--+--+\n|     |\n+--+--+", start=(1, 1), exit=(2, 2))
    assert unclear.settled_by is ChoiceKind.ENDS
    assert "the first cell is (2, 2)" in str(unclear)


@pytest.mark.parametrize(
    ("text", "words"),
    [(f"{PLAIN}\n{PLAIN}", "only one block"), (2 * f"3 4\n{PLAIN}", "maze 1 of 2")],
)
def test_an_end_in_the_part_left_out_says_what_was_kept(text, words):
    assert words in str(question(text, start=(1, 1), exit=(6, 4)))


@pytest.mark.parametrize("above", ["", "Name: lab 3\n"])
def test_a_strangers_border_of_zeros_is_a_question(above, tmp_path):
    (tmp_path / "lab.txt").write_text(above + ZERO_BORDER)
    with pytest.raises(UnclearFile, match="0 may be the wall"):
        open_document(tmp_path / "lab.txt")


@pytest.mark.parametrize("above", ["wall: 1\n", "title: Field\n"])
def test_a_header_settles_a_border_of_zeros(above):
    reading = read(above + ZERO_BORDER)
    assert (reading.walls, reading.note) == ("1", "")


@pytest.mark.parametrize("folder", ["levels", "elsewhere"])
def test_a_border_of_zeros_that_we_saved_without_a_wall_line_opens(home, folder):
    path = home / folder / "field.txt"
    path.parent.mkdir(parents=True)
    path.write_text(ZERO_BORDER)
    if folder == "elsewhere":
        Store().note_saved(path)
    document = open_document(path)
    assert document.level.maze == drawn(".....", ".S##.", "...#.", ".E##.", ".....")
    assert document.source  # so Save writes over it
    assert ratmaze("solve", str(path)).returncode == 0


def test_whatever_we_save_in_an_open_border_reads_back():
    rng, wall_lines = random.Random(1), set()
    for _ in range(200):
        cells = [
            rng.choice(".#") if 0 < row < 3 and 0 < col < 4 else "." for row in range(4) for col in range(5)
        ]
        start, exit = rng.sample(range(20), 2)
        cells[start], cells[exit] = "SE"
        level = Level(drawn(*("".join(cells[at : at + 5]) for at in range(0, 20, 5))))
        text = format_level(level)
        assert read(text).level == level
        if text.startswith("wall: 1\n"):
            assert question(text.removeprefix("wall: 1\n")).settled_by is ChoiceKind.WALLS
        wall_lines.add(text.startswith("wall"))
    assert wall_lines == {True, False}


@pytest.mark.parametrize("legend", ["# X is floor, . is wall", "// walls are dots", "path: 'X'"])
def test_any_symbols_may_be_swapped_by_a_legend(legend):
    text = f"{legend}\nSX.\n.X.\n.XE"
    assert question(text).settled_by is ChoiceKind.WALLS
    assert read(text, walls=".").level.maze == drawn("..#", "#.#", "#..")


def test_a_comment_that_is_set_aside_is_noted():
    assert "text on line 1 set aside" in read("# my homework\n" + PLAIN).note


@pytest.mark.parametrize("entry", ['"wall": 0', '"start": {"x": 2, "y": 0}', '"to": [2, 0]'])
def test_a_key_of_json_is_quoted_whole(entry):
    assert f"“{entry}”" in str(question(f'{{"maze": {ARRAY}, {entry}}}'))


def test_an_authors_name_does_not_vouch_for_a_border_of_zeros():
    with pytest.raises(UnclearFile, match="border is all 0"):
        read("Author: Lin\n0 0 0 0 0\n0 S 1 1 0\n0 0 0 1 0\n0 E 1 1 0\n0 0 0 0 0")


@pytest.mark.parametrize(
    ("lines", "is_set_aside"),
    [
        ("budget: 1\ntargets: 3 4 5\nOrder: ULDR\ngoal: exact\n", False),
        ("budget: 1\ntargets: 3 4 5\ngoal: have fun\n", True),
        ("order: ULDR\n", True),
    ],
)
def test_a_twist_that_is_heeded_is_not_said_to_be_set_aside(lines, is_set_aside):
    assert ("set aside" in read(lines + PLAIN).note) == is_set_aside
