"""`ratmaze check`: mark students' answers against a maze, or against a worksheet's folder."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from ratmaze.cli import class_marks, mark_sheet, options
from ratmaze.cli.answer_files import answer_files, answer_text, numbered_mazes
from ratmaze.cli.mark_sheet import MarkedAnswer
from ratmaze.cli.maze_input import STANDARD_INPUT, read_maze
from ratmaze.cli.options import solver_and_order
from ratmaze.cli.output import new_file, run_job, tell
from ratmaze.coursework.marking import Mark, Marker, Verdict
from ratmaze.coursework.marking.pairing import maze_number
from ratmaze.files import disk
from ratmaze.files.class_list import WHO_HAS_WHICH, read_who_has_which
from ratmaze.files.submissions import Submission
from ratmaze.files.writers import sheet
from ratmaze.i18n import Problem, blaming, tr
from ratmaze.jobs import Job

FIRST = ("row", "column")


def describe(parser: ArgumentParser) -> None:
    parser.description = tr(
        "Mark answers to the maze in FILE, or to a worksheet if FILE is its folder. "
        "The exit status is 0 if all are exact or valid, 1 if not, 2 for bad input."
    )
    options.add_maze_options(parser)
    add = parser.add_argument
    add(
        "answers",
        metavar="ANSWER",
        nargs="+",
        help=tr("a file, a folder or .zip of them, or - for standard input"),
    )
    options.add_solver_option(parser)
    add("--first", metavar="|".join(FIRST), help=tr("which of a cell’s numbers the answers give first"))
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help=tr("print CSV for a spreadsheet"))
    form.add_argument("--json", action="store_true", help=tr("print one JSON list and nothing else"))
    add(
        "-o",
        "--output",
        metavar="OUT",
        help=tr("write the marks to this .xlsx file, or the CSV or JSON to this file"),
    )
    add("--force", action="store_true", help=tr("replace the output file if it exists"))


def run(arguments: Namespace) -> int:
    if arguments.file == STANDARD_INPUT and STANDARD_INPUT in arguments.answers:
        raise Problem(tr("The maze and an answer cannot both come from standard input."))
    if arguments.output is not None:
        suffix, is_text = Path(arguments.output).suffix.lower(), arguments.csv or arguments.json
        suits = suffix != ".xlsx" if is_text else suffix in (".xlsx", ".csv")
        if not suits:
            raise Problem(tr("--output needs a name that ends in .xlsx, or else --csv or --json."))
    output = None if arguments.output is None else new_file(arguments.output, arguments.force)
    column_first = (
        None if arguments.first is None else options.one_of("--first", arguments.first, FIRST) == "column"
    )
    is_folder = arguments.file != STANDARD_INPUT and os.path.isdir(arguments.file)  # noqa: PTH112
    worksheet = numbered_mazes(Path(arguments.file)) if is_folder else {}
    ours = [
        Path(arguments.file),
        Path(arguments.file, WHO_HAS_WHICH),
        *worksheet.values(),
        *filter(None, [output]),
    ]
    files = answer_files(arguments.answers, ours)

    marker = cache(partial(_marker, arguments=arguments))
    if worksheet and (students := read_who_has_which(Path(arguments.file))):
        markers = {number: marker(str(path)) for number, path in worksheet.items()}
        marks = run_job(tr("Marking"), class_marks.mark_class(files, students, markers, column_first))
        cells = [row.cells() for row in marks]
        _deliver(arguments, output, tr(class_marks.HEADINGS), cells, class_marks.as_json(marks, worksheet))
        if not (arguments.csv or arguments.json):
            class_marks.print_table(marks)
        if any(row.mark.ambiguous for row in marks):
            tell(tr("If cells are given column first, add --first column."))
        return 0 if all(row.mark.passed or row.flag == class_marks.ABSENT for row in marks) else 1

    if not worksheet:
        marker(arguments.file)  # first, since it may be typed in
    rows = run_job(tr("Marking"), _mark_all(files, worksheet, arguments.file, marker, column_first))
    rows.sort(key=lambda row: (row.maze is None, len(row.maze or ""), row.maze))
    _deliver(
        arguments,
        output,
        tr(mark_sheet.HEADINGS),
        [row.cells() for row in rows],
        mark_sheet.json_list([row.facts() for row in rows]),
    )
    if not (arguments.csv or arguments.json):
        mark_sheet.print_table(rows, with_mazes=bool(worksheet))
        if len(rows) > 1:
            print("\n" + mark_sheet.totals(rows))
    say = tell if arguments.csv or arguments.json else print
    if unanswered := [path.name for path in worksheet.values() if all(row.maze != path.name for row in rows)]:
        say(tr("No answer for: {mazes}", mazes=" ".join(unanswered)))
    if any(row.mark.ambiguous for row in rows):
        say(tr("If cells are given column first, add --first column."))
    return 0 if all(row.mark.passed for row in rows) else 1


def _deliver(
    arguments: Namespace, output: Path | None, headings: str, cells: list[sheet.Row], json: str
) -> None:
    """The spreadsheet or the JSON, if one was asked for."""
    if arguments.json:
        data = json.encode()
    elif arguments.csv or output:
        is_csv = arguments.csv or (output and output.suffix.lower() == ".csv")
        data = (sheet.as_csv if is_csv else sheet.as_xlsx)(headings.split(","), cells)
    else:
        return
    if output:
        disk.write_atomically(output, data)
    else:
        sys.stdout.buffer.write(data)


def _marker(file: str, arguments: Namespace) -> Marker:
    level = read_maze(file, options.choices_in(arguments)).level
    solver, order = solver_and_order(arguments, level.header, file)
    limits = options.limits_in(arguments)
    with blaming(file):
        return Marker(level.maze, solver, order, limits, worksheet="solver" in level.header)


def _mark_all(
    files: list[Submission],
    worksheet: dict[int, Path],
    only_maze: str,
    marker: Callable[[str], Marker],
    column_first: bool | None,
) -> Job[list[MarkedAnswer]]:
    rows = []
    for file in files:
        try:
            text = answer_text(file)
            number, is_sure = (
                maze_number(Path(file.file_name).stem, text, worksheet) if worksheet else (0, True)
            )
        except Problem as problem:
            rows.append(
                MarkedAnswer(
                    file.path,
                    None if worksheet else Path(only_maze).name,
                    Mark(Verdict.UNREADABLE, str(problem)),
                )
            )
            continue
        maze = worksheet.get(number, Path(only_maze))
        mark = marker(str(maze)).mark(text, column_first)
        if mark.move and not is_sure:
            reason = tr("It does not fit this maze, whose number is a guess; name it like 07.txt.")
            mark = Mark(Verdict.UNREADABLE, reason)
        elif mark.move and mark.route:
            others = (path for path in worksheet.values() if marker(str(path)).expected == mark.route)
            if other := next((path for path in others if path != maze), None):
                mark = Mark(Verdict.UNREADABLE, tr("It is the answer to {maze}.", maze=other.name))
        rows.append(MarkedAnswer(file.path, maze.name, mark))
        yield len(rows) / len(files)
    return rows
