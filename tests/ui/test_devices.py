"""Screens hear actions, not keys, so a new device works everywhere at once."""

from pathlib import Path

import pygame
import pytest

from ratmaze.files import library
from ratmaze.maze.grid import Cell
from ratmaze.maze.tiles import TILES
from tests.driver import post

CORRIDOR = "0 " * 30 + "\n"


@pytest.fixture
def corridor(start):
    Path("corridor.txt").write_text(CORRIDOR)
    return start("corridor.txt")


def strike(game, key, scancode=0, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        post(kind, key=key, scancode=scancode, mod=mod, unicode="")
    game.wait(200)


def button(kind, name):
    post(kind, instance_id=0, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))


def push(game, *names):
    for name in names:
        button(pygame.CONTROLLERBUTTONDOWN, name)
        button(pygame.CONTROLLERBUTTONUP, name)
        game.settle()
        game.wait(200)


def tilt(axis, travel):
    number = getattr(pygame, f"CONTROLLER_AXIS_{axis}")
    post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=number, value=int(32767 * travel))


def walks_until(game, let_go):
    game.wait(500)
    let_go()
    game.wait(300)
    moves = len(game.screen.walk.you.moves)
    game.wait(500)
    return len(game.screen.walk.you.moves) == moves > 2


def test_an_arrow_let_go_while_ctrl_is_down_stops_the_rat(corridor):
    corridor.down("→")
    assert walks_until(corridor, lambda: corridor.up("Ctrl+→"))


@pytest.mark.parametrize("num_lock", [0, pygame.KMOD_NUM])
def test_the_numpad_walks(corridor, num_lock):
    strike(corridor, pygame.K_KP_6, mod=num_lock)
    assert corridor.screen.walk.you.cost == 1


@pytest.mark.parametrize(
    ("digit", "key", "scancode"),
    [("4", pygame.K_KP_4, 0), ("3", ord('"'), pygame.KSCAN_3), ("6", pygame.K_MINUS, pygame.KSCAN_6)],
)
def test_keypad_and_french_digits_type_tiles(corridor, digit, key, scancode):
    corridor.press("E", "→", "→")
    strike(corridor, key, scancode)
    typed = TILES[corridor.session.maze.tiles[corridor.session.maze.index(Cell(1, 3))]]
    assert corridor.screen.palette.keys[typed.name] == digit


def test_wasd_walks_only_by_the_setting_and_its_letters_move_to_shift(corridor):
    corridor.press("S")
    assert corridor.session.tab == "solve"
    corridor.app.store.set("wasd", True)
    for tab in "VEP":
        corridor.press(tab, "S")
        assert corridor.hotspot("Solve").name.key_text == "Shift+S"
    corridor.tap_along("DD")
    strike(corridor, pygame.K_q, pygame.KSCAN_A)  # a French keyboard
    assert [move.way.name for move in corridor.screen.walk.you.moves] == ["RIGHT", "RIGHT", "LEFT"]
    corridor.press("V", "Shift+D")
    assert corridor.app.settings.difficulty == "hard"
    corridor.press("Shift+S")
    assert corridor.session.tab == "solve"


def test_the_hints_name_the_keys_that_walk_on_a_french_keyboard(corridor, shown):
    corridor.app.store.set("wasd", True)
    assert "W A S D" in shown(corridor)
    strike(corridor, pygame.K_z, pygame.KSCAN_W)
    strike(corridor, pygame.K_q, pygame.KSCAN_A)
    assert "Z Q S D" in shown(corridor)
    corridor.press("Shift+S")
    assert corridor.hotspot("Solver").name.key_text == "A"
    post(pygame.KEYMAPCHANGED)  # back to the test's own layout
    corridor.press("P")
    assert "W A S D" in shown(corridor)


def test_a_stick_walks_beyond_its_dead_zone(corridor):
    tilt("LEFTX", 0.4)
    corridor.wait(300)
    assert not corridor.screen.walk.started
    tilt("LEFTX", 0.9)
    tilt("LEFTX", 0.4)
    assert walks_until(corridor, lambda: tilt("LEFTX", 0.1))


def test_pulling_a_pad_out_stops_the_rat(corridor):
    post(pygame.CONTROLLERDEVICEADDED, device_index=99)
    button(pygame.CONTROLLERBUTTONDOWN, "DPAD_RIGHT")
    assert walks_until(corridor, lambda: post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))


def test_a_pad_winds_back_retries_changes_tab_and_pauses(corridor):
    push(corridor, "DPAD_RIGHT", "DPAD_RIGHT", "X")
    assert corridor.screen.walk.you.cost == 1
    push(corridor, "Y")
    assert not corridor.screen.walk.started
    push(corridor, "LEFTSHOULDER", "DPAD_RIGHT", "START")
    assert corridor.screen.race.paused


def test_a_held_direction_repeats_in_solve(corridor):
    push(corridor, "RIGHTSHOULDER", "A")
    playback = corridor.screen.playback
    before = playback.beat
    assert playback.paused
    button(pygame.CONTROLLERBUTTONDOWN, "DPAD_RIGHT")
    corridor.wait(1000)
    assert playback.beat > before + 4


def test_a_pad_works_the_browser_the_buttons_and_help(start):
    game = start()
    push(game, "DPAD_RIGHT", "A")
    assert game.session.document.path == library.campaign()[1]
    push(game, "BACK", "DPAD_RIGHT")
    assert game.screen.focus
    push(game, "B")
    assert (game.screen.focus, game.session.tab, game.screen.walk.started) == (None, "play", False)
    push(game, "RIGHTSTICK", "DPAD_DOWN", "A")
    assert not game.dialog
    game.press("F1", "G")
    assert game.dialog.title == "Gamepad"
    push(game, "B", "B", "B")
    assert game.session.tab == "browser"


def test_a_pad_places_and_undoes_a_wall_in_outwit(start):
    game = start(library.chapter("outwit")[0])
    for way in ("RIGHT", "DOWN") * 3:
        if not game.screen.history.can_undo:
            push(game, f"DPAD_{way}", "A")
    assert game.screen.history.can_undo
    push(game, "X")
    assert not game.screen.history.can_undo


def test_a_pad_works_the_house(start):
    game = start(first="home")
    push(game, "DPAD_UP", "RIGHTSHOULDER", "RIGHTSHOULDER", "LEFTSHOULDER")
    assert game.screen.selected == 16
    push(game, "DPAD_DOWN", "DPAD_DOWN", "DPAD_RIGHT", "A")
    assert game.session.document.path == library.journey()[1]
    push(game, "B")
    assert game.session.tab == "home"
    reached = set()
    for _ in game.app.router.hotspots:
        push(game, "BACK")
        reached.add(getattr(game.screen.focus, "text", None))
    assert reached >= {"Today's puzzle", "More levels", "Rush", "Textbook mazes", "My levels"}
