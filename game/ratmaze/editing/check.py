"""The editor's running check of a maze."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ratmaze.editing.obstacle import Obstacle, Reached, cells_reached, find_obstacle
from ratmaze.jobs import Job, in_thread, part
from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.search.distances import cheapest_route, costs_to_win
from ratmaze.search.marks import Marks, along
from ratmaze.search.solution import solve


@dataclass(frozen=True)
class Check:
    shortest: int | None  # the least cost; None where there is no route
    route: Marks  # along a cheapest route
    unreachable: Grid | None = None  # 1 on floor that the rat cannot get to
    obstacle: Obstacle | None = None  # on a level with tiles and no route
    solver_steps: int | None = None


def check(maze: Maze, so_far: Callable[[Check], object] = lambda found: None) -> Job[Check]:
    """`so_far` hears of each part when it is known, since the rest can take far longer than the verdict."""
    rules = Rules(maze) if maze.plain else (yield from in_thread(lambda: Rules(maze)))
    least, route, reached = yield from part(_search(rules), 0, 2)
    so_far(found := Check(least, (yield from along(maze, route))))
    if reached is None:
        reached = yield from cells_reached(rules)
    unreachable = yield from in_thread(lambda: (~reached & (maze.wall_grid.ravel() == 0)).view("u1"))
    obstacle = None if least or maze.plain else (yield from find_obstacle(maze, reached))
    so_far(found := replace(found, unreachable=unreachable, obstacle=obstacle))
    solution = yield from part(solve(rules), 1, 2)
    so_far(found := replace(found, solver_steps=solution.tally.steps))
    return found


def _search(rules: Rules) -> Job[tuple[int | None, States, Reached | None]]:
    """The least cost, a route with that cost, and the cells within reach if those come free."""
    if rules.layered:  # searching back from the cheese would mean storing every move of every state
        route = yield from cheapest_route(rules)
        return rules.route_cost(route) if len(route) else None, route, None
    to_win = yield from costs_to_win(rules)
    least, route = to_win.cost(rules.start), (yield from to_win.route_from(rules.start))
    # Where every move can be walked back, to reach the cheese is to reach the entrance too.
    return least, route, to_win.cells_reached() if least and rules.reversible else None
