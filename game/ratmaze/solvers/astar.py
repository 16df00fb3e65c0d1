"""A*: look first at the cell with the least f, the moves so far plus the Manhattan distance to go.

A step towards the exit leaves f as it was, and a step away adds exactly 2. The priority queue
therefore never holds more than two values of f, and two lists do the work of a heap.
Among equals, the newest entry goes first. A cell is queued again only if that lowers its f.
"""

from array import array

from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Maze
from ratmaze.solvers.bfs import REACHED, trace_back
from ratmaze.solvers.events import (
    CELL,
    DEFER,
    ENQUEUE,
    HEADING_SHIFT,
    RAISE,
    SKIP,
    VISIT,
    Ending,
    Outcome,
    Search,
    moves,
)


def a_star(maze: Maze, order: Order) -> Search:
    entered = bytearray(maze.tiles)
    tries = moves(maze, order[::-1])  # added in reverse, so that the order's first is taken first
    exit, stride = maze.exit, maze.row_length
    exit_row, exit_col = maze.cell(exit)
    best, next_best = array("i", [maze.start]), array("i")
    queued = bytearray(len(entered))  # which of the two lists a cell has joined: 1 or 2, as they take turns
    best_list = 1

    while best or next_best:
        if not best:
            best, next_best = next_best, best
            best_list = 3 - best_list
            yield RAISE | best[-1]
        entry = best.pop()
        here = entry & CELL
        if entered[here]:
            yield SKIP | entry
            continue
        entered[here] = REACHED | entry >> HEADING_SHIFT
        yield VISIT | entry
        if here == exit:
            return (yield from trace_back(maze, entered))
        for offset, heading in tries:
            neighbour = here + offset
            if entered[neighbour] or queued[neighbour] == best_list:
                continue
            to_go = exit_col - here % stride if -1 <= offset <= 1 else exit_row - here // stride
            if to_go * offset > 0:
                queued[neighbour] = best_list
                best.append(heading | neighbour)
                yield ENQUEUE | heading | neighbour
            elif not queued[neighbour]:
                queued[neighbour] = 3 - best_list
                next_best.append(heading | neighbour)
                yield DEFER | heading | neighbour
    return Ending(Outcome.NO_ROUTE)
