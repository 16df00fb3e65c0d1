import hashlib
from datetime import date
from itertools import pairwise

from ratmaze.jobs import finish
from ratmaze.maze.directions import Direction
from ratmaze.race.course import Medal, ticks_for
from ratmaze.race.rush import COUNT_IN, LIMIT, MEDAL_MAZES, Rush, daily_seed, rush_medal, rush_stage
from ratmaze.race.series import Stage
from tests.mazes import drawn

CORRIDOR = Stage(drawn("..S..E"), "", 3)


def stages(seed, count=16):
    return [finish(rush_stage(seed, number)) for number in range(count)]


def begun():
    rush = Rush(CORRIDOR)
    rush.count_down(COUNT_IN)
    return rush


def test_a_days_rush_never_changes():
    digest = hashlib.sha256()
    for stage in stages(daily_seed(date(2027, 1, 2))):
        digest.update(stage.maze.tiles + stage.world.encode())
    assert digest.hexdigest()[:16] == "8dac1e8125127e9a"


def test_mazes_grow_gain_tiles_change_world_and_can_be_won():
    for seed in range(4):
        run = stages(seed)
        assert all(stage.least_cost for stage in run)
        assert [stage.maze.plain for stage in run[:2] + run[4:]] == [True] * 2 + [False] * 12
        for before, after in pairwise(run[:15]):
            assert before.maze.cols < after.maze.cols
            assert before.world != after.world


def test_medals_go_by_mazes_and_gold_leaves_time_to_look_at_each():
    medals = [rush_medal(mazes) for mazes in (4, 5, 8, 9, 11, 12, 30)]
    assert medals == [None, *[Medal.BRONZE] * 2, *[Medal.SILVER] * 2, *[Medal.GOLD] * 2]
    for seed in range(4):
        par = sum(ticks_for(stage.least_cost) for stage in stages(seed, MEDAL_MAZES[Medal.GOLD]))
        assert 1.3 * par < LIMIT


def test_a_freeze_ends_a_rush_at_its_limit():
    rush = begun()
    rush.leg.stall(1000)
    assert (rush.over, rush.tick) == (True, LIMIT)


def test_a_cheese_reached_after_the_last_tick_does_not_count():
    rush = begun()
    rush.leg.advance(179.8)
    rush.leg.press(Direction.RIGHT)
    rush.leg.advance(5)
    assert (rush.over, rush.leg.finished, rush.tick) == (True, False, LIMIT)
