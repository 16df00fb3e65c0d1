"""The edges of steering and running."""

import pytest

from ratmaze.maze.directions import Direction
from ratmaze.race.run import Move
from ratmaze.race.walk import Walk
from tests.mazes import drawn
from tests.race.test_steering import HALL, SIDE_DOOR, place, played


@pytest.mark.parametrize(("swapped_at", "ends_at"), [(350, (3, 6)), (230, (1, 3))])
def test_a_rat_coasts_two_cells_to_a_turn_and_no_further(swapped_at, ends_at):
    assert place(played(SIDE_DOOR, (0, "+R"), (swapped_at, "+D"), (swapped_at + 10, "-R"))) == ends_at


def test_held_keys_are_forgotten_when_the_keyboard_goes_elsewhere():
    walk = played(HALL, (0, "+R"), until=250)
    walk.steering.release_all()
    walk.advance(1)
    assert place(walk) == (1, 3)


def test_of_two_held_keys_the_newer_wins():
    room = drawn("S....", ".....", ".....", "....E")
    assert "".join(move.way.arrow for move in played(room, (0, "+R"), (100, "+D")).you.moves) == "→↓↓↓→→→"


def test_the_last_move_is_on_the_clock():
    assert played(drawn("S.E"), (0, "+R")).tick == 60  # 175 ms for the first cell and 125 ms for the second


def test_a_replay_cannot_pass_through_a_wall():
    walk = Walk(drawn("S.#E"), script=[Move(25 * number, Direction.RIGHT, 25) for number in range(3)])
    walk.advance(1)
    assert (place(walk), walk.finished) == ((1, 2), False)
