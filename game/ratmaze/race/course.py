"""What must be known of a maze before it can be raced: distances, par, medals and the rival's pace."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice

from ratmaze.i18n import phrase
from ratmaze.jobs import Job, part
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.race.run import REWIND, Move
from ratmaze.race.steering import STEP, TAP
from ratmaze.search.distances import Distances, costs_to_win
from ratmaze.search.marks import Marks, along
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import BACKTRACK, Outcome
from ratmaze.solvers.solver import Solver
from ratmaze.solvers.stack import STACK

DIFFICULTIES = {
    "easy": (phrase("Easy"), 2.5),
    "normal": (phrase("Normal"), 1.6),
    "hard": (phrase("Hard"), 1.2),
}
"""The rival's finishing time, as a multiple of par."""
RIVAL_TOP_SPEED = 2  # times the player's


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


MEDAL_TIMES = {Medal.GOLD: 1.15, Medal.SILVER: 1.5}  # as multiples of par


def ticks_for(moves: int) -> int:
    """The time that so many moves take without a pause."""
    return TAP + (moves - 1) * STEP


@dataclass(frozen=True)
class Course:
    maze: Maze
    fog: bool
    to_win: Distances
    shortest: Marks  # along a cheapest route
    rival: Trace
    par: int  # the perfect time; in fog, the time of the stack solver's walk at the player's speed

    @property
    def rules(self) -> Rules:
        return self.to_win.rules

    @property
    def least_cost(self) -> int | None:
        return self.to_win.cost(self.rules.start)

    def time_for(self, medal: Medal) -> int:
        return round(self.par * MEDAL_TIMES[medal])

    def medal(self, time: int) -> Medal:
        return next((medal for medal in MEDAL_TIMES if time <= self.time_for(medal)), Medal.BRONZE)

    def progress(self, state: int) -> float:
        """From 0 at the entrance's distance from the cheese, to 1 at the cheese."""
        left = self.to_win.cost(state)
        return 0 if left is None else max(0, 1 - left / (self.least_cost or 1))

    def rival_pace(self, difficulty: str) -> float:
        """Its ticks for each cell, the same from start to finish."""
        slowness = DIFFICULTIES[difficulty][1]
        if self.rival.outcome is not Outcome.SOLVED:
            return slowness * ticks_for(self.rival.walked) / self.rival.walked
        return max(slowness * self.par / self.rival.walked, STEP / RIVAL_TOP_SPEED)

    def rival_time(self, difficulty: str) -> int | None:
        solved = self.rival.outcome is Outcome.SOLVED
        return round(self.rival.walked * self.rival_pace(difficulty)) if solved else None

    def rival_moves(self, difficulty: str) -> Iterator[Move]:
        pace = self.rival_pace(difficulty)
        for number, step in enumerate(islice(self.rival, self.rival.walked)):
            tick = round(number * pace)
            yield Move(
                tick, REWIND if step.kind == BACKTRACK else step.way, round((number + 1) * pace) - tick
            )


def survey(maze: Maze, rival: Solver = STACK, fog: bool = False) -> Job[Course]:
    rules = Rules(maze)
    to_win = yield from part(costs_to_win(rules), 0, 2)
    shortest = yield from along(maze, (yield from to_win.route_from(rules.start)))
    rival = STACK if rival.objection(rules) else rival
    trace = yield from part(Trace(maze, rival).complete(), 1, 2)
    par_moves = to_win.cost(rules.start) or 0
    if fog:
        par_moves = max(par_moves, (trace if rival is STACK else (yield from Trace(maze).complete())).steps)
    return Course(maze, fog, to_win, shortest, trace, ticks_for(par_moves))
