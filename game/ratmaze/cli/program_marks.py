"""`ratmaze test --source FOLDER`: a row of marks for each program that a class handed in."""

import json
import re
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ratmaze.cli.assessment import Assessor, Result
from ratmaze.cli.building import LANGUAGES
from ratmaze.cli.output import new_file
from ratmaze.files import disk
from ratmaze.files.submissions import Submission, submissions
from ratmaze.files.writers.sheet import Row, as_csv, as_xlsx
from ratmaze.i18n import Problem, joined, located, phrase, spelled_out, tr

HEADINGS = (
    phrase("Handed in by"),
    phrase("Source file"),
    phrase("Verdict"),
    phrase("Out of 100"),
    phrase("Why"),
)
VERDICTS = {True: phrase("passed"), False: phrase("failed"), None: phrase("cannot tell")}
SCORES = {True: 100, False: 0, None: None}  # which a person must fill in
WRITERS = {".xlsx": as_xlsx, ".csv": as_csv}
HAS_MAIN = re.compile(rb"\bmain\s*\(")


class MarkedProgram(NamedTuple):
    student: str
    file: str
    result: Result

    @property
    def row(self) -> Row:
        result = self.result
        why = joined(result.reason, *result.notes)
        return self.student, self.file, tr(VERDICTS[result.passed]), SCORES[result.passed], why

    @property
    def facts(self) -> dict[str, object]:
        return {"student": self.student, "source": self.file, **self.result.facts}


def mark_class(path: Path, assessor: Assessor, arguments: Namespace) -> int:
    """Each line is printed as it is known, since a class takes minutes."""
    output = new_file(arguments.output, arguments.force) if arguments.output else None
    if output and output.suffix.lower() not in WRITERS:
        raise Problem(located(str(output), tr("the marks go to an .xlsx or a .csv file")))
    marks = []
    for mark in _marked_programs(path, replace(assessor, shrinks=False)):
        marks.append(mark)
        if not arguments.json:
            verdict = tr(VERDICTS[mark.result.passed])
            print(
                spelled_out(f"{mark.student}  {mark.file}  {verdict}  {mark.result.reason}".rstrip()),
                flush=True,
            )
    print(json.dumps([mark.facts for mark in marks]) if arguments.json else _totals(marks))
    if output:
        write = WRITERS[output.suffix.lower()]
        disk.write_atomically(output, write([*map(tr, HEADINGS)], [mark.row for mark in marks]))
    return 0 if all(mark.result.passed for mark in marks) else 1


def _marked_programs(path: Path, assessor: Assessor) -> Iterator[MarkedProgram]:
    """One student's trouble is a row of its own, and never stops the rest."""
    files = submissions(path)
    if not any(map(_is_source, files)):
        raise Problem(located(str(path), tr("it holds no C, C++, Java or Python source")))
    for student, group in groupby(files, lambda file: file.student):
        own = list(group)
        try:
            contents = {
                file: file.read() for file in own if _is_source(file) or file.file_name.endswith(".h")
            }
        except Problem as problem:
            yield MarkedProgram(student, "", Result(None, str(problem)))
            continue
        if not (programs := _programs(contents)):
            yield MarkedProgram(student, own[0].file_name, Result(None, tr("No program was handed in.")))
        for file in programs:
            yield MarkedProgram(student, file.file_name, _assess(file, contents, assessor))


def _totals(marks: list[MarkedProgram]) -> str:
    counts = Counter(mark.result.passed for mark in marks)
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
