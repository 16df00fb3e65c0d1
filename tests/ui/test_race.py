import shutil
from pathlib import Path

import pygame
import pytest

from ratmaze.files import library
from ratmaze.race.course import Medal
from ratmaze.ui.toolkit import frame_budget
from tests.driver import arrows_along, post
from tests.mazes import shipped, solve

RACE_LEVELS = library.walks()


def perfect_line(game):
    return arrows_along(game.session.maze, solve(game.session.maze, "bfs").route)


def racing(start, path, **options):
    game = start(path, size=(800, 600), **options)
    game.press("V")
    game.until(lambda: game.screen.race)
    return game


@pytest.mark.parametrize("path", RACE_LEVELS, ids=lambda path: path.stem)
def test_gold_can_be_won_and_hard_beaten(start, path):
    game = racing(start, path, difficulty="hard")
    game.run_route(solve(game.session.maze, "astar").route)
    assert game.screen.race.won
    assert game.screen.race.tick == game.screen.race.course.par
    game.press("R")
    assert (game.screen.race.best.medal, game.screen.race.best.shortest) == (Medal.PAR, True)


def test_the_same_keys_give_the_same_time_at_any_frame_rate(start):
    game, runs = racing(start, shipped("sample-8-by-8")), []
    for rate in (30, 60, 240):
        game.press("R")
        for number, arrow in enumerate(perfect_line(game)):
            game.down(arrow)
            game.wait(100, 1000 / rate)
            game.up(arrow)
            game.wait(100 * (number % 3), 1000 / rate)
        game.wait(500, 1000 / rate)
        runs.append((game.screen.race.finished, game.screen.race.tick, game.screen.race.you.moves))
    assert runs[0] == runs[1] == runs[2]
    assert runs[0][0]


def test_the_clock_starts_at_the_first_move_and_freezes_at_the_cheese(start):
    game = racing(start, shipped("sample-8-by-8"))
    game.wait(1000)
    assert (game.screen.race.tick, game.screen.race.rival.moves) == (0, [])
    game.run_along(perfect_line(game))
    game.wait(1000)
    assert game.screen.race.tick == game.screen.race.course.par


def test_a_stored_ghost_replays_to_exactly_its_time_even_under_another_name(start):
    first = racing(start, shipped("sample-8-by-8"))
    first.tap_along(perfect_line(first))
    time = first.screen.race.tick
    first.press("Y")
    first.until(lambda: first.screen.race.finished)
    assert first.screen.race.tick == time
    first.close()

    game = racing(start, shutil.copy(shipped("sample-8-by-8"), "renamed.txt"))
    line = perfect_line(game)
    game.tap_along(line[:1])
    game.wait(4000)
    assert "got there first" in game.toast
    assert (game.screen.race.ghosts[0].cell, game.screen.race.ghosts[0].arrival) == (
        game.session.maze.exit,
        time,
    )
    game.tap_along(line[1:])
    assert game.screen.race.finished
    assert not game.screen.race.won
    assert game.screen.race.gap == game.screen.race.tick - time > 0
    game.press("R")
    assert game.screen.race.best.ticks == time

    game.press("E")
    game.drag((8, 1))
    game.press("V")
    assert game.screen.race.best is None


@pytest.mark.parametrize("by_focus", [False, True])
def test_a_pause_hides_the_board_and_makes_the_run_practice(start, by_focus):
    game = racing(start, shipped("sample-8-by-8"))
    line = perfect_line(game)
    game.tap_along(line[:3])
    post(pygame.WINDOWFOCUSLOST) if by_focus else game.press("Space")
    game.frame(0)
    tick = game.screen.race.tick
    game.wait(500)
    assert game.screen.race.tick == tick
    assert bytes([0xF3, 0xE6, 0xCB]) not in game.board_picture()
    game.press("Space")
    game.tap_along(line[3:])
    assert game.screen.race.finished
    game.press("Y")
    assert game.screen.race.practice
    game.press("R")
    assert game.screen.race.best is None


def test_nothing_shows_of_what_fog_hides(start):
    """Two mazes that differ only out of sight must look alike, however far the rival has got."""
    pictures = []
    for hidden in ("0 0 0 0 0\n1 1 1 1 0\n0 0 0 0 0", "1 1 0 1 1\n1 1 0 1 1\n0 0 0 0 0"):
        Path("maze.txt").write_text("0 0 0 0 0\n0 1 1 1 1\n0 0 0 1 1\n1 1 0 1 1\n" + hidden)
        game = racing(start, "maze.txt", fog=True, difficulty="easy")
        game.tap_along("→→")
        game.wait(4600)
        pictures.append(game.board_picture())
        game.close()
    assert pictures[0] == pictures[1]


def test_fog_keeps_its_own_records(start):
    game = racing(start, shipped("sample-8-by-8"), fog=True)
    game.run_along(perfect_line(game))
    game.press("R")
    assert game.screen.race.best
    game.press("G")
    assert game.screen.race.best is None


def test_the_browser_shows_medals_and_remembers_where_you_were(start):
    first = racing(start, shipped("sample-10-by-10"))
    first.run_along(perfect_line(first))
    first.close()
    game = start()
    game.until(lambda: game.screen.card.loaded_for)
    assert (game.screen.card.name, game.screen.card.race_record.medal) == ("Sample, 10 by 10", Medal.PAR)


@pytest.mark.parametrize("plain", [True, False])
def test_a_friend_can_type_in_the_code_of_an_endless_maze(start, plain):
    game = start()
    game.click("endless")
    game.press(*"T" * (not plain), "→", "Enter", "Enter")
    assert game.session.maze.plain == plain
    maze, code = game.session.maze, game.session.document.name.split()[-1]
    game.press("Esc", "→", "Enter")
    game.click(f"Maze {code} again")
    assert game.session.maze == maze
    game.press("Esc", "T", "→", "Enter", "↓", "Enter")
    game.type(code.lower())
    game.press("Enter")
    assert (game.session.tab, game.session.maze) == ("play", maze)


def test_gold_on_a_random_maze_with_tiles_leads_on_to_another(start):
    game = start()
    game.click("endless")
    game.click("Tiles")
    game.click(1)
    game.click("Random, with tiles")
    game.press("V")
    game.until(lambda: game.screen.race)
    first = game.session.maze
    game.run_route(solve(first, "astar").route)
    assert game.screen.race.tick == game.screen.race.course.par
    game.wait(2000)
    game.press("Enter")
    assert game.session.maze != first
    assert not game.session.maze.plain


def test_watching_the_rival_leaves_the_usual_solver_alone(start):
    game = racing(start, shipped("sample-8-by-8"), rival="left-hand")
    game.press("W")
    assert game.screen.playback.cursors[0].trace.solver.name == "left-hand"
    game.press("S")
    assert game.screen.playback.cursors[0].trace.solver.name == "stack"


def test_an_endless_mazes_code_stays_on_show_when_the_maze_takes_a_while_to_measure(start, monkeypatch):
    game = start()
    monkeypatch.setattr(frame_budget, "LEAST_SHARE", 0)
    monkeypatch.setattr(frame_budget, "MOST_SHARE", 0)
    game.click("endless")
    game.press("→", "V", "Enter")
    game.until(lambda: game.screen.race, frame=0)
    assert "types the code" in game.toast
