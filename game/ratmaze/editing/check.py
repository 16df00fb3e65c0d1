"""The editor's running check of a maze."""

from dataclasses import dataclass

from ratmaze.jobs import Job, part
from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.rules import Rules
from ratmaze.search.distances import costs_from_start, costs_to_win
from ratmaze.search.marks import Marks, along
from ratmaze.search.trace import Trace


@dataclass(frozen=True)
class Check:
    shortest: int | None  # the least cost; None where there is no route
    solver_steps: int
    route: Marks  # along a cheapest route
    unreachable: Grid  # 1 on floor that the rat cannot get to


def check(maze: Maze) -> Job[Check]:
    rules = Rules(maze)
    to_win = yield from part(costs_to_win(rules), 0, 2)
    least, route = to_win.cost(rules.start), (yield from to_win.route_from(rules.start))
    # Where every move can be walked back, to reach the cheese is to reach the entrance too.
    reach = to_win if least and rules.reversible else (yield from costs_from_start(rules))
    trace = yield from part(Trace(maze).complete(), 1, 2)
    unreachable = ~reach.cells_reached() & (maze.wall_grid.ravel() == 0)
    return Check(least, trace.steps, (yield from along(maze, route)), unreachable.view("u1"))
