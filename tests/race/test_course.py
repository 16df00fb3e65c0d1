from datetime import date

import pytest

from ratmaze.files import library
from ratmaze.files.document import open_document
from ratmaze.i18n import Problem
from ratmaze.jobs import finish
from ratmaze.race import seeded_levels
from ratmaze.race.course import survey, ticks_for
from ratmaze.race.fog import IN_SIGHT, REMEMBERED, UNSEEN, Fog
from ratmaze.race.run import TICKS_PER_SECOND
from ratmaze.race.steering import STEP
from tests.mazes import drawn, maze_in, shipped, solve


@pytest.mark.parametrize(("difficulty", "multiple"), [("easy", 2.5), ("normal", 1.6), ("hard", 1.2)])
def test_the_rival_finishes_at_its_multiple_of_the_perfect_time(difficulty, multiple):
    course = finish(survey(maze_in(shipped("ariadnes-thread"))))
    assert course.rival_time(difficulty) == pytest.approx(multiple * course.par, abs=1)
    lengths = [move.ticks for move in course.rival_moves(difficulty)]
    assert max(lengths) - min(lengths) <= 1
    assert sum(lengths) == course.rival_time(difficulty)


def test_a_trap_really_costs_the_rival():
    course = finish(survey(maze_in(shipped("wild-goose-chase"))))
    assert course.rival_pace("hard") == STEP / 2
    assert course.rival_time("hard") > 4 * course.par


def test_in_fog_par_is_the_solvers_own_walk():
    maze = maze_in(shipped("ariadnes-thread"))
    assert finish(survey(maze, fog=True)).par == ticks_for(solve(maze).steps)


def test_fog_shows_corridors_and_remembers_them():
    maze = drawn("S...", "###.", "....", "E###")
    fog = Fog(maze)
    sight = fog.sight.reshape(maze.ringed.shape)
    assert (sight[1, 4], sight[2, 4], sight[3, 4]) == (IN_SIGHT, IN_SIGHT, UNSEEN)
    fog.look_from(maze.start + 3 + maze.row_length)
    assert (sight[1, 1], sight[3, 4], sight[3, 1]) == (REMEMBERED, IN_SIGHT, UNSEEN)


def test_the_plain_campaign_is_long_titled_and_paced():
    paths = [path for path in library.campaign() if path.parent.name not in ("outwit", "textbook")]
    levels = [level for path in paths if (level := open_document(path).level).maze.plain]
    courses = [finish(survey(level.maze)) for level in levels]
    assert len({level.header["title"] for level in levels}) == len(levels) >= 30
    assert sum(10 <= course.par / TICKS_PER_SECOND <= 45 for course in courses) >= 25
    assert sum(course.rival.steps >= 1.5 * course.least_cost for course in courses) >= 28
    assert courses[0].par < 10 * TICKS_PER_SECOND


def test_a_code_rebuilds_its_maze_however_it_is_typed():
    code = seeded_levels.code_for(31 * 31)
    assert code == "00104"
    assert seeded_levels.parse_code(" oo-l0４") == 31 * 31
    assert seeded_levels.endless(961) == seeded_levels.endless(961) != seeded_levels.endless(962)


@pytest.mark.parametrize("typo", ["", "0010", "00204", "01004", "001044", "迷宫"])
def test_a_mistyped_code_is_refused(typo):
    with pytest.raises(Problem):
        seeded_levels.parse_code(typo)


def test_each_day_has_its_own_maze():
    mazes = [seeded_levels.daily(date(2030, 5, day)).maze for day in (1, 1, 2)]
    assert mazes[0] == mazes[1] != mazes[2]
