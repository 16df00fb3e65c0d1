"""`ratmaze test`: run a student's own program on many mazes, and show the smallest that it gets wrong."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ratmaze.cli import FAILED, options
from ratmaze.cli.assessment import Assessor, Result
from ratmaze.cli.discovery import Wishes
from ratmaze.cli.output import tell
from ratmaze.cli.program import Execution, as_typed
from ratmaze.cli.program_marks import mark_programs
from ratmaze.coursework.testing.examiner import Examiner
from ratmaze.coursework.testing.forms import parse_template
from ratmaze.files import disk
from ratmaze.files.names import unused
from ratmaze.files.submissions import is_archive
from ratmaze.files.writers.level_text import level_bytes
from ratmaze.generators import parse_seed
from ratmaze.i18n import Problem, blaming, spelled_out, tr
from ratmaze.maze.directions import order_name
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level

SAVED_AS = "failing-maze.txt"
MOST_MAZES, LONGEST_TIMEOUT = 10_000, 3600
OUTPUT_LINES, ERROR_LINES, LINE_LENGTH = 30, 10, 400  # how much is shown
STATUSES = {True: 0, False: 1, None: FAILED}


def describe(parser: ArgumentParser) -> None:
    parser.description = tr(
        "Try your own program on many mazes. How it takes its maze is found by trying. "
        "The exit status is 0 if it passes, 1 if it fails, and 2 if that cannot be told."
    )
    parser.usage = "%(prog)s [OPTIONS] -- COMMAND...\n       %(prog)s [OPTIONS] --source FILE"
    add = parser.add_argument
    add(
        "command",
        metavar="COMMAND",
        nargs="*",
        help=tr("what runs the program; {file} in it stands for a file that holds the maze"),
    )
    add(
        "--source",
        metavar="FILE",
        help=tr("a C, C++, Java or Python file to build and test, or a class’s folder or .zip"),
    )
    add("--exact", action="store_true", help=tr("ask for the very route that the solver finds"))
    add("--shortest", action="store_true", help=tr("ask for a shortest route"))
    options.add_solver_option(parser)
    options.add_direction_options(parser)
    add(
        "--input",
        metavar="TEMPLATE",
        help=tr("the form of the input, such as “rows cols / maze / start / exit; wall=# from=1”"),
    )
    add("--bare", action="store_true", help=tr("give the matrix without the line “rows cols”"))
    add("--ringed", action="store_true", help=tr("put a ring of walls round the matrix"))
    add("--wall", metavar="0|1", help=tr("the digit for a wall"))
    add("--start", metavar="R,C", help=tr("the entrance, as row,column"))
    add("--exit", metavar="R,C", help=tr("the exit, as row,column"))
    add("--origin", metavar="0|1", help=tr("count rows and columns from 0 or from 1"))
    add("--count", default="60", metavar="N", help=tr("how many random mazes; 60 unless given"))
    add("--seed", default="1", metavar="N", help=tr("another number gives other random mazes"))
    add("--timeout", default="3", metavar="SECONDS", help=tr("the time for each maze; 3 unless given"))
    add("--json", action="store_true", help=tr("print one JSON object and nothing else"))
    add("--roster", metavar="FILE", help=tr("the class list, as .xlsx or .csv; each student gets a row"))
    add("-o", "--output", metavar="OUT", help=tr("write a class’s marks to this .xlsx or .csv file"))
    add("--force", action="store_true", help=tr("replace the output file if it exists"))


def run(arguments: Namespace) -> int:
    if bool(arguments.command) == bool(arguments.source):
        raise Problem(tr("Give either -- COMMAND, such as -- python maze.py, or --source FILE."))
    assessor = _assessor_in(arguments)
    if arguments.source and (Path(arguments.source).is_dir() or is_archive(arguments.source)):
        return mark_programs(Path(arguments.source), assessor, arguments)
    if arguments.output or arguments.roster:
        raise Problem(tr("-o and --roster are for a class’s marks, so --source must be a folder or a .zip."))
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        if arguments.command:
            result = assessor.of_command(arguments.command, Path(scratch))
        else:
            path = Path(arguments.source)
            result = assessor.of_source(path, disk.read_bytes(path, str(path)), Path(scratch))
    saved = _save(result.trial.maze) if result.trial and result.passed is False else None
    if arguments.json:
        print(json.dumps(result.facts | ({"file": saved} if result.passed is False else {})))
    else:
        _print_result(result)
    if saved and not arguments.json:
        solver, order = assessor.examiner.solver, assessor.examiner.order
        opening = ["ratmaze", saved, "--solver", solver.name, "--order", order_name(order), "--paused"]
        _print_block(tr("The maze is saved. To watch the solver on it:"), [as_typed(opening)])
    return STATUSES[result.passed]


def _assessor_in(arguments: Namespace) -> Assessor:
    solver, order = options.solver_in(arguments), options.order_in(arguments)
    if arguments.exact and arguments.shortest and not (solver.fewest_moves or solver.lists_routes):
        raise Problem(
            tr("No program can pass both --exact and --shortest with this solver. Try --solver bfs.")
        )
    return Assessor(
        Examiner(solver, order, options.limits_in(arguments), arguments.exact, arguments.shortest),
        _wishes_in(arguments),
        _timeout_in(arguments),
        _seed_in(arguments),
        _count_in(arguments),
        moves_stated=bool(arguments.moves or arguments.order),
    )


def _wishes_in(arguments: Namespace) -> Wishes:
    ends = [
        options.cell_in(option, text, options.origin_in(arguments))
        for option, text in (("--start", arguments.start), ("--exit", arguments.exit))
        if text is not None
    ]
    if len(set(ends)) == 1:
        raise Problem(tr("--start and --exit go together, and name one cell each."))
    wall = arguments.wall and options.one_of("--wall", arguments.wall, ("0", "1"))
    wishes = Wishes(None, arguments.bare, arguments.ringed, wall, (ends[0], ends[1]) if ends else None)
    if arguments.input is None:
        return wishes
    if wishes.bare or wishes.ringed or wishes.wall:
        raise Problem(tr("--input states the whole form, so leave out --bare, --ringed and --wall."))
    with blaming("--input"):
        form = parse_template(arguments.input)
        if not wishes.allow(form):
            raise Problem(tr("--start and --exit need a size that has room for them, such as size=10x10"))
    return Wishes(form, ends=wishes.ends)


def _timeout_in(arguments: Namespace) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(arguments.timeout)) <= LONGEST_TIMEOUT:
            return seconds
    raise Problem(tr("--timeout takes a number of seconds, above 0 and up to {most}.", most=LONGEST_TIMEOUT))


def _count_in(arguments: Namespace) -> int:
    count = 0 if arguments.count == "0" else options.whole_number("--count", arguments.count)
    if count > MOST_MAZES:
        raise Problem(tr("--count can be at most {most}.", most=MOST_MAZES))
    return count


def _seed_in(arguments: Namespace) -> int:
    with blaming("--seed"):
        return parse_seed(arguments.seed)


def _save(maze: Maze) -> str | None:
    """The file's name. The failure is worth showing even if the folder cannot be written."""
    path = unused(Path(SAVED_AS))
    try:
        disk.write_atomically(path, level_bytes(Level(maze)))
    except Problem as problem:
        tell(tr("The maze could not be saved. {cause}", cause=problem))
        return None
    return str(path)


def _print_result(result: Result) -> None:
    trials, trial = result.trials, result.trial
    if trials and result.passed:
        print(
            tr(
                "Passed all {count} mazes. The output was read as: {form}.",
                count=trials.passed,
                form=trials.examiner.read_as,
            )
        )
    elif trials and trial and result.passed is False:
        print(
            tr(
                "Failed on maze {number}. The smallest maze found that fails in the same way is "
                "{rows}x{cols}.",
                number=trials.tried,
                rows=trial.maze.rows,
                cols=trial.maze.cols,
            )
        )
    else:
        print(tr("It cannot be told whether the program is right."))
    for note in result.notes:
        print(spelled_out(note))
    if result.sample:
        _print_sample(*result.sample)
    if result.reason:
        _print_block(
            tr("Why:") if result.passed is None else tr("What is wrong:"), [result.reason], cut=False
        )


def _print_sample(given: str, execution: Execution) -> None:
    _print_block(tr("Input:"), given.splitlines())
    output, errors = _lines(execution.output), _lines(execution.errors)
    if more := len(output[OUTPUT_LINES:]):
        output[OUTPUT_LINES:] = [tr("... (more lines: {count})", count=more)]
    _print_block(tr("It printed:"), output or [tr("(nothing)")])
    if errors:
        _print_block(tr("The end of its standard error:"), errors[-ERROR_LINES:])


def _lines(text: str) -> list[str]:
    return text.rstrip().replace("\r\n", "\n").split("\n") if text.strip() else []


def _print_block(heading: str, lines: list[str], cut: bool = True) -> None:
    print("\n" + heading)
    for line in lines:
        shown = line[:LINE_LENGTH] + " ..." if cut and len(line) > LINE_LENGTH else line
        print(f"  {spelled_out(shown.expandtabs())}")
