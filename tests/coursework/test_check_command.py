import csv
import io
import json
import sys
from pathlib import Path

import pytest

from ratmaze.cli import main

MAZE = "0 0 0 0\n0 1 1 0\n0 0 0 0\n"
posix_names = pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids such names")


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.fixture
def check(capsys):
    write({"maze.txt": MAZE})

    def check(*words):
        status = main(["check", *words])
        return status, *capsys.readouterr()

    return check


def verdicts(out):
    return {Path(row["file"]).name: row["verdict"] for row in json.loads(out)}


def test_each_answer_in_a_folder_gets_a_verdict_whatever_the_others_hold(check):
    write(
        {
            "in/1.txt": "路径：右 右 右 下 下".encode("gbk"),
            "in/2.txt": "DDRRR\r\n".encode("utf-16"),
            "in/3.txt": "RD",
            "in/4.docx": b"PK\3\4\0\0\0",
            "in/5.txt": "",
            "in/10.txt": "R" * (17 << 20),
            "in/.DS_Store": b"\0",
        }
    )
    status, out, _ = check("maze.txt", "in", "--json")
    assert status == 1
    assert list(verdicts(out).values()) == ["exact", "valid", "wrong", *["unreadable"] * 3]
    assert [row["move"] for row in json.loads(out)[:3]] == [None, None, 2]


def test_wildcards_are_expanded_and_pass_over_the_maze(check):
    write({"a[1].txt": "RRRDD", "b.txt": "DDRRR"})
    status, out, _ = check("maze.txt", "*.txt", "a[1]*", "--json")
    assert (status, verdicts(out)) == (0, {"a[1].txt": "exact", "b.txt": "valid"})


def test_an_answer_may_be_piped(check, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"DDRRR")))
    status, out, _ = check("maze.txt", "-", "--order", "DRUL")
    assert status == 0
    assert "exact" in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["maze.txt", "gone.txt"], "no such file"),
        (["maze.txt", "*.out"], "no answers"),
        (["-", "-"], "both"),
        ([".", "maze.txt"], "01.txt"),
        (["maze.txt", "maze.txt", "--csv", "-o", "maze.txt"], "--force"),
    ],
)
def test_bad_input_has_status_2(check, words, cause):
    status, out, err = check(*words)
    assert (status, out) == (2, "")
    assert cause in err


def test_csv_keeps_chinese_names_and_runs_no_formula(check):
    names = ["张三.txt", "=1+1.txt", "@a.txt", "+b.txt", "＝c.txt"]
    write(dict.fromkeys(names, "RRRDD"))
    check("maze.txt", *names, "--csv", "-o", "marks.csv")
    text = Path("marks.csv").read_bytes().decode()
    assert text == check("maze.txt", *names, "--csv")[1]
    assert text.startswith("\ufeff")
    files = [row["file"] for row in csv.DictReader(text[1:].splitlines())]
    assert files == ["张三.txt", *(f"'{name}" for name in names[1:])]


@posix_names
def test_names_in_the_table_are_neither_markup_nor_control_codes(check):
    write({"in/[red]a:smile:\x1b[2J.txt": "RRRDD"})
    assert "[red]a:smile:\\x1b[2J.txt" in check("maze.txt", "in")[1]


def test_a_worksheet_pairs_by_number_and_brings_its_own_solver(check):
    write({f"set/{number:02}.txt": "solver: bfs\ndirections: DRUL\n\n" + MAZE for number in range(1, 9)})
    paired = {"01.txt": 1, "7-张三.txt": 7, "李四_07.txt": 7, "20230102_王五_3.txt": 3, "第４题.txt": 4}
    unpaired = ["赵六.txt", "20230102.txt", "2班_05.txt", "hw2_45.txt", "09.txt"]
    write({f"in/{name}": "DDRRR" for name in [*paired, *unpaired]} | {"set/key.pdf": "%PDF"})
    status, out, err = check("set", "in", "--json")
    assert status == 1
    assert {Path(row["file"]).name: (row["maze"], row["verdict"]) for row in json.loads(out)} == {
        name: (f"{number:02}.txt", "exact") for name, number in paired.items()
    } | dict.fromkeys(unpaired, (None, "unreadable"))
    assert "No answer for: 02.txt 05.txt 06.txt 08.txt" in err
    assert "set aside" not in err
    assert verdicts(check("set", "in/01.txt", "--order", "RDLU", "--json")[1]) == {"01.txt": "valid"}


def test_an_answer_goes_with_the_maze_that_it_names_and_in_doubt_with_none(check):
    write({f"set/{number:02}.txt": MAZE for number in range(1, 11)})
    doubtful = ["week3_张三.txt", "第3周作业.txt", "答案(1).txt", "hw-3-Sue.txt", "作业 2.txt", "lab2.txt"]
    write({f"in/{name}": "RRRDD" for name in doubtful})
    write({"in/week3_李四.txt": "Maze 10\nRRRDD", "in/王五.txt": "迷宫 ０９\nRRRDD", "in/maze7.txt": "RRRDD"})
    write({"in/04.txt": "Maze 5\nRRRDD", "in/06.txt": "Maze 3x4\nRRRDD"})
    rows = json.loads(check("set", "in", "--json")[1])
    paired = {"week3_李四.txt": "10.txt", "王五.txt": "09.txt", "maze7.txt": "07.txt", "06.txt": "06.txt"}
    assert {Path(row["file"]).name: row["maze"] for row in rows} == paired | dict.fromkeys(
        [*doubtful, "04.txt"]
    )
    assert all((row["verdict"] == "unreadable") == (row["maze"] is None) for row in rows)


def test_the_answer_to_another_maze_of_the_set_is_not_called_wrong(check):
    write({"set/01.txt": MAZE, "set/02.txt": "0 0 1 0\n1 0 0 1\n0 1 0 0\n", "01.txt": "RDRDR"})
    (row,) = json.loads(check("set", "01.txt", "--json")[1])
    assert (row["verdict"], row["reason"]) == ("unreadable", "It is the answer to 02.txt.")


def test_a_number_that_may_be_anything_counts_only_if_the_answer_fits_that_maze(check):
    write({"set/02.txt": MAZE, "Unit 2 Ann.txt": "RDDRR", "Alex 2.txt": "RRRDD"})
    rows = check("set", "Unit 2 Ann.txt", "Alex 2.txt", "--json")[1]
    assert verdicts(rows) == {"Unit 2 Ann.txt": "unreadable", "Alex 2.txt": "exact"}
