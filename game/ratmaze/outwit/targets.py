"""Searching for the scores that a puzzle allows, from which its targets follow."""

import math
from collections.abc import MutableSequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratmaze.editing.patches import beside
from ratmaze.i18n import Problem, phrase
from ratmaze.jobs import Job, part
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.maze.tiles import OPEN, WALL
from ratmaze.outwit.headers import Goal
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.search.solution import RunningSearch, slice_length
from ratmaze.solvers import stack
from ratmaze.solvers.events import Outcome
from ratmaze.solvers.structures import flags

Changes = frozenset[int]
"""The index of each cell where a wall is placed, or knocked out."""


class CountedWalk(NamedTuple):
    steps: int
    solved: bool
    rules: Rules
    marked: MutableSequence[int]


class StepCounter:
    """Counts the stack solver's steps on many attempts at one puzzle, without the cost of a Trace.

    To the solver a wall is as good as a cell that comes marked, so one `Rules` serves every attempt.

    Not so with items or a cat, whose states depend on the walls. There each attempt has its own.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, maze = puzzle, puzzle.maze
        self._rules = Rules(maze, puzzle.order)
        self.layered = self._rules.layered
        self._walls = maze.wall_grid.tobytes()
        if puzzle.knocks_out and not self.layered:
            self._rules = Rules(_without_walls(maze), puzzle.order)

    def walk(self, changes: Changes) -> Job[CountedWalk]:
        rules = self._rules
        marked: MutableSequence[int]
        if self.layered:
            try:
                rules = Rules(self._puzzle.attempt([*map(rules.maze.cell, changes)]), rules.order)
            except Problem:  # the gaps make too many states, so the player is refused them too
                return CountedWalk(0, False, rules, bytearray())
            marked = flags(rules)
        else:
            marked = bytearray(self._walls)
            for index in changes:
                marked[index] ^= 1
        search = RunningSearch(stack.search(rules, marked))
        steps = len(search.take(slice_length(rules)))
        while search.ending is None:
            yield None
            steps += len(search.take(slice_length(rules)))
        return CountedWalk(steps, search.ending.outcome is Outcome.SOLVED, rules, marked)

    def worth_changing(self, changes: Changes, walk: CountedWalk) -> States:
        """In reading order. A cell that the solver never meets changes nothing, unless a cat meets it."""
        maze, met = self._puzzle.maze, self._entered(changes, walk)
        if self._puzzle.knocks_out:
            met[1:-1, 1:-1] = beside(met)[1:-1, 1:-1]
        met[1:-1, 1:-1] &= maze.matrix == (WALL if self._puzzle.knocks_out else OPEN)
        met.put([maze.start, maze.exit, *changes], False)
        return np.flatnonzero(met).astype(np.int32)

    def _entered(self, changes: Changes, walk: CountedWalk) -> NDArray[np.bool_]:
        """By the rat or, for all that is known, the cat."""
        maze, marked = self._puzzle.maze, np.asarray(walk.marked)
        entered = np.zeros(maze.ringed.shape, np.bool_)
        if walk.rules.has_cat:
            entered[1:-1, 1:-1] = True
        elif self.layered:
            entered.put(walk.rules.states.cells(np.flatnonzero(marked).astype(np.int32)), True)
        else:
            np.greater(marked.reshape(entered.shape), maze.wall_grid, out=entered)
            entered.put(list(changes), self._puzzle.knocks_out)
        return entered


def _without_walls(maze: Maze) -> Maze:
    ringed = maze.ringed.copy()
    ringed[1:-1, 1:-1][maze.matrix == WALL] = OPEN
    return replace(maze, tiles=ringed.tobytes())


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
    """The step counts that the budget can bring about, or those found before one scored `enough`."""
    return set((yield from _placements(puzzle, effort, enough)))


def best_changes(puzzle: Puzzle) -> Job[list[Cell]]:
    """Those that earn three stars, or else the best that were found."""
    found = yield from _placements(puzzle, EFFORT, puzzle.score(puzzle.best_target))
    return [puzzle.maze.cell(index) for index in sorted(found[max(found, key=puzzle.score)])]


def _placements(puzzle: Puzzle, effort: float, enough: float) -> Job[dict[int, Changes]]:
    """For each step count, one way to it.

    It makes one change at a time, to the best attempts first. Where the effort lasts, it misses none.
    """
    counter = StepCounter(puzzle)
    plain = yield from counter.walk(frozenset())
    promising, found = [Placement(plain.steps, frozenset())], {plain.steps: frozenset[int]()}
    allowance = effort / puzzle.budget / (LAYERED_STEP if counter.layered else 1)
    for made in range(puzzle.budget):
        promising = yield from part(_with_one_more(counter, promising, allowance), made, puzzle.budget)
        promising.sort(key=lambda placement: -puzzle.score(placement.steps))
        found = dict(promising) | found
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
