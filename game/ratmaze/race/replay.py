"""A finished run's timed moves, which can be played again as a ghost."""

from collections.abc import Iterator
from dataclasses import dataclass

from ratmaze.maze.grid import Maze
from ratmaze.race.run import Move


@dataclass(frozen=True)
class Replay:
    moves: tuple[Move, ...]

    def __iter__(self) -> Iterator[Move]:
        return iter(self.moves)

    def finishing_time(self, maze: Maze) -> int | None:
        """The tick at which it reaches the cheese; None if no rat could run it on this maze."""
        cell, arrival = maze.start, 0
        for move in self.moves:
            if cell == maze.exit or move.tick < arrival or move.ticks < 1:
                return None
            cell, arrival = cell + maze.offsets[move.way], move.tick + move.ticks
            if maze.tiles[cell]:
                return None
        return arrival if cell == maze.exit else None
