import pytest
from hypothesis import given, strategies

from ratmaze.generators import generate
from ratmaze.jobs import finish
from ratmaze.maze.directions import ORDERS
from ratmaze.search import marks
from ratmaze.search.cursor import Cursor
from ratmaze.search.narration import moment, narrate
from ratmaze.search.playback import THE_END, Playback
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, SKIP, VISIT
from ratmaze.solvers.solver import Limits
from tests.mazes import maze_in, mazes, orders, shipped, solve


def state(cursor):
    tally = cursor.tally
    return (
        [cells.tobytes() for cells in cursor.marks if cells is not None],
        list(cursor.contents()),
        tally.pushes,
        tally.backtracks,
    )


def worked(playback):
    while playback.work():
        pass
    return playback


@pytest.mark.parametrize("solver", SOLVERS)
@given(mazes(9), orders, strategies.lists(strategies.floats(0, 1), max_size=6))
def test_seeking_to_a_step_equals_playing_up_to_it(solver, maze, order, places):
    trace = solve(maze, solver, order, Limits(10, 300))
    player, seeker, played = Cursor(trace), Cursor(trace), []
    for step in range(trace.steps + 1):
        player.move_to(step)
        played.append(state(player))
        assert any(moment(player) in line for line in SOLVERS[solver].pseudocode)
        assert "{" not in narrate(player, 1)
    for step in (round(place * trace.steps) for place in places):
        seeker.move_to(step)
        assert state(seeker) == played[step]


@pytest.mark.parametrize("solver", ["stack", "recursive", "bfs", "astar", "dead-ends"])
@given(mazes(), orders)
def test_the_thread_at_the_end_is_the_route(solver, maze, order):
    cursor = Cursor(trace := solve(maze, solver, order))
    cursor.move_to(trace.steps)
    assert cursor.marks.trail.tolist() == marks.along(maze, trace.route).trail.tolist()


@pytest.mark.parametrize("solver", ["bfs", "astar"])
@given(mazes(9), orders)
def test_the_queue_that_is_shown_is_the_one_that_the_solver_has(solver, maze, order):
    cursor, waiting = Cursor(trace := solve(maze, solver, order)), [maze.start]
    to_go = lambda index: sum(abs(a - b) for a, b in zip(maze.cell(index), maze.ends[1], strict=True))  # noqa: E731
    for step, (kind, state, _) in enumerate(trace):
        cursor.move_to(step)
        entries = list(cursor.contents())
        assert sorted(entry.state for entry in entries) == sorted(waiting)
        if kind in (VISIT, SKIP):
            assert entries[0].state == state
            waiting.remove(state)
        if kind == ENQUEUE:
            waiting.append(state)
        if kind == VISIT and solver == "astar" and state != maze.start:
            so_far = solve(maze.__class__.of(maze.matrix, maze.ends[0], maze.cell(state)), "bfs").route_length
            assert entries[0].priority == so_far + to_go(state)


@pytest.mark.parametrize("rate", [30, 60, 144, 240])
def test_the_speed_is_the_same_at_any_frame_rate(rate):
    playback = Playback(Trace(maze_in(shipped("the-long-cellar"))))
    playback.speed = 15
    for _ in range(4 * rate):
        playback.advance(1 / rate)
        worked(playback)
    assert playback.step == 60


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_default_speed_suits_the_maze(solver):
    assert Playback(Trace(maze_in(shipped("sample-10-by-10")))).speed <= 5
    trace = solve(finish(generate(101, 101, "backtracker", 3)), solver)
    assert trace.steps / Playback(trace).speed < 60


def test_the_next_backtrack_is_where_the_rat_next_turns_back():
    playback = Playback(Trace(maze_in(shipped("the-worked-example")), order=ORDERS["DRLU"]))
    stops = []
    while not playback.at_end:
        playback.seek_backtrack()
        stops.append((worked(playback).step, playback.cursors[0].last.kind == BACKTRACK))
    assert stops[0] == (8, True)
    assert stops[-1] == (54, False)
    assert all(popped for _, popped in stops[:-1])


def test_two_searches_keep_level_by_cells_visited_until_one_ends():
    maze = maze_in(shipped("the-long-way-round"))
    playback = Playback(Trace(maze), Trace(maze, SOLVERS["bfs"]))
    for beat in (9, 15, 0, 1):
        playback.seek(beat)
        assert [cursor.visited for cursor in worked(playback).cursors] == [beat + 1] * 2
    playback.seek(THE_END)
    assert [cursor.trace.route_length for cursor in worked(playback).cursors] == [20, 12]
    assert playback.at_end
