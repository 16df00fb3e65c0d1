from datetime import date

import pytest

from ratmaze.generators.tiles import generate_with_tiles
from ratmaze.i18n import Problem
from ratmaze.jobs import finish
from ratmaze.maze.grid import record_key
from ratmaze.maze.rules import Rules
from ratmaze.race import seeded_levels
from ratmaze.race.course import Medal, survey, ticks_for
from ratmaze.search.distances import costs_from_start, costs_to_win
from tests.obvious_plans import nearest_first


def fingerprint(maze):
    return record_key(maze, "")[1:13]


@pytest.mark.parametrize("size", [(1, 2), (2, 2), (3, 3), (4, 9), (8, 8), (11, 21)])
@pytest.mark.parametrize("amount", [0, 0.3, 0.6, 1])
def test_it_can_be_won_from_wherever_the_rat_gets_to(size, amount):
    for seed in range(4):
        rules = Rules(finish(generate_with_tiles(*size, seed, amount)))
        reached, to_win = finish(costs_from_start(rules)), finish(costs_to_win(rules))
        states = [state for state in range(rules.states.size) if reached.cost(state) is not None]
        assert (rules.maze.rows, rules.maze.cols) == size
        assert rules.start in states
        assert None not in map(to_win.cost, states)


@pytest.mark.parametrize(
    ("amount", "names"),
    [
        (0, ""),
        (0.15, "mud"),
        (0.3, "mud crumb"),
        (0.5, "mud crumb current"),
        (1, "mud crumb current key door"),
    ],
)
def test_a_larger_amount_brings_more_kinds_of_tile(amount, names):
    maze = finish(generate_with_tiles(15, 25, 1, amount))
    assert {tile.name for tile in maze.kinds} == {"floor", "wall", *names.split()}


def test_a_large_maze_has_fewer_items_so_as_to_stay_within_the_rules():
    rules = Rules(finish(generate_with_tiles(801, 801, 1, 1)))
    assert 0 < len(rules.crumbs) < 3


def test_codes_and_dates_keep_their_mazes():
    codes = [seeded_levels.endless(seeded_levels.parse_code(code)) for code in ("000016", "9MAMN3")]
    levels = [*codes, seeded_levels.daily(date(2030, 5, 1), tiles=True)]
    assert [fingerprint(level.maze) for level in levels] == ["134f565ccf96", "d8e7895b2a62", "54a844d82a54"]


def test_an_endless_maze_with_tiles_has_a_world_and_rewards_a_plan():
    levels = [seeded_levels.endless(number) for number in seeded_levels.numbers(tiles=True)[:20]]
    courses = [finish(survey(level.maze)) for level in levels]
    assert all(level.world for level in levels)
    missed = [
        ticks_for(nearest_first(course.maze, False)) > course.time_for(Medal.GOLD) for course in courses
    ]
    assert all(missed)


def test_any_one_slip_in_a_longer_code_is_caught():
    number = seeded_levels.numbers(tiles=True)[-12345]
    code = seeded_levels.code_for(number)
    assert (len(code), seeded_levels.parse_code(code.lower())) == (6, number)
    slips = {code[:place] + char + code[place + 1 :] for place in range(6) for char in seeded_levels.ALPHABET}
    for slip in slips - {code}:
        with pytest.raises(Problem):
            seeded_levels.parse_code(slip)
