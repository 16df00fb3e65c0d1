"""`ratmaze test`: run a student's own program on many mazes, and show the smallest that it gets wrong."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path

from ratmaze.cli import options
from ratmaze.cli.output import run_job, tell
from ratmaze.cli.program import as_typed
from ratmaze.cli.trials import Trial, Trials
from ratmaze.coursework.testing.cases import as_input, cases
from ratmaze.coursework.testing.examiner import Examiner
from ratmaze.files import disk
from ratmaze.files.names import unused
from ratmaze.files.writers.level_text import level_bytes
from ratmaze.generators import parse_seed
from ratmaze.i18n import Problem, blaming, spelled_out, tr
from ratmaze.maze.directions import order_name
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level

SAVED_AS = "failing-maze.txt"
MOST_MAZES, LONGEST_TIMEOUT = 10_000, 3600
OUTPUT_LINES, ERROR_LINES, LINE_LENGTH = 30, 10, 400  # how much is shown


def describe(parser: ArgumentParser) -> None:
    parser.description = tr(
        "Try your own program on many mazes. It reads “rows cols” and the matrix, and prints a route from "
        "the top left to the bottom right. The exit status is 0 if it passes, 1 if not, 2 if it cannot start."
    )
    parser.usage = "%(prog)s [OPTIONS] -- COMMAND..."
    add = parser.add_argument
    add(
        "command",
        metavar="COMMAND",
        nargs="+",
        help=tr("what runs the program; {} in it stands for a file that holds the maze"),
    )
    add("--exact", action="store_true", help=tr("ask for the very route that the solver finds"))
    add("--shortest", action="store_true", help=tr("ask for a shortest route"))
    options.add_solver_option(parser)
    options.add_direction_options(parser)
    add("--bare", action="store_true", help=tr("give the matrix without the line “rows cols”"))
    add("--ringed", action="store_true", help=tr("put a ring of walls round the matrix"))
    add("--wall", default="1", metavar="0|1", help=tr("the digit for a wall; 1 unless given"))
    add("--count", default="60", metavar="N", help=tr("how many random mazes; 60 unless given"))
    add("--seed", default="1", metavar="N", help=tr("another number gives other random mazes"))
    add("--timeout", default="3", metavar="SECONDS", help=tr("the time for each maze; 3 unless given"))
    add("--json", action="store_true", help=tr("print one JSON object and nothing else"))


def run(arguments: Namespace) -> int:
    solver, order = options.solver_in(arguments), options.order_in(arguments)
    if arguments.exact and arguments.shortest and not (solver.fewest_moves or solver.lists_routes):
        raise Problem(
            tr("No program can pass both --exact and --shortest with this solver. Try --solver bfs.")
        )
    examiner = Examiner(solver, order, options.limits_in(arguments), arguments.exact, arguments.shortest)
    wall = int(options.one_of("--wall", arguments.wall, ("0", "1")))
    input_for = partial(as_input, sized=not arguments.bare, ringed=arguments.ringed, wall=wall)
    trials = Trials(arguments.command, input_for, examiner, _timeout_in(arguments))
    mazes = list(cases(order, _seed_in(arguments), _count_in(arguments)))

    if not (trial := run_job(tr("Testing"), trials.first_failure(mazes))):
        summary = tr(
            "Passed all {count} mazes. The output was read as: {form}.",
            count=trials.passed,
            form=examiner.read_as,
        )
        print(json.dumps({"passed": True, "mazes": trials.passed}) if arguments.json else summary)
        return 0
    trial = run_job(tr("Shrinking the maze"), trials.smallest(trial))
    saved = _save(trial.maze)
    if arguments.json:
        _print_json(trial, trials.passed + 1, saved)
    else:
        _print_failure(trial, trials.passed + 1)
        if saved:
            opening = ["ratmaze", saved, "--solver", solver.name, "--order", order_name(order), "--paused"]
            _print_block(tr("The maze is saved. To watch the solver on it:"), [as_typed(opening)])
    return 1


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


def _print_json(trial: Trial, tried: int, saved: str | None) -> None:
    facts = {
        "passed": False,
        "mazes": tried,
        "maze": trial.maze.matrix.tolist(),
        "reason": trial.failure.reason,
        "input": trial.given,
        "output": trial.execution.output,
        "errors": trial.execution.errors,
        "file": saved,
    }
    print(json.dumps(facts))


def _print_failure(trial: Trial, tried: int) -> None:
    print(
        tr(
            "Failed on maze {number}. The smallest maze found that fails in the same way is {rows}x{cols}.",
            number=tried,
            rows=trial.maze.rows,
            cols=trial.maze.cols,
        )
    )
    _print_block(tr("Input:"), trial.given.splitlines())
    output, errors = _lines(trial.execution.output), _lines(trial.execution.errors)
    if more := len(output[OUTPUT_LINES:]):
        output[OUTPUT_LINES:] = [tr("... (more lines: {count})", count=more)]
    _print_block(tr("It printed:"), output or [tr("(nothing)")])
    if errors:
        _print_block(tr("The end of its standard error:"), errors[-ERROR_LINES:])
    _print_block(tr("What is wrong:"), [trial.failure.reason], cut=False)


def _lines(text: str) -> list[str]:
    return text.rstrip().replace("\r\n", "\n").split("\n") if text.strip() else []


def _print_block(heading: str, lines: list[str], cut: bool = True) -> None:
    print("\n" + heading)
    for line in lines:
        shown = line[:LINE_LENGTH] + " ..." if cut and len(line) > LINE_LENGTH else line
        print(f"  {spelled_out(shown.expandtabs())}")
