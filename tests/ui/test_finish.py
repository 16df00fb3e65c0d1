import string
from itertools import accumulate

import pygame
import pytest

from ratmaze.files import library
from ratmaze.files.document import open_document
from ratmaze.i18n import catalogue, language
from ratmaze.ui.toolkit.keyboard import bare_key
from ratmaze.ui.toolkit.router import next_in_order
from tests.driver import post
from tests.mazes import shipped
from tests.phrases import phrases
from tests.tour import tour


def names_in(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def tab_reaches_everything(hotspots):
    spots = [spot for spot in hotspots if spot.focusable]
    reached = accumulate(spots, lambda focus, _: next_in_order(spots, focus, False), initial="nowhere")
    return {spot.name for spot in spots} <= set(reached)


def test_every_phrase_has_a_translation_and_no_translation_is_left_over():
    assert set(catalogue("zh")) == set(phrases())
    for english, chinese in catalogue("zh").items():
        assert names_in(english) == names_in(chinese), english


def test_every_shipped_title_and_note_is_translated():
    for path in library.campaign():
        header = open_document(path).level.header
        assert "title-zh" in header
        assert ("note" in header) == ("note-zh" in header)


@pytest.mark.parametrize("tongue", ["en", "zh"])
@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 130), ((1000, 700), 100), ((1280, 720), 115)])
def test_no_screen_binds_a_key_twice_cuts_a_label_or_overlaps_buttons(
    start, check_layout, tongue, size, text_size
):
    game = start(size=size, language=tongue, text_size=text_size)
    for stop in tour(game):
        assert tab_reaches_everything(game.app.router.hotspots), stop
        check_layout(game, stop)


def test_a_still_screen_is_not_redrawn(start):
    game = start(shipped("first-nibble"))
    for tab in "PEVS":
        game.press(tab, "End")
        game.wait(2000)
        game.app.display.surface.fill("black")
        game.wait(200)
        assert not any(game.picture()), tab


def test_settings_change_at_once_by_keyboard_alone_and_are_remembered(start):
    game = start(size=(900, 640))
    game.press("F10", "Tab", "→", "→", "Enter")
    assert (language(), game.dialog.title) == ("zh", "设置")
    game.press("↓", "Space", "Esc", "M")
    game.close()
    settings = start().app.settings
    assert (settings.language, settings.theme, settings.muted) == ("zh", "light", True)
    assert (settings.window_width, settings.window_height) == (900, 640)


@pytest.mark.parametrize(
    ("symbol", "position", "name"),
    [
        ("ы", pygame.KSCAN_S, "S"),
        ("a", pygame.KSCAN_Q, "A"),
        ("&", pygame.KSCAN_1, "1"),
        (",", pygame.KSCAN_M, ""),
    ],
)
def test_russian_and_french_keys(symbol, position, name):
    assert bare_key(pygame.Event(pygame.KEYDOWN, key=ord(symbol), scancode=position)) == name


def test_cmd_s_on_a_russian_layout_saves(start, home):
    game = start(shipped("first-nibble"))
    post(pygame.KEYDOWN, key=ord("ы"), scancode=pygame.KSCAN_S, mod=pygame.KMOD_LGUI)
    game.settle()
    assert (home / "levels" / "First Nibble.txt").exists()
