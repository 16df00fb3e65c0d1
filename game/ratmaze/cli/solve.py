"""`ratmaze solve`: the route as a drawing, as JSON, push by push, or as a picture."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ratmaze.cli import options
from ratmaze.cli.drawing import print_maze
from ratmaze.cli.maze_input import read_maze
from ratmaze.cli.output import new_file, tell
from ratmaze.cli.progress import run_job
from ratmaze.cli.solver_defaults import solver_and_order
from ratmaze.coursework.route_forms import FORMS
from ratmaze.files import disk
from ratmaze.i18n import phrase, tr
from ratmaze.maze.orders import letter
from ratmaze.maze.states import States
from ratmaze.search.distances import diagonals_would_help
from ratmaze.search.narration import describe_holdings
from ratmaze.search.trace import Trace
from ratmaze.solvers import events
from ratmaze.solvers.events import Outcome

VERBS = {
    events.RETURN: phrase("return true"),
    events.SKIP: phrase("drop"),
    events.TRACE: phrase("trace"),
    events.RECORD: phrase("route"),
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
    output.add_argument("--route", metavar="|".join(FORMS), help=tr("print just the route, a line for each"))
    parser.add_argument("--picture", metavar="OUT", help=tr("draw the result (.png) or the search (.gif)"))
    parser.add_argument("--force", action="store_true", help=tr("replace the output file if it exists"))


def run(arguments: Namespace) -> int:
    solver_and_order(arguments, {}, arguments.file)  # a bad option is refused before a maze is typed in
    limits = options.limits_in(arguments)
    form = None if arguments.route is None else options.one_of("--route", arguments.route, FORMS)
    choices = options.choices_in(arguments)
    picture = None if arguments.picture is None else new_file(arguments.picture, arguments.force)
    if picture:
        disk.keep_apart(picture, Path(arguments.file))
    level = read_maze(arguments.file, choices).level
    maze = level.maze
    solver, order = solver_and_order(arguments, level.header, arguments.file)
    trace = run_job(tr("Solving"), Trace(maze, solver, order, limits).complete())
    if picture:
        from ratmaze.ui.screens.solve.pictures import export
        from ratmaze.ui.toolkit.theme import theme_named

        run_job(tr("Drawing"), export(trace, picture, theme_named(arguments.settings.theme), choices.origin))
    if arguments.json:
        _print_json(trace)
    elif form:
        sys.stdout.writelines(_route_lines(trace, form, choices.origin))
    else:
        if arguments.trace:
            sys.stdout.writelines(_steps(trace, choices.origin))
        print_maze(maze, trace.route)
        _print_route(trace, choices.origin)
    if remark := _remark(trace, alone=bool(form)):
        (tell if arguments.json or form else print)(remark)
    return 0 if trace.outcome is Outcome.SOLVED else 1


def _routes(trace: Trace) -> list[States]:
    if trace.routes is not None:
        return trace.routes
    return [trace.route] if trace.outcome is Outcome.SOLVED else []


def _route_lines(trace: Trace, form: str, origin: int) -> Iterator[str]:
    return (FORMS[form](trace.maze, route, trace.order, origin) + "\n" for route in _routes(trace))


def _remark(trace: Trace, alone: bool) -> str:
    """What the answer does not show. `alone` if nothing else says that there is no route, or not all."""
    if trace.outcome is Outcome.NO_ROUTE and run_job(tr("Solving"), diagonals_would_help(trace.rules)):
        return tr("There is no route in four directions, but there is one in eight: try --moves 8.")
    if trace.outcome is Outcome.GAVE_UP and trace.solver.unmarks:
        advice = tr("This is not the whole answer. --max-routes and --max-steps raise the limits.")
        return f"{trace.reason} {advice}" if alone else advice
    return "" if not alone or trace.outcome is Outcome.SOLVED else trace.reason or tr("No route.")


def _write_json_cells(trace: Trace, route: States) -> None:
    """In pieces, since a route may have millions of cells."""
    sys.stdout.write("[")
    for first in range(0, len(route), CELLS_AT_ONCE):
        cells = np.column_stack(np.divmod(route[first : first + CELLS_AT_ONCE], trace.maze.row_length))
        sys.stdout.write(
            ", " * (first > 0) + ", ".join(["[%d, %d]"] * len(cells)) % tuple(cells.ravel().tolist())
        )
    sys.stdout.write("]")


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
    }
    sys.stdout.write(json.dumps(facts).removesuffix("}") + ', "path": ')
    _write_json_cells(trace, trace.route)
    if trace.routes is not None:
        sys.stdout.write(', "routes": [')
        for number, route in enumerate(trace.routes):
            sys.stdout.write(", " * (number > 0))
            _write_json_cells(trace, route)
        sys.stdout.write("]")
    print("}")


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
        heading = f" {letter(way)}" if kind in (events.PUSH, events.ENQUEUE) else ""
        yield f"{number:>4}  {verbs[kind]:<{width}} {cell}{heading}{f'  [{holds}]' if holds else ''}\n"
    yield "\n"


def _print_route(trace: Trace, origin: int) -> None:
    counts = trace.tally.sentence(trace.solver.terms)
    if trace.routes:
        print()
        lines = _route_lines(trace, "cells", origin)
        sys.stdout.writelines(f"{number}: {line}" for number, line in enumerate(lines, 1))
    if trace.outcome is Outcome.SOLVED:
        found = tr("Route found. Moves: {moves}.", moves=trace.route_length)
        if trace.routes:
            found = tr(
                "Routes: {routes}. The shortest takes {moves}.",
                routes=len(trace.routes),
                moves=trace.route_length,
            )
        cost = [tr("Cost: {cost}.", cost=trace.route_cost)] if trace.maze.weighted else []
        print("\n" + found, *cost, counts)
        print(FORMS["cells"](trace.maze, trace.route, trace.order, origin))
    elif trace.outcome is Outcome.GAVE_UP:
        doubt = [] if trace.routes else [tr("There may still be a route.")]
        print("\n" + trace.reason, *doubt, counts)
    else:
        print("\n" + tr("No route."), counts)
