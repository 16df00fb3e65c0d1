"""The search misses no score, and so proves each shipped puzzle's targets."""

import math
import random
from itertools import combinations

import pytest

from ratmaze.files import library
from ratmaze.files.document import open_document
from ratmaze.jobs import finish
from ratmaze.maze.directions import ORDERS
from ratmaze.maze.grid import Cell
from ratmaze.outwit.headers import Goal
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.outwit.targets import reachable_steps
from tests.mazes import drawn

SHIPPED = library.chapter("outwit")


def by_trying_everything(puzzle):
    maze = puzzle.maze
    cells = [Cell(row + 1, col + 1) for row in range(maze.rows) for col in range(maze.cols)]
    changeable = list(filter(puzzle.may_change, cells))
    choices = (walls for count in range(puzzle.budget + 1) for walls in combinations(changeable, count))
    traces = (finish(puzzle.trace(puzzle.attempt(walls)).complete()) for walls in choices)
    return {trace.steps for trace in traces if trace.route_length}


def random_puzzle(rng, things, goal, budget):
    while True:
        cells = [rng.choice("..#") for _ in range(20)]
        for place, thing in zip(rng.sample(range(20), 20), "SE" + things, strict=False):
            cells[place] = thing
        maze = drawn(*(cells[first : first + 5] for first in range(0, 20, 5)))
        puzzle = Puzzle(maze, budget, (), rng.choice(list(ORDERS.values())), goal)
        if finish(puzzle.trace(maze).complete()).route_length:
            return puzzle


@pytest.mark.parametrize("goal", [Goal.MOST, Goal.FEWEST])
@pytest.mark.parametrize(("things", "budget"), [("", 3), ("~>v", 2), ("**", 2), ("aA", 2), ("M", 2)])
def test_the_search_finds_the_scores_that_trying_everything_does(things, budget, goal):
    rng = random.Random(13)
    for _ in range(6):
        puzzle = random_puzzle(rng, things, goal, budget)
        assert finish(reachable_steps(puzzle, math.inf)) == by_trying_everything(puzzle)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_three_stars_is_the_best_that_can_be_done_and_each_lesser_award_can_be_had(path):
    puzzle = Puzzle.of(open_document(path).level)
    reachable = finish(reachable_steps(puzzle, math.inf))
    assert max(reachable, key=puzzle.score) == puzzle.targets[2]
    assert set(map(puzzle.stars, reachable)) == {0, 1, 2, 3}


def test_there_are_24_each_in_a_world_and_in_both_languages():
    levels = [open_document(path).level for path in SHIPPED]
    assert len({Puzzle.of(level).key for level in levels}) == 24
    assert all(
        level.world and "title-zh" in level.header and {"note-zh", "hint-zh"} & set(level.header)
        for level in levels
    )
