from datetime import date

import pygame
import pytest

from ratmaze.files import library
from ratmaze.jobs import finish
from ratmaze.maze.tiles import TILES
from ratmaze.race.course import Medal
from ratmaze.race.marathon import marathon_key
from ratmaze.race.rush import rush_key
from ratmaze.search.distances import cheapest_route
from ratmaze.ui.screens.race.marathon import start_marathon
from ratmaze.ui.screens.race.rush import start_rush
from tests.driver import arrows_along, post
from tests.mazes import maze_in

DAY = date(2027, 1, 2)


def run_leg(game):
    leg = game.screen.series.leg
    route = finish(cheapest_route(leg.you.rules)).tolist()
    for arrow, cell in zip(arrows_along(leg.maze, route), route[1:], strict=True):
        game.press(arrow)
        game.wait(200 * TILES[leg.maze.tiles[cell]].cost, 100)
    assert leg.finished


def rush(game, day=DAY):
    start_rush(game.session, day)
    game.until(lambda: game.screen.series.started, 100)
    return game.screen.series


def marathon(game, paths, name="Mine"):
    game.app.start(start_marathon(game.session, name, paths))
    game.settle()
    return getattr(game.screen, "series", None)


@pytest.fixture
def chapter(tmp_path):
    texts = {"a": "0 0 0\n1 1 0\n", "b": "0 0 0 0\n1 1 1 0\n", "c": "0 1\n0 0\n"}
    for name, text in texts.items():
        (tmp_path / f"{name}.txt").write_text(text)
    return [tmp_path / f"{name}.txt" for name in texts]


def test_a_daily_rush_keeps_its_bests_its_attempt_and_its_day(start):
    game = start()
    series, store = rush(game), game.app.store
    run_leg(game)
    run_leg(game)
    assert (store.attempts(f"rush:{DAY}"), store.raced_daily(DAY)) == (1, False)
    game.frame(180_000)  # a freeze costs real time
    game.wait(300)
    assert series.over
    assert store.raced_daily(DAY)
    assert [store.rush_record(rush_key(day)).mazes for day in (DAY, None)] == [2, 2]
    game.press("Esc")
    assert game.session.tab == "browser"


def test_the_count_in_gives_nothing_away_and_only_a_daily_rush_repeats(start):
    game, pictures = start(), set()
    for day in (DAY, date(2027, 1, 3)):
        start_rush(game.session, day)
        game.press("→", "↓")
        pictures.add(game.board_picture())
        assert not game.screen.series.leg.started
    assert len(pictures) == 1
    assert rush(game).leg.maze.tiles == rush(game).leg.maze.tiles
    assert len({rush(game, None).leg.maze.tiles for _ in range(3)}) > 1


def test_no_tab_or_save_reaches_a_rushs_maze(start, home):
    game = start()
    series, screen = rush(game), game.screen
    game.press("P", "S", "E", "V", "O", "Ctrl+S", "Ctrl+C")
    assert game.app.layers == [screen]
    assert game.session.maze.tiles != series.leg.maze.tiles
    assert not list(home.glob("levels/*"))


def test_leaving_the_window_hides_the_board_stops_the_clock_and_makes_it_practice(start):
    game = start()
    series = rush(game)
    run_leg(game)
    board = game.board_picture()
    post(pygame.WINDOWFOCUSLOST)
    game.frame(0)
    tick = series.tick
    game.frame(60_000)
    assert game.board_picture() != board
    game.press("Space")
    assert series.tick == tick
    game.frame(180_000)
    assert series.over
    assert game.app.store.rush_record(rush_key(DAY)) is None


def test_leaving_the_window_during_the_count_in_costs_nothing(start):
    game = start()
    start_rush(game.session, DAY)
    post(pygame.WINDOWFOCUSLOST)
    game.wait(4000, 100)
    series = game.screen.series
    assert not series.started
    game.press("Space")
    game.wait(3100, 100)
    assert (series.running, series.practice) == (True, False)


@pytest.mark.parametrize("kept_down", [True, False])
def test_a_key_held_from_the_last_maze_counts_only_if_it_is_kept_down(start, chapter, kept_down):
    game = start()
    series = marathon(game, [chapter[2], chapter[1]])
    game.tap_along("↓")
    game.down("→")
    game.until(lambda: series.segments)
    game.wait(200)
    assert not series.leg.started
    if not kept_down:
        game.up("→")
    game.wait(200)
    assert series.leg.started == kept_down


def test_splits_golds_and_the_sum_of_bests(start, chapter):
    game = start()
    first = marathon(game, chapter)
    game.wait(1000)
    assert first.tick == 0
    for wait in (0, 1000, 0):
        game.wait(wait)
        run_leg(game)
    game.press("R")
    second = game.screen.series
    run_leg(game)
    run_leg(game)
    game.wait(3000)
    assert [(split.gap, split.gold) for split in second.splits()[:2]] == [(0, False), (-200, True)]
    assert second.gap == second.tick - first.tick > 0
    game.press("R")  # the run is given up, and its gold stays
    third = game.screen.series
    assert (third.best_time, third.sum_of_bests) == (first.tick, first.tick - 200)
    assert third.best_possible == third.sum_of_bests


@pytest.mark.parametrize(("dawdle", "medal"), [(0, Medal.GOLD), (1850, Medal.SILVER), (4000, Medal.BRONZE)])
def test_a_marathon_earns_a_medal_and_ticks_each_level_as_it_is_finished(start, chapter, dawdle, medal):
    game = start()
    series = marathon(game, chapter)
    run_leg(game)
    assert [bool(game.app.store.completion(maze_in(path))) for path in chapter] == [True, False, False]
    game.wait(dawdle)
    run_leg(game)
    run_leg(game)
    assert [game.app.store.completion(maze_in(path)).moves for path in chapter] == [3, 4, 2]
    assert (series.time_for(Medal.GOLD), game.screen._result().medal) == (693, medal)


def test_a_marathons_targets_in_fog_allow_for_exploring(start):
    game = start()
    clear = marathon(game, library.chapter("first-steps")).time_for(Medal.GOLD)
    game.press("G")
    assert game.screen.series.time_for(Medal.GOLD) > clear


def test_a_marathons_record_goes_with_its_mazes_and_rules_and_not_with_practice(start, chapter):
    game = start()
    marathon(game, chapter)
    run_leg(game)
    game.press("Space", "Space")
    run_leg(game)
    run_leg(game)
    record = game.app.store.marathon_record(marathon_key(map(maze_in, chapter), False, False))
    assert (record.best_run, len(record.best_segments)) == ((), 1)
    assert marathon(game, chapter, "Renamed").best == record
    assert marathon(game, chapter[::-1]).best != record
    marathon(game, chapter)
    game.press("G")
    assert game.screen.series.leg.fog
    assert game.screen.series.best != record


def test_a_level_set_in_fog_has_it_and_that_is_one_of_the_rules(start, chapter):
    game = start()
    marathon(game, chapter)
    run_leg(game)
    chapter[1].write_text("fog: yes\n" + chapter[1].read_text())
    series = marathon(game, chapter)
    assert not (series.best.best_segments or series.leg.fog)
    assert game.screen._fog_text == "Fog: some levels"
    run_leg(game)
    assert series.leg.fog


def test_levels_that_cannot_be_run_are_named_and_left_out(start, chapter, tmp_path):
    (tmp_path / "shut.txt").write_text("format: ratmaze 2\nS 1 E\n")
    bad = [tmp_path / "gone.txt", tmp_path / "shut.txt", library.chapter("outwit")[0]]
    game = start()
    assert marathon(game, bad) is None
    assert "no level that can be run" in game.dialog.text
    game.press("Esc")
    assert len(marathon(game, bad + chapter).stages) == 3
    assert all(path.name in game.dialog.text for path in bad)
    assert "out of reach" in game.dialog.text


def stops(game, chapter):
    start_rush(game.session, DAY)
    yield "count-in"
    game.wait(3100, 100)
    yield "rush"
    game.press("Space")
    yield "paused"
    game.press("Space")
    game.frame(180_000)
    yield "time up"
    marathon(game, chapter)
    for _ in chapter:
        yield "marathon"
        run_leg(game)
    yield "marathon finished"


@pytest.mark.parametrize("tongue", ["en", "zh"])
@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 130), ((1280, 720), 115)])
def test_no_key_is_bound_twice_no_label_cut_and_no_buttons_overlap(
    start, check_layout, chapter, tongue, size, text_size
):
    game = start(size=size, language=tongue, text_size=text_size)
    for stop in stops(game, chapter):
        game.frame(0)
        check_layout(game, stop)
