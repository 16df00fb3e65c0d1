import pygame

from ratmaze.ui.screens.browser.shelves import NAMES
from tests.driver import post


def listed(game):
    return [spot.name for spot in game.app.router.hotspots if spot.name in list(NAMES)]


def test_every_chapter_shows_in_the_smallest_window(start):
    assert listed(start(size=(800, 600))) == list(NAMES)


def test_with_larger_text_the_list_follows_the_keys_and_the_wheel(start):
    game = start(size=(800, 600), text_size=130)
    assert "own" not in listed(game)
    for name in [*NAMES, "first-steps"]:
        assert game.screen.chapter == name
        assert name in listed(game)
        game.press("PgDn")
    game.mouse(
        pygame.MOUSEMOTION,
        tuple(map(round, game.hotspot(game.screen.chapter_list.scroll).rect.center)),
        button=0,
    )
    post(pygame.MOUSEWHEEL, x=0, y=-20)
    game.wait(200)
    game.click("own")
    assert game.screen.chapter == "own"
