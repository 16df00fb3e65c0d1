"""The same depth-first search as a recursive function: the call stack does the remembering."""

from array import array

from ratmaze.i18n import tr
from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Maze
from ratmaze.solvers.events import POP, PUSH, RETURN, Ending, Outcome, Search, moves
from ratmaze.solvers.trampoline import Call, trampoline

DEEPEST = 2_000_000  # calls, each of which takes some 300 bytes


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
                    yield RETURN | heading | neighbour
                    return True
                route.pop()
                yield POP | heading | neighbour
        return False

    try:
        found = yield from trampoline(explore(maze.start), DEEPEST)
    except RecursionError:
        reason = tr("It gives up at its limit of {limit} calls deep.", limit=f"{DEEPEST:,}")
        return Ending(Outcome.GAVE_UP, reason=reason)
    return Ending(Outcome.SOLVED, route) if found else Ending(Outcome.NO_ROUTE)
