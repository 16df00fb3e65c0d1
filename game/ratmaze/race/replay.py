"""A finished run's timed moves, which can be checked, raced as a ghost, or watched."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from ratmaze.i18n import tr
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.race.fog import Fog
from ratmaze.race.run import TICKS_PER_SECOND, Move, Run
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


SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Viewing:
    """A stored run being watched: it can be played, paused, stepped by moves and sought by time."""

    def __init__(self, maze: Maze, replay: Replay, fog: bool) -> None:
        self.replay, self._rules, self._in_fog = replay, Rules(maze), fog
        self.paused, self.speed = False, 1.0
        self._arrivals = [0, *(move.tick + move.ticks for move in replay)]
        self._begin()

    def _begin(self) -> None:
        self.tick = 0.0
        self.run = Run(self._rules)
        self.fog = Fog(self._rules.maze) if self._in_fog else None

    @property
    def at_end(self) -> bool:
        return self.tick >= self.replay.ticks

    @property
    def playing(self) -> bool:
        return not (self.paused or self.at_end)

    def advance(self, seconds: float) -> None:
        if self.playing:
            self._go_to(self.tick + seconds * self.speed * TICKS_PER_SECOND)

    def toggle(self) -> None:
        self.paused = self.playing
        if self.at_end:
            self._begin()

    def seek(self, tick: float) -> None:
        self.paused = True
        self._go_to(tick)

    def step_forward(self) -> None:
        self.seek(self._arrivals[min(bisect_right(self._arrivals, self.tick), len(self._arrivals) - 1)])

    def step_back(self) -> None:
        self.seek(self._arrivals[max(bisect_left(self._arrivals, self.tick) - 1, 0)])

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)]

    def _go_to(self, tick: float) -> None:
        if self.run.moves and tick <= self.run.move.tick:
            self._begin()
        self.tick = min(max(tick, 0), self.replay.ticks)
        for number in range(len(self.run.moves), len(self.replay.moves)):
            if self.replay.moves[number].tick >= self.tick:
                break
            self.run.go(self.replay.moves[number])
            if self.fog:
                self.fog.look_from(self.run.cell)
