from datetime import date

import pytest
from hypothesis import given

from ratmaze.files import library
from ratmaze.files.document import open_document
from ratmaze.i18n import Problem
from ratmaze.jobs import finish
from ratmaze.race import seeded_levels
from ratmaze.race.course import survey, ticks_for
from ratmaze.race.fog import IN_SIGHT, REMEMBERED, UNSEEN, Fog
from ratmaze.race.race import Race
from ratmaze.race.run import TICKS_PER_SECOND
from tests.mazes import drawn, maze_in, shipped, tile_mazes


@pytest.mark.parametrize(("difficulty", "multiple"), [("easy", 2.5), ("normal", 1.6), ("hard", 1.2)])
def test_the_rival_finishes_at_its_multiple_of_the_perfect_time(difficulty, multiple):
    course = finish(survey(maze_in(shipped("ariadnes-thread"))))
    assert course.rival_time(difficulty) == pytest.approx(multiple * course.par, abs=1)
    lengths = [move.ticks for move in course.rival_moves(difficulty)]
    assert max(lengths) - min(lengths) <= 1
    assert sum(lengths) == course.rival_time(difficulty)


def test_a_trapped_rival_darts_through_the_dead_ends_and_is_still_on_time():
    course = finish(survey(maze_in(shipped("wild-goose-chase"))))
    moves = list(course.rival_moves("hard"))
    on_route = [moves[number].ticks for number in course.rival_route]
    assert moves[-1].tick + moves[-1].ticks == course.rival_time("hard") == round(1.2 * course.par)
    assert len(on_route) == course.rival.route_length
    assert min(on_route) > 3 * max(move.ticks for move in moves if move.way is None)


@pytest.mark.parametrize("fog", [False, True])
def test_hard_finishes_at_its_multiple_of_par_on_every_shipped_level_and_on_seeded_ones(fog):
    levels = [maze_in(path) for path in library.walks()]
    numbers = range(7, 7 + 4001 * (10 if fog else 100), 4001)
    levels += [
        seeded_levels.endless(number + kind).maze for number in numbers for kind in (0, seeded_levels.CODES)
    ]
    for maze in levels:
        race = Race(finish(survey(maze, fog=fog)), "hard")
        for tick in range(0, race.rival_time + 1, 3):
            race.rival.follow_script(tick + 2)
        assert race.rival.finished(race.rival_time)
        assert race.rival.arrival == pytest.approx(1.2 * race.course.par, rel=0.01)
        assert race.course.par >= ticks_for(race.course.least_cost)


@pytest.mark.parametrize(
    ("rows", "cost"),
    [
        (("S...E",), 4),
        (("S....", ".###.", ".####", ".###E", "....."), 17),  # hopes for a way in from the right, in vain
        (("S.A.E", ".####", "..a##"), 12),  # sees the door, then looks for its key
        (("E.S", "##.", "*.."), 10),
    ],
)
def test_in_fog_par_is_a_sensible_explorers_walk(rows, cost):
    assert finish(survey(drawn(*rows), fog=True)).par == ticks_for(cost)


def test_in_fog_a_trap_for_the_stack_solver_is_no_gift():
    course = finish(survey(maze_in(shipped("wild-goose-chase")), fog=True))
    assert course.par < ticks_for(course.rival.walked) / 2


@given(tile_mazes(7))
def test_the_explorer_wins_whatever_can_be_won(maze):
    course = finish(survey(maze, fog=True))
    assert course.least_cost is None or course.par >= ticks_for(course.least_cost)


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
