"""Steering along the slanting walls of a freehand level."""

import math
import random
from itertools import islice

import numpy as np
import pytest

from ratmaze.files.readers import Choices, read_level
from ratmaze.jobs import finish
from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.level import Level
from ratmaze.race.course import survey
from ratmaze.race.replay import Replay
from ratmaze.race.run import REWIND
from ratmaze.race.run_code import encode_run, find_run
from ratmaze.race.walk import Walk
from tests.files.sketches import drawn, jpeg, plan

RIGHT, DOWN, LEFT, UP = DIRECTIONS


def ring(header=None):
    """A round passage four tiles wide. The rat starts at its top."""
    distance = np.hypot(*np.mgrid[-20:21, -20:21])
    maze = Maze.of((distance < 15) | (distance > 19), Cell(4, 21), Cell(21, 4))
    return Level(maze, {"freehand": "yes"} if header is None else header).maze


def hold(walk, seconds, *ways):
    for way in ways:
        walk.press(way)
    walk.advance(seconds)
    for way in ways:
        walk.release(way)
    return walk.maze.cell(walk.you.cell)


def test_a_held_key_follows_the_curve_without_a_pause_until_it_turns_away():
    walk = Walk(ring())
    row, col = hold(walk, 10, RIGHT)
    assert col >= 39
    assert row >= 15
    assert all(
        move.tick == before.tick + before.ticks
        for before, move in zip(walk.you.moves, walk.you.moves[1:], strict=False)
    )
    assert len(walk.you.moves) < 40


def test_on_an_ordinary_level_the_rat_stops_at_the_wall():
    assert hold(Walk(ring({})), 10, RIGHT).row == 4


def test_a_turn_pressed_early_waits_for_the_opening_ahead():
    walls = np.zeros((3, 12))
    walls[1], walls[1, [3, 6]] = 1, 0
    walk = Walk(Level(Maze.of(walls), {"freehand": "yes"}).maze)
    assert hold(walk, 0.5, RIGHT) == (1, 5)
    assert hold(walk, 1, DOWN) == (3, 7)


def test_two_keys_run_diagonally():
    walk = Walk(Level(Maze.of(np.zeros((30, 30))), {"freehand": "yes"}).maze)
    row, col = hold(walk, 2, RIGHT, DOWN)
    assert row > 7
    assert abs(row - col) <= 1


def test_a_tap_is_one_move_and_a_wall_straight_ahead_is_a_bump():
    walk = Walk(ring())
    for way in (UP, UP, UP):
        hold(walk, 0.05, way)
        walk.advance(0.3)
    assert walk.maze.cell(walk.you.cell) == (2, 21)
    assert walk.steering.bump.way is UP
    hold(walk, 1, REWIND)
    assert walk.you.cell == walk.maze.start


@pytest.mark.parametrize("seed", range(5))
def test_whatever_is_held_the_rat_comes_to_rest(seed):
    rng, walk = random.Random(seed), Walk(ring())
    for _ in range(12):
        ways = rng.sample(DIRECTIONS, rng.randint(1, 3))
        for way in ways:
            walk.press(way)
        walk.advance(20)
        moves = len(walk.you.moves)
        walk.advance(2)
        assert len(walk.you.moves) == moves
        walk.steering.release_all()


def steer_roughly(course, keys):
    """Like a player who looks a little way ahead five times a second, and holds at most so many keys."""
    walk, held = Walk(course.maze), set()
    while not walk.finished and walk.tick < 3 * course.par:
        here, *ahead = map(course.maze.cell, islice(course.to_win.downhill(walk.you.state), 5))
        in_sight = [
            cell
            for cell in ahead
            if not course.maze.ringed[*np.rint(np.linspace(here, cell)).astype(int).T].any()
        ]
        aim = np.subtract([here, *in_sight][-1], here)
        ways = sorted(DIRECTIONS, key=lambda way: (-np.dot(way.delta, aim), way in held))
        wanted = {way for way in ways[:keys] if np.dot(way.delta, aim) > 0.4 * math.hypot(*aim)}
        for way in held - wanted:
            walk.release(way)
        for way in wanted - held:
            walk.press(way)
        held = wanted
        walk.advance(0.2)
    return walk


@pytest.mark.parametrize("keys", [1, 2])
@pytest.mark.parametrize("shape", ["round", "hexagonal"])
def test_rough_steering_beats_the_solver_and_its_run_code_verifies(shape, keys):
    level = read_level(jpeg(drawn(plan(5, shape, 10))), "", Choices(freehand=True)).level
    course = finish(survey(level.maze))
    walk = steer_roughly(course, keys)
    assert walk.finished
    assert walk.tick < course.rival_time("normal")

    code = find_run(encode_run("Mei", level, False, False, Replay(tuple(walk.you.moves)), True))
    assert code.verify(level.maze) == walk.tick
    assert code.level.maze.drawing
