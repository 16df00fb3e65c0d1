"""A maze and its route as text: coloured on a terminal, plain but still marked anywhere else."""

import re
import sys

import numpy as np

from ratmaze.maze.grid import Maze
from ratmaze.maze.states import States

FLOOR, WALL, ROUTE = ".", "#", "*"
STYLES = {
    FLOOR: "#f3e6cb on #f3e6cb",
    WALL: "#46597a on #46597a",
    ROUTE: "bold #ffffff on #e0452f",
    "S": "bold #14171f on #ffc23c",
    "E": "bold #14171f on #ffc23c",
}
RUN = re.compile(r"(. )\1*")


def print_maze(maze: Maze, route: States) -> None:
    tiles = np.where(maze.wall_grid, np.uint8(ord(WALL)), np.uint8(ord(FLOOR)))
    tiles.flat[route] = ord(ROUTE)
    tiles.flat[[maze.start, maze.exit]] = ord("S"), ord("E")
    rows = (" ".join(row.tobytes().decode()) for row in tiles[1:-1, 1:-1])
    if sys.stdout.isatty():
        from rich.console import Console
        from rich.segment import Segment, Segments
        from rich.style import Style

        console = Console()
        if 2 * maze.cols <= console.width:  # colour blocks that wrap round are no picture
            for row in rows:
                runs = [Segment(run[0], Style.parse(STYLES[run[0][0]])) for run in RUN.finditer(row + " ")]
                console.print(Segments([*runs, Segment.line()]))
            return
    sys.stdout.writelines(row + "\n" for row in rows)
