"""Finding and reading the files that `ratmaze check` is given."""

import glob
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ratmaze.cli.maze_input import STANDARD_INPUT, read_given
from ratmaze.coursework.worksheets.roster import find_answers
from ratmaze.files import disk
from ratmaze.files.class_list import SHEETS, read_sheet
from ratmaze.files.readers.office import read_document, read_web_page, read_workbook
from ratmaze.files.submissions import Submission, in_number_order, submissions
from ratmaze.i18n import Problem, located, tr

STANDARD_OUTPUT = 1


def numbered_mazes(folder: Path) -> dict[int, Path]:
    """A worksheet's 01.txt, 02.txt and so on."""
    mazes: dict[int, Path] = {}
    with disk.explained(folder):
        for path in sorted(folder.iterdir()):
            is_maze = re.fullmatch(r"[0-9]{1,6}\.txt", path.name, re.IGNORECASE)
            if is_maze and (other := mazes.setdefault(int(path.stem), path)) != path:
                cause = tr("{one} and {other} have the same number", one=other.name, other=path.name)
                raise Problem(located(str(folder), cause))
    if not mazes:
        raise Problem(located(str(folder), tr("it has no mazes named like 01.txt")))
    return dict(sorted(mazes.items()))


def answer_files(given: list[str], mazes: list[Path]) -> list[Submission]:
    """Each once. A folder or a wildcard passes over the mazes, and over a file that we are printing to."""
    ours = set()
    sources: list[Path | int] = [*mazes, STANDARD_OUTPUT]
    for source in sources:
        with suppress(OSError):
            ours.add(_identity(source))
    files: dict[str, Submission] = {}
    is_several = len(given) > 1
    for word in given:
        if word == STANDARD_INPUT:
            files[word] = Submission(word, (word,), lambda: read_given(STANDARD_INPUT)[0])
            continue
        found = [
            file
            for file in _expand(word, is_several)
            if Path(file.path) == Path(word) or not _is_among(file.path, ours)
        ]
        if not found:
            raise Problem(located(word, tr("there are no answers there")))
        for file in (_rows_of(found[0]) if len(found) == 1 else None) or found:
            files.setdefault(os.path.abspath(file.path), file)  # noqa: PTH100 - a link is an answer of its own
    return list(files.values())


def _rows_of(file: Submission) -> list[Submission]:
    """An answer for each row, if the file is a sheet such as an online form gives."""
    with suppress(Problem):  # then it is one answer, and marking it will say what is wrong
        if file.parts[-1].lower().endswith(SHEETS):
            return [
                Submission(f"{file.path}:{row} {who}", (who, "row"), text.encode)
                for row, who, text in find_answers(read_sheet(file.read(), file.parts[-1]))
            ]
    return []


def _identity(source: str | Path | int) -> tuple[int, int]:
    status = os.stat(source)  # noqa: PTH116 - also takes a descriptor
    return status.st_dev, status.st_ino


def _is_among(name: str, identities: set[tuple[int, int]]) -> bool:
    with suppress(OSError):
        return (identity := _identity(name)) in identities and identity[1] != 0  # some drives number no files
    return False


def _expand(word: str, is_one_of_several: bool) -> Iterator[Submission]:
    """Windows' shells leave wildcards to the program. Each of several folders may be named for a student."""
    if not os.path.lexists(word) and re.search(r"[*?]", word):
        names = sorted(glob.glob(word.replace("[", "[[]")), key=in_number_order)  # noqa: PTH207
    else:
        with disk.explained(word):
            os.lstat(word)
        names = [word]
    for name in names:
        for file in submissions(path := Path(name)):
            keeps_name = (is_one_of_several or len(names) > 1) and Path(file.path) != path
            yield replace(file, parts=(path.name, *file.parts)) if keeps_name else file


def answer_text(file: Submission) -> str:
    data, name = file.read(), file.parts[-1]
    if name.lower().endswith(".docx"):
        return read_document(data, name)
    if name.lower().endswith(".xlsx"):
        return "\n".join(" ".join(row) for sheet in read_workbook(data, name) for row in sheet.rows)
    if name.lower().endswith((".html", ".htm")):  # as a course site saves what was typed into it
        return read_web_page(data)
    with suppress(Problem):  # whose message is about mazes
        if not data.startswith((b"%PDF", b"{\\rtf")):
            return disk.decode(data, name) if data else ""
    raise Problem(tr("This kind of file cannot be read. Save the answer as .txt, .docx or .xlsx."))
