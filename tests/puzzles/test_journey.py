"""The 64 puzzles: what each room holds, each puzzle's targets, and three stars on each by keys."""

import math
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from ratmaze.files import library
from ratmaze.files.document import open_document, shipped_level
from ratmaze.jobs import finish
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import OPEN
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.outwit.targets import reachable_steps
from ratmaze.puzzles.stars import least_cost
from ratmaze.puzzles.surprises import count_surprises
from ratmaze.search.distances import cheapest_route
from tests.driver import arrows_along

LEVELS = {path: open_document(path).level for path in library.journey()}
WALKS = [path for path, level in LEVELS.items() if not level.is_puzzle]
ROOF = library.chapter("roof")
OUTWITS = [path for path, level in LEVELS.items() if level.is_puzzle]


def stem(path):
    return f"{path.parent.name[0]}{path.stem}"


def idle_tiles(maze):
    things = maze.find(lambda tile: tile.is_item or tile.needs or tile.cat)
    cleared = (np.where(np.arange(len(maze.tiles)) == cell, OPEN, maze.ringed.ravel()) for cell in things)
    mazes = (Maze.of(tiles.reshape(maze.ringed.shape)[1:-1, 1:-1], *maze.ends) for tiles in cleared)
    return sum(finish(least_cost(other)) == finish(least_cost(maze)) for other in mazes)


def steps(puzzle, walls):
    trace = finish(puzzle.trace(puzzle.attempt(walls)).complete())
    return trace.steps if trace.route_length else None


def changeable(puzzle):
    cells = (Cell(row + 1, col + 1) for row, col in np.ndindex(puzzle.maze.matrix.shape))
    return list(filter(puzzle.may_change, cells))


def greed_wins(puzzle, walls=()):
    """Whether the best single wall, again and again, can earn three stars, however ties are broken."""
    if len(walls) == puzzle.budget:
        return puzzle.stars(steps(puzzle, walls)) == 3
    tried = {cell: steps(puzzle, (*walls, cell)) for cell in changeable(puzzle) if cell not in walls}
    scores = {cell: puzzle.score(count) for cell, count in tried.items() if count}
    return any(greed_wins(puzzle, (*walls, cell)) for cell in scores if scores[cell] == max(scores.values()))


def test_eight_rooms_of_eight_small_puzzles_each_with_a_hint_in_both_languages():
    for room in library.ROOMS:
        levels = [LEVELS[path] for path in library.chapter(room)]
        outwits = {"6-library": [True] * 8, "8-attic": [False] * 8}.get(room[8:], [False] * 7 + [True])
        assert [level.is_puzzle for level in levels] == outwits
        assert {level.world for level in levels} == {room.rpartition("-")[2]}
    assert len({level.maze for level in LEVELS.values()}) == 64
    for level in LEVELS.values():
        assert level.maze.rows <= 9 and level.maze.cols <= 13
        assert {"title-zh", "hint", "hint-zh"} <= set(level.header)


@pytest.mark.parametrize("line", ["title", "title-zh"])
def test_among_shipped_levels_a_title_names_one_maze_and_a_maze_has_one_title(line):
    levels = [*LEVELS.values(), *map(shipped_level, library.campaign())]
    pairs = {(level.header[line], level.maze) for level in levels}
    for side in zip(*pairs, strict=True):
        assert [each for each, count in Counter(side).items() if count > 1] == []


def test_each_tile_first_comes_in_its_own_room():
    first = {}
    for place, level in enumerate(LEVELS.values()):
        first = {tile.name: divmod(place, 8) for tile in level.maze.kinds} | first
    assert first.pop("cat") <= (0, 3)
    rooms = {"floor": 0, "wall": 0, "current": 1, "crumb": 2, "mud": 3, "key": 6, "door": 6}
    assert first == {name: (room, 0) for name, room in rooms.items()}


def test_half_have_two_surprises_and_ten_have_four():
    mazes = [LEVELS[path].maze for path in WALKS]
    fair = [maze for maze in mazes if 0 < finish(least_cost(maze)) <= 45 and idle_tiles(maze) <= 1]
    surprises = [finish(count_surprises(maze)) for maze in fair]
    assert len(fair) == len(mazes)
    assert sum(count >= 2 for count in surprises) >= 32
    assert sum(count >= 4 for count in surprises) >= 10


@pytest.mark.parametrize("path", ROOF, ids=stem)
def test_a_roof_puzzle_has_four_surprises_and_no_idle_tile(path):
    maze = shipped_level(path).maze
    assert (finish(count_surprises(maze)) >= 4, idle_tiles(maze)) == (True, 0)


def test_most_outwits_are_not_won_by_the_best_single_wall_again_and_again():
    assert 2 * sum(greed_wins(Puzzle.of(LEVELS[path])) for path in OUTWITS) < len(OUTWITS)


@pytest.mark.parametrize("path", WALKS + ROOF, ids=stem)
def test_three_stars_by_keys(start, path):
    game = start(path)
    maze = game.session.maze
    game.until(lambda: game.screen.survey.done)
    for arrow in arrows_along(maze, finish(cheapest_route(Rules(maze))).tolist()):
        game.press(arrow)
        game.wait(400, 100)
    assert (game.screen.walk.finished, game.screen.result.stars) == (True, 3)


@pytest.mark.parametrize("path", OUTWITS, ids=stem)
def test_three_stars_is_an_outwits_best_and_is_won_by_keys(start, path):
    game = start(path)
    puzzle = game.screen.puzzle
    reachable = finish(reachable_steps(puzzle, math.inf))
    assert max(reachable, key=puzzle.score) == puzzle.best_target == Puzzle.of(LEVELS[path]).best_target
    choices = combinations(changeable(puzzle), puzzle.budget)
    for row, col in next(walls for walls in choices if steps(puzzle, walls) == puzzle.best_target):
        while (here := game.screen.cursor.cell) != (row, col):
            game.press("↓↑"[here.row > row] if here.row != row else "→←"[here.col > col])
        game.press("Space")
    assert game.app.store.puzzle_record(puzzle).stars == 3
