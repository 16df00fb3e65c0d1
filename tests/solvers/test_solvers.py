import gc
from dataclasses import replace
from itertools import pairwise

import networkx
import numpy as np
import pytest
from hypothesis import given, settings

from ratmaze.editing.edits import paint
from ratmaze.generators import generate
from ratmaze.jobs import finish
from ratmaze.maze.directions import RDLU
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import WALL
from ratmaze.search.distances import costs_to_win
from ratmaze.search.summary import summarise
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.events import BACKTRACK, Outcome
from tests.mazes import cells, drawn, maze_in, mazes, orders, shipped, solve

COMPLETE = [name for name in SOLVERS if not (name.endswith("-hand") or SOLVERS[name].unmarks)]
TEXTBOOK = [
    ("sample-10-by-10", "RDLU", 18, 18, 0),
    ("sample-8-by-8", "RDLU", 14, 14, 0),
    ("the-worked-example", "RDLU", 36, 36, 0),
    ("the-worked-example", "DRLU", 40, 47, 7),
    ("the-long-way-round", "RDLU", 20, 20, 0),
    ("the-ringed-maze", "RDLU", 16, 24, 8),
]


def textbook(name, solver="stack", order="RDLU"):
    return solve(maze_in(shipped(name)), solver, order)


def networkx_moves(maze):
    graph = networkx.grid_2d_graph(range(1, maze.rows + 1), range(1, maze.cols + 1))
    graph.remove_nodes_from([cell for cell in list(graph) if maze.ringed[cell]])
    return networkx.shortest_path_length(graph, *maze.ends) if networkx.has_path(graph, *maze.ends) else None


@pytest.mark.parametrize("solver", ["stack", "recursive"])
@pytest.mark.parametrize(("name", "order", "moves", "pushes", "backtracks"), TEXTBOOK)
def test_the_textbook_answers(solver, name, order, moves, pushes, backtracks):
    trace = textbook(name, solver, order)
    assert (trace.route_length, trace.tally.pushes, trace.tally.backtracks) == (moves, pushes, backtracks)


def test_the_textbook_routes():
    along_the_edge = [(1, col) for col in range(1, 11)] + [(row, 10) for row in range(2, 11)]
    assert cells(textbook("sample-10-by-10")) == along_the_edge
    assert {(4, 4), (5, 6), (6, 8)} <= set(cells(textbook("sample-8-by-8")))
    assert textbook("the-long-way-round", "bfs").route_length == 12
    assert maze_in(shipped("the-ringed-maze")).ends == ((2, 2), (9, 9))


def test_the_worked_example_backtracks_as_the_textbook_narrates():
    trace = textbook("the-worked-example", order="DRLU")
    story = [(step.kind == BACKTRACK, trace.maze.cell(step.state)) for step in list(trace)[:13]]
    down = [(False, (row, 1)) for row in range(2, 9)]
    back = [(True, (row, 1)) for row in range(8, 3, -1)]
    assert story == [*down, *back, (False, (3, 2))]


@settings(max_examples=300)
@given(mazes(), orders)
def test_routes_are_legal_and_agree_with_networkx(maze, order):
    tiles, shortest = maze.tiles, networkx_moves(maze)
    for name, solver in SOLVERS.items():
        trace = solve(maze, name, order)
        route = trace.route.tolist()
        if trace.outcome is Outcome.SOLVED:
            assert (route[0], route[-1]) == (maze.start, maze.exit)
            assert len(set(route)) == len(route)
            assert all(there - here in maze.offsets and not tiles[there] for here, there in pairwise(route))
        else:
            assert route == []
        if name in COMPLETE or trace.outcome is not Outcome.GAVE_UP:
            assert trace.outcome is (Outcome.NO_ROUTE if shortest is None else Outcome.SOLVED)
        if (solver.fewest_moves or solver.least_cost) and trace.outcome is not Outcome.GAVE_UP:
            assert trace.route_length == shortest
    assert finish(costs_to_win(Rules(maze))).cost(maze.start) == shortest


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_solver_leaves_even_a_writable_maze_unchanged(solver):
    maze = maze_in(shipped("the-ringed-maze"))
    writable = replace(maze, tiles=bytearray(maze.tiles))
    assert solve(writable, solver).route_length
    assert writable == maze


def test_dead_end_filling_leaves_nothing_to_back_out_of():
    maze = drawn("S....", ".#.#.", ".####", "..E..")
    summary = finish(summarise(maze, SOLVERS["dead-ends"], RDLU))
    assert (summary.route_length, summary.backtracks, summary.visited) == (5, 0, 14)
    assert solve(maze).tally.backtracks == 6


@given(mazes(), orders)
def test_recursion_takes_the_same_steps_as_the_stack(maze, order):
    stack, recursive = solve(maze, "stack", order), solve(maze, "recursive", order)
    assert list(stack) == list(recursive)[: recursive.walked]
    assert cells(stack) == cells(recursive)


def test_recursion_takes_those_steps_too_when_it_returns_from_far_down():
    maze = finish(generate(101, 101, "backtracker", 4, 0.02))
    maze = paint(maze, [Cell(100, 101), Cell(101, 100)], WALL)
    stack, recursive = solve(maze, "stack"), solve(maze, "recursive")
    assert (stack.deepest > 768, stack.outcome) == (True, Outcome.NO_ROUTE)
    assert (list(stack), cells(stack)) == (list(recursive)[: recursive.walked], cells(recursive))


def test_recursion_goes_half_a_million_calls_deep():
    walls = np.zeros((1001, 1001), np.uint8)
    walls[1::4, :-1] = walls[3::4, 1:] = 1
    assert solve(Maze.of(walls), "recursive").route_length == 502_000
    assert gc.isenabled()


@pytest.mark.parametrize("hand", ["left-hand", "right-hand"])
def test_a_wall_follower_gives_up_on_an_island_that_has_a_route(hand):
    maze = maze_in(shipped("the-island"))
    assert solve(maze, hand).outcome is Outcome.GAVE_UP
    assert solve(maze).outcome is Outcome.SOLVED


@pytest.mark.parametrize("hand", ["left-hand", "right-hand"])
def test_a_wall_follower_in_the_middle_of_a_room_first_finds_a_wall(hand):
    assert solve(drawn(".....", ".....", "..S..", ".....", "....E"), hand).outcome is Outcome.SOLVED


def test_each_hand_keeps_to_its_own_side():
    ring = drawn("S..", ".#.", "..E")
    assert (1, 3) in cells(solve(ring, "left-hand"))
    assert (3, 1) in cells(solve(ring, "right-hand"))


def test_a_star_goes_straight_across_an_open_field():
    field = Maze.of(np.zeros((9, 14)))
    assert finish(summarise(field, SOLVERS["astar"], RDLU)).visited == 22
    assert finish(summarise(field, SOLVERS["bfs"], RDLU)).visited == 9 * 14
