"""Rush: as many fresh mazes as can be finished in three minutes."""

from random import Random
from typing import Protocol

from ratmaze.generators.tiles import generate_with_tiles
from ratmaze.jobs import Job
from ratmaze.maze.level import WORLDS
from ratmaze.race.course import Medal
from ratmaze.race.records import RushRecord
from ratmaze.race.run import TICKS_PER_SECOND
from ratmaze.race.series import Series, Stage, least_cost

LIMIT = 180 * TICKS_PER_SECOND
COUNT_IN = 3  # seconds
FREE_SEEDS = range(2**24, 2**31)  # beyond every day's
MOST_ROWS, MOST_COLS = 21, 37  # the smallest window still shows all of such a maze
PLAIN_MAZES, MAZES_TO_ALL_TILES = 2, 8
CANDIDATES = 3
MEDAL_MAZES = {Medal.GOLD: 12, Medal.SILVER: 9, Medal.BRONZE: 5}  # a run at par finishes about 15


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


def rush_medal(mazes: int) -> Medal | None:
    return next((medal for medal, needed in MEDAL_MAZES.items() if mazes >= needed), None)


class Rush(Series):
    def __init__(self, first: Stage, follow_corridors: bool = False) -> None:
        super().__init__(first, follow_corridors, fog=False, limit=LIMIT)
        self.count_in: float = COUNT_IN  # seconds until the first maze is shown

    @property
    def started(self) -> bool:
        return self.count_in <= 0

    @property
    def ticks_left(self) -> int:
        return LIMIT - self.tick

    def count_down(self, seconds: float) -> None:
        if not self.paused:
            self.count_in -= seconds
            if self.started:
                self.leg.show(self.leg.held)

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
