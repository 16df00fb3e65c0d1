"""Searching for the scores that a puzzle allows, from which its targets follow."""

import math
from dataclasses import replace
from typing import NamedTuple

from ratmaze.i18n import phrase
from ratmaze.jobs import Job, part
from ratmaze.outwit.goals import Goal
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.outwit.step_counter import Changes, StepCounter

EFFORT = 6_000_000  # solver steps for a whole search: a few seconds
SETTING_UP = 300  # what starting a solver is charged, in steps
LAYERED_STEP = 10  # how many times slower a step is among items or a cat

NO_ROUTE = phrase("This is no puzzle yet: there is no route to the cheese. Clear a way in the editor.")
NO_GAIN = {
    Goal.MOST: phrase(
        "This is no puzzle yet: no walls were found that slow the solver down. "
        "Give it more room, or more walls."
    ),
    Goal.FEWEST: phrase(
        "This is no puzzle yet: no gaps were found that speed the solver up. Give it a longer way to go."
    ),
    Goal.EXACT: phrase(
        "This is no puzzle yet: no walls were found that change the solver's steps. "
        "Give it more room, or more walls."
    ),
}


class Assessment(NamedTuple):
    targets: tuple[int, ...]
    flaw: str = ""  # why the maze cannot be played as a puzzle


class Placement(NamedTuple):
    steps: int
    changes: Changes


def reachable_steps(puzzle: Puzzle, effort: float = EFFORT, enough: float = math.inf) -> Job[set[int]]:
    """The step counts that the budget can bring about, or those found before one scored `enough`.

    It makes one change at a time, to the best attempts first. Where the effort lasts, it misses none.
    """
    counter = StepCounter(puzzle)
    yield from counter.prepare()
    plain = yield from counter.walk(frozenset())
    promising, found = [Placement(plain.steps, frozenset())], {plain.steps}
    allowance = effort / puzzle.budget / (LAYERED_STEP if counter.layered else 1)
    for made in range(puzzle.budget):
        promising = yield from part(_with_one_more(counter, promising, allowance), made, puzzle.budget)
        promising.sort(key=lambda placement: -puzzle.score(placement.steps))
        found.update(placement.steps for placement in promising)
        if max(map(puzzle.score, found)) >= enough:
            break
    return found


def _with_one_more(counter: StepCounter, parents: list[Placement], effort: float) -> Job[list[Placement]]:
    children: list[Placement] = []
    tried, spent = set(), 0
    for parent in parents:
        walk = yield from counter.walk(parent.changes)
        for index in counter.worth_changing(parent.changes, walk).data:
            changes = parent.changes | {index}
            if spent > effort:
                return children
            if changes not in tried:
                tried.add(changes)
                child = yield from counter.walk(changes)
                spent += child.steps + SETTING_UP
                if child.solved:
                    children.append(Placement(child.steps, changes))
                yield spent / effort
    return children


def find_targets(puzzle: Puzzle, exact: int | None = None) -> Job[Assessment]:
    """New targets. An exact puzzle gets the number asked for, the nearest found, or else a middling one."""
    return _settle(replace(puzzle, targets=(exact,) if exact else ()), keep=False)


def assess(puzzle: Puzzle) -> Job[Assessment]:
    """The puzzle's own targets if one star needs a change and three are shown in reach; else new ones."""
    return _settle(puzzle, keep=True)


def _settle(puzzle: Puzzle, keep: bool) -> Job[Assessment]:
    plain = yield from puzzle.trace(puzzle.maze).complete()
    no_stars = (plain.steps + 1,) * 3
    if plain.route_length is None:
        return Assessment(no_stars, NO_ROUTE)
    any_number = puzzle.goal is Goal.EXACT and not puzzle.targets
    searched = replace(puzzle, goal=Goal.MOST) if any_number else puzzle
    fitting = puzzle.targets and puzzle.stars(plain.steps) == 0
    enough = puzzle.score(puzzle.best_target) if fitting else math.inf
    found = yield from reachable_steps(searched, enough=enough)
    if keep and max(map(searched.score, found)) >= enough:
        return Assessment(puzzle.targets)
    others = sorted(found - {plain.steps}, key=lambda steps: (searched.score(steps), steps))
    if puzzle.goal is not Goal.EXACT:
        others = [steps for steps in others if puzzle.score(steps) > puzzle.score(plain.steps)]
    if not others:
        return Assessment(no_stars, NO_GAIN[puzzle.goal])
    return Assessment(_thirds(plain.steps, others[len(others) * 2 // 3 if any_number else -1]))


def _thirds(plain: int, best: int) -> tuple[int, ...]:
    """A third, two thirds and all of the way."""
    sign = 1 if best > plain else -1
    return tuple(plain + sign * math.ceil(abs(best - plain) * share / 3) for share in (1, 2, 3))
