import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from ratmaze.cli import main
from tests.mazes import shipped

RATMAZE = [sys.executable, "-m", "ratmaze"]
RINGED = "1,1,1,1,\n1,0,0,1,\n1,1,0,1,\n1,1,1,1,\n"
POCKET = "0 0 0\n0 1 1\n0 0 0\n"


def ratmaze(*words, given="", **variables):
    unseen = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("SDL", "DISPLAY", "WAYLAND"))
    }
    command = [*RATMAZE, *map(str, words)]
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8", env=unseen | variables)


def test_json_is_one_object_and_counts_from_one_whatever_the_origin():
    done = ratmaze("solve", "-", "--json", "--origin", "0", given=RINGED)
    assert json.loads(done.stdout) == {
        **{"solver": "stack", "outcome": "solved", "rows": 4, "cols": 4, "start": [2, 2], "exit": [3, 3]},
        **{"path": [[2, 2], [2, 3], [3, 3]], "pushes": 2, "backtracks": 0, "cost": 2},
    }
    assert "from (1, 1) to (2, 2)" in done.stderr


def test_a_piped_drawing_is_plain_but_marked():
    done = ratmaze("solve", "-", given=POCKET)
    assert done.stdout.startswith("S . .\n* # #\n* * E\n")
    assert done.stdout.endswith("(1,1) (2,1) (3,1) (3,2) (3,3)\n")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_trace_lists_each_push_and_pop():
    lines = ratmaze("solve", "-", "--trace", "--origin", "0", given=POCKET).stdout.splitlines()
    assert [line.split(None, 1)[1] for line in lines[:6]] == [
        *("start (0, 0)", "push (0, 1) R", "push (0, 2) R", "pop  (0, 2)", "pop  (0, 1)", "push (1, 0) D")
    ]


def test_the_status_is_one_for_no_route_and_for_giving_up():
    blocked = ratmaze("solve", "-", "--json", given="0 1\n1 0")
    circling = ratmaze("solve", shipped("the-island"), "--json", "--solver", "left-hand")
    for done, outcome in ((blocked, "no-route"), (circling, "gave-up")):
        assert (done.returncode, json.loads(done.stdout)["outcome"], json.loads(done.stdout)["path"]) == (
            1,
            outcome,
            [],
        )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("solve missing.txt", "missing.txt: there is no such file"),
        ("solve .", "it is a folder"),
        ("solve - --solver magic", "stack recursive left-hand right-hand bfs astar dead-ends"),
        ("solve - --order RRLU", "each direction once"),
        ("solve - --start 2,2", "the entrance (2, 2) is inside a wall. Settle it with --wall"),
        ("solve - --exit 0,1", "the exit (0, 1) is outside the 3x3 grid"),
        ("solve - --start here", "--start takes a row and a column"),
        ("solve - --picture out.bmp", ".png or .gif"),
        ("solve", "FILE"),
        ("slove maze.txt", "solve compare generate"),
        ("generate --size 5000x5", "at most 4096"),
        ("generate --loops 2", "from 0 to 1"),
        ("generate --style fancy", "backtracker kruskal"),
    ],
)
def test_bad_input_is_one_line_and_status_two(words, message):
    done = ratmaze(*words.split(), given=POCKET)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_a_file_that_is_too_large_is_refused_unread():
    with Path("huge.txt").open("wb") as file:
        file.truncate(65 * 2**20)
    assert "larger than 64 MB" in ratmaze("solve", "huge.txt").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a session lack a display")
def test_without_a_display_the_game_points_to_solve():
    done = ratmaze()
    assert done.returncode == 2
    assert "ratmaze solve" in done.stderr


def test_messages_follow_the_systems_language():
    assert "找不到这个文件" in ratmaze("solve", "迷宫.txt", LANGUAGE="zh_CN").stderr
    assert ratmaze("solve", "--help", LANGUAGE="zh_CN").stdout.startswith("用法")


def test_compare_has_a_row_for_each_solver():
    rows = [line.split() for line in ratmaze("compare", shipped("the-long-way-round")).stdout.splitlines()]
    assert rows[2] == ["stack", "21", "0", "21", "20"]
    assert [row[-1] for row in rows if row[0] in ("bfs", "astar")] == ["12", "12"]


def test_generate_prints_or_writes_and_replaces_only_by_force():
    words = ("generate", "--size", "4x7", "--style", "kruskal", "--seed", 7)
    printed = ratmaze(*words).stdout
    assert [len(row.split()) for row in printed.splitlines()] == [7] * 4
    Path("maze.txt").write_text("precious")
    assert ratmaze(*words, "-o", "maze.txt").returncode == 2
    assert Path("maze.txt").read_text() == "precious"
    assert ratmaze(*words, "-o", "maze.txt", "--force").returncode == 0
    assert Path("maze.txt").read_text() == printed


def test_pictures_are_drawn_without_a_display():
    assert ratmaze("solve", "-", "--picture", "out.png", given=POCKET).returncode == 0
    assert ratmaze("solve", "-", "--picture", "out.gif", given=POCKET).returncode == 0
    assert ratmaze("solve", shipped("the-tangle"), "--picture", "long.gif").returncode == 0
    with Image.open("out.png") as still, Image.open("out.gif") as short, Image.open("long.gif") as long:
        assert (0xE0, 0x45, 0x2F) in {colour for _, colour in still.getcolors(10**6)}
        assert (short.format, short.n_frames, long.n_frames) == ("GIF", 9, 150)
    assert Path("long.gif").stat().st_size < 2 * 2**20


def test_a_pipe_that_closes_early_ends_quietly():
    ratmaze("generate", "--size", "301x301", "--seed", 1, "-o", "big.txt")
    command = [*RATMAZE, "solve", "big.txt", "--trace"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as solving:
        solving.stdout.readline()
        solving.stdout.close()
        assert solving.stderr.read() == b""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_maze_can_be_typed_in_and_a_wrong_row_loses_nothing():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"huge\n3 3\n1 0 0\n0 0 0\n0 1\n0 x 0\n1 1 1\nr\n011\n0 0 1\n0,0,0\n\n")
    done = subprocess.run(
        [*RATMAZE, "solve", "-"], stdin=terminal, capture_output=True, text=True, timeout=60
    )
    os.close(keyboard)
    os.close(terminal)
    assert done.stdout.startswith("S . .\n* # #\n* * E\n")
    for remark in (
        "rows x columns",
        "entrance (1, 1) is inside",
        "this one is 2",
        "“x”",
        "exit (3, 3)",
        "2: 0 1 1",
    ):
        assert remark in done.stderr


def test_no_space_follows_a_chinese_full_stop(capsys):
    Path("hall.txt").write_text("0 0 0\n")
    assert main(["solve", "hall.txt", "--language", "zh"]) == 0
    printed = capsys.readouterr().out
    assert printed.count("。") > 1
    assert "。 " not in printed
