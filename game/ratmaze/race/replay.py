"""A finished run's timed moves, which can be played again as a ghost."""

from collections.abc import Iterator
from dataclasses import dataclass

from ratmaze.i18n import tr
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.race.run import Move, Run
from ratmaze.race.steering import STEP, TAP


@dataclass(frozen=True)
class Replay:
    moves: tuple[Move, ...]

    def __iter__(self) -> Iterator[Move]:
        return iter(self.moves)

    @property
    def ticks(self) -> int:
        """When its last move ends."""
        return self.moves[-1].tick + self.moves[-1].ticks if self.moves else 0

    def finishing_time(self, maze: Maze) -> int | None:
        """The tick at which it reaches the cheese; None if no rat could run it on this maze, however fast."""
        return None if self.flaw(maze, any_speed=True) else self.ticks

    def flaw(self, maze: Maze, any_speed: bool = False) -> str:
        """Why no player could have run it on this maze; nothing if one could."""
        run = Run(Rules(maze))
        for number, move in enumerate(self.moves, 1):
            if run.rules.won(run.state):
                return tr("it goes on after the cheese is reached")
            if not run.can_go(move.way):
                return tr("move {number} goes through a wall, or where the rules forbid", number=number)
            least = 1 if any_speed else (STEP if run.moves else TAP) + (run.cost_of(move.way) - 1) * STEP
            if move.tick < run.arrival or move.ticks < least:
                return tr("move {number} is too fast for a rat", number=number)
            run.go(move)
        return "" if run.rules.won(run.state) else tr("it stops short of the cheese")
