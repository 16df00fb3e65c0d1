"""The mazes on which programs are tried, and how one is made smaller."""

import pytest

from ratmaze.coursework.testing.cases import cases, edge_cases, has_route, shrink
from ratmaze.maze.directions import CLOCKWISE, RDLU
from ratmaze.maze.grid import Maze


def needs(maze, way, order=RDLU):
    return has_route(maze, order) and not has_route(maze, tuple(other for other in order if other != way))


@pytest.mark.parametrize("order", [RDLU, CLOCKWISE])
def test_each_direction_is_needed_by_a_small_maze(order):
    small = [maze for maze in cases(order, 1, 0) if maze.rows * maze.cols <= 25]
    assert [way for way in order if not any(needs(maze, way, order) for maze in small)] == []


def test_the_seed_and_the_count_choose_the_random_mazes():
    first, again, other = (list(cases(RDLU, seed, 30)) for seed in (1, 1, 2))
    assert first == again != other
    assert first[:-30] == other[:-30] == edge_cases()
    assert {has_route(maze, RDLU) for maze in first[-30:]} == {True, False}


def test_shrinking_keeps_the_failure_and_only_the_cells_that_cause_it():
    up = RDLU[-1]
    large = next(maze for maze in cases(RDLU, 1, 500) if maze.rows * maze.cols > 50 and needs(maze, up))
    *_, small = shrink(large, lambda maze: needs(maze, up))
    assert small.rows * small.cols <= 25 and needs(small, up)


def test_shrinking_stops_at_two_cells_and_tries_one_maze_at_a_time():
    tried = []
    for tries, best in enumerate(shrink(Maze.of([[0] * 7] * 6), lambda maze: not tried.append(maze)), 1):
        assert (len(tried), tried[-1]) == (tries, best)
    assert best.rows * best.cols == 2
