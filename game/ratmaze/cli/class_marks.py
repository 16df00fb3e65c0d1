"""The marks of a worksheet that has a class list: a row for each student, and no score where in doubt."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from ratmaze.cli.answer_files import answer_text
from ratmaze.cli.mark_sheet import VERDICTS, MarkedAnswer
from ratmaze.coursework.marking import PARTS, Mark, Marker, Verdict
from ratmaze.coursework.marking.authors import students_named
from ratmaze.coursework.marking.pairing import maze_named
from ratmaze.coursework.worksheets.roster import Student
from ratmaze.files.submissions import Submission
from ratmaze.files.writers.sheet import Row
from ratmaze.i18n import Problem, phrase, tr
from ratmaze.jobs import Job

HEADINGS = phrase("Name,Number,Maze,Verdict,Route,Counts,Table,Score,Why,File")
OPENING = 200  # characters of an answer, in which a student may give their name


class StudentRow(NamedTuple):
    student: Student  # blank for a file that is nobody's for certain
    maze: str | None
    files: str
    mark: Mark | None  # None if they handed nothing in

    @property
    def score(self) -> int | None:
        """Out of 100, shared among the parts. A part that was not found may be there unread, so no score."""
        parts = dict(self.mark.parts) if self.mark else {}
        return round(100 * sum(parts.values()) / len(PARTS)) if len(parts) == len(PARTS) else None

    def cells(self) -> Row:
        if not self.mark:
            return [*self.student, self.maze, tr("absent"), None, None, None, None, None, None]
        words = {part: tr("correct") if right else tr("wrong") for part, right in self.mark.parts}
        verdict = tr(VERDICTS[self.mark.verdict][0])
        return [
            *self.student,
            self.maze,
            verdict,
            *map(words.get, PARTS),
            self.score,
            self.mark.reason,
            self.files,
        ]


def as_json(rows: list[StudentRow]) -> str:
    facts = [
        MarkedAnswer(row.files, row.maze, row.mark or _doubt("")).facts()
        | row.student._asdict()
        | {"score": row.score, "verdict": row.mark.verdict if row.mark else "absent"}
        for row in rows
    ]
    return "[\n" + ",\n".join(map(json.dumps, facts)) + "\n]\n"


def mark_class(
    files: list[Submission],
    students: Mapping[int, Student],
    mazes: Mapping[int, Path],
    marker: Callable[[str], Marker],
    column_first: bool | None,
) -> Job[list[StudentRow]]:
    if missing := students.keys() - mazes.keys():
        raise Problem(tr("The worksheet has no maze {number}.", number=min(missing)))
    markers = {number: marker(str(path)) for number, path in mazes.items()}
    handed_in: dict[int, list[tuple[str, Mark]]] = defaultdict(list)
    unpaired = []
    for done, file in enumerate(files, 1):
        try:
            text, mark = answer_text(file), None
        except Problem as problem:
            text, mark = "", _doubt(str(problem))
        inside = students_named(text[:OPENING], students)
        outside = students_named("/".join(file.parts), students)
        authors = inside & outside or inside | outside
        if len(authors) != 1:
            mark = _doubt(
                tr("It is not clear whose it is. Put one student’s name and number in the file’s name.")
            )
        if not authors:
            unpaired.append(StudentRow(Student("", ""), None, file.path, mark))
        for own in authors:
            handed_in[own].append((file.path, mark or _mark(text, own, markers, column_first)))
        yield done / len(files)
    return [_row(student, mazes[own].name, handed_in[own]) for own, student in students.items()] + unpaired


def _doubt(reason: str) -> Mark:
    return Mark(Verdict.UNREADABLE, reason)


def _mark(text: str, own: int, markers: Mapping[int, Marker], column_first: bool | None) -> Mark:
    mark, meant = markers[own].mark(text, column_first), maze_named(text)
    if meant in (None, own) and not _gives_route(mark, markers[own]) and text:
        fitting = (
            number for number, other in markers.items() if _gives_route(other.mark(text, column_first), other)
        )
        meant = next(fitting, None)
    if meant not in (None, own):
        return _doubt(tr("It answers maze {other}, but this student has maze {own}.", other=meant, own=own))
    return mark


def _gives_route(mark: Mark, marker: Marker) -> bool:
    """Whether it has the solver's own route for that maze, which does not arise by chance."""
    return bool(mark.route) and mark.route == marker.expected


def _row(student: Student, maze: str, marked: list[tuple[str, Mark]]) -> StudentRow:
    """Of several files, one stands for all only if they agree."""
    marks = [mark for _, mark in marked]
    if len({(mark.verdict, mark.parts) for mark in marks}) > 1:
        marks = [_doubt(tr("There are several files, and they do not get the same mark."))]
    return StudentRow(student, maze, " | ".join(file for file, _ in marked), marks[0] if marks else None)
