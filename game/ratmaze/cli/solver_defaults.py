"""A maze's own `solver:` and `directions:` stand in for options that were not given."""

from argparse import Namespace
from collections.abc import Mapping

from ratmaze.cli import options
from ratmaze.i18n import blaming
from ratmaze.maze.directions import Order
from ratmaze.maze.orders import parse_order
from ratmaze.solvers.solver import Solver


def solver_and_order(arguments: Namespace, header: Mapping[str, str], file: str) -> tuple[Solver, Order]:
    solver = options.solver_in(arguments)
    if arguments.solver is None and "solver" in header:
        with blaming(file):
            solver = options.solver_in(Namespace(solver=header["solver"]))
    return solver, order_for(arguments, header, file)


def order_for(arguments: Namespace, header: Mapping[str, str], file: str) -> Order:
    order = options.order_in(arguments)
    if arguments.order is not None or "directions" not in header:
        return order
    with blaming(file):
        stated = parse_order(header["directions"])
    return stated if arguments.moves is None or len(stated) == len(order) else order
