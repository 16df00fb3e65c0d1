"""Every saved level reopens as itself."""

from itertools import permutations, product
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies

from ratmaze.files.document import Document, open_document
from ratmaze.files.readers import read_text
from ratmaze.files.writers.level_text import format_level
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.level import Level
from tests.mazes import drawn, mazes, tile_mazes

PIECES = ["format: ratmaze pack 1", "format: ratmaze 2", "=== level 1 of 1, 1x2", "type octile", "wall: 0"]
PIECES += ["start (1,2)", "3x3", "[[0,1],[1,0]]", "/*", "*/", "#", '"', "+--+", "0 1", "S E", "迷宫", " "]
words = strategies.lists(strategies.sampled_from(PIECES), max_size=3).map("".join)
headers = strategies.dictionaries(strategies.sampled_from(["title", "title-zh", "note", "author"]), words)


@pytest.mark.parametrize(("rows", "cols"), [(1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (2, 2), (2, 3), (3, 2)])
def test_every_tiny_maze_reopens_as_itself(rows, cols):
    """So few cells give the reader least to go on."""
    cells = [Cell(row + 1, col + 1) for row in range(rows) for col in range(cols)]
    for walls in product((0, 1), repeat=len(cells)):
        matrix = [walls[row * cols : (row + 1) * cols] for row in range(rows)]
        for ends in permutations([cell for cell, wall in zip(cells, walls, strict=True) if not wall], 2):
            level = Level(Maze.of(matrix, *ends))
            assert read_text(format_level(level), "").level == level


@settings(max_examples=400)
@given(mazes(2) | mazes() | tile_mazes(), headers)
def test_a_saved_level_reopens_as_itself(maze, header):
    level, path = Level(maze).with_header(**header), Path("saved.txt")
    Document(level).save(path)
    reopened = open_document(path)
    assert reopened.level == level
    assert reopened.source  # so Ctrl+S may write over it


@pytest.mark.parametrize("words", ["Try this ", "[10:02] Me: ", "小明："])
def test_words_before_the_format_line_turn_no_crumb_into_a_wall(words):
    level = Level(drawn("S*.", ".*E"))
    assert read_text(words + format_level(level), "").level == level
