"""Edits keep tiles, strokes keep within the limits, and the check says why there is no route."""

import numpy as np
import pytest
from hypothesis import given, strategies

from ratmaze.editing import edits
from ratmaze.editing.check import check
from ratmaze.editing.history import Snapshot
from ratmaze.editing.stroke import BRUSH, LINE, RECTANGLE, Mirror, Stroke
from ratmaze.files.readers import read_text
from ratmaze.files.writers.level_text import format_level
from ratmaze.jobs import finish
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.level import Level
from ratmaze.maze.rules import Rules, check_limits
from ratmaze.maze.tiles import OPEN, TILE_NUMBERS, TILES
from ratmaze.search.distances import costs_to_win
from tests.mazes import drawn, solve, tile_mazes

numbers = strategies.integers(0, 7)
places = strategies.builds(Cell, numbers, numbers)


def stroked(maze, symbol, first, *points, tool=BRUSH, end=None):
    stroke = Stroke(maze, Cell(*first), tool, TILE_NUMBERS[symbol], end)
    for point in points:
        stroke.result()  # as each frame does
        stroke.extend(Cell(*point))
    return stroke.result(), stroke.refusal


def least_cost(maze):
    return finish(check(maze)).shortest


@given(tile_mazes())
def test_four_rotations_or_two_flips_change_nothing(maze):
    half_turn = edits.rotate(edits.rotate(maze))
    assert half_turn == edits.flip_across(edits.flip_down(maze))
    assert edits.rotate(edits.rotate(half_turn)) == maze
    for edit in (edits.flip_across, edits.flip_down, edits.invert):
        assert edit(edit(maze)) == maze


@given(tile_mazes())
def test_a_flip_keeps_the_least_cost_and_so_does_a_rotation_with_no_cat(maze):
    moves = [edits.flip_across, edits.flip_down] + [edits.rotate] * (not Rules(maze).has_cat)
    assert {least_cost(move(maze)) for move in moves} == {least_cost(maze)}


@given(tile_mazes())
def test_the_check_agrees_with_a_search_from_the_cheese_and_with_the_stack_solver(maze):
    found, rules = finish(check(maze)), Rules(maze)
    assert found.shortest == finish(costs_to_win(rules)).cost(rules.start)
    assert found.solver_steps == solve(maze).steps
    assert bool(found.obstacle) == (found.shortest is None and not maze.plain)


@given(tile_mazes())
def test_a_snapshot_and_the_text_keep_every_tile_and_the_world(maze):
    level = Level(maze, {"world": "garden"})
    assert Snapshot.of(level).level() == level
    assert read_text(format_level(level), "").level == level


@given(
    tile_mazes(),
    strategies.sampled_from([tile.symbol for tile in TILES] + ["*"] * 8),
    strategies.sampled_from([BRUSH, LINE, RECTANGLE]),
    strategies.lists(places, min_size=1, max_size=5),
)
def test_any_stroke_leaves_a_level_that_the_rules_accept(maze, symbol, tool, points):
    after, _ = stroked(maze, symbol, *points, tool=tool)
    check_limits(after)
    assert after == Maze.of(after.matrix, *maze.ends)


@pytest.mark.parametrize(
    ("tool", "points", "rows"),
    [
        (BRUSH, [(2, 2)], ("S...", ".^..", "...E")),
        (BRUSH, [(1, 4), (1, 2), (3, 2), (3, 3)], ("Sv<<", ".v..", ".>>E")),
        (LINE, [(2, 4), (1, 1), (2, 2)], ("S...", ".<<<", "...E")),
        (RECTANGLE, [(1, 2), (3, 3)], ("S>v.", ".^v.", ".^<E")),
        (RECTANGLE, [(2, 1), (2, 3)], ("S...", ">>>.", "...E")),
    ],
)
def test_a_current_flows_the_way_it_is_drawn(tool, points, rows):
    assert stroked(drawn("S...", "....", "...E"), "^", *points, tool=tool) == (drawn(*rows), "")


def test_placing_the_cat_moves_it_and_harms_nothing_on_the_way():
    maze = drawn("SM#*..E")
    assert stroked(maze, "M", (1, 3), (1, 4), (1, 5)) == (drawn("S.#*M.E"), "")
    assert stroked(maze, "M", (1, 7)) == (maze, "")
    assert finish(edits.fill(maze, Cell(1, 6), TILE_NUMBERS["M"])) == drawn("S.#*.ME")


@pytest.mark.parametrize("tool", [BRUSH, LINE])
def test_a_stroke_keeps_the_crumbs_that_fit(tool):
    maze, refusal = stroked(drawn("S*....#####~~E"), "*", (1, 3), (1, 12), (1, 13), tool=tool)
    assert maze == drawn("S********##~~E")
    assert "at most 8 crumbs" in refusal


def test_neither_erasing_nor_an_end_opens_a_cell_too_many():
    cells = np.ones(48 * 48, np.uint8)
    cells[:2233], cells[1] = OPEN, TILE_NUMBERS["M"]
    maze, refusal = stroked(Maze.of(cells.reshape(48, 48)), "0", (48, 1), (48, 40))
    assert (maze.open_count, "states" in refusal) == (2236, True)  # the most whose square fits
    moved, refusal = stroked(maze, "0", (1, 1), (48, 30), end=edits.ENTRANCE)
    assert (moved, "states" in refusal) == (maze, True)


@pytest.mark.parametrize(("symbol", "left"), ["**", "aa", "MM", "~.", ">.", "A."])
def test_an_end_changes_places_with_a_thing_and_clears_the_ground(symbol, left):
    assert edits.move_end(drawn(f"S{symbol}E"), edits.ENTRANCE, Cell(1, 2)) == drawn(f"{left}SE")


def test_whole_maze_edits_with_tiles():
    maze = drawn("S>v*", "#~>E")
    assert finish(edits.fill(maze, Cell(1, 2), OPEN)) == drawn("S..*", "#~.E")
    assert edits.invert(maze) == drawn("S>v*", ".~>E")
    assert edits.resize(maze, 2, 5) == drawn("S>v*.", "#~>.E")
    assert edits.clear(maze).plain


@pytest.mark.parametrize(
    ("rows", "words", "cell"),
    [
        (["S.M.E"], "the cat", None),
        (["S.#M.E"], "the cheese is out", None),
        (["SbA.E"], "no key", None),
        (["SA#.E"], "the cheese is out", None),
        (["S*E#*"], "the crumb at", (1, 5)),
        (["SAaE"], "the key at", (1, 3)),
        (["*<S.E"], "no one route", None),
    ],
)
def test_the_check_says_why_there_is_no_route(rows, words, cell):
    obstacle = finish(check(drawn(*rows))).obstacle
    assert (words in obstacle.sentence, obstacle.cell) == (True, cell)


def test_the_verdict_comes_before_the_rest():
    heard = []
    found = finish(check(drawn("S~*E"), heard.append))
    assert [(each.shortest, each.solver_steps) for each in (heard[0], found)] == [(5, None), (5, 3)]


@pytest.mark.parametrize("mirror", [Mirror(True, False), Mirror(False, True), Mirror(True, True)])
def test_the_mirror_leaves_the_one_cat_where_it_is_put(mirror):
    placed = mirror.place(drawn("S...", "....", "....", "...E"), [(Cell(2, 2), TILE_NUMBERS["M"])])
    assert placed == drawn("S...", ".M..", "....", "...E")
