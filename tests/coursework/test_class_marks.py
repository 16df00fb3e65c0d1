import json
from pathlib import Path

import pytest

from ratmaze.cli import main
from ratmaze.coursework.worksheets import instructions
from ratmaze.coursework.worksheets.class_set import Assignment, choose_mazes
from ratmaze.coursework.worksheets.roster import find_students
from ratmaze.i18n import Problem
from ratmaze.jobs import finish
from tests.cli.test_worksheet import pages
from tests.coursework.test_check_command import write


def typed(trace):
    counts = zip(instructions.questions(trace), instructions.counts(trace), strict=True)
    rows = [" ".join([str(n), *row]) for n, row in enumerate(finish(instructions.filled_rows(trace, 1)), 1)]
    return "\n".join([instructions.answer(trace, 1)[0], " ".join(map(" ".join, counts)), *rows])


def test_a_class_goes_from_a_list_to_marks(capsys):
    write(
        {"list.csv": "二班名单\n学号,姓名\n007,张伟\n008,张伟\n009,李四\n010,Ann Lee\n011,王五".encode("gbk")}
    )
    assert main(["worksheet", "-o", "set", "--roster", "list.csv", "--seed", "1"]) == 0
    assert all(word in pages("set/worksheet.pdf")[0] for word in ("张伟", "007"))
    answers = [typed(trace) for trace in finish(choose_mazes(Assignment(5, (9, 9), seed=1)))]
    write({"in/008张伟.txt": answers[1], "in/李四/a.txt": answers[0], "in/王五一.txt": answers[4]})
    write({"in/leeann_1234_56789_a.txt": answers[3].replace("Pushes ", "Pushes 1")})
    capsys.readouterr()
    main(["check", "set", "in", "--json"])
    rows = json.loads(capsys.readouterr().out)
    assert [(row["number"], row["verdict"], row["score"]) for row in rows] == [
        ("007", "absent", None),
        ("008", "exact", 100),
        ("009", "unreadable", None),
        ("010", "wrong", 67),
        ("011", "absent", None),
        ("", "unreadable", None),
    ]
    assert "answers maze 1" in rows[2]["reason"]
    assert main(["check", "set", "in", "-o", "marks.xlsx"]) == 1
    assert Path("marks.xlsx").exists()
    main(["worksheet", "-o", "set", "--count", "5", "--force"])
    assert not Path("set/who-has-which-maze.xlsx").exists()


def test_a_lists_columns_are_found_or_it_says_that_it_cannot_tell():
    assert find_students([["Last name", "First name", "ID"], ["Lee", "Ann", "007"]]) == [("Ann Lee", "007")]
    assert find_students([["007", "张三"]]) == [("张三", "007")]
    with pytest.raises(Problem, match="not clear"):
        find_students([["007", "张三", "男"]])
