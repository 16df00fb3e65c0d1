"""Finishing a level in Play is kept."""

from ratmaze.race.records import Completion
from tests.driver import arrows_along
from tests.mazes import shipped, solve


def walk(game, hint=False, detour=False):
    maze = game.session.maze
    game.press("R", *"H" * hint)
    game.tap_along(["→", "←"] * detour + arrows_along(maze, solve(maze, "bfs").route.tolist()))


def test_the_card_and_the_chapter_show_a_finished_level(start, shown):
    game = start(shipped("sample-8-by-8"))
    walk(game, hint=True)
    assert "Level finished, with a hint." in shown(game)
    game.close()
    later = start()
    later.wait(200)
    assert "14 moves, hint" in shown(later)
    assert "1/5" in shown(later)


def test_the_fewest_moves_are_kept_and_of_equal_walks_the_one_without_a_hint(start, shown):
    game = start(shipped("sample-8-by-8"))
    for how, best, remark in [
        ({"detour": True}, Completion(16, False), "Level finished, with no hint."),
        ({"hint": True}, Completion(14, True), "A new best, with a hint."),
        ({"detour": True}, Completion(14, True), "Your fewest moves: 14, with a hint."),
        ({}, Completion(14, False), "A new best, with no hint."),
        ({"hint": True}, Completion(14, False), "Your fewest moves: 14."),
    ]:
        walk(game, **how)
        assert game.app.store.completion(game.session.maze) == best
        assert remark in shown(game)
