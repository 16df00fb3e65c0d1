"""The options that several subcommands share."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Mapping
from functools import partial

from ratmaze.files.readers import Choices
from ratmaze.i18n import Problem, blaming, tr
from ratmaze.maze.directions import ALL_DIRECTIONS, CLOCKWISE, RDLU, Order, parse_order
from ratmaze.maze.grid import Cell, parse_pair
from ratmaze.solvers import ALIASES, SOLVERS
from ratmaze.solvers.solver import Limits, Solver


def add_maze_options(parser: ArgumentParser, file_optional: bool = False) -> None:
    add = parser.add_argument
    add(
        "file",
        metavar="FILE",
        nargs="?" if file_optional else None,
        help=tr("a maze file, or - to type one in"),
    )
    add("--wall", metavar="SYMBOLS", help=tr("each of these characters is a wall; all else is open"))
    add("--start", metavar="R,C", help=tr("the entrance, as row,column"))
    add("--exit", metavar="R,C", help=tr("the exit, as row,column"))
    add("--swap-ends", action="store_true", help=tr("exchange the entrance and the exit"))
    add("--freehand", action="store_true", help=tr("trace a picture of a round or hand-drawn maze"))
    add("--maze", metavar="N", help=tr("which maze to read, in a file of several"))
    add("--origin", metavar="0|1", help=tr("count rows and columns from 0 or from 1"))
    add_direction_options(parser)


def add_direction_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--order",
        metavar="RDLU",
        help=tr("the order of directions, such as DRLU, ESWN or eight compass names"),
    )
    add("--moves", metavar="4|8", help=tr("8 allows diagonal moves"))


def add_solver_option(parser: ArgumentParser) -> None:
    parser.add_argument("--solver", metavar="NAME", help=", ".join(SOLVERS))
    for option, text, default in (
        ("--max-routes", tr("all-routes gives up past this many routes"), Limits().routes),
        ("--max-steps", tr("unmark and all-routes give up past this many steps"), Limits().steps),
    ):
        parser.add_argument(option, metavar="N", default=str(default), help=f"{text} ({default:,})")


def one_of(option: str, given: str, choices: Collection[str]) -> str:
    """The choice that was typed, in either case."""
    for choice in choices:
        if choice.lower() == given.lower():
            return choice
    raise Problem(
        tr(
            "{option} cannot be “{given}”. Choose from: {choices}",
            option=option,
            given=given,
            choices=" ".join(choices),
        )
    )


def solver_in(arguments: Namespace) -> Solver:
    given = "stack" if arguments.solver is None else arguments.solver
    return SOLVERS[one_of("--solver", ALIASES.get(given.lower(), given), SOLVERS)]


def order_in(arguments: Namespace) -> Order:
    moves = None if arguments.moves is None else int(one_of("--moves", arguments.moves, ("4", "8")))
    if arguments.order is None:
        return CLOCKWISE if moves == len(ALL_DIRECTIONS) else RDLU
    with blaming("--order"):
        order = parse_order(arguments.order)
    if moves not in (None, len(order)):
        raise Problem(
            tr("--order names {count} directions, but --moves is {moves}.", count=len(order), moves=moves)
        )
    return order


def limits_in(arguments: Namespace) -> Limits:
    return Limits(
        whole_number("--max-routes", arguments.max_routes), whole_number("--max-steps", arguments.max_steps)
    )


def whole_number(option: str, given: str) -> int:
    """Above 0, and perhaps with commas between its thousands."""
    if not re.fullmatch(r"\d{1,15}|\d{1,3}(,\d{3}){1,4}", given) or not int(given.replace(",", "")):
        raise Problem(tr("{option} takes a whole number above 0.", option=option))
    return int(given.replace(",", ""))


def origin_in(arguments: Namespace) -> int:
    given = arguments.settings.origin if arguments.origin is None else arguments.origin
    return int(one_of("--origin", str(given), ("0", "1")))


def cell_in(option: str, text: str, origin: int) -> Cell:
    if not (pair := parse_pair(text)):
        raise Problem(tr("{option} takes a row and a column, such as 3,4.", option=option))
    return Cell(pair[0] + 1 - origin, pair[1] + 1 - origin)


def choices_in(arguments: Namespace) -> Choices:
    origin = origin_in(arguments)
    cell = partial(cell_in, origin=origin)
    start = None if arguments.start is None else cell("--start", arguments.start)
    exits = [] if arguments.exit is None else arguments.exit.split(";")
    number = None if arguments.maze is None else whole_number("--maze", arguments.maze)
    cells = tuple(cell("--exit", text) for text in exits)
    return Choices(
        arguments.wall, start, cells, origin, number, arguments.swap_ends, freehand=arguments.freehand
    )


def solver_and_order(arguments: Namespace, header: Mapping[str, str], file: str) -> tuple[Solver, Order]:
    """A maze's own `solver:` and `directions:` stand in for options that were not given."""
    solver = solver_in(arguments)
    if arguments.solver is None and "solver" in header:
        with blaming(file):
            solver = solver_in(Namespace(solver=header["solver"]))
    return solver, order_for(arguments, header, file)


def order_for(arguments: Namespace, header: Mapping[str, str], file: str) -> Order:
    order = order_in(arguments)
    if arguments.order is not None or "directions" not in header:
        return order
    with blaming(file):
        stated = parse_order(header["directions"])
    return stated if arguments.moves is None or len(stated) == len(order) else order
