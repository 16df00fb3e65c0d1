import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies

from ratmaze.files.readers import Choices, read_text
from ratmaze.files.writers.level_text import format_level
from ratmaze.i18n import Problem
from ratmaze.maze.grid import Cell
from ratmaze.maze.level import Level
from tests.files.test_formats import RESAVINGS, read
from tests.mazes import drawn, tile_mazes

SAMPLES = sorted((Path(__file__).parent / "levels").glob("*.txt"))
FORMAT = "format: ratmaze 2\n"


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_is_saved_as_it_was_written_and_survives_an_editor(path):
    text = path.read_text()
    level = read(text).level
    assert format_level(level) == text
    for way in (
        "crlf",
        "bom",
        "utf-16",
        "no final newline",
        "tabs",
        "full-width spaces",
        "indented",
        "blank lines around",
    ):
        assert read(RESAVINGS[way](text)).level == level, way


@given(tile_mazes(), strategies.text(max_size=20))
def test_save_then_load_gives_the_same_level(maze, title):
    level = Level(maze).with_header(title=title, world="garden")
    text = format_level(level)
    assert text.startswith(FORMAT) != maze.plain
    assert (read(text).level, level.world) == (level, "garden")


def test_without_the_line_a_star_is_still_a_wall_and_an_unknown_world_is_the_plain_board():
    assert read("S * 0\n0 0 E").level.maze == drawn("S#.", "..E")
    assert read("world: 3\n0 0").level.world == ""


def test_the_ends_are_the_corners_unless_marked_or_chosen():
    assert read(FORMAT + "0 ~ 0").level.maze == drawn("S~E")
    assert read(FORMAT + "S ~ 0 E", start=Cell(1, 3)).level.maze == drawn(".~SE")


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("S # E", "line 2: “#” is no tile"),
        ("S V E", "line 2: “V” is no tile"),
        ("S,~,E", "line 2: “S,~,E” is no tile"),
        ("SE 0", "line 2: “SE” is no tile"),
        ("S ~ E\n0 0", "line 3: the rows are 3 cells wide"),
        ("S ~ E\n\n0 0 0", "line 3: there is a blank line"),
        ("S ~ E\n0 S 0", "line 3: there is a second S"),
        ("S ~ 0", "no E to mark the exit"),
        ("~ 0 0", "the entrance (1, 1) is not on plain floor"),
        ("S M M E", "only one cat, and this has 2"),
        ("S" + " *" * 9 + " E", "at most 8 crumbs, and this has 9"),
        ("S M" + " 0" * 2300 + " E", "5,303,809 states, and the limit is 5,000,000"),
        ("S M a" + " 0" * 1596 + " E", "5,120,000 states"),
        ("S M a b b c *" + " 0" * 592 + " E", "5,760,000 states"),
        ("0 A" + " 0" * 2498 + ("\n0" + " 0" * 2499) * 2000, "5,002,500 states"),
        ("title: a\ntitle: b\nS E", "line 3: “title” is given twice"),
        ("budget: 2\nS E", "needs both"),
        ("", "at least two cells"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_wrong_is_named(rows, words):
    with pytest.raises(Problem) as problem:
        read(FORMAT + rows)
    assert words in str(problem.value)


def test_a_later_format_is_not_guessed_at():
    with pytest.raises(Problem, match="not “ratmaze 3”"):
        read("format: ratmaze 3\nS 0 E")


@settings(max_examples=400)
@given(strategies.text("SE01*~>vaAM:  \n\n\r\x01", max_size=30))
def test_any_text_gives_a_level_or_a_message(rows):
    with contextlib.suppress(Problem):
        maze = read_text(FORMAT + rows, "", Choices()).level.maze
        assert maze.tiles[maze.start] == maze.tiles[maze.exit] == 0


def test_the_ends_can_be_swapped():
    maze = read_text("format: ratmaze 2\nS ~ E", "maze.txt", Choices(swap_ends=True)).level.maze
    assert tuple(maze.ends) == ((1, 3), (1, 1))
