"""The textbook solver: depth-first search on a stack that is always the path to the rat."""

from array import array

from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Maze
from ratmaze.solvers.events import CELL, POP, PUSH, Ending, Outcome, Search, moves


def stack_search(maze: Maze, order: Order) -> Search:
    blocked = bytearray(maze.tiles)  # walls and marks alike; a copy, so the maze is never changed
    tries = moves(maze, order)
    here = maze.start
    blocked[here] = True
    stack = array("i", [here])

    while here != maze.exit:
        # After a pop, the directions tried before are still blocked, so this goes on with the next one.
        for offset, heading in tries:
            if not blocked[here + offset]:
                here += offset
                blocked[here] = True
                stack.append(heading | here)
                yield PUSH | heading | here
                break
        else:
            dead_end = stack.pop()
            if not stack:
                return Ending(Outcome.NO_ROUTE)
            yield POP | dead_end
            here = stack[-1] & CELL
    return Ending(Outcome.SOLVED, stack)
