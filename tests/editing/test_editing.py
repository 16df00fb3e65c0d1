from itertools import pairwise

import numpy as np
from hypothesis import given, strategies

from ratmaze.editing import edits, history
from ratmaze.editing.history import History
from ratmaze.jobs import finish
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.level import Level
from ratmaze.maze.tiles import OPEN, WALL
from tests.mazes import drawn, mazes

numbers = strategies.integers(1, 14)
places = strategies.builds(Cell, numbers, numbers)
tiles = strategies.sampled_from([OPEN, WALL])
operations = strategies.one_of(
    strategies.sampled_from([edits.clear, edits.invert, edits.flip_across, edits.flip_down, edits.rotate]),
    strategies.builds(
        lambda a, b, tile: lambda m: edits.paint(m, edits.line(a, b), tile), places, places, tiles
    ),
    strategies.builds(lambda at, tile: lambda m: finish(edits.fill(m, m.nearest(at), tile)), places, tiles),
    strategies.builds(lambda at, end: lambda m: edits.move_end(m, end, at), places, tiles),
    strategies.builds(lambda rows, cols: lambda m: edits.resize(m, rows, cols + 1), numbers, numbers),
)


@given(mazes(), strategies.lists(operations, max_size=12))
def test_undo_and_redo_restore_every_state_and_the_ends_stay_open(maze, steps):
    past, states = History(Level(maze)), [Level(maze)]
    for edit in steps:
        past.commit(Level(edit(past.level.maze)))
        now = past.level.maze
        assert now.start != now.exit
        assert now.tiles[now.start] == now.tiles[now.exit] == OPEN
        states += [past.level] * (past.level != states[-1])
    for state in reversed(states[:-1]):
        past.undo()
        assert past.level == state
    assert not past.can_undo
    for state in states[1:]:
        past.redo()
        assert past.level == state


@given(places, places)
def test_a_line_has_no_gaps(first, last):
    cells = edits.line(first, last)
    assert (cells[0], cells[-1]) == (first, last)
    assert all(abs(a.row - b.row) + abs(a.col - b.col) == 1 for a, b in pairwise(cells))


def test_fill_stops_at_the_edge_of_its_patch():
    maze = drawn("S#..", ".#..", ".##E")
    assert finish(edits.fill(maze, Cell(1, 3), WALL)) == drawn("S###", ".###", ".##E")
    assert finish(edits.fill(maze, Cell(1, 2), OPEN)) == drawn("S...", "....", "...E")


def test_rotating_and_flipping_carry_the_ends_along():
    maze = drawn("S#.", "..E")
    assert edits.rotate(maze) == drawn(".S", ".#", "E.")
    assert edits.flip_across(maze) == drawn(".#S", "E..")
    assert edits.flip_down(maze) == drawn("..E", "S#.")


def test_undo_memory_is_bounded(monkeypatch):
    monkeypatch.setattr(history, "MEMORY", 10_000)
    past = History(Level(Maze.of(np.zeros((78, 98)))))  # 1000 bytes a state
    for col in range(2, 60):
        past.commit(Level(edits.paint(past.level.maze, [Cell(2, col)], WALL)))
    undone = 0
    while past.can_undo:
        past.undo()
        undone += 1
    assert undone == 9
