"""The table of solvers. Each is a generator of events, written once and used everywhere."""

from ratmaze.solvers import (
    all_routes,
    astar,
    bfs,
    dead_ends,
    dijkstra,
    frontier,
    recursive,
    stack,
    unmark,
    wall_follower,
)

SOLVERS = {
    solver.name: solver
    for solver in (
        stack.STACK,
        recursive.RECURSIVE,
        wall_follower.LEFT_HAND,
        wall_follower.RIGHT_HAND,
        bfs.BFS,
        astar.ASTAR,
        dead_ends.DEAD_ENDS,
        dijkstra.DIJKSTRA,
        unmark.UNMARK,
        all_routes.ALL_ROUTES,
        frontier.FRONTIER,
    )
}
ALIASES = {"dfs": "stack"}
