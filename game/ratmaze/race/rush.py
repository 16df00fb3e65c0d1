"""Rush: as many fresh mazes as can be finished in three minutes."""

from random import Random
from typing import NamedTuple, Protocol

from ratmaze.generators.tiles import generate_with_tiles
from ratmaze.jobs import Job
from ratmaze.maze.level import WORLDS
from ratmaze.race.records import RushRecord
from ratmaze.race.run import TICKS_PER_SECOND, Run
from ratmaze.race.series import Leg, Series, Stage, least_cost
from ratmaze.race.steering import STEP

LIMIT = 180 * TICKS_PER_SECOND
COUNT_IN = 3  # seconds
FREE_SEEDS = range(2**24, 2**31)  # beyond every day's
MOST_ROWS, MOST_COLS = 21, 37  # the smallest window still shows all of such a maze
PLAIN_MAZES, MAZES_TO_ALL_TILES = 2, 8
CANDIDATES = 3


class Day(Protocol):
    """A date that is handed in: nothing here asks what day it is."""

    def isoformat(self) -> str: ...

    def toordinal(self) -> int: ...


def rush_key(day: Day | None) -> str:
    """That day's best; with None, the best of every Rush."""
    return f"rush:{day.isoformat() if day else 'any'}"


def daily_seed(day: Day) -> int:
    return day.toordinal()


def rush_stage(seed: int, number: int) -> Job[Stage]:
    """Counted from 0. It is the middle one of a few by length, so that luck decides less of a score."""
    rng = Random(seed << 16 | number).random
    rows, cols = min(7 + 2 * (number // 2), MOST_ROWS), min(9 + 2 * number, MOST_COLS)
    amount = min(1, max(0, number + 1 - PLAIN_MAZES) / MAZES_TO_ALL_TILES)
    world = list(WORLDS)[(seed + number) % len(WORLDS)]
    stages = []
    for _ in range(CANDIDATES):
        maze = yield from generate_with_tiles(rows, cols, int(rng() * 2**32), amount)
        stages.append(Stage(maze, world, (yield from least_cost(maze))))
    return sorted(stages, key=lambda stage: stage.least_cost)[CANDIDATES // 2]


class TimeSpent(NamedTuple):
    """Where one maze's ticks went."""

    route: int = 0  # what a cheapest route takes
    detours: int = 0
    standing: int = 0
    unfinished: int = 0  # all of them, in the maze in which time ran out


def time_spent(leg: Leg) -> TimeSpent:
    if not leg.finished:
        return TimeSpent(unfinished=leg.ticks)
    run, cost = Run(leg.you.rules), 0
    for move in leg.you.moves:
        cost += run.cost_of(move.way)
        run.go(move)
    moving = min(leg.ticks, cost * STEP)
    route = min(moving, leg.stage.least_cost * STEP)
    return TimeSpent(route, moving - route, leg.ticks - moving)


class Rush(Series):
    def __init__(self, first: Stage, follow_corridors: bool = False) -> None:
        super().__init__(first, follow_corridors, fog=False, limit=LIMIT)
        self.count_in: float = COUNT_IN  # seconds until the first maze is shown
        self._spent: list[TimeSpent] = []

    @property
    def started(self) -> bool:
        return self.count_in <= 0

    @property
    def ticks_left(self) -> int:
        return LIMIT - self.tick

    @property
    def spent(self) -> list[TimeSpent]:
        """For each maze that has been shown."""
        return self._spent if self.leg.finished else [*self._spent, time_spent(self.leg)]

    def count_down(self, seconds: float) -> None:
        if not self.paused:
            self.count_in -= seconds
            if self.started:
                self.leg.show(self.leg.held)

    def finish_leg(self, following: Stage | None) -> None:
        self._spent.append(time_spent(self.leg))
        super().finish_leg(following)

    def pause(self) -> None:
        """During the count-in nothing has been seen, so it only begins again."""
        super().pause()
        if not self.started:
            self.paused, self.count_in = True, COUNT_IN
            self.leg.hide()

    def resume(self) -> None:
        self.paused = False
        if self.started:
            super().resume()

    def record(self) -> RushRecord:
        return RushRecord(len(self.segments), sum(self.segments))
