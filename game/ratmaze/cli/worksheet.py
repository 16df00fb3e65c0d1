"""`ratmaze worksheet`: a different maze for each student, pages to print, and their key."""

import random
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ratmaze.cli import options
from ratmaze.cli.output import run_job, tell
from ratmaze.coursework.worksheets.class_set import Assignment, choose_mazes, parse_backtracks, parse_count
from ratmaze.files.class_list import WHO_HAS_WHICH, read_roster
from ratmaze.files.worksheet_folder import PAPERS, class_files, existing, file_names, write_all
from ratmaze.generators import SEEDS, parse_seed
from ratmaze.i18n import Problem, blaming, located, tr
from ratmaze.maze.grid import parse_size


def describe(parser: ArgumentParser) -> None:
    parser.description = tr(
        "Write a maze of like difficulty for each student, worksheet.pdf and key.pdf. "
        "The same options and seed always give the same class."
    )
    add = parser.add_argument
    add("-o", "--output", metavar="FOLDER", required=True, help=tr("the folder to write them in"))
    add("--roster", metavar="FILE", help=tr("the class list, as .xlsx or .csv; each student gets a page"))
    add("--count", metavar="N", help=tr("how many mazes; 40 unless given"))
    add("--size", default="9x9", metavar="RxC", help=tr("rows x columns; 9x9 unless given"))
    add(
        "--backtracks",
        default="",
        metavar="A-B",
        help=tr("how many each maze needs; for a solver that never backtracks, those of stack"),
    )
    add("--no-route", default="0", metavar="N", help=tr("how many of the mazes have no route"))
    add("--seed", metavar="N", help=tr("a whole number; random unless given"))
    add("--paper", default=PAPERS[0], metavar="|".join(PAPERS), help=tr("A4 unless given"))
    add("--origin", metavar="0|1", help=tr("count rows and columns from 0 or from 1"))
    options.add_solver_option(parser)
    options.add_direction_options(parser)
    add("--force", action="store_true", help=tr("replace files of the same names in the folder"))


def run(arguments: Namespace) -> int:
    students = read_roster(Path(arguments.roster)) if arguments.roster else []
    assignment, folder = _assignment_in(arguments, len(students) or 40), Path(arguments.output)
    if assignment.count < len(students):
        raise Problem(tr("--count is less than the {count} students on the list.", count=len(students)))
    paper = options.one_of("--paper", arguments.paper, PAPERS)
    origin = options.origin_in(arguments)
    if (taken := existing(folder, [*file_names(assignment.count), WHO_HAS_WHICH])) and not arguments.force:
        raise Problem(located(str(taken[0]), tr("it exists already; add --force to replace it")))
    traces = run_job(tr("Generating"), choose_mazes(assignment))
    files = run_job(tr("Drawing"), class_files(traces, assignment.seed, paper, origin, students))
    write_all(folder, files)
    print(
        tr(
            "Written in {folder}: worksheet.pdf, key.pdf and the mazes ({count}). Seed: {seed}",
            folder=folder,
            count=assignment.count,
            seed=assignment.seed,
        )
    )
    if students:
        first, last = (" ".join(student).strip() for student in (students[0], students[-1]))
        print(tr("Students: {count}, from {first} to {last}.", count=len(students), first=first, last=last))
    if others := sorted(path.name for path in folder.glob("[0-9]*.txt") if path.name not in files):
        tell(tr("These were there before, and are not of this class: {files}", files=" ".join(others)))
    return 0


def _assignment_in(arguments: Namespace, usual_count: int) -> Assignment:
    search = options.solver_in(arguments), options.order_in(arguments), options.limits_in(arguments)
    with blaming("worksheet"):
        return Assignment(
            usual_count if arguments.count is None else parse_count(arguments.count),
            parse_size(arguments.size),
            parse_backtracks(arguments.backtracks),
            parse_count(arguments.no_route),
            random.randrange(SEEDS) if arguments.seed is None else parse_seed(arguments.seed),
            *search,
        )
