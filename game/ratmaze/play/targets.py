"""Searching for a puzzle's best placement, from which its targets follow."""

import math
from typing import NamedTuple

import numpy as np

from ratmaze.jobs import Job, part
from ratmaze.maze import WALL, Cell, Maze
from ratmaze.play.edits import paint
from ratmaze.play.level import Level
from ratmaze.solvers.events import CELL
from ratmaze.solvers.trace import Trace

EFFORT = 6_000_000  # solver steps for a whole search: a few seconds
SETTING_UP = 300  # what starting a solver costs, in steps


class Placement(NamedTuple):
    steps: int
    walls: frozenset[Cell]


def best_placement(maze: Maze, budget: int, effort: float = EFFORT) -> Job[Placement]:
    """Add one wall at a time. Where the effort lasts, as on small puzzles, no placement does better."""
    plain = yield from Trace(maze).complete()
    best = Placement(plain.steps, frozenset())
    promising = [best]
    for placed in range(budget):
        promising = yield from part(_with_one_more(maze, promising, effort / budget), placed, budget)
        promising.sort(key=lambda placement: -placement.steps)
        best = max([best, *promising[:1]], key=lambda placement: placement.steps)
    return best


def _with_one_more(maze: Maze, parents: list[Placement], effort: float) -> Job[list[Placement]]:
    """A wall that the solver never runs into changes nothing, so only the cells of its walk are tried."""
    children: list[Placement] = []
    tried, spent = set(), 0
    for parent in parents:
        walk = yield from Trace(paint(maze, list(parent.walls), WALL)).complete()
        for index in np.unique(walk.events(0, walk.steps) & CELL).tolist():
            walls = parent.walls | {maze.cell(index)}
            if spent > effort:
                return children
            if index != maze.exit and walls not in tried:
                tried.add(walls)
                child = Trace(paint(walk.maze, [maze.cell(index)], WALL))
                for _ in child.complete():
                    yield spent / effort
                spent += child.steps + SETTING_UP
                if child.moves:
                    children.append(Placement(child.steps, walls))
    return children


def with_budget(level: Level, budget: int) -> Job[Level]:
    """The level as a puzzle, its targets a third, two thirds and all of the way to the best score found."""
    plain = yield from Trace(level.maze).complete()
    gain = (yield from best_placement(level.maze, budget)).steps - plain.steps
    targets = (max(1, plain.steps + math.ceil(gain * thirds / 3)) for thirds in (1, 2, 3))
    return level.with_header(budget=str(budget), targets=" ".join(map(str, targets)))
