"""Finding the students in the rows of a class list, or of a sheet of their answers."""

import re
from collections import Counter
from typing import NamedTuple

from ratmaze.i18n import Problem, one_line, tr

HEADINGS = {
    "number": re.compile(
        r"学号|学籍号|学生编号|考号|(student|sisuser)?(id|idnumber)|(student|roll|matric)(no|number)"
    ),
    "name": re.compile(r"(学生)?(姓名|名字)|学生|(student|students|full)?name|student|pupil"),
    "first": re.compile(r"名|(first|given)name|forename"),
    "last": re.compile(r"姓氏?|(last|family)name|surname"),
    "serial": re.compile(r"序号|编号|座号|no|number"),
}
NUMBER = re.compile(r"[A-Za-z]{0,4}\d[\dA-Za-z-]*")
NAME = re.compile(r"[^\d@]+")
NUMBERING = re.compile(r"^\W*\w?\d+\W*")  # of a form's question
LABEL = re.compile(r"(maze|route|path|迷宫(编号)?|路线|路径)\W*", re.I)  # of a row in one student's sheet
ROUNDED = re.compile(r"\d(\.\d+)?e\+\d+", re.I)
CHINESE = re.compile(r"[\u3400-\u9fff]+")


class Student(NamedTuple):
    name: str
    number: str  # as written, so 007 is not 7; empty if the list has none


def find_students(rows: list[list[str]]) -> list[Student]:
    """In the list's order. Raises a Problem if it cannot tell the columns, or two students apart."""
    first, columns = _by_headings(rows) or _by_contents(rows)
    students = []
    for place, row in enumerate(rows[first:], first + 1):
        cells = {kind: one_line(row[column]) for kind, column in columns.items()}
        given, family = cells.get("first", ""), cells.get("last", "")
        both = family + given if CHINESE.fullmatch(family + given) else f"{given} {family}".strip()
        student = Student(cells.get("name") or both, cells.get("number", cells.get("serial", "")))
        if ROUNDED.fullmatch(student.number):
            raise Problem(tr("the number in row {row} has been rounded by a spreadsheet", row=place))
        if not student.name and "number" in columns and NUMBER.fullmatch(student.number):
            raise Problem(tr("row {row} has a number but no name", row=place))
        if student.name and not _headings_in(row) and not re.search("[:：]", student.name):  # as in a footer
            students.append(student)
    if not students:
        raise Problem(tr("it lists no students"))
    for label, count in Counter(student.number or student.name for student in students).items():
        if count > 1:
            raise Problem(
                tr("{student} is listed twice; give each student a number of their own", student=label)
            )
    return students


def find_answers(rows: list[list[str]]) -> list[tuple[int, str, str]]:
    """Each row's number, who it says that it is from, and its other cells as lines of text.

    There are none unless every row below the headings is a student's, unlike one student's own table.
    """
    first, columns = _by_headings(rows) or (len(rows), {})
    answers = []
    for place, row in enumerate(rows[first:], first + 1):
        names = [row[columns[kind]] for kind in ("name", "last", "first") if kind in columns]
        number = row[columns["number"]] if "number" in columns else ""
        if any(map(LABEL.fullmatch, names)):
            return []
        if any(row) and not (NUMBER.fullmatch(number) or NAME.fullmatch("".join(names))):
            return []
        lines = (
            f"{NUMBERING.sub('', heading)}: {cell}"
            if cell.isdecimal()
            else cell  # a bare number needs its heading
            for column, (heading, cell) in enumerate(zip(rows[first - 1], row, strict=True))
            if cell and column not in columns.values()
        )
        if any(row):
            joiner = "" if CHINESE.fullmatch("".join(names)) else " "
            answers.append((place, one_line(f"{joiner.join(names)} {number}"), "\n".join(lines)))
    return answers if len(answers) > 1 else []


def _headings_in(row: list[str]) -> dict[str, int]:
    """Each kind's column, if this row heads a column of names."""
    words = [re.sub(r"[\W\d_]|your|[你您]的|必填", "", cell.lower()) for cell in row]  # as in “1. Your name”
    found = [
        (kind, column)
        for column, word in enumerate(words)
        for kind in HEADINGS
        if HEADINGS[kind].fullmatch(word)
    ]
    columns = dict(found)
    if not ("name" in columns or {"first", "last"} <= columns.keys()):
        return {}
    if len(columns) < len(found):
        raise _cannot_tell()
    if "name" in columns and "last" in columns and "first" not in columns:
        columns["first"] = columns.pop("name")
    return columns


def _by_headings(rows: list[list[str]]) -> tuple[int, dict[str, int]] | None:
    return next(((place, found) for place, row in enumerate(rows, 1) if (found := _headings_in(row))), None)


def _by_contents(rows: list[list[str]]) -> tuple[int, dict[str, int]]:
    """Without headings there must be just one column of names, and at most one of numbers."""
    filled = [row for row in rows if any(row)]
    columns = [(place, cells) for place, cells in enumerate(zip(*filled, strict=True)) if any(cells)]
    numbers = [place for place, cells in columns if all(map(NUMBER.fullmatch, cells))]
    names = [place for place, cells in columns if all(map(NAME.fullmatch, cells))]
    if len(names) != 1 or len(numbers) > 1 or len(columns) > 1 + len(numbers):
        raise _cannot_tell()
    return 0, dict(zip(("name", "number"), names + numbers, strict=False))


def _cannot_tell() -> Problem:
    return Problem(
        tr("it is not clear which columns hold the names and numbers; head one Name and one Student number")
    )
