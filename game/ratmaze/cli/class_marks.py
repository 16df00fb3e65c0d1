"""The marks of a worksheet that has a class list: a row for each student, and no score where in doubt."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from ratmaze.cli.answer_files import answer_text
from ratmaze.cli.mark_sheet import VERDICTS, Line, MarkedAnswer, json_list, print_columns
from ratmaze.coursework.marking import PARTS, Mark, Marker, Verdict
from ratmaze.coursework.marking.authors import students_named
from ratmaze.coursework.marking.pairing import maze_named
from ratmaze.coursework.worksheets.roster import Student
from ratmaze.files.submissions import Submission
from ratmaze.files.writers.sheet import Row
from ratmaze.i18n import Problem, joined, phrase, tr
from ratmaze.jobs import Job

HEADINGS = phrase("Name,Number,Maze,Verdict,Route,Counts,Table,Score,Why,File")
ABSENT, ANOTHERS, NOBODYS = phrase("absent"), phrase("another maze"), phrase("whose?")
WHOSE = phrase("It is not clear whose it is. Put one student’s name and number in the file’s name.")
OPENING = 200  # characters of an answer, in which a student may give their name
ONLY_A_NUMBER = re.compile(r"(?:maze|迷宫)?[ _-]*(\d{1,3})\.\w+", re.I)


class StudentRow(NamedTuple):
    student: Student  # blank for a file that is nobody's for certain
    maze: int | None
    files: str
    mark: Mark
    flag: str = ""  # in place of a verdict: ABSENT, ANOTHERS or NOBODYS
    score: int | None = None

    @property
    def verdict(self) -> str:
        return tr(self.flag or VERDICTS[self.mark.verdict][0])

    @property
    def credit(self) -> dict[str, float]:
        """For each part that was marked. A legal route that is not the solver's is half of what was asked."""
        credit = {part: float(right) for part, right in self.mark.parts}
        return credit | {"route": 0.5} if credit.get("route") and self.mark.differs_at else credit

    @property
    def given(self) -> list[str]:
        """The parts that were found, and the labels of the counts among them."""
        return list(dict.fromkeys([*self.credit, *self.mark.counts]))

    def cells(self) -> Row:
        words = {0: tr("wrong"), 0.5: tr("another route"), 1: tr("correct")}
        parts = [words.get(self.credit.get(part, -1)) for part in PARTS]
        return [*self.student, self.maze, self.verdict, *parts, self.score, self.mark.reason, self.files]


def as_json(rows: list[StudentRow], mazes: Mapping[int, Path]) -> str:
    facts = [
        MarkedAnswer(row.files, mazes[row.maze].name if row.maze else None, row.mark).facts()
        | row.student._asdict()
        | {"score": row.score, "flag": row.flag or None}
        for row in rows
    ]
    return json_list(facts)


def print_table(rows: list[StudentRow]) -> None:
    name, number, maze, verdict, *_, score, why, _ = tr(HEADINGS).split(",")
    lines: list[Line] = []
    for row in rows:
        colour = "yellow" if row.flag else VERDICTS[row.mark.verdict][1]
        who = row.student.name or row.files, row.student.number, str(row.maze or "")
        points = "" if row.score is None else str(row.score)
        lines.append([*who, (row.verdict, colour), points, row.mark.reason * (row.score != 100)])
    print_columns([name, number, maze, verdict, score, why], lines, unbroken=(number, maze, verdict, score))
    scored, absent = sum(row.score is not None for row in rows), sum(row.flag == ABSENT for row in rows)
    totals = tr("Scored: {scored}. Absent: {absent}. For you to look at: {rest}.")
    print("\n" + totals.format(scored=scored, absent=absent, rest=len(rows) - scored - absent))


def mark_class(
    files: list[Submission],
    students: Mapping[int, Student],
    markers: Mapping[int, Marker],
    column_first: bool | None,
) -> Job[list[StudentRow]]:
    """Students and markers are by their maze's number."""
    if missing := students.keys() - markers.keys():
        raise Problem(tr("The worksheet has no maze {number}.", number=min(missing)))
    handed_in: dict[int | None, list[StudentRow]] = defaultdict(list)
    for done, file in enumerate(files, 1):
        try:
            text, trouble = answer_text(file), ""
        except Problem as problem:
            text, trouble = "", str(problem)
        authors = _authors(file, text, students)
        for own in authors or [None]:
            if own is None or len(authors) > 1:
                mark, flag = _doubt(tr(WHOSE)), NOBODYS
            else:
                mark, flag = (_doubt(trouble), "") if trouble else _mark(text, own, markers, column_first)
            student = Student("", "") if own is None else students[own]
            handed_in[own].append(StudentRow(student, own, file.path, mark, flag))
        yield done / len(files)
    rows = [
        _one_row(handed_in[own]) if handed_in[own] else StudentRow(student, own, "", _doubt(""), ABSENT)
        for own, student in students.items()
    ]
    asked = _asked_for(rows)
    return [_scored(row, asked) for row in rows] + handed_in[None]


def _doubt(reason: str) -> Mark:
    return Mark(Verdict.UNREADABLE, reason)


def _authors(file: Submission, text: str, students: Mapping[int, Student]) -> set[int]:
    """Those whom its path or its first lines name. A name such as 07.txt means whoever has that maze."""
    inside = students_named(text[:OPENING], students)
    outside = students_named("/".join(file.parts), students)
    named = inside & outside or inside | outside
    if not named and (number := ONLY_A_NUMBER.fullmatch("/".join(file.parts))):
        return students.keys() & {int(number[1])}
    are_namesakes = len({students[maze].name for maze in named}) == 1
    return {maze for maze in named if are_namesakes and maze == maze_named(text)} or named


def _mark(text: str, own: int, markers: Mapping[int, Marker], column_first: bool | None) -> tuple[Mark, str]:
    """With its flag. A solver's own route for another maze does not arise by chance."""
    mark, meant = markers[own].mark(text, column_first), maze_named(text)
    if meant in (None, own) and mark.route not in ((), markers[own].expected):
        turned = tuple(cell[::-1] for cell in mark.route)  # it may have been read column first to fit better
        meant = next(
            (number for number, other in markers.items() if other.expected in (mark.route, turned)), own
        )
    if meant in (None, own):
        return mark, ""
    reason = tr("It answers maze {other}, but this student has maze {own}.", other=meant, own=own)
    return _doubt(reason), ANOTHERS


def _one_row(rows: list[StudentRow]) -> StudentRow:
    """A student's files are one answer, unless they disagree, or one that was not marked could do better."""
    files, marked = " | ".join(row.files for row in rows), [row for row in rows if row.credit]
    if len(rows) == 1 or not marked:
        return rows[0]._replace(files=files)
    credits = {pair for row in marked for pair in row.credit.items()}
    disagree = len(credits) > len(dict(credits))
    if disagree or (len(marked) < len(rows) and any(share < 1 for _, share in credits)):
        reason = tr("There are several files, and they do not get the same mark.")
        return marked[0]._replace(files=files, mark=_doubt(reason))
    worst = min(marked, key=lambda row: min(row.credit.values()))
    mark = replace(
        worst.mark,
        parts=tuple({part: right for row in marked for part, right in row.mark.parts}.items()),
        counts=tuple(label for row in marked for label in row.mark.counts),
        differs_at=max(row.mark.differs_at or 0 for row in marked) or None,
    )
    return worst._replace(files=files, mark=mark)


def _asked_for(rows: list[StudentRow]) -> list[str]:
    """What a quarter or more of the marked answers give, since a teacher need not ask for everything."""
    given, marked = Counter(item for row in rows for item in row.given), sum(bool(row.credit) for row in rows)
    return [item for item in given if 4 * given[item] >= marked]


def _scored(row: StudentRow, asked: list[str]) -> StudentRow:
    """What was not found may be there in a form that we cannot read, so it is never scored as 0."""
    if not row.credit:
        return row
    if missing := [tr(PARTS.get(item, item)) for item in asked if item not in row.given]:
        reason = joined(row.mark.reason, tr("Not found: {parts}.", parts=tr(", ").join(missing)))
        return row._replace(mark=replace(row.mark, reason=reason))
    if any(share < 1 for part, share in row.credit.items() if part not in asked):
        return row  # the teacher must decide whether that counts
    return row._replace(score=round(100 * mean(row.credit[part] for part in asked if part in PARTS)))
