"""A teacher's class list, and the record of who has which maze."""

from collections.abc import Sequence
from pathlib import Path

from ratmaze.coursework.worksheets.roster import Student, find_students
from ratmaze.files import disk
from ratmaze.files.readers.office import Rows, read_csv, read_workbook
from ratmaze.files.writers.sheet import as_xlsx
from ratmaze.i18n import Problem, blaming, located, tr

WHO_HAS_WHICH = "who-has-which-maze.xlsx"
SHEETS = (".xlsx", ".csv", ".tsv")


def read_sheet(data: bytes, name: str) -> Rows:
    """Of a workbook's only sheet, or of a CSV file."""
    if not name.lower().endswith(".xlsx"):
        return read_csv(disk.decode(data, name), name)
    sheets = read_workbook(data, name)
    if len(sheets) > 1:
        raise Problem(located(name, tr("it has several sheets; hide all but the class list")))
    return sheets[0].rows if sheets else []


def read_roster(path: Path) -> list[Student]:
    data, name = disk.read_bytes(path, str(path)), str(path)
    if path.suffix.lower() not in (*SHEETS, ".txt"):
        raise Problem(located(name, tr("save the class list as .xlsx or .csv")))
    rows = read_sheet(data, name)
    with blaming(name):
        return find_students(rows)


def who_has_which(students: Sequence[Student]) -> bytes:
    rows = [(f"{maze:02}", *student) for maze, student in enumerate(students, 1)]
    return as_xlsx([tr("Maze number"), tr("Student's name"), tr("Student number")], rows)


def read_who_has_which(folder: Path) -> dict[int, Student]:
    """By the maze's number. It is empty for a worksheet that was made without a class list."""
    path = folder / WHO_HAS_WHICH
    if not path.exists():
        return {}
    sheets = read_workbook(disk.read_bytes(path, str(path)), str(path))
    rows = [row for sheet in sheets[:1] for row in sheet.rows[1:] if any(row[1:])]  # else a spare maze
    students = {
        int(row[0]): Student(row[1], row[2]) for row in rows if row[2:] and row[1] and row[0].isdecimal()
    }
    if not rows or len(students) < len(rows):
        raise Problem(located(str(path), tr("each row needs a maze’s number of its own, and a name")))
    return students
