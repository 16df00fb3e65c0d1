"""Tiles under the player's keys. B is Backspace."""

from ratmaze.race.replay import Replay
from ratmaze.race.steering import STEP, TAP
from tests.mazes import drawn
from tests.race.test_steering import place, played


def tapped(maze, keys, **options):
    script = [
        (500 * number + held, sign + key)
        for number, key in enumerate(keys)
        for held, sign in ((0, "+"), (50, "-"))
    ]
    return played(maze, *script, until=500 * len(keys), **options)


def test_mud_takes_three_moves_time_and_winding_out_of_it_one():
    walk = played(drawn("S.~.E"), (0, "+R"))
    assert [move.ticks for move in walk.you.moves] == [TAP, 3 * STEP, STEP, STEP]
    walk = tapped(drawn("S~~E"), "RRB")
    assert (walk.you.move.ticks, walk.you.cost) == (TAP, 3)


def test_winding_back_puts_a_key_back_but_walking_back_keeps_it():
    maze = drawn("aSAE")
    assert tapped(maze, "LRRR").finished
    assert place(tapped(maze, "LBRR")) == (1, 2)


def test_the_cheese_is_floor_until_every_crumb_is_taken():
    assert not tapped(drawn("SE*"), "RR").finished
    assert tapped(drawn("SE*"), "RRL").finished


def test_winding_back_is_the_way_out_of_a_current_and_of_the_cats_paws():
    assert place(tapped(drawn("ES>."), "RRLL")) == (1, 4)
    assert tapped(drawn("ES>."), "RRBBL").finished
    hunted = drawn("ES..M")
    walk = tapped(hunted, "RLL")
    assert (place(walk), walk.you.rules.caught(walk.you.state)) == ((1, 3), True)
    walk = tapped(hunted, "RBL")
    assert (walk.finished, walk.you.cost) == (True, 1)
    assert Replay(tuple(walk.you.moves)).finishing_time(hunted) == walk.tick


def test_holding_backspace_winds_all_the_way_in_and_stops():
    walk = played(drawn("S.....E"), (0, "+R"), (600, "-R"), (900, "+B"))
    assert (place(walk), walk.you.cost, walk.you.marks.trail.any()) == ((1, 1), 0, False)


def test_no_corridor_is_followed_after_winding_back_or_towards_a_cat():
    assert place(tapped(drawn("S..", "#.#", "#E#"), "RRB", follow_corridors=True)) == (1, 2)
    assert place(tapped(drawn("S...E#M"), "R", follow_corridors=True)) == (1, 2)
