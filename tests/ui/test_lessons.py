"""What Solve and the terminal say about each solver."""

import json
from pathlib import Path

import pytest

from ratmaze.cli import main
from ratmaze.i18n import catalogue
from ratmaze.solvers import recursive
from tests.mazes import shipped

POCKET = "0 0 0\n0 1 1\n0 0 0\n"


@pytest.fixture(autouse=True)
def pocket():
    Path("pocket.txt").write_text(POCKET)


@pytest.mark.parametrize(
    ("solver", "counts"),
    [
        ("stack", "Pushes: 6. Backtracks: 2."),
        ("recursive", "Calls: 6. Backtracks: 2."),
        ("left-hand", "Moves onward: 6. Moves back: 2."),
        ("bfs", "Enqueued: 6. Dequeued: 6."),
        ("astar", "Enqueued: 6. Dequeued: 6."),
    ],
)
def test_each_solver_is_counted_in_its_own_words_and_the_json_keys_stay(solver, counts, capsys):
    main(["solve", "pocket.txt", "--solver", solver])
    assert f"Route found. Moves: 4. {counts}" in capsys.readouterr().out
    main(["solve", "pocket.txt", "--solver", solver, "--json"])
    facts = json.loads(capsys.readouterr().out)
    assert (facts["pushes"], facts["backtracks"]) == (6, 2 if "Back" in counts or "back" in counts else 0)


def test_the_table_gives_a_queue_no_backtracks(capsys):
    main(["compare", "pocket.txt"])
    rows = {line.split()[0]: line.split()[1:] for line in capsys.readouterr().out.splitlines()}
    assert (rows["stack"], rows["bfs"]) == (["7", "2", "5", "4"], ["7", "-", "2", "4"])


def test_the_recursive_solver_shows_its_calls_returning(start):
    game = start("pocket.txt", solver="recursive", start_paused=True)
    game.press("S", *"→" * 8)
    cursor, told = game.screen.playback.cursors[0], []
    for _ in range(3):
        game.press("→")
        told.append((game.screen.sentence(cursor), cursor.depth))
    assert told == [
        ("(3, 3) is the exit: return true.", 4),
        ("explore(3, 2) returns true to (3, 1).", 3),
        ("explore(3, 1) returns true to (2, 1).", 2),
    ]


def test_a_recursive_rival_does_not_walk_its_returns(start):
    game = start("pocket.txt", rival="recursive")
    game.press("V", "↓")
    game.wait(3000)
    assert (len(game.screen.race.rival.moves), game.screen.race.rival.cell) == (8, game.session.maze.exit)


def test_recursion_past_its_limit_gives_up_and_says_why(monkeypatch, capsys):
    assert recursive.DEEPEST == 2_000_000
    monkeypatch.setattr(recursive, "DEEPEST", 5)
    assert main(["solve", "pocket.txt", "--solver", "recursive"]) == 0
    monkeypatch.setattr(recursive, "DEEPEST", 4)
    assert main(["solve", "pocket.txt", "--solver", "recursive"]) == 1
    assert "gives up at its limit of 4 calls deep" in capsys.readouterr().out


def test_b_gives_nothing_away_under_a_queue_and_finds_the_stacks_backtrack_beside_one(start):
    game = start(shipped("the-ringed-maze"), solver="bfs", start_paused=True)
    game.press("S", "B")
    assert game.screen.playback.step == 0
    game.press("C", "B")
    queue, stack = game.screen.playback.cursors
    assert stack.tally.backtracks == 1
    assert queue.visited - stack.visited in (0, 1)
    assert not (queue.outcome or stack.outcome)


def test_in_chinese_only_a_solvers_step_is_a_bu():
    for english, chinese in catalogue("zh").items():
        assert "步" not in chinese or "step" in english.lower(), english
