"""Counting surprises, and finding puzzles."""

from datetime import date
from hashlib import sha256
from pathlib import Path

import pytest

from ratmaze.cli import main
from ratmaze.files.document import open_document
from ratmaze.jobs import finish
from ratmaze.puzzles.search import find_puzzle
from ratmaze.puzzles.stars import least_cost, stars_for
from ratmaze.puzzles.surprises import count_surprises
from ratmaze.race.seeded_levels import daily_puzzle
from tests.mazes import drawn


@pytest.mark.parametrize(
    ("rows", "surprises"),
    [
        ("S.. ... ..E", 0),
        ("S.. ..M ..E", None),
        (".EM.### .##...S ..###.. ....##. ###....", 1),
        ("....... .#..##. .##.M#. .#..##. .S..E..", 2),
        ("S~...~. .~###~. .~~#~~. ....... #..ME.#", 2),
        ("...#a.. .#...#. M##.##. .E....S ..###.. #....A#", 4),
    ],
)
def test_surprises(rows, surprises):
    assert finish(count_surprises(drawn(*rows.split()))) == surprises


def test_stars():
    assert [stars_for(cost, 25) for cost in (25, 26, 31, 32)] == [3, 2, 2, 1]


def test_a_week_of_puzzles_grows_harder_and_never_changes():
    week = [finish(daily_puzzle(date(2027, 1, day))).maze for day in range(4, 11)]
    assert [finish(count_surprises(maze)) for maze in week] == [2, 2, 2, 3, 3, 4, 4]
    assert (
        sha256(repr([(maze.tiles, maze.ends) for maze in week]).encode()).hexdigest()[:12] == "3c8e8bbefcda"
    )


@pytest.mark.parametrize("seed", range(14))
def test_every_seed_gives_a_short_puzzle_with_two_surprises(seed):
    maze = finish(find_puzzle(seed))
    assert finish(count_surprises(maze)) >= 2
    assert finish(least_cost(maze)) <= 45


def test_the_command_prints_the_seeds_puzzle(capsys):
    assert main(["generate", "--puzzle", "--seed", "8"]) == 0
    Path("puzzle.txt").write_text(capsys.readouterr().out)
    assert open_document(Path("puzzle.txt")).level.maze == finish(find_puzzle(8))
