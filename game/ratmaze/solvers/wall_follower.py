"""Keep one hand on the wall. It needs no map, and fails where its wall is an island."""

from array import array

from ratmaze.i18n import tr
from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Maze
from ratmaze.solvers.events import CELL, HEADING_SHIFT, POP, PUSH, Ending, Outcome, Search

LEFT_HAND, RIGHT_HAND = -1, 1  # quarter turns clockwise


def follow_wall(maze: Maze, order: Order, hand: int) -> Search:
    tiles, offsets = maze.tiles, maze.offsets
    # For each way of facing: towards the hand, ahead, away from the hand, back.
    choices = [[(facing + turn) % 4 for turn in (hand, 0, -hand, 2)] for facing in range(4)]
    walked = bytearray(len(tiles))  # a bit for each direction in which a cell was left
    thread = array("i", [maze.start])
    route = Shortcut(maze)
    here, facing = maze.start, None

    while here != maze.exit:
        if facing is None:
            facing = _face_along_wall(maze, here, order, hand)
        for way in order if facing is None else choices[facing]:
            if not tiles[here + offsets[way]]:
                break
        else:
            return Ending(Outcome.NO_ROUTE)  # walled in on all four sides
        if walked[here] >> way & 1:
            # From here on, every step would repeat.
            return Ending(Outcome.GAVE_UP, reason=tr("The wall leads round in a circle, so it gives up."))
        walked[here] |= 1 << way
        here += offsets[way]
        facing = None if facing is None else way
        route.reach(here)
        if len(thread) > 1 and thread[-2] & CELL == here:
            yield POP | thread.pop()
        else:
            thread.append(way << HEADING_SHIFT | here)
            yield PUSH | thread[-1]
    return Ending(Outcome.SOLVED, route.cells)


def _face_along_wall(maze: Maze, here: int, order: Order, hand: int) -> int | None:
    """A way to face that puts the hand on a wall or its corner; None in the middle of a room."""
    for behind in (0, 1):
        for facing in order:
            if maze.tiles[here + maze.offsets[(facing + hand) % 4] - behind * maze.offsets[facing]]:
                return facing
    return None


class Shortcut:
    """The walk so far with its detours cut out."""

    def __init__(self, maze: Maze) -> None:
        self.cells = array("i")
        self._included = bytearray(len(maze.tiles))
        self.reach(maze.start)

    def reach(self, cell: int) -> None:
        while self._included[cell]:
            self._included[self.cells.pop()] = False
        self.cells.append(cell)
        self._included[cell] = True
