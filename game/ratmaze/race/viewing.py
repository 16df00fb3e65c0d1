"""A stored run being watched: it can be played, paused, stepped by moves and sought by time."""

from bisect import bisect_left, bisect_right

from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.race.fog import Fog
from ratmaze.race.replay import Replay
from ratmaze.race.run import TICKS_PER_SECOND, Run

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Viewing:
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
