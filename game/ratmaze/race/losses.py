"""Where a run lost time against a perfect one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ratmaze.race.course import Course
from ratmaze.race.run import REWIND, Move, Run
from ratmaze.race.steering import STEP, TAP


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
