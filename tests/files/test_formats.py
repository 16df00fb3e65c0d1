import contextlib
import json
import tracemalloc

import pytest
from hypothesis import given, settings, strategies

from ratmaze.files import disk, library
from ratmaze.files.readers import Choices, UnclearFile, read_text
from ratmaze.files.writers.level_text import format_level
from ratmaze.i18n import Problem
from ratmaze.maze.grid import Cell
from ratmaze.maze.level import Level
from tests.mazes import drawn, mazes

PLAIN = "0 0 1 0\n1 0 1 0\n0 0 0 0\n"
MAZE = drawn("..#.", "#.#.", "....")
RING = drawn("#####", "#S..#", "#.#.#", "#..E#", "#####")


def read(data, **choices):
    text = disk.decode(data, "maze.txt") if isinstance(data, bytes) else data
    return read_text(text, "maze.txt", Choices(**choices))


RESAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "gbk title": lambda text: ("老鼠走迷宫\n" + text).encode("gbk", "ignore"),
    "windows-1252 title": lambda text: ("Labyrinthe préféré\n" + text).encode("cp1252", "ignore"),
    "no final newline": str.rstrip,
    "tabs": lambda text: text.replace(" ", "\t"),
    "semicolons": lambda text: text.replace(" ", ";"),
    "trailing commas": lambda text: text.replace(" ", ",").replace("\n", ",\n"),
    "full-width commas": lambda text: text.replace(" ", "，"),
    "full-width spaces": lambda text: text.replace(" ", "\u3000"),
    "packed": lambda text: text.replace(" ", ""),
    "indented": lambda text: "".join("   " + line for line in text.splitlines(True)),
    "blank lines around": lambda text: f"\n\n{text}\n \n",
    "blank lines between": lambda text: text.replace("\n", "\n\n"),
    "slash comments": lambda text: "// 1 is a wall\n" + text.replace("\n", " // row\n", 1),
    "hash comments": lambda text: "# my maze\n" + text.replace("\n", "  # first row\n# 1 is a wall\n", 1),
    "exponents": lambda text: text.replace("0", "0.00E+00").replace("1", "1e+00"),
    "markdown fence": lambda text: f"```text\n{text}```\n",
    "lower case": str.lower,
    "c array": lambda text: (
        "int maze[][N] = {\n"
        + "".join(f"  {{{row.replace(' ', ', ')}}},\n" for row in text.splitlines())
        + "};"
    ),
    "python on one line": lambda text: f"maze = {[row.split() for row in text.splitlines()]}",
}


@pytest.mark.parametrize("resave", RESAVINGS.values(), ids=RESAVINGS)
def test_every_plain_shipped_maze_survives_being_saved_another_way(resave):
    for path in library.campaign():
        maze = read(path.read_bytes()).level.maze
        if maze.plain:  # a level with tiles is read strictly
            assert read(resave(format_level(Level(maze)))).level.maze == maze, path.name


@pytest.mark.parametrize(
    ("text", "maze"),
    [
        ("3 4\n" + PLAIN, MAZE),
        ("4 3\n" + PLAIN, MAZE),
        ("3x4\n" + PLAIN, MAZE),
        ("########\n" + PLAIN + "# 0 1 1 0\n", MAZE),
        ("Maze 1\n" + PLAIN + "Good luck\n", MAZE),
        ("int maze[3][4] = {{0,0,1,0},\n{1,0,1,0},\n{0,0,0,0}};", MAZE),
        ("maze: list[list[int]] = [\n[0,0,1,0],\n[1,0,1,0],\n[0,0,0,0],\n]", MAZE),
        ("m = np.array([[0., 0., 1., 0.],\n[1., 0., 1., 0.],\n[0., 0., 0., 0.]])", MAZE),
        ('rows = [\n"..#.",\n"#.#.",\n"....",\n]', MAZE),
        ("0 0 # 0\n# 0 # 0\n0 0 0 0", MAZE),
        ("00*0\n*0*0\n0000", MAZE),
        ("vector<vector<int>> maze{{0,0,1,0},\n{1,0,1,0},\n{0,0,0,0}};", MAZE),
        ("a = [[0,0,1,0],[1,0,1,0],[0,0,0,0]]\nb = [[0,0,0,0],[0,0,0,0]]", MAZE),
        ("[[[0,0,1,0],[1,0,1,0],[0,0,0,0]], [[0,0,0,0],[0,0,0,0]]]", MAZE),
        ("[0 0 1 0; 1 0 1 0; 0 0 0 0]", MAZE),
        ("int m[3][4] = {0,0,1,0,1,0,1,0,0,0,0,0};", MAZE),
        ("int m[50][50] = {\n0,0,1,0,\n1,0,1,0,\n0,0,0,0};", MAZE),
        (json.dumps(MAZE.matrix.tolist(), indent=2), MAZE),
        (repr(MAZE.matrix), MAZE),
        ("int d[4][2]={{0,1},{1,0},{0,-1},{-1,0}};\nint m[3][4]=\n{{0,0,1,0},{1,0,1,0},{0,0,0,0}};", MAZE),
        ("/* my\n0 0 0 0\nmaze */\n" + PLAIN, MAZE),
        ('char m[3][5] = {"0010",\n"1010",\n"0000"};', MAZE),
        ("char[][] m = {{' ',' ','#',' '},{'#',' ','#',' '},{' ',' ',' ',' '}};", MAZE),
        ('maze = """\n    #####\n    S ## \n    ##  E\n    """', drawn("#####", "S.##.", "##..E")),
        ("0,1,2,3\n" + PLAIN, MAZE),
        ("第1关\n-------\n" + PLAIN.replace("1", "1\u200b"), MAZE),
        ("(0, 1)\n(2, 3)\n" + PLAIN, drawn(".S#.", "#.#.", "...E")),
        ("0 0", drawn("..")),
        ("budget: 1\ntargets: 6 7 8\nS..\n.#.\n..E", drawn("S..", ".#.", "..E")),
        ("0\n0", drawn(".", ".")),
        ("0 0\n0 1\n0 0", drawn("..", ".#", "..")),
        ("2 2\n0 1\n0 0", drawn(".#", "..")),
        ("0 1\n2 3\n" + PLAIN, drawn(".S#.", "#.#.", "...E")),
        ("3 4\n0 1\n2 0\n" + PLAIN, drawn(".S#.", "#.#.", "E...")),
        ("1,1,1,1,1,\n1,0,0,0,1,\n1,0,1,0,1,\n1,0,0,0,1,\n1,1,1,1,1,", RING),
        ("#####\n#   #\n# # #\n#   #\n#####", RING),
        ("5\n%%%%%\n%P  %\n% % %\n%  .%\n%%%%%", RING),
        ("11111\n12001\n10101\n10031\n11111", RING),
        ("11111\n1m001\n10101\n100e1\n11111\n\n111\n1me\n111", RING),
        ("1 1 1\n0 0 1\n1 0 1", drawn("###", "S.#", "#E#")),
        ("A ##\n#\n## B", drawn("S.##", "#...", "##.E")),
        ("+--+--+\n|S    |\n+  +  +\n|    G|\n+--+--+", RING),
        (
            "o---o---o\n| S   G |\no   o   o\n|     G |\no---o---o",
            drawn("#####", "#S.E#", "#.#.#", "#...#", "#####"),
        ),
        ('  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0', drawn("#####", "#E.S#", "#####")),
    ],
)
def test_forms_that_need_no_question(text, maze):
    assert read(text).level.maze == maze


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "it is empty"),
        ("// to do\n", "no rows"),
        ("hello there\n", "no rows"),
        ("0", "at least two cells"),
        ("0 0 0\n0 0\n0 0 0", "line 2: the rows are 3 cells wide, but this one is 2"),
        ("0 0\n0 0 0\n0 0 0", "line 1: the rows are 3"),
        ("0 0 0\n0 0 0\n0 0", "line 3: the rows are 3"),
        ("0 0 0\n\n0 0 0\n\n0 0", "line 5: the rows are 3"),
        ("0000\n000\n0000", "line 2: the rows are 4"),
        ("0 0 0\n0 oops 0\n0 0 0", "line 2: “oops”"),
        ("0 oops 0\n0 0 0\n0 0 0", "line 1: “oops”"),
        ("0 0 0\n0 0 0\n0 0 oops", "line 3: “oops”"),
        ("0 0 0\nstray words\n0 0 0", "line 2: “stray”"),
        ("#DIV/0!,0,0\n0,1,0\n0,0,0", "line 1: “#DIV/0!”"),
        ("0,0,0\n0,,0,0\n0,0,0", "line 2: a cell of this row is empty"),
        ("5 4\n" + PLAIN, "line 1: the size is given as 5x4, but the grid is 3x4"),
        ("int m[4][4] = {\n" + PLAIN + "};", "line 1: the size is given as 4x4"),
        (",0,1,2,3\n0,0,0,1,0\n1,1,0,1,0\n2,0,0,0,0\n3,0,0,0,0", "line 1"),
        ("0 01 0\n1 0 1 0\n0 0 0 0", "line 1: the rows are 4"),
        ("00abc\n10100\n00000", "line 1: “abc”"),
        ("m.append([0,0])\nm.append([1,0])\nm.append([1,0])", "no rows"),
        ("size: 5x5\n" + PLAIN, "line 1: the size is given as 5x5"),
        ("行数：4\n列数：4\n" + PLAIN, "line 1: the size is given as 4x4"),
        ("int m[M][N] = {0,0,1,1,0,1,1,0,0};", "one long line"),
        ("maze = {{0,0,1,0},\n{1,0,1,0},\n{0,0,0,0}", "line 1: “maze”"),
        ('maze = """####\n#SE#\n####"""', "line 1: “maze”"),
        ("1 0 0\n0 0 0\n0 0 0", "line 1: the entrance (1, 1) is inside a wall"),
        ("0 0\n1 1", "line 2: the exit (2, 2) is inside a wall"),
        ("0 0\n9 9\n" + PLAIN, "line 1: counted from 0, these ends"),
        ("title: A\nbudget: two\ntargets: 1 2 3\n" + PLAIN, "line 2: the budget"),
        ("budget: 2\ntargets: 9 8 7\n" + PLAIN, "line 2: the targets"),
        ("budget: 2\n" + PLAIN, "line 1: a puzzle needs both"),
        ("0 " * 4097, "at most 4096"),
        ("0 0\n" * 4097, "at most 4096"),
        ("type octile\nheight 9999\nwidth 9999\nmap\n", "at most 4096"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_bad_input_names_the_file_the_line_and_the_cause(text, words):
    with pytest.raises(Problem) as problem:
        read(text)
    assert str(problem.value).startswith("maze.txt")
    assert words in str(problem.value)


@pytest.mark.parametrize(
    ("text", "wall"),
    [
        ("11111\n10001\n10101\n10021\n11111", "1"),
        ("00000\n02110\n01010\n01130\n00000", "0"),
        ("+++++\n+   +\n+ + +\n+   +\n+++++", "+"),
        ("#####\n#S  #\n# # #\n#   #\n#####", "#"),
        ("5 5 2 2\n11111\n10001\n10101\n10001\n11111", "1"),
        ("11111\n10001\n10101\n10001\n11111\n\n2 2\n4 4", "1"),
        ("end = (3, 3)\nstart = (1, 1)\n11111\n10001\n10101\n10001\n11111", "1"),
        ("int sx=1, sy=1;\n11111\n10001\n10101\n10001\n11111", "1"),
        ("wall: 0\n00000\n01110\n01010\n01110\n00000", "0"),
        ("start: 2,2\n11111\n10001\n10101\n10001\n11111", "1"),
        ("1,1,1,1,1\n1,200,0,0,1\n1,0,1,0,1\n1,0,0,201,1\n1,1,1,1,1", "1"),
        ("type octile\nheight 5\nwidth 5\nmap\n@@@@@\n@...@\n@.T.@\n@...@\n@@@@@", None),
    ],
)
def test_an_unclear_file_is_a_question_that_choices_settle(text, wall):
    with pytest.raises(UnclearFile):
        read(text)
    assert read(text, walls=wall, start=Cell(2, 2), exits=(Cell(4, 4),)).level.maze == RING


@pytest.mark.parametrize("header", ["{0} {0}", "{0}"])
@pytest.mark.parametrize("side", [10, 11, 100, 101])
@pytest.mark.parametrize("cell", ["0 ", "0"])
def test_a_size_that_is_all_ones_and_zeros_is_still_a_size(header, side, cell):
    assert read(header.format(side) + f"\n{cell * side}" * side).level.maze.rows == side


def test_two_ends_on_one_line_are_not_a_row_with_markers():
    with pytest.raises(UnclearFile, match="line 1"):
        read("0 0 3 2\n" + PLAIN)


def test_a_header_is_kept_unless_an_edit_could_make_it_untrue():
    level = read("Course: CS\nsize: 3x4\nstart: 1,1\n" + PLAIN, start=Cell(1, 1), exits=(Cell(3, 4),)).level
    assert level.header == {"Course": "CS"}


def test_choices_override_a_clear_file():
    assert read(PLAIN, walls="0", start=Cell(1, 3), exits=(Cell(2, 3),)).level.maze == drawn(
        "##S#", ".#E#", "####"
    )


def test_of_several_exits_the_nearest_is_taken():
    assert read(PLAIN, exits=(Cell(1, 4), Cell(3, 1))).level.maze.ends[1] == (3, 1)


def test_only_an_unusual_reading_is_remarked_on():
    assert read(PLAIN).note == read("title: Mine\nS 0\nE 0").note == ""
    assert "line 1 is the size" in read("3 4\n" + PLAIN).note
    assert "walls are “#”; from (2, 2) to (2, 3), the inner corners" in read("####\n#..#\n####").note


def test_a_level_with_default_ends_and_no_title_is_the_bare_matrix():
    assert format_level(Level(MAZE)) == PLAIN


@settings(max_examples=400)
@given(mazes(), strategies.text(max_size=30) | strategies.text("01 #/*=:[]{},;\"'迷a\n", max_size=12))
def test_save_then_load_gives_the_same_level(maze, title):
    level = Level(maze).with_header(title=title, note=title[::-1])
    assert read(format_level(level).encode()).level == level


@settings(max_examples=600)
@given(
    strategies.text(max_size=40)
    | strategies.text("0001123 ,\n\n#SEGx+-|o[]=/:", max_size=60)
    | strategies.binary()
)
def test_any_text_gives_a_maze_or_a_clear_error(data):
    with contextlib.suppress(Problem):
        maze = read(data).level.maze
        assert maze.start != maze.exit
        assert maze.tiles[maze.start] == maze.tiles[maze.exit] == 0


@pytest.mark.parametrize(
    "text",
    [
        "list[3] = maze",
        "[[0,1],[1,0]]",
        "/* a",
        "# 0 = wall",
        "start (1,2)",
        "size: 9x9",
        "#N/A",
        "ａ" * 200_000,
    ],
    ids=lambda text: text[:20],
)
def test_any_title_or_note_comes_back(text):
    level = Level(MAZE, {"title": text, "title-zh": text, "note": text})
    assert read(format_level(level)).level == level


@pytest.mark.parametrize(
    ("piece", "head", "tail"),
    [("ab\f", "", ""), ("ab ", "title: ", "\n0 0"), ("[],", "[", "[]]")],
    ids=["lines", "title", "json"],
)
def test_millions_of_small_things_are_refused_before_they_fill_the_memory(piece, head, tail):
    text = head + piece * 3_100_000 + tail
    tracemalloc.start()
    try:
        with pytest.raises(Problem):
            read(text)
        assert tracemalloc.get_traced_memory()[1] < 8 * len(text)
    finally:
        tracemalloc.stop()


def test_a_short_json_row_with_both_markers_is_no_line_of_numbers():
    assert read("[[3, 0, 2, 0], [0, 0, 0, 0]]").level.maze.ends == ((1, 3), (1, 1))


def test_a_tab_and_spaces_are_not_taken_for_the_same_indent():
    with pytest.raises(Problem, match="unclear what"):
        read_text("\t#####\n    #S E#\n\t#####\n", "maze.txt")
