"""`ratmaze compare`: every solver on one maze, as a table."""

from argparse import ArgumentParser, Namespace

from rich import box
from rich.console import Console
from rich.table import Table

from ratmaze.cli import options
from ratmaze.cli.maze_input import read_maze
from ratmaze.cli.options import order_for
from ratmaze.cli.output import run_job
from ratmaze.i18n import tr
from ratmaze.search.summary import column_names, compare_all


def describe(parser: ArgumentParser) -> None:
    parser.description = tr("Run every solver on one maze and print a table.")
    options.add_maze_options(parser)


def run(arguments: Namespace) -> int:
    options.order_in(arguments)  # a bad option is refused before a maze is typed in
    level = read_maze(arguments.file, options.choices_in(arguments)).level
    maze, order = level.maze, order_for(arguments, level.header, arguments.file)
    summaries = run_job(tr("Solving"), compare_all(maze, order))
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for number, column in enumerate(column_names(maze)):
        table.add_column(column, justify="right" if number else "left")
    for summary in summaries:
        table.add_row(summary.solver.name, *summary.figures(maze))
    Console().print(table)
    return 0 if any(summary.route_length for summary in summaries) else 1
