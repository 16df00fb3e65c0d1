"""A class's folder: a level for each student, the worksheet and its key, written whole or not at all."""

import errno
import os
import shutil
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from ratmaze.coursework.worksheets.roster import Student
from ratmaze.files import disk
from ratmaze.files.class_list import WHO_HAS_WHICH, who_has_which
from ratmaze.files.disk import new_spare
from ratmaze.files.writers.level_text import level_bytes
from ratmaze.i18n import tr
from ratmaze.jobs import Job, in_thread, part
from ratmaze.maze.directions import order_name
from ratmaze.maze.level import Level
from ratmaze.search.trace import Trace

WORKSHEET, KEY = "worksheet.pdf", "key.pdf"

PAPERS = ("A4", "Letter")


def file_names(count: int) -> list[str]:
    return [*(f"{number:02}.txt" for number in range(1, count + 1)), WORKSHEET, KEY]


def class_files(
    traces: Sequence[Trace], seed: int, paper: str, origin: int, students: Sequence[Student] = ()
) -> Job[dict[str, bytes]]:
    yield from in_thread(partial(import_module, "fpdf"))  # it would stall a frame
    from ratmaze.files.writers.pdf import Pdf
    from ratmaze.files.writers.worksheet_pdf import Sheets

    contents = [_level_file(number, trace) for number, trace in enumerate(traces, 1)]
    for place, (title, shown_seed) in enumerate(((tr("Worksheet"), None), (tr("Answer key"), seed))):
        pdf = yield from in_thread(partial(Pdf, title, paper))
        contents.append(
            (yield from part(Sheets(pdf, traces, origin, shown_seed, students).write(), place, 2))
        )
    record = {WHO_HAS_WHICH: who_has_which(students)} if students else {}
    return record | dict(zip(file_names(len(traces)), contents, strict=True))


def _level_file(number: int, trace: Trace) -> bytes:
    title = tr("Maze {code}", code=f"{number:02}")
    header = {"title": title, "solver": trace.solver.name, "directions": order_name(trace.order)}
    return level_bytes(Level(trace.maze, header))


def existing(folder: Path, names: Sequence[str]) -> list[Path]:
    """The files that writing would replace. Any that cannot be replaced is a Problem."""
    paths = [folder / name for name in names]
    return [path for path in paths if disk.check_replaceable(path) or path.is_symlink()]


def write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    """The files that are replaced wait aside until all the new ones are in place, and return on a failure.

    A new folder appears at one stroke. In an old one the last file, the key, is the first to go and the last
    to come, so that even after a kill it stands only beside its whole class.
    """
    replaced = existing(folder, list(dict.fromkeys([WHO_HAS_WHICH, *files])))  # an old list would mislead
    for path in replaced:
        with disk.explained(path):
            if path.exists() and not os.access(path, os.W_OK):  # moving it would ignore its protection
                raise PermissionError(errno.EACCES, "")
    with disk.explained(folder):
        is_new = not os.path.lexists(folder)
        spare = new_spare(folder.parent if is_new else folder)
        spare.mkdir(parents=True)
    moves = [(path, spare / f"old-{path.name}") for path in reversed(replaced)]
    moves += [(spare, folder)] if is_new else [(spare / name, folder / name) for name in files]
    made = []
    try:
        for name, data in files.items():
            with disk.explained(folder / name):
                (spare / name).write_bytes(data)
        for source, target in moves:
            with disk.explained(folder if is_new else folder / source.name):
                made.append((source, disk.retry_while_held(source.rename, target)))
    except BaseException:
        with disk.explained(spare):  # if even this fails, the old files stay there
            for source, target in reversed(made):
                target.rename(source)
        shutil.rmtree(spare, ignore_errors=True)
        raise
    shutil.rmtree(spare, ignore_errors=True)
