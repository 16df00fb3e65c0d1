"""A class, from its list to its marks."""

import io
import json
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import docx
import pytest
from openpyxl import load_workbook

from ratmaze.cli import main
from ratmaze.coursework.marking.authors import students_named
from ratmaze.coursework.worksheets import instructions
from ratmaze.coursework.worksheets.class_set import Assignment, choose_mazes
from ratmaze.coursework.worksheets.roster import Student, find_answers, find_students
from ratmaze.files.writers.sheet import as_csv, as_xlsx
from ratmaze.i18n import Problem, set_language
from ratmaze.jobs import finish
from tests.cli.test_worksheet import pages
from tests.coursework.test_check_command import write
from tests.mazes import solve

STUDENTS = [
    ("007", "张伟"),
    ("008", "张伟"),
    ("009", "李四"),
    ("010", "Ann Lee"),
    ("011", "=王五"),
    ("012", "赵六"),
]


@cache
def traces():
    return finish(choose_mazes(Assignment(len(STUDENTS), (9, 9), seed=1)))


def typed(maze):
    return typed_from(traces()[maze - 1])


def typed_from(trace):
    """The route, the counts and the table."""
    counts = zip(instructions.questions(trace), instructions.counts(trace), strict=True)
    rows = [" ".join([str(n), *row]) for n, row in enumerate(finish(instructions.filled_rows(trace, 1)), 1)]
    return [instructions.answer(trace, 1)[0], " ".join(map(" ".join, counts)), "\n".join(rows)]


def whole(maze):
    return "\n".join(typed(maze))


@pytest.fixture
def marks(capsys):
    write({"list.xlsx": as_xlsx(["学号", "姓名"], STUDENTS)})
    assert main(["worksheet", "-o", "set", "--roster", "list.xlsx", "--seed", "1"]) == 0

    def marks(files, *keys, given="in"):
        write(files)
        capsys.readouterr()
        main(["check", "set", given, "--json"])
        rows = json.loads(capsys.readouterr().out)
        return [tuple(row[key] for key in keys) or row["flag"] or row["score"] for row in rows]

    return marks


def test_each_page_names_its_student_and_a_set_without_a_list_forgets_the_old_one():
    write({"list.csv": "二班名单\n学号,姓名\n007,张伟\n008,欧阳喆\n".encode("gbk")})
    assert main(["worksheet", "-o", "set", "--roster", "list.csv", "--seed", "1"]) == 0
    assert all(word in pages("set/worksheet.pdf")[1] for word in ("欧阳喆", "008", "hand it in typed"))
    main(["worksheet", "-o", "set", "--count", "2", "--force"])
    assert not Path("set/who-has-which-maze.xlsx").exists()


def test_every_student_has_a_row_and_a_doubt_has_no_score(marks):
    files = {
        "in/008张伟.txt": whole(2),
        "in/李四/a.txt": whole(1),
        "in/leeann_1234_56789_a.txt": whole(4).replace("Pushes ", "Pushes 1"),
        "in/06.txt": "\n".join(typed(6)[:2]),
        "in/王五一_05.txt": whole(5),
    }
    assert marks(files) == ["absent", 100, "another maze", 67, "absent", None, "whose?"]
    reasons = [reason for (reason,) in marks({}, "reason")]
    assert "answers maze 1" in reasons[2] and "Not found: the table" in reasons[5]
    assert marks({"in/张伟.txt": whole(1)})[:2] == ["whose?", 100]


def test_a_class_that_gives_only_routes_is_scored_on_those(marks):
    maze = traces()[2].maze
    routes = (solve(maze, "bfs").route, solve(maze, "frontier").route)
    other = next(route for route in routes if list(route) != list(traces()[2].route))
    files = {
        "in/007.txt": typed(1)[0],
        "in/008.txt": "No route",
        "in/009.txt": " ".join(maze.cell(cell).label(1) for cell in other),
    }
    assert marks(files)[:3] == [100, 0, 50]


def test_of_several_files_a_wrong_one_never_stands_alone(marks):
    wrong = whole(4).replace("Pushes ", "Pushes 1")
    files = {
        "in/李四/a.txt": whole(3),
        "in/李四/a.pdf": b"%PDF",
        "in/Ann Lee/a.txt": wrong,
        "in/Ann Lee/b.pdf": b"%PDF",
    }
    assert marks(files)[2:4] == [100, None]


def test_a_course_sites_archive_with_word_files_and_web_pages(marks):
    document, word = docx.Document(), io.BytesIO()
    route, counts, table = typed(3)
    document.add_paragraph(f"{route}\n{counts}")
    grid = document.add_table(0, 4)
    for line in table.splitlines():
        for cell, text in zip(grid.add_row().cells, line.split(), strict=False):
            cell.text = text
    document.save(word)
    with ZipFile("in.zip", "w") as archive:
        archive.writestr("李四_55501_assignsubmission_file_答案.docx", word.getvalue())
        page = "<p>" + whole(4).replace("\n", "<br>").replace("Moves", "<b>Mo</b>ves") + "</p>"
        archive.writestr("Ann Lee_55502_assignsubmission_onlinetext_/onlinetext.html", page)
    assert marks({}, given="in.zip")[2:4] == [100, 100]


@pytest.mark.parametrize(("name", "writer"), [("form.xlsx", as_xlsx), ("form.csv", as_csv)])
def test_one_sheet_with_a_row_for_each_student(marks, name, writer):
    headings = [
        "提交时间",
        "1、您的姓名",
        "2、您的学号",
        "Route, such as (1,1) (1,2)",
        "5、移动次数",
        "Pushes",
        "Backtracks",
    ]
    rows = [
        [
            "2027-01-04 10:11:12",
            *reversed(STUDENTS[maze - 1]),
            typed(maze)[0],
            *instructions.counts(traces()[maze - 1]),
        ]
        for maze in (2, 1, 4)
    ]
    rows[2][4] = "99"
    assert marks({name: writer(headings, rows)}, given=name)[:4] == [100, 100, "absent", 50]


def test_one_students_own_workbook_is_not_taken_for_a_class():
    assert find_answers([["Name", "Ann"], ["Route", "RD"], ["Moves", "2"], ["1", "push"]]) == []
    assert find_answers([["Name", "Ann"], ["Maze", "1"], ["Route", "RD"]]) == []


def test_the_sheet_keeps_text_as_text_and_has_chinese_headings(marks, capsys):
    write({"in/007.txt": whole(1)})
    assert main(["check", "set", "in", "-o", "marks.xlsx", "--language", "zh"]) == 0
    assert "未交 5 人" in capsys.readouterr().out
    sheet = load_workbook("marks.xlsx").active
    assert [cell.value for cell in sheet[1]][:3] == ["姓名", "学号", "迷宫编号"]
    assert [cell.value for cell in sheet[2]][:8] == [
        "张伟",
        "007",
        1,
        "一致",
        "正确",
        "正确",
        "正确",
        100,
    ]
    assert (sheet["A6"].value, sheet["A6"].data_type) == ("=王五", "s")
    set_language("en")
    main(["check", "set", "in", "-o", "marks.csv"])
    assert "'=王五" in Path("marks.csv").read_text("utf-8-sig")


def test_a_lists_columns_are_found_or_it_says_that_it_cannot_tell():
    assert find_students([["Last name", "First name", "ID"], ["Lee", "Ann", "007"]]) == [("Ann Lee", "007")]
    assert find_students([["007", "张三"]]) == [("张三", "007")]
    with pytest.raises(Problem, match="not clear"):
        find_students([["007", "张三", "男"]])


def test_one_count_of_three_does_not_earn_their_share(marks):
    route, counts, table = typed(3)
    files = {"in/007.txt": whole(1), "in/009.txt": "\n".join([route, counts.split(" Pushes")[0], table])}
    assert marks(files)[:3] == [100, "absent", None]
    assert "Not found: Pushes, Backtracks" in marks({}, "reason")[2][0]


def test_a_students_files_are_joined_unless_they_disagree(marks):
    files = {
        "in/四 李_5102_assignsubmission_file_/route.txt": typed(3)[0],
        "in/四 李_5102_assignsubmission_file_/rest.txt": "\n".join(typed(3)[1:]).replace("pop", "退栈"),
        "in/Ann Lee/draft.txt": whole(4),
        "in/Ann Lee/final.txt": whole(4).replace("Pushes ", "Pushes 1"),
    }
    assert marks(files)[2:4] == [100, None]


def test_namesakes_are_told_apart_by_the_maze_that_they_name(marks):
    assert marks({"in/张伟.txt": "Maze 02\n" + whole(2)})[:2] == ["absent", 100]


def test_a_lists_footer_is_no_student():
    assert find_students([["学号", "姓名"], ["007", "张三"], ["", "任课教师签字："]]) == [("张三", "007")]


def test_no_copied_answer_is_scored(marks):
    for shift in range(1, len(STUDENTS)):
        files = {f"in/{number}.txt": whole((n + shift) % 6 + 1) for n, (number, _) in enumerate(STUDENTS)}
        outcomes = marks(files)
        assert set(outcomes) <= {"another maze", None} and outcomes.count(None) <= 1


def test_a_wildcard_keeps_each_folders_name_and_a_student_who_left_gets_no_files(marks):
    book = load_workbook("set/who-has-which-maze.xlsx")
    book.active["B2"] = book.active["C2"] = None
    book.save("set/who-has-which-maze.xlsx")
    files = {"in/李四/a.txt": whole(3), "in/Ann Lee/a.txt": whole(4)}
    assert marks(files, given="in/*") == ["absent", 100, 100, "absent", "absent"]


def test_a_wrong_part_that_was_not_asked_for_is_left_to_the_teacher(marks):
    files = {f"in/{number}.txt": typed(n)[0] for n, (number, _) in enumerate(STUDENTS, 1)}
    files["in/007.txt"] += "\nPushes 999"
    assert marks(files)[:2] == [None, 100]


def test_only_a_whole_name_or_a_long_number_names_a_student():
    students = {1: Student("Ann Lee", "3"), 2: Student("Mary Ann Lee", "004")}
    assert students_named("Mary Ann Lee.txt", students) == {2}
    assert students_named("week 3.txt", students) == set()
    assert students_named("week 3 004.txt", students) == {2}


def test_a_number_that_is_listed_twice_is_refused():
    with pytest.raises(Problem, match="007 is listed twice"):
        find_students([["学号", "姓名"], ["007", "张三"], ["007", "李四"]])
