"""`ratmaze test`, on the many ways in which programs take a maze and give their answer."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from ratmaze.cli import building, discovery, main
from ratmaze.coursework.testing.arrays import find_arrays, without_comments
from ratmaze.coursework.testing.forms import parse_template
from ratmaze.coursework.testing.guesses import likely_forms

PROGRAMS = Path(__file__).parent / "programs"
SEARCH = """
import sys
WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
def search(maze, wall, start=(0, 0), goal=None):
    queue, seen = [[start]], {start}
    while queue:
        route = queue.pop(0)
        if route[-1] == (goal or (len(maze) - 1, len(maze[0]) - 1)):
            return route
        for down, right in WAYS:
            row, col = route[-1][0] + down, route[-1][1] + right
            if 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] != wall:
                if (row, col) not in seen:
                    seen.add((row, col))
                    queue.append(route + [(row, col)])
def find(maze, mark):
    return next((row, line.index(mark)) for row, line in enumerate(maze) if mark in line)
def numbers(prompt=""):
    return tuple(map(int, input(prompt).split()))
"""
SIZED = "rows, cols = numbers(); route = search([numbers() for _ in range(rows)], 1)\n"
SHOW = "\nprint(route or 'The rat is stuck :(')\n"
NEVER_UP, DEPTH_FIRST = (", (-1, 0)]", "]"), ("pop(0)", "pop()")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has it")


@pytest.fixture
def judged(capsys):
    def judged(*words):
        status = main(["test", "--json", "--count", "5", "--timeout", "10", *words])
        facts = json.loads(capsys.readouterr().out)
        assert status == {True: 0, False: 1, None: 2}[facts["passed"]]
        return facts

    return judged


def python(code, change=("", "")):
    Path("maze.py").write_text((SEARCH + code).replace(*change), "utf-8")
    return ["--", sys.executable, "-S", "maze.py"]


@pytest.mark.parametrize(
    ("template", "code"),
    [
        ("maze; size=5x5", "route = search([numbers() for _ in range(5)], 1)"),
        ("maze; wall=0 open=1", "route = search([line.split() for line in sys.stdin], '0')"),
        ("size / maze; gap=none", "route = search([input() for _ in range(int(input()))], '1')"),
        (
            "rows cols / start / exit / maze",
            "(n, m), a, b = numbers(), numbers('Enter the start: '), numbers()\n"
            "route = search([numbers() for _ in range(n)], 1, a, b)",
        ),
        (
            "cols rows / maze; wall=# open=. gap=none",
            "w, h = numbers(); route = search([input() for _ in range(h)], '#')",
        ),
        (
            "maze; wall=# open=space marks=AB gap=none file=argument",
            "maze = open(sys.argv[1]).read().splitlines(); assert '.' not in str(maze)\n"
            "route = search(maze, '#', find(maze, 'A'), find(maze, 'B'))",
        ),
        (
            "maze; gap=comma file=map.csv",
            "route = search([row.strip().split(',') for row in open('map.csv')], '1')",
        ),
    ],
)
def test_the_form_is_found_by_trying(judged, template, code):
    Path("map.csv").write_text("mine")
    facts = judged(*python(code + SHOW))
    assert (facts["passed"], facts["form"]) == (True, f'--input "{template}"')
    assert "there is one" in judged("--input", template, *python(code + SHOW, NEVER_UP))["reason"]
    assert Path("map.csv").read_text() == "mine"


def test_marks_that_are_left_from_the_last_test_case_are_caught(judged):
    code = f"old = set()\nt = int(input())\nfor _ in range(t):\n    {SIZED}    {SHOW.strip()}"
    assert judged(*python(code))["form"] == '--input "1 / rows cols / maze"'
    assert (
        "second time"
        in judged(*python(code, ("[[start]], {start}", "[[start]], old; old.add(start)")))["reason"]
    )


def test_a_search_may_be_shown_beside_a_shorter_one(judged):
    code = SIZED.replace("route = search([", "maze = ([").replace("], 1)", "])")
    code += "best = search(maze, 1); exec(SOURCE.replace('pop' + '(0)', 'pop()')); route = search(maze, 1)\n"
    code += "print(f'{route}\\nShortest length: {len(best)}' if best else 'No path')"
    assert judged("--count", "60", *python(f"SOURCE = {SEARCH!r}\n{code}"))["passed"] is None


@pytest.mark.parametrize(
    "answer", ["'■ ' * (9 if route else 7)", "'Found\\n' + 'a b\\n' * 9 if route else 'No'"]
)
def test_an_unread_drawing_is_not_taken_for_yes(judged, answer):
    assert judged("--input", "rows cols / maze", *python(f"{SIZED}print({answer})"))["passed"] is None


def test_a_drawing_may_begin_on_the_line_of_several_prompts(judged):
    code = SIZED.replace("[numbers()", "maze := [numbers('Row: ')") + (
        "for y, row in enumerate(maze if route else []):\n"
        "    print(*('*' if (y, x) in route else '.#'[cell] for x, cell in enumerate(row)))\n"
        "print('Done' if route else 'No path')"
    )
    assert judged("--input", "rows cols / maze", *python(code))["passed"]


def test_every_form_that_is_tried_can_be_stated():
    assert all(parse_template(form.template) == form for _, form in likely_forms(""))


@pytest.mark.parametrize(
    ("answer", "kind", "bug"),
    [
        ("len(route) if route else -1", "length", DEPTH_FIRST),
        ("f'最少 {len(route) - 1} 步' if route else '到不了'", "length", DEPTH_FIRST),
        ("'Y' if route else 'N'", "yes-or-no", NEVER_UP),
        ("f'Shortest: {route}' if route else ''", "route", DEPTH_FIRST),
    ],
)
def test_a_program_is_held_to_what_it_prints(judged, answer, kind, bug):
    code = f"{SIZED}print({answer})"
    facts = judged(*python(code))
    assert (facts["passed"], facts["judged"]) == (True, kind)
    assert judged("--count", "60", *python(code, bug))["passed"] is False


@pytest.mark.parametrize(
    "ending",
    [
        "input('Press Enter')",
        "sys.exit(len(route or '') + 3)",
        "import time; time.sleep(99)",
        pytest.param("import msvcrt; msvcrt.getch()", marks=windows_only),
        pytest.param("import os; os.system('pause')", marks=windows_only),
    ],
)
def test_how_a_right_program_ends_is_no_fault(judged, ending):
    assert judged(
        "--input", "rows cols / maze", "--count", "0", "--timeout", "2", *python(SIZED + SHOW + ending)
    )["passed"]


@pytest.mark.parametrize(
    ("code", "change", "advice"),
    [
        (SIZED, ("(-1, 0)]", "(-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]"), "--moves 8"),
        (SIZED, ("route = search(", "assert max(rows, cols) < 9; route = search("), "longer than 8"),
        (
            "route = search([row.split() for row in sys.stdin], '1')",
            ("len(maze[0])", "len(maze)"),
            "size=square",
        ),
        (
            "maze = sys.stdin.read().split(); route = search(maze, '#', find(maze, 'S'), find(maze, 'E'))",
            ("0 <= row < len(maze) and ", "0 <= row <= len(maze) - (len(maze) == 5) and "),
            "ring=yes",
        ),
    ],
)
def test_a_program_that_is_right_for_another_assignment_is_not_failed(judged, code, change, advice):
    facts = judged("--count", "15", *python(code + SHOW, change))
    assert facts["passed"] is None and advice in facts["reason"]


@pytest.mark.parametrize(
    ("name", "compiler", "encoding", "ends", "bug"),
    [
        ("textbook.c", "gcc", "gbk", "--start 4,1 --exit 1,5", ("go(x + 1, y", "go(x - 1, y")),
        ("drawn.cpp", "g++", "utf-8-sig", "--start 1,0 --exit 4,6", ("go(x - 1, y", "go(x + 1, y")),
        ("Rat.java", "javac", "utf-8", "--start 0,0 --exit 4,2", ("go(x, y - 1", "go(x, y + 1")),
    ],
)
def test_mazes_are_put_into_a_copy_of_the_source(judged, name, compiler, encoding, ends, bug):
    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    source, path = (PROGRAMS / name).read_text("utf-8"), Path("张三", "迷宫 1").with_suffix(Path(name).suffix)
    path.parent.mkdir()
    path.write_text(source, encoding)
    facts = judged("--source", str(path))
    assert (facts["passed"], facts["form"]) == (True, f"--origin 0 {ends}")
    assert path.read_text(encoding) == source and list(path.parent.iterdir()) == [path]
    path.write_text(source.replace(*bug), encoding)
    assert "there is one" in judged("--source", str(path))["reason"]


def test_ends_that_cannot_be_told_can_be_given(judged, monkeypatch):
    monkeypatch.setattr(discovery, "FEWEST_TRIES", 0)
    monkeypatch.setattr(discovery, "SEARCHING_TIME", 1)
    python(
        "maze = ['.#..', '....', '#.#.', '....']\n"
        "route = search(maze, '#', divmod(1 << 3 | 1, 4), divmod(3, 4))" + SHOW,
        ("(0, 0)", "None"),
    )
    assert "--start" in judged("--source", "maze.py")["reason"]
    assert judged("--source", "maze.py", "--origin", "0", "--start", "2,1", "--exit", "0,3")["passed"]


@pytest.mark.parametrize(
    ("source", "size"),
    [
        ("int a[3][4] = {0,1,0,0, 0,0,0,1, 1,1,0,0};", (3, 4)),
        ("int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}}; /* {{0,1,0},{0,1,0},{0,0,0}} */", None),
        ("bool a[3][3] = {{true,false,true},{true,true,true},{false,false,true}};", (3, 3)),
        ("char a[][3] = {{'S','#','.'},{'.','.','.'},{'#','#','E'}};", (3, 3)),
        ('text = """\n  S.#.\n  #...\n  ##.E\n"""', (3, 4)),
        ('char *names[] = {"east", "west", "left"};', None),
    ],
)
def test_the_maze_is_found_among_the_other_arrays(source, size):
    assert [array.size for array in find_arrays(without_comments(source, False))] == [size] * bool(size)


def test_a_missing_compiler_is_named(capsys, monkeypatch):
    monkeypatch.setitem(building.COMPILERS, "C", ("no-such-cc",))
    assert main(["test", "--source", str(PROGRAMS / "textbook.c")]) == 2
    assert "no-such-cc, which is not on the PATH" in capsys.readouterr().err


def test_an_echo_of_the_maze_is_not_taken_for_its_route(judged):
    facts = judged("--input", "maze; wall=0 open=1 size=5x5", *python("print(sys.stdin.read())"))
    assert facts["passed"] is None and "does not seem to read" in facts["reason"]


@pytest.mark.parametrize(
    ("change", "passed"),
    [
        (("seen.add((row, col))", "seen.update([(row, col), (row + 10, col - 10)])"), None),
        (("    queue, seen =", "    assert len(maze) < 11; queue, seen ="), True),
    ],
)
def test_a_failure_on_a_large_maze_is_shown_unless_the_program_has_no_room_for_one(judged, change, passed):
    facts = judged(*python(SIZED + SHOW, change))
    assert (facts["passed"], "up to 9x9" in facts.get("reason", "")) == (passed, not passed)


COUNTING = ("            return route", "            global visited; visited = len(seen); return route")


def test_a_count_of_visited_cells_is_not_held_to_be_a_length(judged):
    program = python(SIZED + "print(f'Done. Cells visited: {visited}' if route else 'Stuck')", COUNTING)
    assert judged(*program)["passed"] is None
    program = python(SIZED + SHOW + "if route: print('Queue length:', visited)", COUNTING)
    assert judged(*program)["passed"] is True


@pytest.mark.parametrize("words", ["Length:", "Path length =", "路径长度为"])
def test_a_stated_length_must_be_the_routes(judged, words):
    program = python(SIZED + SHOW + f"if route: print('{words}', visited)", COUNTING)
    assert "gives the length as" in judged(*program)["reason"]
