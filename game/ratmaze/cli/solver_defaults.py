"""A maze's own `solver:` and `directions:` stand in for options that were not given."""

from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ratmaze.cli import options
from ratmaze.files import disk
from ratmaze.i18n import Problem
from ratmaze.maze.directions import Order
from ratmaze.maze.orders import parse_order
from ratmaze.solvers.solver import Solver


def solver_and_order(arguments: Namespace, header: Mapping[str, str], file: str) -> tuple[Solver, Order]:
    solver = options.solver_in(arguments)
    if arguments.solver is None and "solver" in header:
        with _blaming(file):
            solver = options.solver_in(Namespace(solver=header["solver"]))
    return solver, order_for(arguments, header, file)


def order_for(arguments: Namespace, header: Mapping[str, str], file: str) -> Order:
    order = options.order_in(arguments)
    if arguments.order is not None or "directions" not in header:
        return order
    with _blaming(file):
        stated = parse_order(header["directions"])
    return stated if arguments.moves is None or len(stated) == len(order) else order


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise Problem(disk.located(file, str(problem).rstrip(".。"))) from None
