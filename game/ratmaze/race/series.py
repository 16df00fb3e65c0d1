"""What Rush and Marathon share: several mazes, one after another, on one clock."""

from collections.abc import Iterable
from dataclasses import dataclass

from ratmaze.jobs import Job
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.race.run import REWIND, TICKS_PER_SECOND, Way
from ratmaze.race.walk import Walk
from ratmaze.search.distances import costs_to_win

REACTION = 60  # ticks: a key that is still held so long after a maze appears is meant for that maze


@dataclass(frozen=True)
class Stage:
    maze: Maze
    world: str
    least_cost: int
    name: str = ""
    fog: bool = False  # its maker set it in fog
    cost_in_fog: int = 0  # a sensible explorer's, where it has been measured


def least_cost(maze: Maze) -> Job[int]:
    """0 where there is no route."""
    rules = Rules(maze)
    return (yield from costs_to_win(rules)).cost(rules.start) or 0


class Leg(Walk):
    """The walk through one stage. Its time runs from when the maze is shown, not from the first move."""

    def __init__(self, stage: Stage, follow_corridors: bool, fog: bool, allowed: int | None) -> None:
        """`allowed` is the most ticks that it may take."""
        super().__init__(stage.maze, follow_corridors, fog=fog or stage.fog)
        self.stage, self._allowed = stage, allowed
        self.shown = False
        self.held: list[Way] = []  # the keys that are down, whether or not they steer
        self._timed = True  # before the first move
        self._waited = 0.0  # ticks before the first move
        self._carried: list[Way] = []  # held since before the maze was shown

    @property
    def ticks(self) -> int:
        return int(self._waited + 1e-6) + self.tick

    @property
    def out_of_time(self) -> bool:
        return self._allowed is not None and self.ticks >= self._allowed

    def show(self, held: Iterable[Way] = (), timed: bool = True) -> None:
        """Unless it is `timed`, the clock waits for the first move."""
        self.shown, self._timed = True, timed
        self.held = list(held)
        self._carried = [way for way in self.held if way is not REWIND]

    def hide(self) -> None:
        self.shown, self.held, self._carried = False, [], []
        self.steering.release_all()

    def press(self, way: Way) -> None:
        self.held = [held for held in self.held if held != way] + [way]
        self._carried = []
        if self.shown and not self.out_of_time:
            super().press(way)

    def release(self, way: Way) -> None:
        self.held = [held for held in self.held if held != way]
        super().release(way)

    def advance(self, seconds: float) -> None:
        super().advance(self._walking_share(seconds))
        if self._carried and self._waited >= REACTION:
            ways = [way for way in self._carried if way in self.held and self.you.can_go(way)]
            self._carried = []
            if ways:
                self.press(ways[-1])

    def stall(self, seconds: float) -> None:
        super().stall(self._walking_share(seconds))

    def _walking_share(self, seconds: float) -> float:
        """Count what is spent waiting at the entrance, and give the seconds that are the walk's."""
        if not self.shown:
            return 0
        if self._allowed is not None:
            seconds = min(seconds, (self._allowed - self.ticks) / TICKS_PER_SECOND)
        if self._timed and not self.started:
            self._waited += seconds * TICKS_PER_SECOND
        return seconds


class Series:
    def __init__(self, first: Stage, follow_corridors: bool, fog: bool, limit: int | None = None) -> None:
        self.follow_corridors, self.fog, self._limit = follow_corridors, fog, limit
        self.segments: list[int] = []  # the ticks that each finished stage took
        self.practice = self.paused = False
        self._earlier = 0  # ticks before the present leg
        self.leg = self._leg_for(first)

    @property
    def tick(self) -> int:
        return self._earlier + self.leg.ticks

    @property
    def started(self) -> bool:
        raise NotImplementedError

    @property
    def over(self) -> bool:
        return self.leg.finished or self.leg.out_of_time

    @property
    def running(self) -> bool:
        return self.started and not self.over

    @property
    def counts(self) -> bool:
        """Whether this run can set a record."""
        return not self.practice

    def finish_leg(self, following: Stage | None) -> None:
        """The rat is at the cheese. Any following stage is shown at once."""
        self.segments.append(self.leg.ticks)
        if following and not self.leg.out_of_time:
            held, self._earlier = self.leg.held, self.tick
            self.leg = self._leg_for(following)
            self.leg.show(held)

    def pause(self) -> None:
        """A stopped clock gives time to think, so the run no longer counts."""
        if self.running:
            self.paused = self.practice = True
            self.leg.hide()

    def resume(self) -> None:
        self.paused = False
        self.leg.show()

    def _leg_for(self, stage: Stage) -> Leg:
        allowed = None if self._limit is None else self._limit - self._earlier
        return Leg(stage, self.follow_corridors, self.fog, allowed)
