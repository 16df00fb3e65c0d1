"""The table of solvers. Each is a generator of events, written once and used everywhere."""

from ratmaze.solvers import astar, bfs, dead_ends, dijkstra, recursive, stack, wall_follower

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
    )
}
