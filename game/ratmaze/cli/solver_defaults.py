"""A maze's own `solver:` and `directions:` stand in for options that were not given."""

from argparse import Namespace
from collections.abc import Mapping

from ratmaze.cli import options
from ratmaze.files import disk
from ratmaze.i18n import Problem
from ratmaze.maze.directions import Order
from ratmaze.maze.orders import parse_order
from ratmaze.solvers.solver import Solver


def solver_and_order(arguments: Namespace, header: Mapping[str, str], file: str) -> tuple[Solver, Order]:
    solver, order = options.solver_in(arguments), options.order_in(arguments)
    try:
        if arguments.solver is None and "solver" in header:
            solver = options.solver_in(Namespace(solver=header["solver"]))
        if arguments.order is None and "directions" in header:
            stated = parse_order(header["directions"])
            order = stated if arguments.moves is None or len(stated) == len(order) else order
    except Problem as problem:
        raise Problem(disk.located(file, str(problem).rstrip(".。"))) from None
    return solver, order
