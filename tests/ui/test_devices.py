"""Screens hear actions, not keys, so a new device works everywhere at once."""

from pathlib import Path

import pygame

from ratmaze.ui.toolkit.actions import Action, Input
from tests.driver import post

CORRIDOR = "0 " * 30 + "\n"


class Pad:
    BUTTONS = (Action.RIGHT, Action.CONFIRM, Action.CANCEL)

    def read(self, event):
        if event.type not in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            return []
        return [Input(self.BUTTONS[event.button], pressed=event.type == pygame.JOYBUTTONDOWN)]

    def reset(self):
        pass


def walks_until(game, let_go):
    game.wait(500)
    let_go()
    game.wait(300)
    moves = len(game.screen.walk.you.moves)
    game.wait(500)
    return len(game.screen.walk.you.moves) == moves > 2


def test_another_device_walks_stops_and_works_the_menus(start):
    Path("corridor.txt").write_text(CORRIDOR)
    game = start("corridor.txt")
    game.app.router.devices.append(Pad())
    post(pygame.JOYBUTTONDOWN, button=0)
    assert walks_until(game, lambda: post(pygame.JOYBUTTONUP, button=0))
    for button, tab in ((2, "browser"), (1, "play")):
        post(pygame.JOYBUTTONDOWN, button=button)
        game.settle()
        assert game.session.tab == tab


def test_an_arrow_let_go_while_ctrl_is_down_stops_the_rat(start):
    Path("corridor.txt").write_text(CORRIDOR)
    game = start("corridor.txt")
    game.down("→")
    assert walks_until(game, lambda: game.up("Ctrl+→"))
