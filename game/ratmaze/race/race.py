"""A walk against a solver and against your own best run."""

from collections.abc import Iterable
from enum import Enum, auto

from ratmaze.maze.grid import Maze
from ratmaze.maze.record_key import record_key
from ratmaze.maze.rules import Rules
from ratmaze.race.course import Course
from ratmaze.race.fog import Fog
from ratmaze.race.records import RaceRecord
from ratmaze.race.replay import Replay
from ratmaze.race.run import REWIND, Move, Run, Way
from ratmaze.race.walk import Walk

QUARTERS = 4


def race_key(maze: Maze, fog: bool, follow_corridors: bool) -> str:
    """With the rules that change what a time means. The rival does not, so it is not among them."""
    rules = {"race": True, "fog": fog, "corridors": follow_corridors}
    return record_key(maze, "+".join(name for name, applies in rules.items() if applies))


class Role(Enum):
    RIVAL = auto()  # a solver
    GHOST = auto()  # a run that someone made


class Opponent(Run):
    def __init__(self, rules: Rules, script: Iterable[Move], role: Role) -> None:
        super().__init__(rules, script)
        self.role = role


class Splits:
    """The ticks at which a run first got each quarter of the way to the cheese."""

    def __init__(self, course: Course, moves: Iterable[Move] = ()) -> None:
        self.ticks: list[int] = []
        self._course = course
        run = Run(course.rules)
        for move in moves:
            run.go(move)
            self.reach(run.state, run.arrival)

    def reach(self, state: int, tick: int) -> None:
        while len(self.ticks) + 1 <= self._course.progress(state) * QUARTERS + 1e-9:
            self.ticks.append(tick)


class Race(Walk):
    def __init__(
        self,
        course: Course,
        difficulty: str,
        best: RaceRecord | None = None,
        follow_corridors: bool = False,
        replay: Iterable[Move] = (),
    ) -> None:
        super().__init__(course.maze, follow_corridors, replay)
        self.course, self.best = course, best
        self.replaying = self.started
        self.practice = False
        self.paused = False
        self.opponents = [Opponent(course.rules, course.rival_moves(difficulty), Role.RIVAL)]
        if best:
            self.opponents.append(Opponent(course.rules, best.replay, Role.GHOST))
        self.rival_time = course.rival_time(difficulty)
        self.fog = Fog(course.maze) if course.fog else None
        self._splits = Splits(course)
        self._best_splits = Splits(course, best.replay if best else ())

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
    def split(self) -> int | None:
        """Ticks behind the ghost at the latest quarter; negative when ahead."""
        gaps = [yours - its for yours, its in zip(self._splits.ticks, self._best_splits.ticks, strict=False)]
        return gaps[-1] if gaps else None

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
        if self.tick == self.you.arrival:
            self._splits.reach(self.you.state, self.tick)
        super().after_tick()
        for opponent in self.opponents:
            opponent.follow_script(self.tick)
        if self.fog:
            self.fog.look_from(self.you.cell)

    def record(self) -> RaceRecord:
        """This run as a record; it must have finished."""
        return RaceRecord(
            self.tick, self.course.medal(self.tick), Replay(tuple(self.you.moves)), self.took_best_route
        )
