"""Everything that moves a rat agrees with Rules."""

import pytest
from hypothesis import given, strategies

from ratmaze.jobs import finish
from ratmaze.maze.directions import ALL_DIRECTIONS, DIRECTIONS, ORDERS
from ratmaze.maze.rules import Rules
from ratmaze.race.replay import Replay
from ratmaze.race.walk import Walk
from ratmaze.search.solution import solve
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from tests.mazes import QUICK, drawn, mazes, orders, wins


@pytest.mark.parametrize("solver", SOLVERS.values(), ids=SOLVERS)
@given(mazes(), orders.map(ORDERS.get) | strategies.permutations(ALL_DIRECTIONS).map(tuple))
def test_every_solvers_route_is_accepted(solver, maze, order):
    rules = Rules(maze, order)
    if not solver.objection(rules):
        trace = finish(Trace(maze, solver, order, QUICK).complete())
        assert wins(rules, trace.route.tolist()) == (trace.route_length is not None)


@given(mazes(4), strategies.randoms(use_true_random=True), strategies.booleans())
def test_whatever_a_player_presses_the_walk_is_accepted_once_it_is_finished(maze, rng, follow_corridors):
    walk = Walk(maze, follow_corridors)
    for _ in range(150):
        rng.choice([walk.press, walk.release])(rng.choice(DIRECTIONS))
        walk.advance(rng.random() / 3)
    walk.steering.release_all()
    walk.advance(3)
    route = [maze.start]
    for move in walk.you.moves:
        route.append(route[-1] + maze.offsets[move.way])
    assert wins(Rules(maze), route) == walk.finished
    assert Replay(tuple(walk.you.moves)).finishing_time(maze) == (walk.tick if walk.finished else None)


@pytest.mark.parametrize(
    ("cells", "accepted"),
    [
        ([(1, 1), (2, 1), (2, 2), (2, 3)], True),
        ([(1, 1), (1, 2), (1, 3), (2, 3)], False),  # through a wall
        ([(1, 1), (2, 2), (2, 3)], False),  # a diagonal
        ([(2, 1), (2, 2), (2, 3)], False),  # not from the entrance
        ([(1, 1), (2, 1), (2, 2)], False),  # short
        ([(1, 1), (2, 1), (2, 2), (2, 3), (1, 3), (2, 3)], False),  # on past the cheese
        ([], False),
    ],
)
def test_what_is_accepted(cells, accepted):
    maze = drawn("S#.", "..E")
    assert wins(Rules(maze), [row * maze.row_length + col for row, col in cells]) == accepted


@pytest.mark.parametrize("solver", ["bfs", "astar"])
def test_eight_directions_cut_corners(solver):
    for maze, moves in ((drawn(".#", "#."), 1), (drawn("...", "##.", "##."), 3)):
        assert finish(Trace(maze, SOLVERS[solver], ALL_DIRECTIONS).complete()).route_length == moves


@pytest.mark.parametrize("name", [name for name, solver in SOLVERS.items() if not solver.unmarks])
@given(mazes(), orders)
def test_a_solution_is_the_same_whether_or_not_its_steps_are_kept(name, maze, order):
    def facts(found):
        counts = found.tally.steps, found.tally.pushes, found.tally.removals, found.tally.depth
        return found.outcome, found.reason, found.route.tolist(), counts

    trace = finish(Trace(maze, SOLVERS[name], ORDERS[order]).complete())
    assert facts(finish(solve(Rules(maze, ORDERS[order]), SOLVERS[name]))) == facts(trace)
    assert trace.tally.steps == trace.steps
