"""The same depth-first search as a recursive function: the call stack does the remembering."""

from array import array

from ratmaze.maze import Maze
from ratmaze.solvers.events import POP, PUSH, Ending, Order, Outcome, Search, moves
from ratmaze.solvers.trampoline import Call, trampoline


def recursive_search(maze: Maze, order: Order) -> Search:
    blocked = bytearray(maze.tiles)
    tries = moves(maze, order)
    route = array("i", [maze.start])

    def explore(here: int) -> Call:
        if here == maze.exit:
            return True
        blocked[here] = True
        for offset, heading in tries:
            neighbour = here + offset
            if not blocked[neighbour]:
                route.append(neighbour)
                yield PUSH | heading | neighbour
                if (yield explore(neighbour)):
                    return True
                route.pop()
                yield POP | heading | neighbour
        return False

    found = yield from trampoline(explore(maze.start))
    return Ending(Outcome.SOLVED, route) if found else Ending(Outcome.NO_ROUTE)
