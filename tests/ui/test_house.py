"""The house: continuing, choosing, the way back from a room, the endings, and today's puzzle."""

from datetime import date

import pygame
import pytest

from ratmaze.files import library
from ratmaze.jobs import finish
from ratmaze.maze.rules import Rules
from ratmaze.puzzles.stars import least_cost
from ratmaze.race.seeded_levels import daily_puzzle
from ratmaze.search.distances import cheapest_route
from ratmaze.ui.screens.home.route import STOPS
from tests.driver import arrows_along
from tests.records import record_wins

JOURNEY, ROOF = library.journey(), library.chapter("roof")


def win(game):
    maze = game.session.maze
    for arrow in arrows_along(maze, finish(cheapest_route(Rules(maze))).tolist()):
        game.press(arrow)
        game.wait(400, 100)


def with_finished(start, paths, extra_moves=0, **options):
    game = start()
    record_wins(game.app.store, paths, extra_moves)
    game.close()
    game = start(first="home", **options)
    game.wait(500)
    return game


def test_a_newcomer_is_walking_after_one_key_and_continues_there_next_time(start, shown):
    game = start(first="home")
    game.press("Enter")
    assert (game.session.tab, game.session.document.path) == ("play", JOURNEY[0])
    win(game)
    game.close()
    game = start(first="home")
    game.wait(500)
    assert "Continue" in shown(game) and "3 / 192" in shown(game)
    game.press("Enter")
    assert game.session.document.path == JOURNEY[1]


@pytest.mark.parametrize(("key", "tab"), [("P", "play"), ("S", "solve"), ("E", "edit"), ("V", "race")])
def test_the_four_uses_are_one_key_away_and_the_next_choice_opens_in_play(start, key, tab):
    game = start(first="home")
    game.press(key)
    assert game.session.tab == tab
    game.press("Esc")
    assert game.session.tab == "home"
    game.press("Enter")
    assert game.session.tab == "play"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_player_meets_the_solver_without_its_code_until_a_second_s(start, shown, check_layout, language):
    game = start(JOURNEY[1], language=language, size=(800, 600))
    game.press("S", "End")
    game.wait(500)
    check_layout(game, "glance")
    assert game.screen.playback.cursors[0].tally.removals == 5
    assert "(1, 3)" not in shown(game)
    game.press("S")
    assert "(1, 3)" in shown(game)


@pytest.mark.parametrize(("puzzle", "solver"), [(7, None), (1, "bfs")])
def test_an_outwit_or_a_chosen_solver_goes_straight_to_the_code(start, shown, puzzle, solver):
    game = start(JOURNEY[puzzle], **({"solver": solver} if solver else {}))
    game.press("P", "S")
    assert "Tools…" in shown(game)


def test_nothing_is_locked_and_the_arrows_go_as_the_floors_run(start):
    game = start(first="home")
    game.press("→", "↑", "↑", "←", "Enter")
    assert game.session.document.path == JOURNEY[18]
    game.press("Esc")
    assert (game.screen.selected, game.screen.rat) == (18, STOPS[0])  # a look is no progress
    game.click(game.screen.cards[63])
    assert game.session.document.path == JOURNEY[63]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_after_a_rooms_last_puzzle_the_rat_walks_on_and_no_key_waits_for_it(start, reduced_motion):
    game = with_finished(start, JOURNEY[:7], reduced_motion=reduced_motion)
    game.press("Enter")
    game.drag((3, 7))
    game.press("Enter")
    assert (game.session.tab, game.screen.rat) == ("home", STOPS[8 if reduced_motion else 7])
    game.wait(200)
    assert (STOPS[7] < game.screen.rat < STOPS[8]) != reduced_motion
    game.press("Enter")
    assert game.session.document.path == JOURNEY[8]


@pytest.mark.parametrize(("extra_moves", "ending"), [(1, "The Big Cheese is yours"), (0, "Every star")])
def test_the_last_puzzle_has_an_ending_and_every_star_a_better_one(start, shown, extra_moves, ending):
    game = with_finished(start, JOURNEY[:63], extra_moves)
    assert ending not in shown(game)
    game.press("Enter")
    win(game)
    game.press("Enter")
    game.wait(1000)
    assert ending in shown(game)
    game.click("ending")
    assert (game.session.tab, ending in shown(game)) == ("home", False)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_house_moves_unless_motion_is_reduced(start, reduced_motion):
    game = with_finished(start, [], reduced_motion=reduced_motion)
    before = game.picture()
    game.wait(300)
    assert (game.picture() == before) == reduced_motion


@pytest.mark.parametrize(("key", "chapter"), [("L", "first-steps"), ("B", "textbook"), ("Y", "own")])
def test_the_other_levels_are_a_key_away_and_escape_comes_back(start, key, chapter):
    game = start(first="home")
    game.press(key)
    assert game.screen.chapter == chapter
    game.press("Esc")
    assert game.session.tab == "home"


def test_todays_puzzle_counts_for_the_streak_and_its_result_gives_no_route(start, shown):
    game = start(first="home")
    game.press("T")
    maze = finish(daily_puzzle(date.today())).maze
    assert (game.session.tab, game.session.maze) == ("play", maze)
    win(game)
    game.press("Ctrl+C")
    moves = finish(least_cost(maze))
    assert pygame.scrap.get_text() == f"Ratmaze · Puzzle of {date.today()} · ★★★ {moves} moves"
    game.press("Enter")
    game.wait(500)
    assert ("1-day streak" in shown(game), game.screen.daily.stars) == (True, 3)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 100), ((1024, 768), 130), ((2560, 1440), 100)])
def test_the_house_and_plays_result_fit(start, check_layout, language, size, text_size):
    game = with_finished(start, JOURNEY[:27], size=size, text_size=text_size, language=language)
    for key in "→→→↑↑↑↑":
        game.press(key)
        check_layout(game, key)
    game.press("T")
    game.tap_along("R")
    win(game)
    check_layout(game, "result")


def test_with_every_star_enter_leads_to_the_first_roof_puzzle_that_is_left(start, shown):
    game = with_finished(start, JOURNEY + ROOF[:2])
    assert "The Gutter" in shown(game) and "waits on the roof" in shown(game)
    game.press("Enter")
    assert game.session.document.path == ROOF[2]


@pytest.mark.parametrize(("won", "chapter"), [(5, "roof"), (6, "first-steps")])
def test_more_levels_opens_at_the_roof_only_while_that_is_next(start, won, chapter):
    game = with_finished(start, JOURNEY + ROOF[:won])
    game.press("L")
    assert game.screen.chapter == chapter


def test_with_the_roofs_stars_too_enter_plays_the_daily_until_a_puzzle_is_chosen(start, shown):
    game = with_finished(start, JOURNEY + ROOF)
    game.wait(1000)
    assert "Every star" in shown(game) and "roof" not in shown(game)
    game.until(lambda: f"Puzzle of {date.today()}" in shown(game))
    game.press("Enter")
    assert game.session.maze == finish(daily_puzzle(date.today())).maze
    game.press("Esc")
    assert "Every star" not in shown(game)
    game.press("←", "→", "Enter")
    assert game.session.document.path == JOURNEY[63]


@pytest.mark.parametrize("key", ["Esc", "↓"])
def test_a_key_closes_the_ending(start, shown, key):
    game = with_finished(start, JOURNEY)
    game.press(key)
    assert "Every star" not in shown(game)


def test_the_last_walk_does_not_drop_into_outwit(start):
    game = start(ROOF[-1])
    win(game)
    game.press("Enter")
    assert (game.session.tab, game.screen.chapter) == ("browser", "roof")


def test_a_rat_that_is_caught_still_gets_its_hint(start, shown):
    game = start(ROOF[3])
    for arrow in "↓←←":
        game.press(arrow)
        game.wait(500)
    game.press("H")
    assert "Caught!" in shown(game) and "behind the long wall" in shown(game)


def test_the_rules_are_offered_where_not_all_fit_above_the_board(start, shown):
    game = start(JOURNEY[32])
    assert "Crumb:" not in shown(game) and "I Rules" in shown(game)


def test_a_shipped_level_names_its_chapter_and_its_place_there(start, shown):
    assert "The roof · 2 of 6" in shown(start(ROOF[1]))
