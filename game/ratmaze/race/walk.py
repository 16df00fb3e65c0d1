"""A player's walk on a fixed tick, so that the frame rate cannot change a time."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.race.fog import Fog
from ratmaze.race.run import TICKS_PER_SECOND, Move, Run, Way
from ratmaze.race.sliding import steering_for
from ratmaze.race.steering import STEP
from ratmaze.search.marks import Stride


class LateTurn(NamedTuple):
    tick: int  # when it was pressed
    overshoot: float  # cells by which the rat had passed the opening


class Walk:
    def __init__(
        self,
        maze: Maze,
        follow_corridors: bool = False,
        script: Iterable[Move] = (),
        fog: bool = False,
        timed: bool = True,
    ) -> None:
        """Unless it is `timed`, no tap is dropped, and the rat hurries while several wait."""
        self.maze, self._timed = maze, timed
        self.you = Run(Rules(maze), script)
        self.steering = steering_for(maze, follow_corridors, timed)
        self.fog = Fog(maze) if fog else None
        self.tick = 0  # stays at 0 until the first move, and stops at the cheese
        self._owed = 0.0  # time that has passed but does not yet make a tick
        self.late_turns: list[LateTurn] = []
        self._take_back: Callable[[], None] | None = None  # the present move, if it followed without a pause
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

    @property
    def stride(self) -> Stride:
        """The rat as it is shown: after a late turn, it leaves the opening only when the key was pressed."""
        stride = self.you.stride(self.tick)
        if self.late_turns and self.you.move.tick < (pressed := self.late_turns[-1].tick) < self.you.arrival:
            return stride._replace(progress=min(1, (self.tick - pressed) / (self.you.arrival - pressed)))
        return stride

    @property
    def overshoot(self) -> float:
        """Cells by which to show the rat ahead of its stride, so that it swings round a late turn."""
        if not self.late_turns:
            return 0
        turn = self.late_turns[-1]
        return turn.overshoot * max(0, 1 - (self.tick - turn.tick) / STEP)

    def press(self, way: Way) -> None:
        self.steering.press(way, self.tick)
        if self._take_back and self.steering.turned_late(self.you, self.tick):
            self.late_turns.append(LateTurn(self.tick, self.stride.progress))
            self._take_back()
            self._steer(self.you.arrival)
        self.set_off()

    def set_off(self) -> None:
        """Make the first move if there is one to make, which starts the clock."""
        if not self.started:
            self._steer(self.tick)

    def release(self, way: Way) -> None:
        self.steering.release(way, self.tick)

    def advance(self, seconds: float) -> None:
        if not self.running:
            return
        haste = 1 if self._timed else max(1, self.steering.waiting)
        self._owed += haste * seconds * TICKS_PER_SECOND
        while self._owed > 1 - 1e-6 and not self.finished:
            self._owed -= 1
            self._steer(self.tick)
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
        if self.fog:
            self.fog.look_from(self.you.cell)

    def _steer(self, tick: int) -> None:
        if tick >= self.you.arrival and (move := self.steering.next_move(self.you, tick)):
            under_way = self.started and tick == self.you.arrival
            take_back = self.you.go_revocably(move)
            self._take_back = take_back if under_way else None
