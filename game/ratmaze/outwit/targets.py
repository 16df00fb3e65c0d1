"""Searching for a puzzle's best placement, from which its targets follow."""

import math
from typing import NamedTuple

from ratmaze.editing.edits import paint
from ratmaze.i18n import phrase
from ratmaze.jobs import Job, part
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.tiles import WALL
from ratmaze.search.trace import Trace

EFFORT = 6_000_000  # solver steps for a whole search: a few seconds
SETTING_UP = 300  # what starting a solver costs, in steps

NO_ROUTE = phrase("This is no puzzle yet: there is no route to the cheese. Clear a way in the editor.")
NO_GAIN = phrase(
    "This is no puzzle yet: no walls were found that slow the solver down. Give it more room, or more walls."
)


class Assessment(NamedTuple):
    targets: tuple[int, ...]
    flaw: str = ""  # why the maze cannot be played as a puzzle


class Placement(NamedTuple):
    steps: int
    walls: frozenset[Cell]


def best_placement(
    maze: Maze, budget: int, effort: float = EFFORT, enough: float = math.inf
) -> Job[Placement]:
    """Add one wall at a time. Where the effort lasts, as on small puzzles, no placement does better."""
    plain = yield from Trace(maze).complete()
    best = Placement(plain.steps, frozenset())
    promising = [best]
    for placed in range(budget):
        promising = yield from part(_with_one_more(maze, promising, effort / budget), placed, budget)
        promising.sort(key=lambda placement: -placement.steps)
        best = max([best, *promising[:1]], key=lambda placement: placement.steps)
        if best.steps >= enough:
            break
    return best


def _with_one_more(maze: Maze, parents: list[Placement], effort: float) -> Job[list[Placement]]:
    """A wall that the solver never runs into changes nothing, so only the cells of its walk are tried."""
    children: list[Placement] = []
    tried, spent = set(), 0
    for parent in parents:
        walk = yield from Trace(paint(maze, list(parent.walls), WALL)).complete()
        for index in walk.cells_entered().tolist():
            walls = parent.walls | {maze.cell(index)}
            if spent > effort:
                return children
            if index != maze.exit and walls not in tried:
                tried.add(walls)
                child = Trace(paint(walk.maze, [maze.cell(index)], WALL))
                for _ in child.complete():
                    yield spent / effort
                spent += child.steps + SETTING_UP
                if child.route_length:
                    children.append(Placement(child.steps, walls))
    return children


def assess(maze: Maze, budget: int, stated: tuple[int, ...] = ()) -> Job[Assessment]:
    """The stated targets, if one star needs a wall and three are shown to be within reach.

    Otherwise a third, two thirds and all of the way to the best score found.
    """
    plain = yield from Trace(maze).complete()
    no_stars = (plain.steps + 1,) * 3
    if plain.route_length is None:
        return Assessment(no_stars, NO_ROUTE)
    enough = stated[-1] if stated and stated[0] > plain.steps else math.inf
    best = yield from best_placement(maze, budget, enough=enough)
    if best.steps >= enough:
        return Assessment(stated)
    if best.steps == plain.steps:
        return Assessment(no_stars, NO_GAIN)
    gain = best.steps - plain.steps
    return Assessment(tuple(plain.steps + math.ceil(gain * thirds / 3) for thirds in (1, 2, 3)))
