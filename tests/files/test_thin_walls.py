"""Walls between cells in every style, and grids whose floor has no symbol of its own."""

import contextlib
import random

import numpy as np
import pytest

from ratmaze.files.readers import Choices, UnclearFile, read_text
from ratmaze.files.readers.faults import ChoiceKind
from ratmaze.i18n import Problem
from ratmaze.maze.grid import Cell, Maze
from tests.mazes import drawn

NORTH, EAST, SOUTH, WEST = STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)
LIGHT, HEAVY, ROUND = " ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ╵╶╰╷│╭├╴╯─┴╮┤┬┼"
SMALL = drawn("#######", "#S..#E#", "###.#.#", "#.....#", "#######")


def read(text, **choices):
    return read_text(text, "maze.txt", Choices(**choices))


def random_tiles(rng):
    """A closed maze of cells, with perhaps one loop."""
    rows, cols = rng.randint(3, 9), rng.randint(3, 9)
    tiles = np.ones((2 * rows + 1, 2 * cols + 1), np.uint8)
    tiles[1, 1], reached = 0, [(1, 1)]
    while len(reached) < rows * cols:
        (row, col), (down, across) = rng.choice(reached), rng.choice(STEPS)
        there = row + 2 * down, col + 2 * across
        if 0 < there[0] < 2 * rows and 0 < there[1] < 2 * cols and tiles[there]:
            tiles[there] = tiles[row + down, col + across] = 0
            reached.append(there)
    tiles[2 * rng.randrange(rows) + 1, 2 * rng.randrange(1, cols)] = 0
    return tiles


def sides(tiles, row, col, steps=STEPS):
    ringed = np.pad(tiles, 1)
    return [int(ringed[row + 1 + down, col + 1 + across]) for down, across in steps]


def bits(tiles, row, col):
    return sum(side << place for place, side in enumerate(sides(tiles, row, col)))


def cells(tiles):
    return [(row, col) for col in range(1, tiles.shape[1], 2) for row in range(1, len(tiles), 2)]


def lines_of(tiles, rows, symbol, pitch):
    return "".join(
        "".join(symbol(row, col) * (pitch - 1 if col % 2 else 1) for col in range(tiles.shape[1])) + "\n"
        for row in rows
    )


def fences(tiles, rng):
    symbols = [[rng.choice("+o"), "-"], ["|", " "]]
    size = rng.choice(["", f"{tiles.shape[1] // 2} {len(tiles) // 2}\n"])

    def symbol(row, col):
        return symbols[row % 2][col % 2] if tiles[row, col] else " "

    return size + lines_of(tiles, range(len(tiles)), symbol, rng.randint(2, 4))


def underscores(tiles, rng):
    post = rng.choice(" _.")

    def symbol(row, col):
        if col % 2:
            return " _"[tiles[row, col]]
        return "|" if row and tiles[row - 1, col] else post

    return lines_of(tiles, range(0, len(tiles), 2), symbol, rng.randint(2, 4))


def boxes(tiles, rng):
    font = rng.choice([LIGHT, HEAVY, ROUND])

    def symbol(row, col):
        return font[bits(tiles, row, col)] if tiles[row, col] else " "

    return lines_of(tiles, range(0, len(tiles), rng.randint(1, 2)), symbol, rng.randint(1, 4))


def hex_codes(tiles, rng):
    form = rng.choice("xX")
    rows = [
        [format(bits(tiles, row, col), form) for col in range(1, tiles.shape[1], 2)]
        for row in range(1, len(tiles), 2)
    ]
    ends = f"\n{len(rows[0]) - 1},{len(rows) - 1}\n0,0\n" + rng.choice(["", "EE\n", "NWSE\n"])
    return "".join("".join(row) + "\n" for row in rows) + ends


def micromouse(tiles, _):
    return "".join(
        "{} {} {} {} {} {}\n".format(col // 2, (len(tiles) - 1 - row) // 2, *sides(tiles, row, col))
        for row, col in cells(tiles)
    )


def pyamaze(tiles, _):
    return "  cell  ,E,W,N,S\n" + "".join(
        '"({}, {})",{},{},{},{}\n'.format(
            row // 2 + 1, col // 2 + 1, *sides(1 - tiles, row, col, (EAST, WEST, NORTH, SOUTH))
        )
        for row, col in cells(tiles)
    )


def squares(wall, floor, comma=""):
    return lambda tiles, _: "".join(
        comma.join(wall if tile else floor for tile in row) + "\n" for row in tiles
    )


STYLES = {style.__name__: style for style in (fences, underscores, boxes, hex_codes, micromouse, pyamaze)} | {
    "wide squares": squares("■", "  "),
    "emoji": squares("⬛\ufe0f", "⬜\ufe0f"),
    "blank cells": squares("1", "", ","),
    "blank cells among decimals": squares("1.0", "", ";"),
    "blank cells between tabs": squares("#", "", "\t"),
}


def ends_for(style, tiles):
    """The maze, and the choices that it needs."""
    start, exit = Cell(len(tiles) - 1, tiles.shape[1] - 1), Cell(2, 2)
    chosen = {} if style in ("hex_codes", "pyamaze") else {"start": start, "exits": (exit,)}
    return Maze.of(tiles, start, exit), chosen


@pytest.mark.parametrize("style", STYLES)
def test_random_mazes_are_read_back_exactly(style):
    rng = random.Random(style)
    for _ in range(60):
        maze, chosen = ends_for(style, tiles := random_tiles(rng))
        text = rng.choice(["", "My maze\n"]) + STYLES[style](tiles, rng)
        text = text.replace("\n", rng.choice(["\n", "\r\n", "\r"]))
        assert read(text, **chosen).level.maze == maze, text


@pytest.mark.parametrize("style", ["fences", "underscores", "boxes", "hex_codes"])
@pytest.mark.parametrize("between", ["\n", "\n\n", "Another\n"])
def test_each_of_several_mazes_is_read_by_itself(style, between):
    rng = random.Random(style)
    mazes = [random_tiles(rng) for _ in range(3)]
    text = between.join(STYLES[style](tiles, random.Random(1)) for tiles in mazes)
    for number, tiles in enumerate(mazes, 1):
        maze, chosen = ends_for(style, tiles)
        reading = read(text, number=number, **chosen)
        assert (reading.level.maze, reading.maze_count) == (maze, 3)


@pytest.mark.parametrize("style", STYLES)
def test_a_damaged_file_gives_a_maze_or_a_message(style):
    rng = random.Random(style)
    for _ in range(200):
        text = STYLES[style](random_tiles(rng), rng)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text) + 1)
            put = rng.choice(["", *text, *"\n\n\n SE09,|_─│┼迷"]) * rng.randint(1, 2)
            text = text[:at] + put + text[at + rng.choice([0, 1, 1, 9, 999]) :]
        with contextlib.suppress(Problem):
            maze = read(text, number=rng.choice([1, 1, 1, 2])).level.maze
            assert maze.tiles[maze.start] == maze.tiles[maze.exit] == 0


@pytest.mark.parametrize(
    ("text", "maze"),
    [
        ("D3B\nD46\n\n0,0\n2,0\nESEN", SMALL),
        ("3 2\nD 3 B\nD 4 6\n0,0\n2,0", SMALL),
        ("╔═══════╦═══╗\n║ S     ║ E ║\n╠════   ║   ║\n║           ║\n╚═══════════╝", SMALL),
        ("┌───────┬───┐\n│ S     │ E │\n├───╴   ╵   │\n│           │\n└───────────┘", SMALL),
        ("3 2\n+-+-+-+\n|S  |E|\n+-+ + +\n|     |\n+-+-+-+", SMALL),
        ("+-+-+-+\n|S  |E|\n+-+ + +\n|     |\n-------", SMALL),
        ("■■■■■■■\n■Ｓ    ■E ■\n■■■  ■  ■\n■          ■\n■■■■■■■", SMALL),
        ("■■■■\n■  ■\n■■■■", drawn("####", "#SE#", "####")),
        (",,,\n,1,S,1\n,,,\n,1,E,1", drawn("#S#", "...", "#E#")),
        ("0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 0 1 0\n1 1 1 1 0 0", drawn("..#.##", ".##.##", "#...#.", "####..")),
    ],
)
def test_forms_that_need_no_question(text, maze):
    assert read(text).level.maze == maze


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("D3B\nD56\n\n0,0\n2,0", r"line 1: the cells \(x=1, y=0\) and \(x=1, y=1\) dis"),
        ("D3B\nD4\n\n0,0\n2,0", "line 2: the rows are 3 cells wide"),
        (
            'cell,E,W,N,S\n\n"(1, 1)",1,0,0,0\n"(1, 2)",0,0,0,0',
            r"line 3: the cells \(1, 1\) and \(1, 2\) disagree",
        ),
        ('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 1)",0,0,0,0', r"line 2: “\(1, 1\)” is given twice"),
        ('Cell,N,S,E,W\n"(1, 1)",0,0,1,0', "must be cell, E, W, N, S"),
        ('cell,E,W,N,S\n"(1, 2)",0,1,0,0', "some cells of this maze are missing"),
        ('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0', "line 3: this is not a cell"),
        ('cell,E,W,N,S\n"(1, 9999)",1,0,0,0', "at most 4096"),
        (
            "0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 0 1 0\n1 1 1 1 0 0\n2 0 0 1 1 1\n2 1 1 1 0 1",
            r"line 3: the cells \(1, 0\) and \(2, 0\) disagree",
        ),
        ("4 2\n+-+-+-+\n|S   E|\n+-+-+-+", "line 1: the size is given as 4x2, but the grid is 1x3"),
        ("┌───┐\n│ ╷ │\n│ │ │", "line 3: the drawing lacks a line"),
        ("┌───┐\n│S#E│\n└───┘", "line 2: “#” does not belong"),
        (" _ _ _\n|_ | _|\n|_|_ _|", "do not meet on an even grid"),
    ],
)
def test_a_fault_is_named_and_no_flag_is_offered(text, words):
    with pytest.raises(Problem, match=words) as problem:
        read(text)
    assert not isinstance(problem.value, UnclearFile)


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        (" _ _ _ _\n|       |", ChoiceKind.ENDS),
        ("D3B\nD46\n\n0,0", ChoiceKind.ENDS),
        ("⬜⬜⬜⬜\n⬜⬛⬛⬜\n⬜⬜⬜⬜", ChoiceKind.WALLS),
        ("FFFF\nF00F\nFFFF", ChoiceKind.WALLS),
        ("W,S,W\nW,,W\nW,E,W", ChoiceKind.WALLS),
        ("111111\n1SMC01\n1111E1\n111111", ChoiceKind.WALLS),
    ],
)
def test_a_doubt_names_the_choice_that_settles_it(text, choice):
    with pytest.raises(UnclearFile) as question:
        read(text)
    assert question.value.settled_by is choice


def test_letters_side_by_side_are_cells_once_the_wall_is_named():
    assert read("11111\n1SKC1\n111E1\n11111", walls="1").level.maze == drawn(
        "#####", "#S..#", "###E#", "#####"
    )


def test_naming_the_walls_makes_each_character_a_tile():
    assert read("┌──┐\n│SE│\n└──┘", walls="┌─┐│└┘").level.maze == drawn("####", "#SE#", "####")


def test_two_blocks_side_by_side_are_one_square():
    maze = read_text("██████████\n██S     ██\n██████  ██\n██ E    ██\n██████████", "maze.txt").level.maze
    assert maze == read_text("#####\n#S..#\n###.#\n#E..#\n#####", "maze.txt").level.maze
