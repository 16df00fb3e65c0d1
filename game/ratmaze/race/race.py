"""A walk against a solver, your own best run and your friends' runs."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto

from ratmaze.maze.grid import Maze, record_key
from ratmaze.maze.rules import Rules
from ratmaze.race.course import Course, costs_left
from ratmaze.race.records import RaceRecord
from ratmaze.race.replay import Replay
from ratmaze.race.run import REWIND, Move, Run, Way
from ratmaze.race.steering import STEP
from ratmaze.race.walk import Walk


def race_key(maze: Maze, fog: bool, follow_corridors: bool) -> str:
    """With the rules that change what a time means. The rival does not, so it is not among them."""
    rules = {"race": True, "fog": fog, "corridors": follow_corridors}
    return record_key(maze, "+".join(name for name, applies in rules.items() if applies))


class Role(Enum):
    RIVAL = auto()  # a solver
    GHOST = auto()  # a run that someone made


class Opponent(Run):
    def __init__(self, rules: Rules, script: Iterable[Move], role: Role, friend: str | None = None) -> None:
        super().__init__(rules, script)
        self.role, self.friend = role, friend


class Pace:
    """When a run first had each cost left to go, so that another can be held against it at any moment."""

    def __init__(self, course: Course, moves: Iterable[Move]) -> None:
        self._least = course.least_cost or 0
        self._ticks = [0.0]  # for each unit of cost that is behind it
        for run, left in costs_left(course, moves):
            gained = self._least - left + 1 - len(self._ticks)
            self._ticks += [
                run.arrival - run.move.ticks * behind / gained for behind in range(gained - 1, -1, -1)
            ]

    def tick_with(self, left: int) -> float:
        """Further off than the entrance, the time that it would take to get back there counts against it."""
        return self._ticks[self._least - left] if left <= self._least else STEP * (self._least - left)


class Race(Walk):
    def __init__(
        self,
        course: Course,
        difficulty: str,
        best: RaceRecord | None = None,
        follow_corridors: bool = False,
        replay: Iterable[Move] = (),
        friends: Mapping[str, Replay] | None = None,
    ) -> None:
        super().__init__(course.maze, follow_corridors, replay, course.fog)
        self.course, self.best = course, best
        self.replaying = self.started
        self.practice = False
        self.paused = False
        self.opponents = [Opponent(course.rules, course.rival_moves(difficulty), Role.RIVAL)]
        if best:
            self.opponents.append(Opponent(course.rules, best.replay, Role.GHOST))
        for name, run in (friends or {}).items():
            self.opponents.append(Opponent(course.rules, run, Role.GHOST, name))
        self.rival_time = course.rival_time(difficulty)
        self._best_pace = Pace(course, best.replay) if best else None
        self._left = self._was_left = course.least_cost or 0  # after the present move, and before it
        self._moves_seen = 0

    @property
    def rival(self) -> Opponent:
        return self.opponents[0]

    @property
    def ghosts(self) -> list[Opponent]:
        return [opponent for opponent in self.opponents if opponent.role is Role.GHOST]

    @property
    def counts(self) -> bool:
        """Whether this run can set a record."""
        return not (self.practice or self.replaying)

    @property
    def won(self) -> bool:
        return self.finished and (self.rival_time is None or self.tick <= self.rival_time)

    @property
    def rival_has_won(self) -> bool:
        return self.rival_time is not None and self.tick > self.rival_time

    @property
    def gap(self) -> int | None:
        """Ticks behind the best run, as it was when it had as far to go; negative when ahead."""
        if self._best_pace is None or not self.started:
            return None
        before, after = map(self._best_pace.tick_with, (self._was_left, self._left))
        return round(self.tick - before - (after - before) * self.you.stride(self.tick).progress)

    @property
    def best_time(self) -> int | None:
        """This run's included, once it has finished."""
        times = [self.best.ticks] if self.best else []
        if self.finished and self.counts:
            times.append(self.tick)
        return min(times, default=None)

    @property
    def took_best_route(self) -> bool:
        return self.you.cost == self.course.least_cost and all(
            move.way is not REWIND for move in self.you.moves
        )

    def pause(self) -> None:
        """A stopped clock gives time to think, so the run no longer counts."""
        if self.running:
            self.paused = True
            self.practice = self.practice or not self.replaying
            self.steering.release_all()

    def resume(self) -> None:
        self.paused = False

    def press(self, way: Way) -> None:
        if not self.paused and not self.replaying:
            super().press(way)

    def advance(self, seconds: float) -> None:
        if not self.paused:
            super().advance(seconds)

    def stall(self, seconds: float) -> None:
        if not self.paused and not self.replaying:
            super().stall(seconds)

    def after_tick(self) -> None:
        super().after_tick()
        if self._moves_seen != len(self.you.moves):
            cost, self._moves_seen = self.course.to_win.cost(self.you.state), len(self.you.moves)
            self._was_left, self._left = self._left, self._left if cost is None else cost
        for opponent in self.opponents:
            opponent.follow_script(self.tick)

    def record(self) -> RaceRecord:
        """This run as a record; it must have finished."""
        return RaceRecord(
            self.tick, self.course.medal(self.tick), Replay(tuple(self.you.moves)), self.took_best_route
        )
