"""What must be known of a maze to race it: par, medals, the rival's pace, and where a run lost time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratmaze.i18n import phrase
from ratmaze.jobs import Job, part
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.race.fog import explore
from ratmaze.race.run import REWIND, Move, Run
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
DARTING = STEP / 2  # ticks a cell. A rival that must be quicker than this hurries only through dead ends


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3
    PAR = 4


MEDAL_TIMES = {Medal.PAR: 1, Medal.GOLD: 1.15, Medal.SILVER: 1.5}  # as multiples of par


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
    rival_route: NDArray[np.int32]  # the numbers of the rival's steps that it never takes back
    par: int  # the perfect time; in fog, that of a sensible explorer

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

    def rival_time(self, difficulty: str) -> int | None:
        """None for a rival that gives up."""
        solved = self.rival.outcome is Outcome.SOLVED
        return round(DIFFICULTIES[difficulty][1] * self.par) if solved else None

    def rival_moves(self, difficulty: str) -> Iterator[Move]:
        steps, on_route = self.rival.walked, len(self.rival_route)
        time = self.rival_time(difficulty) or DIFFICULTIES[difficulty][1] * ticks_for(steps)
        pace = dart = time / max(1, steps)
        if pace < DARTING and steps > on_route:
            pace = max(pace, min(DARTING, time / 2 / on_route))
            dart = (time - pace * on_route) / (steps - on_route)
        passed, tick = 0, 0
        for number, step in enumerate(islice(self.rival, steps)):
            passed += passed < on_route and int(self.rival_route[passed]) == number
            arrival = round(passed * pace + (number + 1 - passed) * dart)
            yield Move(tick, REWIND if step.kind == BACKTRACK else step.way, arrival - tick)
            tick = arrival


def survey(maze: Maze, rival: Solver = STACK, fog: bool = False) -> Job[Course]:
    rules, parts = Rules(maze), 3 if fog else 2
    to_win = yield from part(costs_to_win(rules), 0, parts)
    shortest = along(maze, (yield from to_win.route_from(rules.start)))
    trace = yield from part(Trace(maze, STACK if rival.objection(rules) else rival).complete(), 1, parts)
    par_cost = to_win.cost(rules.start) or 0
    if fog and par_cost:
        par_cost = yield from part(explore(rules), 2, parts)
    return Course(
        maze, fog, to_win, shortest, trace, (yield from trace.lasting_pushes()), ticks_for(par_cost)
    )


class Loss(NamedTuple):
    cell: int  # where it began
    ticks: int
    wrong_way: bool  # else the rat was going the right way, but stood or was slow


def costs_left(course: Course, moves: Iterable[Move]) -> Iterator[tuple[Run, int]]:
    """The run after each move, and the least cost from there. In a trap, that stays as it was outside."""
    run, left = Run(course.rules), course.least_cost or 0
    for move in moves:
        run.go(move)
        cost = course.to_win.cost(run.state)
        yield run, (left := left if cost is None else cost)


def losses(course: Course, moves: Iterable[Move]) -> list[Loss]:
    """The greatest first. They add up to the run's time less the perfect one."""
    found: list[Loss] = []
    arrival, was_left, losing = TAP - STEP, course.least_cost or 0, False
    for run, left in costs_left(course, moves):
        cost = 1 if run.move.way is REWIND else course.rules.cost(run.previous_state, run.move.way)
        astray, slow = STEP * (cost - (was_left - left)), run.arrival - arrival - STEP * cost
        cell = course.rules.states.cell(run.previous_state)
        # All of a trip into a dead end is one loss, with any dithering on the way in or out.
        same_trip = losing and found[-1].wrong_way and (astray or run.winding_back)
        if same_trip or (losing and slow and not astray and not found[-1].wrong_way):
            found[-1] = found[-1]._replace(ticks=found[-1].ticks + astray + slow)
        elif astray or slow:
            found.append(Loss(cell, astray + slow, astray > 0))
        arrival, was_left, losing = run.arrival, left, bool(astray or slow or same_trip)
    return sorted(found, key=lambda loss: -loss.ticks)
