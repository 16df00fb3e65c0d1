"""A player's walk on a fixed tick, so that the frame rate cannot change a time."""

from collections.abc import Iterable

from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.race.run import TICKS_PER_SECOND, Move, Run, Way
from ratmaze.race.steering import Steering


class Walk:
    def __init__(self, maze: Maze, follow_corridors: bool = False, script: Iterable[Move] = ()) -> None:
        self.maze = maze
        self.you = Run(Rules(maze), script)
        self.steering = Steering(follow_corridors)
        self.tick = 0  # stays at 0 until the first move, and stops at the cheese
        self._owed = 0.0  # time that has passed but does not yet make a tick
        self.you.follow_script(0)

    @property
    def started(self) -> bool:
        return bool(self.you.moves)

    @property
    def finished(self) -> bool:
        return self.you.finished(self.tick)

    @property
    def running(self) -> bool:
        return self.started and not self.finished

    def press(self, way: Way) -> None:
        self.steering.press(way, self.tick)
        if not self.started:
            self._steer()

    def release(self, way: Way) -> None:
        self.steering.release(way, self.tick)

    def advance(self, seconds: float) -> None:
        if not self.running:
            return
        self._owed += seconds * TICKS_PER_SECOND
        while self._owed > 1 - 1e-6 and not self.finished:
            self._owed -= 1
            self._steer()
            self.tick += 1
            self.after_tick()

    def stall(self, seconds: float) -> None:
        """Time in which the player could neither see nor steer: the clock runs, and the rat waits."""
        if not self.running:
            return
        self._owed += seconds * TICKS_PER_SECOND
        if ticks := int(self._owed):
            if self.tick <= self.you.arrival:
                self.you.prolong(ticks)
            self._owed -= ticks
            self.tick += ticks
            self.after_tick()

    def after_tick(self) -> None:
        self.you.follow_script(self.tick)

    def _steer(self) -> None:
        if self.tick >= self.you.arrival and (move := self.steering.next_move(self.you, self.tick)):
            self.you.go(move)
