"""What a rat in fog can see, and what it remembers."""

import numpy as np

from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.grid import Maze
from ratmaze.maze.tiles import TILES, WALL
from ratmaze.search import marks

UNSEEN, REMEMBERED, IN_SIGHT = 0, 1, 2
OPAQUE = frozenset({WALL, *(number for number, tile in enumerate(TILES) if tile.needs)})


class Fog:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.sight = marks.blank(maze)
        self._lit = np.empty(0, np.intp)
        self._eye: int | None = None
        self.look_from(maze.start)

    def look_from(self, eye: int) -> None:
        """See straight along each corridor, as far as a wall or a door, and whatever lines it."""
        if eye == self._eye:
            return
        maze, floor = self.maze, [eye]
        for offset in maze.offsets[: len(DIRECTIONS)]:
            cell = eye + offset
            while maze.tiles[cell] not in OPAQUE:
                floor.append(cell)
                cell += offset
        around = [down + across for down in (-maze.row_length, 0, maze.row_length) for across in (-1, 0, 1)]
        self.sight[self._lit] = REMEMBERED
        self._eye, self._lit = eye, np.add.outer(floor, around).ravel()
        self.sight[self._lit] = IN_SIGHT
