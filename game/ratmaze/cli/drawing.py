"""A maze and its route as text: coloured on a terminal, plain but still marked anywhere else."""

import sys

import numpy as np

from ratmaze.maze.grid import Maze
from ratmaze.maze.states import States
from ratmaze.maze.tiles import TILES

FLOOR, WALL, ROUTE = ".", "#", "*"
ROUTE_AMONG_TILES = "+"  # since a crumb is a star
SYMBOLS = (FLOOR + WALL + "".join(tile.symbol for tile in TILES[2:])).encode().ljust(256)
END_STYLE, ROUTE_STYLE, TILE_STYLE = (
    "bold #14171f on #ffc23c",
    "bold #ffffff on #e0452f",
    "bold #14171f on #f3e6cb",
)
STYLES = {FLOOR: "#f3e6cb on #f3e6cb", WALL: "#46597a on #46597a", "S": END_STYLE, "E": END_STYLE}


def print_maze(maze: Maze, route: States) -> None:
    """A tile on the route keeps its own symbol."""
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
