"""`ratmaze test`, on students' programs with and without the typical bugs."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ratmaze.cli import discovery, main, trials
from ratmaze.cli.maze_input import read_maze
from ratmaze.coursework.testing.cases import edge_cases
from ratmaze.files.readers import Choices
from ratmaze.files.writers.level_text import format_level
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level

PROGRAMS = Path(__file__).parent / "programs"
PYTHON = [sys.executable, "-S"]
STACK = [*PYTHON, str(PROGRAMS / "stack.py")]


@pytest.fixture
def testing(capsys, monkeypatch):
    monkeypatch.setattr(trials, "SHRINKING_TIME", 300)  # so that no result depends on the machine's speed

    def testing(command, *words):
        status = main(["test", "--json", "--count", "3", *words, "--", *command])
        facts = json.loads(capsys.readouterr().out)
        assert status == {True: 0, False: 1, None: 2}[facts["passed"]]
        return facts

    return testing


def size(facts):
    return len(facts["maze"]) * len(facts["maze"][0])


@pytest.mark.parametrize("form", ["status-1", "letters", "column-first", "popped", "drawn", "gbk"])
def test_a_correct_program_passes_in_any_form(testing, form):
    assert testing([*STACK, form], "--exact").get("reason") is None
    assert not Path("failing-maze.txt").exists()


@pytest.mark.parametrize(
    ("bug", "reason", "cells"),
    [
        ("wraps", "there is one", 9),
        ("never-L", "there is one", 15),
        ("never-U letters", "there is one", 15),
        ("dead-ends", "jump", 9),
        ("swapped-size prompts", "mixed up", 4),
        ("swapped-exit", "there is one", 3),
        ("needs-route", "status 1. This maze has no route", 3),
        ("origin-varies", "counts in two ways", 3),
    ],
)
def test_each_typical_bug_is_caught_on_a_small_maze(testing, bug, reason, cells):
    facts = testing([*STACK, *bug.split()])
    assert reason in facts["reason"] and size(facts) <= cells


def test_a_missing_mark_is_caught_even_with_no_time_to_shrink(testing, monkeypatch):
    monkeypatch.setattr(trials, "SHRINKING_TIME", 0)
    facts = testing([*STACK, "no-mark"], "--timeout", "1")
    assert "still running after 1 s" in facts["reason"] and size(facts) <= 25


def test_more_than_a_legal_route_can_be_asked_for(testing):
    assert "not a shortest" in testing(STACK, "--shortest")["reason"]
    facts = testing(STACK, "--exact", "--order", "DRLU")
    assert size(facts) == 6 and "route is (0,0) (1,0) (1,1) (1,2)" in facts["reason"]


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_a_program_in_cpp(testing):
    subprocess.run(["g++", PROGRAMS / "queue.cpp", "-o", "right"], check=True)
    assert testing(["./right"], "--exact", "--shortest", "--solver", "bfs").get("reason") is None
    subprocess.run(["g++", PROGRAMS / "queue.cpp", "-o", "wrong", "-DFORGET_NO_ROUTE"], check=True)
    facts = testing(["./wrong"])
    assert "no route" in facts["reason"] and "out_of_range" in facts["errors"] and size(facts) == 3


@pytest.mark.parametrize(
    ("words", "start"),
    [
        ([], "5 5\n0 0 1 1 1\n"),
        (["--bare", "--wall", "0"], "1 1 0 0 0\n"),
        (["--ringed"], "7 7\n1 1 1 1 1 1 1\n1 0 0 1 1 1 1\n"),
        (["--input", "size / maze; wall=# marks=AB"], "5\nA.###\n"),
    ],
)
@pytest.mark.parametrize("file", ["{}", "--in={file}"])
def test_a_program_whose_answers_never_follow_the_maze_is_not_blamed(
    testing, monkeypatch, words, start, file
):
    monkeypatch.setattr(discovery, "FEWEST_TRIES", 0)
    monkeypatch.setattr(discovery, "SEARCHING_TIME", 0)
    code = "import sys; print('No path'); sys.exit(open(sys.argv[1].removeprefix('--in=')).read())"
    facts = testing([*PYTHON, "-c", code, file], *words)
    assert facts["passed"] is None and "does not seem to read the maze" in facts["reason"]
    assert facts["errors"].split() == facts["input"].split() and facts["input"].startswith(start)
    assert not Path("failing-maze.txt").exists()


def test_a_failure_is_shown_and_saved_beside_what_is_there(capsys):
    Path("failing-maze.txt").write_text("mine")
    assert main(["test", "--solver", "bfs", "--order", "NESW", "--", *STACK, "needs-route", "clears"]) == 1
    shown = capsys.readouterr().out
    assert all(part in shown for part in ("  1 3\n  0 1 0\n", r"\x1b[2J", "IndexError", "status 1"))
    opening = ["ratmaze", "failing-maze 2.txt", "--solver", "bfs", "--order", "URDL", "--paused"]
    assert shlex.split(shown.splitlines()[-1]) == opening
    assert Path("failing-maze.txt").read_text() == "mine"
    assert read_maze("failing-maze 2.txt", Choices()).level.maze == Maze.of([[0, 1, 0]])


def test_every_edge_case_opens_as_it_was_saved():
    for maze in edge_cases():
        Path("maze.txt").write_text(format_level(Level(maze)))
        assert read_maze("maze.txt", Choices()).level.maze == maze


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("-- ./absent", "cannot start"),
        ("--", "Give either"),
        ("--source absent.c", "no such file"),
        ("--input rows -- x", "must have “maze”"),
        ("--input maze;file=../x -- x", "not a setting"),
        ("--input maze;size=1x1 -- x", "3 to 40"),
        ("--input maze --bare -- x", "leave out"),
        ("--start 1,1 -- x", "go together"),
        ("--timeout nan -- x", "--timeout"),
        ("--count 99999 -- x", "at most"),
        ("--seed x -- x", "--seed"),
        ("--exact --shortest -- x", "--solver bfs"),
    ],
)
def test_what_cannot_be_tried_has_status_2(capsys, words, cause):
    assert main(["test", *words.split()]) == 2
    assert cause in capsys.readouterr().err
