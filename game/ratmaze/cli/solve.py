"""`ratmaze solve`: the route as a drawing, as JSON, push by push, or as a picture."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ratmaze.cli import options
from ratmaze.cli.maze_input import read_maze
from ratmaze.cli.options import solver_and_order
from ratmaze.cli.output import new_file, run_job, tell
from ratmaze.coursework.route_forms import FORMS
from ratmaze.files import disk
from ratmaze.i18n import joined, phrase, tr
from ratmaze.maze.directions import letter
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.maze.tiles import TILES
from ratmaze.search.distances import diagonals_would_help
from ratmaze.search.narration import describe_holdings
from ratmaze.search.solution import Solution, solve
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

FLOOR, WALL, ROUTE = ".", "#", "*"
ROUTE_AMONG_TILES = "+"  # since a crumb is a star
SYMBOLS = (FLOOR + WALL + "".join(tile.symbol for tile in TILES[2:])).encode().ljust(256)
END_STYLE, ROUTE_STYLE, TILE_STYLE = (
    "bold #14171f on #ffc23c",
    "bold #ffffff on #e0452f",
    "bold #14171f on #f3e6cb",
)
STYLES = {FLOOR: "#f3e6cb on #f3e6cb", WALL: "#46597a on #46597a", "S": END_STYLE, "E": END_STYLE}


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
    reading = read_maze(arguments.file, choices)
    maze, source = reading.level.maze, reading.picture
    # Where a passage is several tiles wide, a stack's route zigzags over the whole floor.
    usual = {"solver": "bfs"} if maze.drawing else {}
    solver, order = solver_and_order(arguments, usual | dict(reading.level.header), arguments.file)
    wants_steps = picture or arguments.trace or solver.unmarks
    trace = run_job(tr("Solving"), Trace(maze, solver, order, limits).complete()) if wants_steps else None
    solution = trace or run_job(tr("Solving"), solve(Rules(maze, order), solver))
    if trace and picture:
        from ratmaze.ui.export.pictures import export
        from ratmaze.ui.toolkit.theme import theme_named

        theme = theme_named(arguments.settings.theme)
        run_job(tr("Drawing"), export(trace, picture, theme, choices.origin, source))
    if arguments.json:
        _print_json(solution)
    elif form:
        sys.stdout.writelines(_route_lines(solution, form, choices.origin))
    else:
        if trace and arguments.trace:
            sys.stdout.writelines(_steps(trace, choices.origin))
        print_maze(maze, solution.route)
        _print_route(solution, choices.origin)
    if remark := _remark(solution, alone=bool(form)):
        (tell if arguments.json or form else print)(remark)
    return 0 if solution.outcome is Outcome.SOLVED else 1


def _routes(solution: Solution) -> list[States]:
    if solution.routes is not None:
        return solution.routes
    return [solution.route] if solution.outcome is Outcome.SOLVED else []


def _route_lines(solution: Solution, form: str, origin: int) -> Iterator[str]:
    return (FORMS[form](solution.maze, route, solution.order, origin) + "\n" for route in _routes(solution))


def _remark(solution: Solution, alone: bool) -> str:
    """What the answer does not show. `alone` if nothing else says that there is no route, or not all."""
    if solution.outcome is Outcome.NO_ROUTE and run_job(tr("Solving"), diagonals_would_help(solution.rules)):
        return tr("There is no route in four directions, but there is one in eight: try --moves 8.")
    if solution.outcome is Outcome.GAVE_UP and solution.solver.unmarks:
        advice = tr("This is not the whole answer. --max-routes and --max-steps raise the limits.")
        return joined(solution.reason, advice) if alone else advice
    return "" if not alone or solution.outcome is Outcome.SOLVED else solution.reason or tr("No route.")


def _write_json_cells(solution: Solution, route: States) -> None:
    """In pieces, since a route may have millions of cells."""
    sys.stdout.write("[")
    for first in range(0, len(route), CELLS_AT_ONCE):
        cells = np.column_stack(np.divmod(route[first : first + CELLS_AT_ONCE], solution.maze.row_length))
        sys.stdout.write(
            ", " * (first > 0) + ", ".join(["[%d, %d]"] * len(cells)) % tuple(cells.ravel().tolist())
        )
    sys.stdout.write("]")


def _print_json(solution: Solution) -> None:
    start, exit = solution.maze.ends
    facts: dict[str, object] = {
        "solver": solution.solver.name,
        "outcome": solution.outcome,
        "rows": solution.maze.rows,
        "cols": solution.maze.cols,
        "start": start,
        "exit": exit,
        "pushes": solution.tally.pushes,
        "backtracks": solution.tally.backtracks,
        "cost": solution.route_cost,
    }
    sys.stdout.write(json.dumps(facts).removesuffix("}") + ', "path": ')
    _write_json_cells(solution, solution.route)
    if solution.routes is not None:
        sys.stdout.write(', "routes": [')
        for number, route in enumerate(solution.routes):
            sys.stdout.write(", " * (number > 0))
            _write_json_cells(solution, route)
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


def _print_route(solution: Solution, origin: int) -> None:
    counts = solution.tally.sentence(solution.solver.terms)
    if solution.routes:
        print()
        lines = _route_lines(solution, "cells", origin)
        sys.stdout.writelines(f"{number}: {line}" for number, line in enumerate(lines, 1))
    if solution.outcome is Outcome.SOLVED:
        found = tr("Route found. Moves: {moves}.", moves=solution.route_length)
        if solution.routes:
            found = tr(
                "Routes: {routes}. The shortest takes {moves}.",
                routes=len(solution.routes),
                moves=solution.route_length,
            )
        cost = [tr("Cost: {cost}.", cost=solution.route_cost)] if solution.maze.weighted else []
        print("\n" + joined(found, *cost, counts))
        print(FORMS["cells"](solution.maze, solution.route, solution.order, origin))
    elif solution.outcome is Outcome.GAVE_UP:
        doubt = [] if solution.routes else [tr("There may still be a route.")]
        print("\n" + joined(solution.reason, *doubt, counts))
    else:
        print("\n" + joined(tr("No route."), counts))


def print_maze(maze: Maze, route: States) -> None:
    """Coloured on a terminal, plain but still marked elsewhere. A tile on the route keeps its symbol."""
    symbols = np.frombuffer(maze.tiles.translate(SYMBOLS), np.uint8).reshape(maze.ringed.shape).copy()
    symbols.flat[route[symbols.flat[route] == ord(FLOOR)]] = ord(ROUTE if maze.plain else ROUTE_AMONG_TILES)
    symbols.flat[[maze.start, maze.exit]] = ord("S"), ord("E")
    rows = (row.tobytes().decode() for row in symbols[1:-1, 1:-1])
    if sys.stdout.isatty():
        from rich.console import Console
        from rich.segment import Segment, Segments
        from rich.style import Style

        console = Console()
        if 2 * maze.cols <= console.width:  # colour blocks that wrap round are no picture
            on_route = set(route.tolist())
            for number, row in enumerate(rows, 1):
                cells = enumerate(row, number * maze.row_length + 1)
                styled = (
                    Segment(
                        f"{symbol} ",
                        Style.parse(STYLES.get(symbol, ROUTE_STYLE if cell in on_route else TILE_STYLE)),
                    )
                    for cell, symbol in cells
                )
                console.print(Segments([*Segment.simplify(styled), Segment.line()]))
            return
    sys.stdout.writelines(" ".join(row) + "\n" for row in rows)
