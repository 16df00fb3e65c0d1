"""A finished run's timed moves, which can be played again as a ghost."""

from collections.abc import Iterator
from dataclasses import dataclass

from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.race.run import Move, Run


@dataclass(frozen=True)
class Replay:
    moves: tuple[Move, ...]

    def __iter__(self) -> Iterator[Move]:
        return iter(self.moves)

    def finishing_time(self, maze: Maze) -> int | None:
        """The tick at which it reaches the cheese; None if no rat could run it on this maze."""
        run = Run(Rules(maze))
        for move in self.moves:
            if (
                run.rules.won(run.state)
                or move.tick < run.arrival
                or move.ticks < 1
                or not run.can_go(move.way)
            ):
                return None
            run.go(move)
        return run.arrival if run.rules.won(run.state) else None
