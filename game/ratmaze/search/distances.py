"""How far every cell is from one of them, read off a breadth-first search that has no goal."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from ratmaze.jobs import SLICE, Job
from ratmaze.maze.directions import RDLU
from ratmaze.maze.grid import NOWHERE, Maze
from ratmaze.solvers.bfs import breadth_first
from ratmaze.solvers.events import CELL, VISIT, Events


@dataclass(frozen=True)
class Distances:
    maze: Maze
    rings: NDArray[np.int32]  # 1 at the source, 2 beside it, and so on; 0 where it cannot be reached

    def moves_from(self, cell: int) -> int | None:
        return int(self.rings[cell]) - 1 if self.rings[cell] else None

    def downhill(self, cell: int) -> Iterator[int]:
        """The cells of a shortest route from this one to the source; none if there is no route."""
        rings, offsets = self.rings.data, self.maze.offsets
        for ring in range(rings[cell], 0, -1):
            yield cell
            for offset in offsets:
                if rings[cell + offset] == ring - 1:
                    cell += offset
                    break

    def route_from(self, cell: int) -> Job[Events]:
        route, cells = array("i"), self.downhill(cell)
        while len(route) < self.rings[cell]:
            route.extend(islice(cells, SLICE))
            yield None
        return np.asarray(route, np.int32)


def flood(maze: Maze, source: int) -> Job[Distances]:
    distances = Distances(maze, np.zeros(len(maze.tiles), np.int32))
    rings = distances.rings.data  # a memoryview, which takes single values far faster than NumPy does
    rings[source] = ring = 1
    for count, event in enumerate(breadth_first(replace(maze, start=source, exit=NOWHERE), RDLU), 1):
        if event >= VISIT:
            ring = rings[event & CELL] + 1
        else:
            rings[event & CELL] = ring
        if count % SLICE == 0:
            yield count / (2 * maze.open_count)
    return distances


def shortest_route(maze: Maze) -> Job[Events]:
    """Breadth-first search for its answer alone, without the memory that a log would take."""
    search = breadth_first(maze, RDLU)
    try:
        while True:
            for _ in range(SLICE):
                next(search)
            yield None
    except StopIteration as end:
        return np.asarray(end.value.route, np.int32)
