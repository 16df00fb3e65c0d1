"""Run codes: what they carry, what they survive, and what is refused."""

import struct
import textwrap
import zlib
from contextlib import suppress
from random import Random

import numpy as np
import pytest

from ratmaze.files import library
from ratmaze.files.document import open_document
from ratmaze.files.received_runs import read_run
from ratmaze.i18n import Problem
from ratmaze.jobs import finish
from ratmaze.maze.directions import DIRECTIONS, Direction
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import TILE_NUMBERS
from ratmaze.race import run_code
from ratmaze.race.replay import Replay
from ratmaze.race.run import REWIND, TICKS_PER_SECOND, Move
from ratmaze.race.run_code import encode_run, find_run
from ratmaze.race.walk import Walk
from ratmaze.search.distances import costs_to_win

RIGHT, DOWN = Direction.RIGHT, Direction.DOWN
MUDDY = Level(Maze.of([[0, TILE_NUMBERS["~"], 0], [1, 1, 0]]), {"title": "泥 {x}", "world": "garden"})
CLEAN = (Move(0, RIGHT, 85), Move(85, RIGHT, 25), Move(110, DOWN, 25))
VERSION_1 = "RMZrun1007gaJJXQAkIerjNsjuYuWER0002zRcs5VKCh3XpnTGgIa27BvHjWTVX5F75fmuefcikF5PXFtUtJm6c"


def code_of(moves=CLEAN, name="小明", level=MUDDY, include_maze=True):
    return encode_run(name, level, True, False, Replay(tuple(moves)), include_maze)


def ragged_walk(maze, rng, longest_pause, seconds=None):
    """Keys tapped and held for uneven times: towards the cheese, or else about the maze for so long."""
    walk, rules = Walk(maze), Rules(maze)
    to_win = finish(costs_to_win(rules))
    while not walk.finished and (seconds is None or walk.tick < seconds * TICKS_PER_SECOND):
        state = walk.you.state
        ways = [way for way in rules.ways(state) if to_win.cost(rules.after(state, way)) is not None]
        if seconds:
            way = rng.choice([way for way in ways if not rules.won(rules.after(state, way))] or [REWIND])
        else:
            nearest = sorted(
                ways, key=lambda way: to_win.cost(rules.after(state, way)) + rules.cost(state, way)
            )
            way = (nearest or [REWIND])[0]
        walk.press(way)
        walk.advance(rng.uniform(0.04, 0.16))
        walk.release(way)
        walk.advance(rng.uniform(0, longest_pause))
        while not seconds and walk.tick < walk.you.arrival:
            walk.advance(0.01)
    return Replay(tuple(walk.you.moves))


def test_a_code_of_the_first_version_means_what_it_meant():
    code = find_run(VERSION_1)
    assert (code.name, code.fog, code.follow_corridors) == ("小明", True, False)
    assert (code.level, code.replay.moves, code.verify(MUDDY.maze)) == (MUDDY, CLEAN, 135)


@pytest.mark.parametrize(
    "path", [library.chapter(name)[1] for name in library.CHAPTERS], ids=lambda path: path.stem
)
def test_what_a_player_ran_is_accepted(path):
    level = open_document(path).level
    replay = ragged_walk(level.maze, Random(1), 0.2)
    code, document = read_run(encode_run("Ann", level, False, True, replay, False))
    assert (code.replay, code.follow_corridors, document.level.maze) == (replay, True, level.maze)


@pytest.mark.parametrize("longest_pause", [0.02, 0.08, 0.15, 0.3, 1])
@pytest.mark.parametrize("chapter", ["first-steps", "mud", "labyrinth"])
def test_thirty_ragged_seconds_fit_in_a_message(chapter, longest_pause):
    level = open_document(library.chapter(chapter)[-1]).level
    replay = ragged_walk(level.maze, Random(2), longest_pause, 30)
    text = encode_run("鼠" * run_code.LONGEST_NAME, level, False, False, replay, False)
    assert len(text) < 500 and text.isascii() and text.isalnum()
    assert find_run(text).replay == replay


@pytest.mark.parametrize("width", [3, 20, 500])
def test_wrapping_quoting_and_words_do_no_harm(width):
    quoted = "\r\n> ".join(textwrap.wrap(code_of(), width))
    assert find_run(f"Beat this 试试：`{quoted}`\nif you can 2") == find_run(code_of())
    assert find_run(f"> {code_of()[:25]}…\nmine: {quoted}") == find_run(code_of())


def test_other_text_holds_no_code():
    assert find_run("title: Rat Run 1\n0 0\n1 0") is None


def test_a_name_is_one_short_line():
    assert find_run(code_of(name="\x1b[2J{a}\n" + "b" * 50)).name == "[2J{a} " + "b" * 13


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([Move(0, RIGHT, 84), *CLEAN[1:]], "move 1 is too fast"),
        ([*CLEAN[:2], Move(110, DOWN, 24)], "move 3 is too fast"),
        ([Move(0, DOWN, 35)], "move 1 goes through a wall"),
        ([Move(0, REWIND, 35)], "move 1 goes through a wall"),
        (CLEAN[:2], "stops short"),
        ([], "stops short"),
        ([*CLEAN, Move(135, REWIND, 25), Move(160, DOWN, 25)], "after the cheese"),
    ],
)
def test_an_impossible_run_is_refused(moves, reason):
    with pytest.raises(Problem, match=reason):
        read_run(code_of(moves))


def test_moves_cannot_overlap():
    assert "move 2 is too fast" in Replay((CLEAN[0], Move(84, RIGHT, 26), CLEAN[2])).flaw(MUDDY.maze)


def test_an_unknown_level_or_version_is_named():
    with pytest.raises(Problem, match="not one that this version"):
        read_run(code_of(include_maze=False))
    with pytest.raises(Problem, match="newer"):
        read_run(code_of().replace("RMZrun1", "RMZrun2"))


def test_every_cut_and_every_changed_character_is_noticed():
    text = code_of()
    for place in range(len(run_code.MARK), len(text)):
        with pytest.raises(Problem, match="cut short"):
            find_run(text[:place])
        with pytest.raises(Problem, match="refused"):
            find_run(text[:place] + ("x" if text[place] != "x" else "y") + text[place + 1 :])


def test_a_small_code_cannot_be_huge_or_slow(monkeypatch):
    with pytest.raises(Problem, match="at most 250,000 cells"):
        code_of(level=Level(Maze.of(np.zeros((501, 500)))))
    huge = struct.pack(">6H", 4096, 4096, 1, 1, 2, 2) + zlib.compress(bytes(4096**2), wbits=-15)
    with monkeypatch.context() as forging:
        forging.setattr(run_code, "_pack_level", lambda level: huge)
        forging.setattr(run_code, "_check_length", lambda moves, ticks: None)
        forged = code_of(), code_of([Move(10**8, RIGHT, 85)], include_maze=False)
    for text in forged:
        with pytest.raises(Problem, match="at most"):
            find_run(text)


def resealed(body):
    blocks = struct.iter_unpack(">Q", zlib.crc32(body).to_bytes(4) + body)
    return code_of()[:10] + "".join(run_code._spell(block, 11) for (block,) in blocks)


def test_damage_under_a_right_checksum_gives_a_reason_or_a_true_run(rounds=3000):
    rng, body, accepted = Random(3), run_code._checked_body(code_of()[6:]), 0
    for _ in range(rounds):
        damaged = bytearray(body)
        for _ in range(rng.choice((1, 1, 2, 8))):
            damaged[rng.randrange(len(body))] ^= rng.choice((1 << rng.randrange(8), rng.randrange(256)))
        with suppress(Problem):
            code, document = read_run(resealed(bytes(damaged)))
            assert code.replay.finishing_time(document.level.maze) == code.replay.ticks
            accepted += 1
    assert 0 < accepted < rounds


def test_no_mashing_of_keys_makes_a_run_that_is_refused():
    rng, maze, finished = Random(4), Maze.of([[0, TILE_NUMBERS["~"], 0, 0], [0, 0, 0, 0], [0, 1, 0, 0]]), 0
    for _ in range(200):
        walk = Walk(maze, follow_corridors=rng.random() < 0.5)
        for _ in range(400):
            rng.choice((walk.press, walk.release))(rng.choice((*DIRECTIONS, REWIND)))
            (walk.stall if rng.random() < 0.03 else walk.advance)(rng.uniform(0, 0.1))
            if walk.finished:
                assert Replay(tuple(walk.you.moves)).flaw(maze) == ""
                finished += 1
                break
    assert finished > 100
