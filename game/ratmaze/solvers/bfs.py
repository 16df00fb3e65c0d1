"""Breadth-first search: look at cells in order of distance, so the first route found is a shortest."""

from array import array
from collections import deque

from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Maze
from ratmaze.solvers.events import CELL, ENQUEUE, HEADING_SHIFT, TRACE, VISIT, Ending, Outcome, Search, moves

REACHED = 4
"""A reached cell holds REACHED plus the direction it was entered in; a wall holds 1."""


def breadth_first(maze: Maze, order: Order) -> Search:
    entered = bytearray(maze.tiles)
    tries = [(offset, heading, REACHED | heading >> HEADING_SHIFT) for offset, heading in moves(maze, order)]
    entered[maze.start] = REACHED
    queue = deque([maze.start])
    exit = maze.exit

    while queue:
        entry = queue.popleft()
        yield VISIT | entry
        here = entry & CELL
        if here == exit:
            return (yield from trace_back(maze, entered))
        for offset, heading, mark in tries:
            neighbour = here + offset
            if not entered[neighbour]:
                entered[neighbour] = mark
                entry = heading | neighbour
                queue.append(entry)
                yield ENQUEUE | entry
    return Ending(Outcome.NO_ROUTE)


def trace_back(maze: Maze, entered: bytearray) -> Search:
    """Follow the way each cell was entered, from the exit back to the entrance."""
    offsets, start = maze.offsets, maze.start
    here = maze.exit
    route = array("i", [here])
    while here != start:
        direction = entered[here] - REACHED
        yield TRACE | direction << HEADING_SHIFT | here
        here -= offsets[direction]
        route.append(here)
    route.reverse()
    return Ending(Outcome.SOLVED, route)
