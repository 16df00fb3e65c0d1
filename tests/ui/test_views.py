"""Diagonal moves on the board, the matrix with its marks, and distances on the cells."""

import random

import numpy as np
import pytest

from ratmaze.jobs import finish
from ratmaze.maze.directions import ALL_DIRECTIONS, RDLU, Direction, parse_order
from ratmaze.maze.grid import Maze
from ratmaze.maze.tiles import TILES
from ratmaze.search.cursor import CostsSoFar, Cursor
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, PUSH, VISIT
from ratmaze.ui.board import numbers
from ratmaze.ui.board.camera import Window
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.rat_animator import facing, still
from ratmaze.ui.board.scene import Scene, search_scene
from ratmaze.ui.screens.solve.views import Showing, distances_of, matrix_of
from ratmaze.ui.toolkit.canvas import to_pixels
from tests.mazes import shipped

import pygame  # isort: skip - after ratmaze.ui, which silences its banner

MUD = next(number for number, tile in enumerate(TILES) if tile.cost > 1)
EIGHT = "E,SE,S,SW,W,NW,N,NE"


def scattered(seed, size, tiles=(0, 0, 1)):
    rng = random.Random(seed)
    cells = np.array([rng.choices(tiles, k=size) for _ in range(size)], np.uint8)
    return Maze.of(cells)


def whole(maze):
    return Window(maze, range(maze.rows + 2), range(maze.cols + 2))


def to_and_fro(trace):
    """A cursor at each step forwards, then at each backwards."""
    cursor, steps = Cursor(trace), range(min(trace.steps, 400) + 1)
    for step in (*steps, *reversed(steps)):
        cursor.move_to(step)
        yield cursor


@pytest.mark.parametrize("order", [RDLU, ALL_DIRECTIONS])
@pytest.mark.parametrize("name", ["stack", "unmark", "all-routes", "frontier", "bfs", "dijkstra"])
def test_the_matrix_has_the_marks_that_the_pseudocode_makes(name, order):
    for seed in range(6):
        maze, solver = scattered(seed, 4), SOLVERS[name]
        trace = finish(Trace(maze, solver, order).complete())
        marked = [set() if name == "dijkstra" else {maze.start}]
        for kind, state, _ in trace:
            marks = kind == VISIT if name == "dijkstra" else kind in (PUSH, ENQUEUE)
            unmarks = kind == BACKTRACK and solver.unmarks
            marked.append(marked[-1] | {state} if marks else marked[-1] - {state} if unmarks else marked[-1])
        for cursor in to_and_fro(trace):
            emptied = solver.unmarks and not cursor.depth
            twos = set() if emptied else marked[cursor.step]
            looks = numbers.matrix_looks(Scene(maze), matrix_of(cursor), whole(maze)).ravel().tolist()
            expected = ["2" if cell in twos else str(tile) for cell, tile in enumerate(maze.tiles)]
            assert list(map(numbers.symbol, looks)) == expected


@pytest.mark.parametrize("order", [RDLU, ALL_DIRECTIONS])
@pytest.mark.parametrize("name", ["bfs", "dijkstra", "astar"])
def test_distances_are_right_at_every_step_either_way(name, order):
    lowered = 0
    for seed in range(8):
        maze = scattered(seed, 8, (0, 0, 0, MUD, MUD, 1))
        trace = finish(Trace(maze, SOLVERS[name], order).complete())
        known, here = [{maze.start: 0}], maze.start
        for kind, state, _ in trace:
            here, g = state if kind == VISIT else here, dict(known[-1])
            if kind == ENQUEUE:
                lowered += state in g
                g[state] = g[here] + (1 if name == "bfs" else TILES[maze.tiles[state]].cost)
            known.append(g)
        reached = CostsSoFar(trace)
        for cursor in to_and_fro(trace):
            while reached.work_towards(cursor.step):
                pass
            rows, cols, values, _ = numbers.distances_shown(distances_of(cursor, reached), whole(maze))
            assert dict(zip(rows * maze.row_length + cols, values, strict=True)) == known[cursor.step]
    assert bool(lowered) == (name == "astar")


def test_distances_go_beyond_sixteen_bits():
    cells = np.zeros((401, 400), np.uint8)
    cells[1::4, :-1] = cells[3::4, 1:] = 1
    trace = finish(Trace(Maze.of(cells), SOLVERS["bfs"]).complete())
    reached = CostsSoFar(trace)
    while reached.work_towards(trace.steps):
        pass
    assert reached.of(trace.route).tolist() == list(range(len(trace.route)))
    assert len(trace.route) > 2**16


def solving(start, tmp_path, text, solver, order="RDLU"):
    (tmp_path / "maze.txt").write_text(text)
    game = start(tmp_path / "maze.txt", start_paused=True)
    game.press("S")
    game.screen.watch(solver, parse_order(order))
    game.wait(200)
    return game


def colour_at(game, row, col):
    return game.app.display.surface.get_at(game.pixel((row, col)))


def test_thread_passes_between_two_diagonal_walls(start, tmp_path):
    game = solving(start, tmp_path, "0 1 1 1\n1 0 1 1\n1 1 0 1\n1 1 1 0\n", "stack", EIGHT)
    palette = plain_palette(game.app.theme)
    assert colour_at(game, 1.5, 1.5) != pygame.Color(palette.trail)
    assert colour_at(game, 2.5, 2.5).r > 180  # floor, with no neck between the walls
    game.screen.playback.seek(2)
    game.wait(500)
    assert colour_at(game, 1.5, 1.5) == pygame.Color(palette.trail)
    assert game.screen.search.rat().pose.angle == facing(Direction.DOWN_RIGHT) == -135


def test_an_unmarked_cell_looks_fresh_again(start, tmp_path):
    game = solving(start, tmp_path, "0 0 0 0 0\n0 1 1 1 1\n0 0 0 0 0\n", "unmark")
    cell = pygame.Rect(0, 0, 30, 30).move_to(center=game.pixel((1, 4)))
    fresh = game.picture(cell)
    for step, is_fresh in ((4, False), (9, True), (4, False), (0, True)):
        game.screen.playback.seek(step)
        game.wait(800)
        assert (game.picture(cell) == fresh) == is_fresh


@pytest.mark.parametrize("compare", [False, True])
def test_one_key_goes_round_the_views(start, tmp_path, compare):
    game = solving(start, tmp_path, "0 0 0\n0 1 0\n0 0 0\n", "bfs")
    game.press(*"C" * compare)
    game.screen.playback.seek(4)
    pictures = []
    for showing in (Showing.MATRIX, Showing.DISTANCES, Showing.MAZE):
        game.press("N")
        game.wait(6000, 500)
        assert game.screen.views.showing is showing
        pictures.append(game.board_picture())
    assert len(set(pictures)) == 3


def test_a_stack_has_no_distances_to_show(start, tmp_path):
    game = solving(start, tmp_path, "0 0 0\n0 1 0\n0 0 0\n", "stack")
    game.press("N", "N")
    assert game.screen.views.showing is Showing.MAZE


def test_the_matrix_has_the_cat_where_it_now_is():
    maze = Maze.of([[0] * 12, [0] * 8 + [numbers.CAT] + [0] * 3])
    cursor = Cursor(finish(Trace(maze).complete()))
    cursor.move_to(1)
    looks = numbers.matrix_looks(search_scene(cursor, still(cursor.stride())), matrix_of(cursor), whole(maze))
    assert "".join(map(numbers.symbol, looks[2, 1:-1])) == "000000" + TILES[numbers.CAT].symbol + "00000"


def test_a_message_covers_no_button_and_does_not_come_back_after_a_dialog(start):
    game = start(shipped("first-nibble"), start_paused=True)
    game.press("S")
    button = to_pixels(game.hotspot("Tools…").rect, game.app.display.scale)
    before = game.picture(button)
    game.press("N")
    assert game.toast
    assert game.picture(button) == before
    game.press("F10")
    game.wait(10_000, 100)
    game.press("Esc")
    assert not game.toast
