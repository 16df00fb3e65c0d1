from math import inf

import pytest

from ratmaze.files import library
from ratmaze.files.document import open_document
from ratmaze.jobs import finish
from ratmaze.race.course import Medal, survey, ticks_for
from ratmaze.race.run import TICKS_PER_SECOND
from tests.mazes import drawn, maze_in
from tests.obvious_plans import obvious_cost

TAUGHT = {"crumbs": "crumb", "mud": "mud", "currents": "current", "keys": "key", "cat": "cat"}
LEVELS = [path for folder in (*TAUGHT, "finale") for path in library.chapter(folder)]
LESSONS = [path for folder in TAUGHT for path in library.chapter(folder)[:2]]


def stem(path):
    return path.stem


def tile_names(path):
    return {tile.name for tile in maze_in(path).kinds} - {"floor", "wall", "door"}


@pytest.mark.parametrize(
    ("rows", "cost"),
    [
        (["*..S.*...E"], 16),  # the near crumb, the far one, and all the way back
        (["*.S.*..E"], 9),  # a tie goes the player's way
        (["S~~E", "...."], 7),
        (["S~", ".E"], 2),
        (["a.SAE"], 6),
        (["S.E", "..M"], inf),
        (["S.<E", ".##.", "...."], inf),
        (["S<.E", ".##.", "...."], 7),
    ],
)
def test_the_obvious_plan_costs_what_it_should(rows, cost):
    assert obvious_cost(drawn(*rows)) == cost


@pytest.mark.parametrize("path", [path for path in LEVELS if path not in LESSONS], ids=stem)
def test_the_obvious_plan_misses_gold(path):
    course = finish(survey(maze_in(path)))
    assert ticks_for(obvious_cost(course.maze)) > course.time_for(Medal.GOLD)


@pytest.mark.parametrize("path", LEVELS, ids=stem)
def test_a_level_is_brief_and_readable_and_its_rival_keeps_up(path):
    course = finish(survey(maze_in(path)))
    assert course.least_cost > 0
    assert course.par <= 40 * TICKS_PER_SECOND
    assert course.maze.rows <= 17
    assert course.maze.cols <= 31
    assert course.rival.steps <= 8 * course.least_cost


@pytest.mark.parametrize(("folder", "tile"), TAUGHT.items())
def test_a_chapter_opens_with_its_tile_alone_in_a_tiny_level(folder, tile):
    paths = library.chapter(folder)
    assert len(paths) >= 6
    assert all(tile in tile_names(path) for path in paths)
    assert tile_names(paths[0]) == {tile}
    assert maze_in(paths[0]).open_count <= 30


def test_the_finale_combines_the_tiles():
    mixes = [tile_names(path) for path in library.chapter("finale")]
    assert len(mixes) == 6
    assert min(map(len, mixes)) >= 2
    assert mixes[-1] == set(TAUGHT.values())


def test_every_level_has_a_world_and_its_own_title():
    levels = [open_document(path).level for path in library.walks()]
    for level in levels:
        assert level.world, level.header
    assert len({level.header["title"] for level in levels}) == len(levels)
