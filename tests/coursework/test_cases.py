"""The mazes on which programs are tried, and how one is made smaller."""

import pytest

from ratmaze.coursework.testing.cases import cases, edge_cases, has_route, shrink
from ratmaze.coursework.testing.shapes import Shape, probes
from ratmaze.maze.directions import CLOCKWISE, RDLU
from ratmaze.maze.grid import Cell, Maze


def needs(maze, way, order=RDLU):
    return has_route(maze, order) and not has_route(maze, tuple(other for other in order if other != way))


@pytest.mark.parametrize("order", [RDLU, CLOCKWISE])
def test_each_direction_is_needed_by_a_small_maze(order):
    small = [maze for maze in cases(order, 1, 0, Shape()) if maze.rows * maze.cols <= 25]
    assert [way for way in order if not any(needs(maze, way, order) for maze in small)] == []


def test_the_seed_and_the_count_choose_the_random_mazes():
    first, again, other = (list(cases(RDLU, seed, 30, Shape())) for seed in (1, 1, 2))
    assert first == again != other
    assert first[:-30] == other[:-30] == edge_cases()
    assert {has_route(maze, RDLU) for maze in first[-30:]} == {True, False}


def test_shrinking_keeps_the_failure_and_only_the_cells_that_cause_it():
    up = RDLU[-1]
    large = next(
        maze for maze in cases(RDLU, 1, 500, Shape()) if maze.rows * maze.cols > 50 and needs(maze, up)
    )
    *_, small = shrink(large, lambda maze: needs(maze, up))
    assert small.rows * small.cols <= 25 and needs(small, up)


def test_shrinking_stops_at_two_cells_and_tries_one_maze_at_a_time():
    tried = []
    for tries, best in enumerate(shrink(Maze.of([[0] * 7] * 6), lambda maze: not tried.append(maze)), 1):
        assert (len(tried), tried[-1]) == (tries, best)
    assert best.rows * best.cols == 2


@pytest.mark.parametrize(
    "shape",
    [Shape((5, 5)), Shape((6, 9), (Cell(6, 1), Cell(2, 8))), Shape(square=True), Shape(any_ends=True)],
)
def test_mazes_keep_to_a_shape_and_still_need_every_direction(shape):
    mazes = list(cases(RDLU, 1, 5, shape))
    corridors, blocked = probes(shape)
    assert all(map(shape.allows, mazes + corridors + blocked))
    assert all(any(needs(maze, way) for maze in mazes) for way in RDLU)
    assert not all(has_route(maze, RDLU) for maze in mazes)
    assert all(has_route(maze, RDLU) for maze in corridors)
    assert blocked and not any(has_route(maze, CLOCKWISE) for maze in blocked)


def test_shrinking_keeps_ends_that_are_not_in_the_corners():
    *_, small = shrink(Maze.of([[0] * 6] * 5, Cell(4, 2), Cell(2, 5)), lambda maze: has_route(maze, RDLU))
    assert (small.rows, small.cols, small.ends) == (2, 2, (Cell(2, 1), Cell(1, 2)))
