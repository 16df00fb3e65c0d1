"""`ratmaze solve`: the route as a drawing, as JSON, push by push, or as a picture."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

import numpy as np

from ratmaze.cli import options
from ratmaze.cli.drawing import print_maze
from ratmaze.cli.output import new_file
from ratmaze.cli.progress import run_job
from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import ORDERS
from ratmaze.search.narration import describe_holdings
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS, events
from ratmaze.solvers.events import Outcome

VERBS = {
    events.RETURN: phrase("return true"),
    events.SKIP: phrase("drop"),
    events.TRACE: phrase("trace"),
    events.FILL: phrase("fill"),
}
CELLS_AT_ONCE = 1 << 15


def describe(parser: ArgumentParser) -> None:
    parser.description = tr("Solve a maze. The exit status is 0 if solved, 1 if not, 2 for bad input.")
    options.add_maze_options(parser)
    options.add_solver_option(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help=tr("print one JSON object and nothing else"))
    output.add_argument("--trace", action="store_true", help=tr("print each push and pop with its cell"))
    parser.add_argument("--picture", metavar="OUT", help=tr("draw the result (.png) or the search (.gif)"))
    parser.add_argument("--force", action="store_true", help=tr("replace the output file if it exists"))


def run(arguments: Namespace) -> int:
    solver, order = SOLVERS[options.solver_name(arguments)], ORDERS[options.order_name(arguments)]
    choices = options.choices_in(arguments)
    picture = None if arguments.picture is None else new_file(arguments.picture, arguments.force)
    maze = options.read_maze(arguments.file, choices).level.maze
    trace = run_job(tr("Solving"), Trace(maze, solver, order).complete())
    if picture:
        from ratmaze.ui.screens.solve.pictures import export
        from ratmaze.ui.toolkit.theme import theme_named

        run_job(tr("Drawing"), export(trace, picture, theme_named(arguments.settings.theme), choices.origin))
    if arguments.json:
        _print_json(trace)
    else:
        if arguments.trace:
            sys.stdout.writelines(_steps(trace, choices.origin))
        print_maze(maze, trace.route)
        _print_route(trace, choices.origin)
    return 0 if trace.outcome is Outcome.SOLVED else 1


def _write_route(trace: Trace, form: str, between: str, origin: int) -> None:
    """In pieces, since a route may have millions of cells."""
    for first in range(0, len(trace.route), CELLS_AT_ONCE):
        cells = np.column_stack(np.divmod(trace.route[first : first + CELLS_AT_ONCE], trace.maze.row_length))
        numbers = tuple((cells + (origin - 1)).ravel().tolist())
        sys.stdout.write(between * (first > 0) + between.join([form] * len(cells)) % numbers)


def _print_json(trace: Trace) -> None:
    start, exit = trace.maze.ends
    facts: dict[str, object] = {
        "solver": trace.solver.name,
        "outcome": trace.outcome,
        "rows": trace.maze.rows,
        "cols": trace.maze.cols,
        "start": start,
        "exit": exit,
        "pushes": trace.tally.pushes,
        "backtracks": trace.tally.backtracks,
        "cost": trace.route_cost,
        "path": [],
    }
    sys.stdout.write(json.dumps(facts).removesuffix("]}"))
    _write_route(trace, "[%d, %d]", ", ", origin=1)
    print("]}")


def _steps(trace: Trace, origin: int) -> Iterator[str]:
    add, remove = tr(trace.solver.terms.add), tr(trace.solver.terms.remove)
    verbs = {kind: tr(verb) for kind, verb in VERBS.items()}
    verbs |= dict.fromkeys((events.PUSH, events.ENQUEUE), add)
    verbs |= dict.fromkeys((events.BACKTRACK, events.VISIT), remove)
    width = max(len(add), len(remove))
    yield f"   0  {tr('start')} {trace.maze.ends[0].label(origin)}\n"
    for number, (kind, state, way) in enumerate(trace, 1):
        cell = trace.maze.cell(trace.rules.states.cell(state)).label(origin)
        holds = describe_holdings(trace.rules, state, origin) if trace.rules.layered else ""
        letter = f" {way.name[0]}" if kind in (events.PUSH, events.ENQUEUE) else ""
        yield f"{number:>4}  {verbs[kind]:<{width}} {cell}{letter}{f'  [{holds}]' if holds else ''}\n"
    yield "\n"


def _print_route(trace: Trace, origin: int) -> None:
    counts = trace.tally.sentence(trace.solver.terms)
    if trace.outcome is Outcome.SOLVED:
        cost = [tr("Cost: {cost}.", cost=trace.route_cost)] if trace.maze.weighted else []
        print("\n" + tr("Route found. Moves: {moves}.", moves=trace.route_length), *cost, counts)
        _write_route(trace, "(%d,%d)", " ", origin)
        print()
    elif trace.outcome is Outcome.GAVE_UP:
        print("\n" + trace.reason, tr("There may still be a route."), counts)
    else:
        print("\n" + tr("No route."), counts)
