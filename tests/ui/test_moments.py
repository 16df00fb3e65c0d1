"""The rat's meal, sniff and flinch, the cat's moods and the landing stars, through the real loop."""

import pytest

from ratmaze.ui.board.cat import pose_in
from ratmaze.ui.toolkit.loop import RESTS_AFTER
from tests.ui.test_friends import code, paste

import pygame  # isort: skip - after ratmaze.ui, which silences its banner

CHEESE_TOP = "#ffdf70"


@pytest.fixture
def play(start, tmp_path):
    def play(*rows, **settings):
        (tmp_path / "level.txt").write_text("\n".join(["format: ratmaze 2", *rows]), "utf-8")
        game = start(tmp_path / "level.txt", **settings)
        game.press("P")
        game.heard, sound = [], game.app.sounds.play
        game.app.sounds.play = lambda name, **how: (game.heard.append(name), sound(name, **how))
        return game

    return play


def finish(game, arrows):
    game.tap_along(arrows[:-1])
    game.press(arrows[-1])
    game.until(lambda: game.screen.walk.finished, frame=10)


def cheese_left(game):
    board = game.app.display.surface.subsurface(game.viewport.camera.view.area)
    return pygame.mask.from_threshold(board, CHEESE_TOP, (1, 1, 1)).count()


def frames_drawn(game, ms):
    count, surface = 0, game.app.display.surface
    for _ in range(ms // 20):
        surface.set_at((0, 0), "black")
        game.frame(20)
        count += any(surface.get_at((0, 0))[:3])
    return count


def scene(game):
    return game.screen._walker.scene([])


def test_a_watched_run_ends_with_the_meal_too(start):
    game = start()
    paste(game, code())
    game.press("T")
    game.click(("watch", 1))
    game.press("End")
    game.wait(300)
    bitten = cheese_left(game)
    game.wait(1000)
    assert cheese_left(game) == 0
    game.press("Home")
    assert 0 < bitten < cheese_left(game)


def test_the_cheese_goes_bite_by_bite(play):
    game = play("S", "0", "E")
    finish(game, "↓↓")
    left = []
    for ms in (260, 280, 400):
        game.wait(ms, 20)
        left.append(cheese_left(game))
    assert left[0] > left[1] > left[2] == 0


@pytest.mark.parametrize(
    ("arrows", "sounds"), [("→→", "star star star fanfare"), ("↓→→↑", "star finish")], ids=["best", "long"]
)
def test_stars_land_one_by_one_and_then_all_is_still(play, arrows, sounds):
    game = play("S 0 E", "0 0 0")
    finish(game, arrows)
    game.heard.clear()
    game.wait(700)
    assert game.heard[:2] == ["nibble", "star"] and game.heard.count("star") == 1
    game.wait(1500)
    assert game.heard == ["nibble", *sounds.split()]
    assert frames_drawn(game, 6000) == 0


def test_the_meal_holds_up_no_key(play):
    game = play("S 0 E")
    finish(game, "→→")
    game.press("R", "→")
    assert game.screen.walk.running and cheese_left(game)


def test_reduced_motion_shows_the_end_at_once(play):
    game = play("S 0 E", reduced_motion=True)
    game.press("↑")
    game.frame()
    assert frames_drawn(game, 6000) == 0
    finish(game, "→→")
    at_once = game.picture()
    game.wait(3000)
    game.press("Shift")
    assert game.picture() == at_once
    assert game.heard[-1] == "fanfare"


def test_an_idle_rat_sniffs_in_few_frames_and_then_rests(play):
    game = play("S 0 0 E")
    game.tap_along("→")
    game.wait(500)
    resting = game.board_picture()
    assert frames_drawn(game, 3000) == 0
    game.wait(600)
    assert game.board_picture() != resting
    assert 0 < frames_drawn(game, 4000) <= 20
    game.wait(1000 * RESTS_AFTER, 100)
    assert frames_drawn(game, 5000) == 0
    assert game.board_picture() == resting


def test_the_rat_flinches_at_a_wall_until_it_moves(play):
    game = play("S 0 0 E")
    game.press("↑")
    game.wait(140, 20)
    pose = scene(game).rats[0].pose
    assert pose.flinching and pose.lunge < 0
    game.press("→")
    game.frame(20)
    assert game.screen.walk.running and not scene(game).rats[0].pose.flinching


def test_the_cat_crouches_when_a_move_would_be_fatal(play):
    game = play("S 0 0 0 0 0 M", "0 1 1 1 1 1 E")
    assert pose_in(scene(game)).mood == "watching"
    game.tap_along("→")
    assert pose_in(scene(game)).mood == "crouching"
