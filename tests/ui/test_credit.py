"""What the browser offers, and what it shows of races that have been run."""

from datetime import date

from ratmaze.files import folders, library
from ratmaze.race.course import Medal
from ratmaze.race.records import RushRecord
from ratmaze.race.run import clock_text
from ratmaze.race.rush import rush_key
from tests.mazes import shipped, solve
from tests.ui.test_series import run_leg


def browsing(game, chapter):
    game.session.show("browser")
    game.settle()
    game.screen.chapter_list.scroll.move(0 if chapter == "first-steps" else 99)
    game.frame(0)
    game.click(chapter)
    game.until(lambda: not game.screen._unready())
    return game


def buttons(game):
    return {getattr(spot.name, "label", "") for spot in game.app.router.hotspots}


def test_a_chapter_shows_its_marathon_though_a_level_was_left_out(start, shown):
    game, texts = start(), {"a": "0 0 0\n", "b": "format: ratmaze 2\nS 1 E\n", "c": "fog: yes\n0 0 0 0\n"}
    library.own_folder().mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (library.own_folder() / f"{name}.txt").write_text(text)
    browsing(game, "own").press("Ctrl+R", "Enter")
    run_leg(game)
    run_leg(game)
    time = clock_text(game.screen.series.tick)
    text = shown(browsing(game, "own"))
    assert f"Marathon: {time}" in text
    assert sorted(card.stars for card in game.screen.grid.cards) == [0, 3, 3]
    game.press("G")
    game.wait(200)
    assert "Marathon: " not in shown(game)


def test_daily_medals_count_in_the_totals_once_each_and_under_their_rules(start):
    game = browsing(start(), "endless")
    assert [card.name for card in game.screen.grid.cards] == ["Daily maze", "Endless mazes", "Rush"]
    for key in (rush_key(date(2027, 1, 1)), rush_key(None)):
        game.app.store.offer(key, RushRecord(9, 100))
    game.press("V")
    for _ in range(2):
        game.until(lambda: game.screen.race)
        game.run_route(solve(game.session.maze, "bfs").route)
        game.press("R")
    totals = browsing(game, "endless").screen.totals
    assert totals.medals([], (False, False)) == {Medal.PAR: 1, Medal.SILVER: 1}
    assert totals.medals(game.screen.grid.cards, (False, False)) == {Medal.PAR: 1, Medal.SILVER: 1}
    assert totals.medals([], (True, False)) == {Medal.SILVER: 1}


def test_the_daily_maze_opens_in_play_and_counts_for_the_streak_there(start):
    game = browsing(start(), "endless")
    game.press("Enter")
    assert (game.session.tab, game.app.store.streak(date.today())) == ("play", 0)
    game.run_route(solve(game.session.maze, "bfs").route)
    assert game.app.store.streak(date.today()) == 1


def test_tiles_are_a_choice_that_is_remembered(start):
    game = browsing(start(), "endless")
    game.press("T", "Enter")
    assert not game.session.maze.plain
    assert browsing(game, "endless").screen.card.name == "Daily tiles"


def test_adding_to_a_pack_shows_only_in_edit_and_my_levels(start):
    game = start(shipped("first-nibble"))
    game.press("E")
    game.click("Add to a pack…")
    game.fill_in("Mine")
    assert [len(folder.levels) for folder in folders.folders()] == [1]
    (library.own_folder() / "a.txt").write_text("0 0 0\n")
    assert "Add to a pack…" not in buttons(browsing(game, "first-steps"))
    assert "Add to a pack…" in buttons(browsing(game, "own"))
