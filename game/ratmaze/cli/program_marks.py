"""`ratmaze test --source FOLDER`: a row of marks for each program that a class handed in."""

import json
import re
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ratmaze.cli.assessment import Assessor, Result
from ratmaze.cli.building import LANGUAGES
from ratmaze.cli.class_marks import ABSENT
from ratmaze.cli.output import new_file
from ratmaze.coursework.marking.authors import students_named
from ratmaze.coursework.worksheets.roster import Student
from ratmaze.files import disk
from ratmaze.files.class_list import read_roster
from ratmaze.files.submissions import Submission, submissions
from ratmaze.files.writers.sheet import Row, as_csv, as_xlsx
from ratmaze.i18n import Problem, joined, located, phrase, spelled_out, tr

HEADINGS = phrase("Name,Number,Verdict,Score,Why,File")
VERDICTS = {True: phrase("passed"), False: phrase("failed"), None: phrase("cannot tell")}
SCORES = {True: 100, False: 0, None: None}  # which a person must fill in
WRITERS = {".xlsx": as_xlsx, ".csv": as_csv}
HAS_MAIN = re.compile(rb"\bmain\s*\(")


class MarkedProgram(NamedTuple):
    student: Student
    file: str  # empty if they handed nothing in
    result: Result

    @property
    def verdict(self) -> str:
        return tr(VERDICTS[self.result.passed] if self.file else ABSENT)

    @property
    def row(self) -> Row:
        result = self.result
        why = joined(result.reason, *result.notes)
        return *self.student, self.verdict, SCORES[result.passed], why, self.file

    @property
    def facts(self) -> dict[str, object]:
        return {**self.student._asdict(), "source": self.file, **self.result.facts}


def mark_programs(path: Path, assessor: Assessor, arguments: Namespace) -> int:
    """Each line is printed as it is known, since a class takes minutes."""
    output = new_file(arguments.output, arguments.force) if arguments.output else None
    if output and output.suffix.lower() not in WRITERS:
        raise Problem(located(str(output), tr("the marks go to an .xlsx or a .csv file")))
    students = read_roster(Path(arguments.roster)) if arguments.roster else []
    marks = []
    for mark in _marked_programs(path, students, replace(assessor, shrinks=False)):
        marks.append(mark)
        if not arguments.json:
            words = *mark.student, mark.file, mark.verdict, mark.result.reason
            print(spelled_out("  ".join(filter(None, words))), flush=True)
    print(json.dumps([mark.facts for mark in marks]) if arguments.json else _totals(marks))
    if output:
        write = WRITERS[output.suffix.lower()]
        disk.write_atomically(output, write(tr(HEADINGS).split(","), [mark.row for mark in marks]))
    return 0 if all(mark.result.passed for mark in marks if mark.file) else 1


def _by_student(files: list[Submission], students: list[Student]) -> dict[Student, list[Submission]]:
    """In the list's order. Files that are not clearly one student's follow, under the name that they have."""
    handed_in: dict[Student, list[Submission]] = {student: [] for student in students}
    for file in files:
        named = students_named("/".join(file.parts), dict(enumerate(students)))
        unlisted = Student(f"? {file.student}" if students else file.student, "")
        handed_in.setdefault(students[named.pop()] if len(named) == 1 else unlisted, []).append(file)
    return handed_in


def _marked_programs(path: Path, students: list[Student], assessor: Assessor) -> Iterator[MarkedProgram]:
    """One student's trouble is a row of its own, and never stops the rest."""
    files = submissions(path)
    if not any(map(_is_source, files)):
        raise Problem(located(str(path), tr("it holds no C, C++, Java or Python source")))
    for student, own in _by_student(files, students).items():
        if not own:
            yield MarkedProgram(student, "", Result(None))
            continue
        try:
            contents = {
                file: file.read()
                for file in own
                if _is_source(file) or file.file_name.endswith((".h", ".hpp"))
            }
        except Problem as problem:
            yield MarkedProgram(student, own[0].file_name, Result(None, str(problem)))
            continue
        if not (programs := _programs(contents)):
            yield MarkedProgram(student, own[0].file_name, Result(None, tr("No program was handed in.")))
        for file in programs:
            yield MarkedProgram(student, file.file_name, _assess(file, contents, assessor))


def _totals(marks: list[MarkedProgram]) -> str:
    counts = Counter(mark.result.passed for mark in marks if mark.file)
    return tr(
        "Passed: {passed}. Failed: {failed}. Cannot tell: {unknown}.",
        passed=counts[True],
        failed=counts[False],
        unknown=counts[None],
    )


def _is_source(file: Submission) -> bool:
    return Path(file.file_name).suffix.lower() in LANGUAGES


def _programs(contents: dict[Submission, bytes]) -> list[Submission]:
    """The sources that are not just parts of another."""

    def is_program(file: Submission) -> bool:
        name = Path(file.file_name)
        if name.suffix.lower() != ".py":
            return bool(HAS_MAIN.search(contents[file]))
        imports = re.compile(rb"(?m)^(?:from|import) +%s\b" % re.escape(name.stem.encode(errors="replace")))
        return not any(imports.search(data) for other, data in contents.items() if other != file)

    return list(filter(is_program, filter(_is_source, contents)))


def _assess(program: Submission, contents: dict[Submission, bytes], assessor: Assessor) -> Result:
    """With copies of the student's other files beside it, which it may include or import."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "sources")
        folder.mkdir()
        try:
            for file, data in contents.items():
                if re.fullmatch(r"\w[\w.-]*", file.file_name):  # no name from an archive may lead elsewhere
                    disk.write_atomically(folder / file.file_name, data)
            path = folder / Path(program.file_name).name
            return assessor.of_source(path, contents[program], Path(scratch))
        except Problem as problem:
            return Result(None, str(problem))
