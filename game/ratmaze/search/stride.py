"""Where a rat is, for anything that draws one."""

from typing import NamedTuple

from ratmaze.maze.directions import Direction
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import open_ways


class Stride(NamedTuple):
    """A rat `progress` of the way from cell `origin` to cell `target`; the same cell if it stands."""

    origin: int
    target: int
    heading: Direction
    progress: float = 1
    winding_back: bool = False


def at_start(maze: Maze) -> Stride:
    """Standing at the entrance, facing a way that is open."""
    return Stride(maze.start, maze.start, next(iter(open_ways(maze, maze.start)), Direction.RIGHT))
