"""Marathon: a chapter on one clock, with splits against the best run."""

import hashlib
from collections.abc import Container, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from ratmaze.maze.grid import Maze
from ratmaze.race.course import MEDAL_TIMES, Medal, ticks_for
from ratmaze.race.race import race_key
from ratmaze.race.records import MarathonRecord
from ratmaze.race.run import TICKS_PER_SECOND
from ratmaze.race.series import Series, Stage

TARGETS = Medal.GOLD, Medal.SILVER
FIRST_LOOK = TICKS_PER_SECOND  # allowed for each maze that appears while the clock runs


def marathon_key(
    mazes: Iterable[Maze], fog: bool, follow_corridors: bool, set_in_fog: Container[int] = ()
) -> str:
    """The mazes, their order and the rules; never a title.

    `set_in_fog` holds the places, from 0, of the levels that have fog whatever the setting.
    """
    keys = " ".join(
        race_key(maze, fog or place in set_in_fog, follow_corridors) for place, maze in enumerate(mazes)
    )
    return f"marathon:{hashlib.sha256(keys.encode()).hexdigest()}"


class Split(NamedTuple):
    name: str
    tick: int | None  # when the stage was finished: in this run or, until it has been, in the best
    gap: int | None = None  # ticks behind the best run; negative when ahead
    gold: bool = False  # the stage has never been run faster


class Marathon(Series):
    def __init__(
        self, stages: Sequence[Stage], best: MarathonRecord | None, fog: bool, follow_corridors: bool
    ) -> None:
        super().__init__(stages[0], follow_corridors, fog)
        self.stages = stages
        self.best = best or MarathonRecord((), ())  # as it was at the start
        self._counted = 0  # segments that were finished before any pause
        self.leg.show(timed=False)

    @property
    def started(self) -> bool:
        return bool(self.segments) or self.leg.started

    def next_stage(self) -> None:
        done = len(self.segments) + 1
        self.finish_leg(self.stages[done] if done < len(self.stages) else None)
        if not self.practice:
            self._counted = done

    def record(self) -> MarathonRecord:
        """What of this run counts so far. A gold segment does even if the run is given up."""
        segments = tuple(self.segments[: self._counted])
        return MarathonRecord(segments if len(segments) == len(self.stages) else (), segments)

    def time_for(self, medal: Medal) -> int:
        costs = (stage.cost_in_fog if self.fog or stage.fog else stage.least_cost for stage in self.stages)
        return round(MEDAL_TIMES[medal] * sum(map(ticks_for, costs))) + FIRST_LOOK * (len(self.stages) - 1)

    def medal(self, time: int) -> Medal:
        return next((medal for medal in TARGETS if time <= self.time_for(medal)), Medal.BRONZE)

    @property
    def best_time(self) -> int | None:
        """This run's included, once it has finished."""
        return sum(self.best.merged(self.record()).best_run) or None

    @property
    def sum_of_bests(self) -> int | None:
        """None until every stage has been finished."""
        bests = self.best.merged(self.record()).best_segments
        return sum(bests) if len(bests) == len(self.stages) else None

    @property
    def best_possible(self) -> int | None:
        """This run's time if all the rest of it matched the best segments."""
        if self.over:
            return self.tick
        if len(self.best.best_segments) != len(self.stages):
            return None
        present, *later = self.best.best_segments[len(self.segments) :]
        return self.tick + max(0, present - self.leg.ticks) + sum(later)

    @property
    def gap(self) -> int | None:
        """The latest of the splits' gaps."""
        return next((split.gap for split in reversed(self.splits()) if split.gap is not None), None)

    def splits(self) -> list[Split]:
        """The present stage shows its gap as soon as it is behind, or can no longer be gold."""
        splits = []
        ticks, best_ticks = list(accumulate(self.segments)), dict(enumerate(accumulate(self.best.best_run)))
        best_segments = dict(enumerate(self.best.best_segments))
        for number, stage in enumerate(self.stages):
            best_tick, best_segment = best_ticks.get(number), best_segments.get(number, 0)
            if number < len(ticks):
                gap = None if best_tick is None else ticks[number] - best_tick
                gold = number < self._counted and self.segments[number] < best_segment
                splits.append(Split(stage.name, ticks[number], gap, gold))
            elif number == len(ticks) and best_tick:
                live = self.tick > best_tick or self.leg.ticks > best_segment
                splits.append(Split(stage.name, best_tick, self.tick - best_tick if live else None))
            else:
                splits.append(Split(stage.name, best_tick))
        return splits
