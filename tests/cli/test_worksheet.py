import errno
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from ratmaze.coursework.worksheets.class_set import Assignment, choose_mazes, parse_backtracks
from ratmaze.coursework.worksheets.instructions import DETAILS, filled_rows, row_count
from ratmaze.files.readers import Choices, read_text
from ratmaze.files.worksheet_folder import class_files, write_all
from ratmaze.i18n import Problem
from ratmaze.jobs import finish
from ratmaze.maze.directions import CLOCKWISE, parse_order
from ratmaze.maze.grid import Maze
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from tests.cli.test_command_line import ratmaze

POCKET = Maze.of([[0, 0, 1], [0, 1, 1], [0, 0, 0]])


def pages(path):
    """pypdf puts a NUL before each letter of this font."""
    return [page.extract_text().replace("\0", "") for page in PdfReader(path).pages]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_a_class_of_forty_is_different_alike_and_answered_by_its_key():
    words = ["--count", 40, "--size", "9x9", "--backtracks", "6-10", "--seed", 1, "--no-route", 4]
    assert ratmaze("worksheet", "-o", "class", *words, "--order", "DRUL").returncode == 0
    texts = [Path(f"class/{number:02}.txt").read_text() for number in range(1, 41)]
    levels = [read_text(text, "maze", Choices()).level for text in texts]
    assert levels[6].header == {"title": "Maze 07", "solver": "stack", "directions": "DRUL"}
    assert len({level.maze for level in levels}) == 40
    traces = [finish(Trace(level.maze, order=parse_order("DRUL")).complete()) for level in levels]
    assert all(6 <= trace.tally.backtracks <= 10 for trace in traces)
    steps = [trace.steps for trace in traces if trace.route_length]
    assert len(steps) == 36
    assert max(steps) - min(steps) <= 8
    sheets, keys = pages("class/worksheet.pdf"), pages("class/key.pdf")
    assert len({re.sub(r"Maze \d+", "", sheet) for sheet in sheets}) == 1  # so no words hint at an answer
    assert max(map(int, re.findall(r"\d+", sheets[0]))) >= max(steps)
    for trace, key in zip(traces, keys, strict=True):
        route = "".join("({},{})".format(*trace.maze.cell(cell)) for cell in trace.route.tolist())
        assert (route or "Noroute.") in "".join(key.split())
        assert re.search(rf"Pushes\s*{trace.tally.pushes}\s*Backtracks\s*{trace.tally.backtracks}\s", key)


def test_the_seed_alone_settles_the_mazes():
    def mazes(seed):
        return [trace.maze for trace in finish(choose_mazes(Assignment(4, (7, 9), seed=seed)))]

    assert mazes(1) == mazes(1) != mazes(2)


@pytest.mark.parametrize("name", SOLVERS)
def test_every_solver_has_its_rule_and_a_page_for_each_maze(name):
    traces = finish(choose_mazes(Assignment(2, (5, 7), solver=SOLVERS[name])))
    write_all(Path("class"), finish(class_files(traces, 0, "Letter", 1)))
    assert name in DETAILS
    assert len(pages("class/worksheet.pdf")) == len(pages("class/key.pdf")) == 2
    assert all(len(finish(filled_rows(trace, 1))) == row_count(trace) for trace in traces)


@pytest.mark.parametrize("size", [(30, 5), (5, 30)])
def test_an_oblong_maze_keeps_to_one_page(size):
    write_all(Path("class"), finish(class_files(finish(choose_mazes(Assignment(1, size))), 0, "A4", 1)))
    assert len(pages("class/worksheet.pdf")) == 1


def test_mazes_without_a_route_take_as_long_as_the_rest_if_no_range_is_given():
    traces = finish(choose_mazes(Assignment(6, (9, 9), no_route=3, order=CLOCKWISE)))
    steps = [trace.steps for trace in traces]
    assert max(steps) - min(steps) <= 6


@pytest.mark.parametrize(
    ("name", "first_rows"),
    [
        ("stack", [["push", "(0,1)", "2"], ["pop", "(0,1)", "1"], ["push", "(1,0)", "2"]]),
        ("bfs", [["(0,0)", "(0,1) (1,0)"], ["(0,1)", ""], ["(1,0)", "(2,0)"]]),
        ("astar", [["(0,0)", "(1,0)f=4 (0,1)f=4"], ["(0,1)", ""], ["(1,0)", "(2,0)f=4"]]),
    ],
)
def test_the_keys_table(name, first_rows):
    trace = finish(Trace(POCKET, SOLVERS[name]).complete())
    assert finish(filled_rows(trace, 0))[:3] == first_rows


def test_chinese_on_letter_with_eight_moves():
    words = ["--count", 1, "--solver", "bfs", "--moves", 8, "--paper", "letter", "--seed", 1]
    ratmaze("worksheet", "-o", "班", *words, "--language", "zh")
    page = PdfReader("班/worksheet.pdf").pages[0]
    assert (page.mediabox.width, page.mediabox.height) == (612, 792)
    assert all(word in pages("班/worksheet.pdf")[0] for word in ("姓名", "依次入队", "↘"))
    assert "directions: E,SE,S,SW,W,NW,N,NE" in Path("班/01.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--size 4x4 --backtracks 30-40", "No 4x4 mazes with 30-40 backtracks"),
        ("--size 3x3", "no more 3x3 mazes"),
        ("--size 99x9", "at most 41 cells"),
        ("--backtracks 10-6", "least-most"),
        ("--count 2 --no-route 3", "more mazes are to have no route"),
        ("--solver left-hand --no-route 1", "cannot tell that there is no route"),
        ("--solver left-hand --moves 8", "no diagonal moves"),
    ],
)
def test_what_cannot_be_done_is_said_and_nothing_is_written(words, cause):
    done = ratmaze("worksheet", "-o", "class", "--seed", 1, *words.split())
    assert (done.returncode, Path("class").exists()) == (2, False)
    assert cause in done.stderr


@pytest.mark.parametrize("typed", ["6-10", "６－１０", " 6 ~ 10", "6–10", "6..10"])
def test_a_range_as_people_type_it(typed):
    assert parse_backtracks(typed) == range(6, 11)


def test_nothing_is_replaced_unasked_and_other_files_are_left():
    before = {"key.pdf": b"mine", "07.txt": b"0 0"}
    write_all(Path("class"), before)
    words = "worksheet", "-o", "class", "--count", 2, "--seed", 1
    assert "--force" in ratmaze(*words).stderr
    assert contents("class") == before
    assert "07.txt" in ratmaze(*words, "--force").stderr
    assert set(contents("class")) == {"01.txt", "02.txt", "07.txt", "key.pdf", "worksheet.pdf"}
    assert len(pages("class/key.pdf")) == 2


@pytest.mark.parametrize("failing", range(5))
def test_a_failure_part_way_puts_back_the_old_class(monkeypatch, failing):
    before = {"01.txt": b"old", "key.pdf": b"old key"}
    write_all(Path("class"), before)
    rename, turns = Path.rename, iter(range(99))

    def rename_or_fail(source, target):
        if next(turns) == failing:
            raise PermissionError(errno.EACCES, "")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", rename_or_fail)
    with pytest.raises(Problem, match="open in another program"):
        write_all(Path("class"), dict.fromkeys(("01.txt", "02.txt", "key.pdf"), b"new"))
    assert contents("class") == before
