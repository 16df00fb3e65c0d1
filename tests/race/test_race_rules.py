"""What a race awards. The figures are the manual's, written out."""

import pytest

from ratmaze.jobs import finish
from ratmaze.maze.directions import Direction
from ratmaze.race.course import Medal, survey
from ratmaze.race.fog import IN_SIGHT, UNSEEN, Fog
from ratmaze.race.race import Race, race_key
from ratmaze.race.run import Move
from ratmaze.solvers import SOLVERS
from tests.mazes import drawn

HALL = drawn("S" + "." * 15 + "E")  # 16 moves: par is 35 + 15 * 25 = 410 ticks


def raced(resting=0, best=None, arrows="→"):
    """Tap each arrow but the last, rest for some ticks, and hold the last to the end."""
    race = Race(finish(survey(HALL)), "normal", best)
    *taps, held = [Direction("→↓←↑".index(arrow)) for arrow in arrows]
    for way in taps:
        race.press(way)
        race.release(way)
        race.advance(0.175)
    race.advance(resting / 200)
    race.press(held)
    race.advance(10)
    assert race.finished
    return race


def taking(ticks, best=None):
    race = raced(ticks - 420, best, "→→")
    assert race.tick == ticks
    return race


@pytest.mark.parametrize(
    ("ticks", "medal"),
    [
        (420, Medal.GOLD),
        (471, Medal.GOLD),
        (473, Medal.SILVER),
        (615, Medal.SILVER),
        (616, Medal.BRONZE),
    ],
)
def test_gold_is_15_and_silver_50_percent_over_par(ticks, medal):
    assert taking(ticks).record().medal == medal


def test_only_a_shortest_route_earns_the_badge():
    assert (taking(900).record().shortest, raced(arrows="→←→").record().shortest) == (True, False)


def test_a_dead_heat_goes_to_the_player():
    assert (taking(656).won, taking(657).won) == (True, False)


def test_a_replay_sets_no_record():
    race = Race(finish(survey(HALL)), "normal", replay=[Move(25 * n, Direction.RIGHT, 25) for n in range(16)])
    race.advance(10)
    assert (race.finished, race.counts, race.best_time) == (True, False, None)


def test_the_gap_to_the_best_run_is_live():
    race = Race(finish(survey(HALL)), "normal", taking(500).record())
    race.press(Direction.RIGHT)
    race.advance(0.55)
    assert race.gap == -90
    race.release(Direction.RIGHT)
    race.advance(1)
    assert race.gap == 110


def test_a_record_belongs_to_the_walls_the_ends_and_the_rules():
    mazes = [drawn(*rows) for rows in (("S.", ".E"), (".S", ".E"), ("SE", ".."), ("E.", ".S"), ("S#", ".E"))]
    keys = {race_key(maze, fog, bends) for maze in mazes for fog in (False, True) for bends in (False, True)}
    assert len(keys) == 20


@pytest.mark.parametrize("rival", ["stack", "left-hand", "right-hand"])
def test_par_in_fog_is_the_same_whoever_the_rival_is(rival):
    maze = drawn("S...", ".###", "E###")  # the stack solver takes 8 steps, and the right hand 2
    assert finish(survey(maze, SOLVERS[rival], fog=True)).par == 35 + 25


def test_fog_shows_a_corridor_to_its_end_and_nothing_behind_a_wall():
    maze = drawn("S......#.E")
    assert Fog(maze).sight.reshape(maze.ringed.shape)[1, 1:-1].tolist() == [IN_SIGHT] * 8 + [UNSEEN] * 2
