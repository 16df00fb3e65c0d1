"""Choosing a class's mazes: all different, and of like difficulty.

Few random mazes meet a narrow range, so each is found by hill climbing: scatter walls, then add or remove
one beside the solver's way, and keep the change unless the maze is further from what is wanted.
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from ratmaze.coursework.worksheets.instructions import ROW_KINDS
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Job, finish, part
from ratmaze.maze.directions import RDLU, Order, has_diagonals
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import OPEN, WALL
from ratmaze.search.solution import RunningSearch
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import BACKTRACK, FROM, RECORD, SPAN, Ending, Outcome
from ratmaze.solvers.solver import Limits, Solver
from ratmaze.solvers.stack import STACK

MOST_MAZES = 500
LONGEST_SIDE = 41  # across a page, its cells are still 4 mm wide


@dataclass(frozen=True)
class Assignment:
    count: int
    size: tuple[int, int]
    backtracks: range | None = None  # None leaves it to the size
    no_route: int = 0  # how many of the mazes have none
    seed: int = 0
    solver: Solver = STACK
    order: Order = RDLU
    limits: Limits = field(default_factory=Limits)

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MOST_MAZES:
            raise Problem(tr("a worksheet has from 1 to {most} mazes", most=MOST_MAZES))
        if self.no_route > self.count:
            raise Problem(tr("more mazes are to have no route than there are mazes"))
        if max(self.size) > LONGEST_SIDE:
            raise Problem(tr("a maze on a worksheet has at most {most} cells a side", most=LONGEST_SIDE))


def parse_count(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text.strip()):
        raise Problem(tr("a number of mazes is a whole number, not “{given}”", given=text[:20]))
    return int(text)


def parse_backtracks(text: str) -> range | None:
    """Such as 6-10 or 8, with any keyboard. Nothing typed is None."""
    if not (plain := unicodedata.normalize("NFKC", text).strip()):
        return None
    found = re.fullmatch(r"(\d{1,9})(?:\s*(?:[-–—~到至]|\.\.)\s*(\d{1,9}))?", plain)
    if not found or not (wanted := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise Problem(tr("write the backtracks as least-most, such as 6-10"))
    return wanted


ONE_PAGE = {True: 76, False: 57}  # rows of the table, by whether the solver walks
MOST_ROWS = 400
TRIALS, CLIMB = 4000, 200  # mazes that are tried for one place in the class, and from one beginning
SAMPLES = 5  # mazes that settle how long the class's tables are
FAR = 10_000  # further than any count can be from its range


class Target(NamedTuple):
    outcome: Outcome
    backtracks: range
    rows: range


class Attempt(NamedTuple):
    """A solver's run on a maze, cut short if no table would hold it."""

    maze: Maze
    ending: Ending | None
    cells: list[int]  # that its steps were about
    rows: int
    backtracks: int
    routes: int


def choose_mazes(assignment: Assignment) -> Job[list[Trace]]:
    """Each maze comes as its finished search. The same assignment always gives the same ones."""
    _check_solver(assignment)
    chooser = Chooser(assignment)
    places = sorted(range(assignment.count), key=lambda _: chooser.rng())
    outcomes = [Outcome.NO_ROUTE if place < assignment.no_route else Outcome.SOLVED for place in places]
    targets: dict[Outcome, Target] = {}
    for outcome in (Outcome.SOLVED, Outcome.NO_ROUTE):
        if outcome in outcomes:
            targets[outcome] = yield from chooser.settle_target(outcome, targets.get(Outcome.SOLVED))
    traces: list[Trace] = []
    for number, outcome in enumerate(outcomes):
        maze = yield from part(chooser.take_new(targets[outcome]), number, assignment.count)
        traces.append(finish(Trace(maze, assignment.solver, assignment.order).complete()))
    return traces


def _check_solver(assignment: Assignment) -> None:
    blocked = finish(
        Trace(Maze.of([[OPEN, OPEN, WALL, OPEN]]), assignment.solver, assignment.order).complete()
    )
    if assignment.no_route and blocked.outcome is not Outcome.NO_ROUTE:
        raise Problem(
            tr(
                "{solver} cannot tell that there is no route, so every maze needs one.",
                solver=tr(assignment.solver.label),
            )
        )


class Chooser:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment, self.rng = assignment, Random(assignment.seed).random
        self._taken: set[Maze] = set()
        self._routes_taken: set[tuple[int, ...]] = set()
        self._backtracks = assignment.backtracks or range(sum(assignment.size) // 4, MOST_ROWS)

    def settle_target(self, outcome: Outcome, like: Target | None) -> Job[Target]:
        """Narrow what was asked to the neighbourhood of a typical maze.

        Its table is as long as that of `like` if that can be, or else fits one page if that can be.
        """
        solver = self.assignment.solver
        most = min(MOST_ROWS, self.assignment.limits.steps) if solver.unmarks else MOST_ROWS
        lengths = [range(min(most, ONE_PAGE[solver.walks]) + 1), range(most + 1)]
        for rows in [like.rows, *lengths] if like else lengths:
            samples: list[Attempt] = []
            while len(samples) < SAMPLES:
                if not (found := (yield from self._find(Target(outcome, self._backtracks, rows)))):
                    break
                samples.append(found)
            if len(samples) == SAMPLES or (samples and rows is lengths[-1]):
                samples.sort(key=lambda sample: sample.rows)
                # Most mazes without a route shut the rat in at once, so of those the longest is taken.
                typical = samples[len(samples) // 2 if outcome is Outcome.SOLVED else -1]
                backtracks = self.assignment.backtracks or _near(typical.backtracks, self._backtracks)
                return Target(outcome, backtracks, _near(typical.rows, rows))
        raise self._not_met(outcome)

    def take_new(self, target: Target) -> Job[Maze]:
        if not (found := (yield from self._find(target))):
            raise self._not_met(target.outcome)
        self._taken.add(found.maze)
        self._routes_taken.add(_route(found))
        return found.maze

    def _find(self, target: Target) -> Job[Attempt | None]:
        """At first it holds out for a route that nobody else has, so that none can be copied."""
        best, least, climbed = None, 0, 0
        for trial in range(TRIALS):
            if best is None or climbed > CLIMB:
                best, climbed, maze = None, 0, self._scatter(target.outcome)
            else:
                maze = self._changed(best)
            attempt, climbed = self._attempt(maze), climbed + 1
            miss = self._miss(attempt, target)
            if miss == 0:
                copyable = trial < CLIMB and attempt.routes and _route(attempt) in self._routes_taken
                if maze not in self._taken and not copyable:
                    return attempt
                best = None
            elif best is None or miss <= least:
                best, least = attempt, miss
            yield None
        return None

    def _miss(self, attempt: Attempt, target: Target) -> int:
        miss = 2 * _distance(attempt.backtracks, target.backtracks) + _distance(attempt.rows, target.rows)
        if attempt.ending is None or attempt.ending.outcome is not target.outcome:
            return FAR + miss
        if self.assignment.solver.lists_routes and attempt.routes:  # one route would be no exercise
            return miss + _distance(attempt.routes, range(2, self.assignment.limits.routes + 1))
        return miss

    def _scatter(self, outcome: Outcome) -> Maze:
        """Random walls, more of them where diagonals slip between, with a way through if one is wanted."""
        rows, cols = self.assignment.size
        density = (0.45 if has_diagonals(self.assignment.order) else 0.3) + 0.15 * self.rng()
        matrix = np.reshape([self.rng() < density for _ in range(rows * cols)], (rows, cols))
        row = col = 0
        while outcome is Outcome.SOLVED and (left := rows + cols - 2 - row - col):
            row, col = (row + 1, col) if self.rng() * left < rows - 1 - row else (row, col + 1)
            matrix[row, col] = OPEN
        return Maze.of(matrix)

    def _changed(self, attempt: Attempt) -> Maze:
        maze, ringed = attempt.maze, attempt.maze.ringed.copy()
        visited = attempt.cells[int(self.rng() * len(attempt.cells))]
        cell = maze.cell(visited + maze.offsets[int(self.rng() * len(maze.offsets))])
        ringed[cell] = OPEN if ringed[cell] == WALL else WALL
        return Maze.of(ringed[1:-1, 1:-1])

    def _attempt(self, maze: Maze) -> Attempt:
        """A solver with a queue never backtracks, so its mazes are measured by the stack solver's."""
        rules, solver = Rules(maze, self.assignment.order), self.assignment.solver
        attempt = _run(solver, rules)
        return attempt if solver.walks else attempt._replace(backtracks=_run(STACK, rules).backtracks)

    def _not_met(self, outcome: Outcome) -> Problem:
        asked, (rows, cols) = self.assignment.backtracks, self.assignment.size
        kind = (
            tr("{rows}x{cols} mazes", rows=rows, cols=cols)
            if outcome is Outcome.SOLVED
            else tr("{rows}x{cols} mazes without a route", rows=rows, cols=cols)
        )
        if asked:
            kind = tr("{mazes} with {least}-{most} backtracks", mazes=kind, least=asked[0], most=asked[-1])
        else:
            kind = tr("{mazes} with {least} or more backtracks", mazes=kind, least=self._backtracks.start)
        if self._taken:
            found = tr(
                "After {count} in all, no more {mazes} were found.", count=len(self._taken), mazes=kind
            )
            return Problem(found + tr(" Try fewer mazes, a larger size or a wider range."))
        found = tr("No {mazes} were found that take at most {most} steps.", mazes=kind, most=MOST_ROWS)
        return Problem(found + tr(" Try another size or range of backtracks."))


def _run(solver: Solver, rules: Rules) -> Attempt:
    search = RunningSearch(solver.search(rules))
    events = search.take(4 * MOST_ROWS)
    kinds = Counter(event - event % SPAN for event in events)
    cells = [rules.start, *(event % SPAN for event in events if event < FROM)]
    ending = search.ending
    routes = kinds[RECORD] or bool(ending and ending.route)
    return Attempt(
        rules.maze, ending, cells, sum(kinds[kind] for kind in ROW_KINDS), kinds[BACKTRACK], routes
    )


def _route(attempt: Attempt) -> tuple[int, ...]:
    return tuple(attempt.ending.route) if attempt.ending else ()


def _distance(number: int, wanted: range) -> int:
    return max(wanted.start - number, number - (wanted.stop - 1), 0)


def _near(number: int, within: range) -> range:
    """A tenth either way, or at least two."""
    leeway = max(2, number // 10)
    return range(max(within.start, number - leeway), min(within.stop, number + leeway + 1))
