"""The same depth-first search as a recursive function: the call stack does the remembering."""

from array import array
from collections.abc import Generator

from ratmaze.maze import Maze
from ratmaze.solvers.events import POP, PUSH, WAIT, Ending, Order, Outcome, Search, moves

Call = Generator["int | Call", bool | None, bool]
"""A running call. It yields events, and yields a sub-call to be sent back that call's answer."""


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


def trampoline(first: Call) -> Generator[int, None, bool]:
    """Run nested calls from a list, since Python's own stack holds only about a thousand."""
    calls = [first]
    answer = None
    while calls:
        try:
            asked = calls[-1].send(answer)
        except StopIteration as returned:
            calls.pop()
            answer = returned.value
            if answer:
                yield WAIT  # success returns through every call, and there may be millions
            continue
        answer = None
        if isinstance(asked, int):
            yield asked
        else:
            calls.append(asked)
    return bool(answer)
