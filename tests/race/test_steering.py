"""The feel of the keys. Each test is a list of (milliseconds, "+key" or "-key")."""

import random
from itertools import pairwise

import pytest

from ratmaze.maze.directions import DIRECTIONS, Direction
from ratmaze.maze.tiles import TILES
from ratmaze.race.run import REWIND, Run, clock_text, short_text
from ratmaze.race.steering import STEP, TAP
from ratmaze.race.walk import Walk
from tests.mazes import drawn

KEYS = {way.name[0]: way for way in DIRECTIONS} | {"B": REWIND}
HALL = drawn("S" + "." * 40 + "E")
SIDE_DOOR = drawn("S.........", "#####.####", "#####.###E")


def played(maze, *script, until=3000, **options):
    walk, now = Walk(maze, **options), 0
    for time, action in [*script, (until, "")]:
        walk.advance((time - now) / 1000)
        now = time
        if action:
            (walk.press if action[0] == "+" else walk.release)(KEYS[action[1]])
    return walk


def place(walk):
    return walk.maze.cell(walk.you.cell)


def taps(key, count, every):
    return [
        (n * every + held, sign + key) for n in range(count) for held, sign in ((0, "+"), (every // 2, "-"))
    ]


@pytest.mark.parametrize("length", [0, 1, 60, 120, 169])
def test_a_tap_moves_exactly_one_cell(length):
    assert place(played(HALL, (0, "+R"), (length, "-R"))) == (1, 2)


def test_slow_taps_in_quick_succession_move_a_cell_each():
    script = [(n * 175 + held, sign + "R") for n in range(10) for held, sign in ((0, "+"), (165, "-"))]
    assert place(played(HALL, *script)) == (1, 11)


def test_holding_flows_without_a_gap_at_eight_cells_a_second():
    moves = played(HALL, (0, "+R")).you.moves
    assert all(later.tick == earlier.tick + earlier.ticks for earlier, later in pairwise(moves))
    assert {move.ticks for move in moves[1:]} == {STEP}
    assert len(moves) == 24


def test_two_taps_are_buffered_and_no_more():
    assert place(played(HALL, *taps("R", 6, every=20))) == (1, 4)


def test_mashing_is_no_faster_than_holding():
    assert played(HALL, *taps("R", 200, 40), until=9000).tick >= played(HALL, (0, "+R"), until=9000).tick


@pytest.mark.parametrize("release", [[(160, "-D")], []])
def test_a_turn_pressed_early_is_taken_at_the_next_opening(release):
    assert place(played(SIDE_DOOR, (0, "+R"), (100, "+D"), *release))[1] == 6


def test_a_turn_that_was_held_and_let_go_is_forgotten():
    assert place(played(SIDE_DOOR, (0, "+R"), (100, "+D"), (400, "-D"))) == (1, 10)


def test_swapping_keys_just_before_a_corner_does_not_snag():
    assert place(played(SIDE_DOOR, (0, "+R"), (400, "+D"), (410, "-R"))) == (3, 6)


def test_two_held_keys_climb_a_staircase():
    assert played(drawn("S.##", "#..#", "##..", "###E"), (0, "+R"), (10, "+D")).finished


def test_opposite_keys_do_not_shuttle():
    walk = played(HALL, (0, "+R"), (500, "+L"))
    assert place(walk) == (1, 1)
    assert len(walk.you.moves) == 8


def test_a_tap_into_a_wall_bumps_and_starts_no_clock():
    walk = played(HALL, (0, "+U"), (50, "-U"))
    assert (walk.tick, walk.steering.bump.way) == (0, Direction.UP)


@pytest.mark.parametrize("release", [[(50, "-R")], []])
def test_following_corridors_goes_round_bends_as_far_as_a_junction(release):
    maze = drawn("S..", "##.", "...", ".##", "...", ".#E")
    walk = played(maze, (0, "+R"), *release, until=1300, follow_corridors=True)
    assert [maze.cell(maze.start + sum(maze.offsets[m.way] for m in walk.you.moves[:8]))] == [(5, 1)]
    assert (len(walk.you.moves) == 8) == bool(release)


def test_the_thread_winds_back_when_the_rat_retraces():
    walk = played(HALL, *taps("R", 3, 200), (700, "+L"), (750, "-L"))
    assert (walk.you.marks.trail > 0).sum() == 2
    assert (walk.you.marks.abandoned > 0).sum() == 1


def test_times_are_rounded_up():
    assert [clock_text(0), clock_text(1), clock_text(12_471), short_text(1841), short_text(12_000)] == [
        *("0:00.00", "0:00.01", "1:02.36", "9.21", "1:00.00")
    ]


PASSES_THE_DOOR = 675  # ms at which a rat held to the right leaves SIDE_DOOR's opening


@pytest.mark.parametrize(("late", "column"), [(5, 6), (40, 6), (45, 7)])
def test_a_turn_up_to_40_ms_late_still_takes(late, column):
    pressed = PASSES_THE_DOOR + late
    assert place(played(SIDE_DOOR, (0, "+R"), (pressed, "+D"), (pressed + 5, "-R")))[1] == column


def test_a_late_turn_gives_back_the_crumb_beyond_the_opening():
    maze = drawn("S.....*...", "#####.####", "#####.###E")
    you = played(maze, (0, "+R"), (PASSES_THE_DOOR + 30, "+D")).you
    assert (maze.cell(you.cell), you.rules.holdings(you.state).crumbs, you.cost) == ((3, 6), 0, 7)


def test_a_late_turn_is_shown_from_where_the_rat_was():
    pressed = PASSES_THE_DOOR + 40
    walk = played(SIDE_DOOR, (0, "+R"), (pressed, "+D"), until=pressed)
    assert (walk.stride.progress, walk.overshoot) == (0, 8 / STEP)


def test_late_turns_leave_an_ordinary_run_among_any_tiles():
    chance, late_turns = random.Random(1), 0
    for _ in range(150):
        cells = chance.choices(
            [tile.symbol for tile in TILES if not (tile.cat or tile.crumb)] + ["."] * 60, k=49
        )
        cells[0], cells[-1], cells[10], cells[40] = "S", "E", "*", chance.choice(["M", "."])
        walk = Walk(drawn(*("".join(cells[row : row + 7]) for row in range(0, 49, 7))))
        for _ in range(40):
            way = chance.choice(list(KEYS.values()))
            chance.choice([walk.press, walk.press, walk.release])(way)
            walk.advance(chance.uniform(0, 0.5))
        again = Run(walk.you.rules)
        for move in walk.you.moves:
            assert again.can_go(move.way)
            cost = 1 if move.way is REWIND else again.rules.cost(again.state, move.way)
            assert move.tick >= again.arrival
            assert move.ticks >= STEP * cost + (0 if again.moves else TAP - STEP)
            again.go(move)
        assert (again.trail, again.cost) == (walk.you.trail, walk.you.cost)
        assert (again.marks.trail == walk.you.marks.trail).all()
        assert (again.marks.abandoned == walk.you.marks.abandoned).all()
        late_turns += len(walk.late_turns)
    assert late_turns > 20
