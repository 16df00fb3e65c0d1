"""The editor's running check of a maze."""

from dataclasses import dataclass

from ratmaze.jobs import Job, part
from ratmaze.maze.grid import Grid, Maze
from ratmaze.search import marks
from ratmaze.search.distances import flood
from ratmaze.search.trace import Trace


@dataclass(frozen=True)
class Check:
    shortest: int | None  # None where there is no route
    solver_steps: int
    route: Grid  # marks along a shortest route
    unreachable: Grid  # 1 on floor that the rat cannot get to


def check(maze: Maze) -> Job[Check]:
    distances = yield from part(flood(maze, maze.start), 0, 2)
    route = yield from distances.route_from(maze.exit)
    trace = yield from part(Trace(maze).complete(), 1, 2)
    unreachable = (distances.rings == 0) & (maze.ringed.ravel() == 0)
    thread = yield from marks.along(maze, route)
    return Check(distances.moves_from(maze.exit), trace.steps, thread, unreachable.view("u1"))
