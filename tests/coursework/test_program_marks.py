"""`ratmaze test` on all that a class handed in."""

import csv
import shutil
from pathlib import Path

import pytest

from ratmaze.cli import main
from tests.coursework.test_program_styles import NEVER_UP, SEARCH, SHOW, SIZED


@pytest.mark.parametrize("source", ["class", "class.zip"])
def test_each_student_gets_a_row(capsys, source):
    files = {
        "007/main.py": f"from solver import *\n{SIZED}{SHOW}",
        "007/solver.py": SEARCH,
        "张三_20230102_assignsubmission_file_迷宫.py": SEARCH.replace(*NEVER_UP) + SIZED + SHOW,
        "broken.py": "print(",
        "essay/report.txt": "No code.",
    }
    for name, text in files.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        Path("class", name).write_text(text, "utf-8")
    shutil.make_archive("class", "zip", "class")
    assert main(["test", "--source", source, "--count", "0", "--timeout", "10", "-o", "marks.csv"]) == 1
    assert "Passed: 1. Failed: 1. Cannot tell: 2." in capsys.readouterr().out
    _, *rows = csv.reader(Path("marks.csv").read_text("utf-8-sig").splitlines())
    assert [[row[5], *row[2:4]] for row in rows] == [
        ["main.py", "passed", "100"],
        ["broken.py", "cannot tell", ""],
        ["report.txt", "cannot tell", ""],
        ["迷宫.py", "failed", "0"],
    ]
    assert rows[0][0] == "007" and "SyntaxError" in rows[1][4] and "there is one" in rows[3][4]
    assert not Path("failing-maze.txt").exists()


def test_with_a_list_every_student_gets_a_row_in_its_order(capsys):
    Path("class").mkdir()
    Path("class/20230102-迷宫.py").write_text(SEARCH + SIZED + SHOW, "utf-8")
    Path("class/stranger.py").write_text("print(")
    Path("list.csv").write_text("姓名,学号\n李四,007\n张三,20230102\n", "utf-8")
    main(
        [
            "test",
            "--source",
            "class",
            "--roster",
            "list.csv",
            "--count",
            "0",
            "--timeout",
            "10",
            "-o",
            "marks.csv",
        ]
    )
    _, *rows = csv.reader(Path("marks.csv").read_text("utf-8-sig").splitlines())
    assert [row[:4] for row in rows] == [
        ["李四", "007", "absent", ""],
        ["张三", "20230102", "passed", "100"],
        ["? stranger", "", "cannot tell", ""],
    ]
