from datetime import date, timedelta
from functools import partial
from itertools import product
from pathlib import Path

import pytest

from ratmaze.files import folders, library
from ratmaze.files.document import open_document
from ratmaze.files.readers import is_pack
from ratmaze.race.race import race_key
from ratmaze.race.records import Completion, RushRecord, completion_key
from ratmaze.ui.screens.browser.screen import Browser
from ratmaze.ui.session import chapters
from ratmaze.ui.session.packs import add_packs
from ratmaze.ui.session.session import ScreenEntry
from ratmaze.ui.toolkit.canvas import Canvas

PACK = """format: ratmaze pack 1
pack: Tea
=== level 1 of 2, 1x4
title: Zed
0 0 0 0
=== level 2 of 2, 1x3
title: Abe
author: Me
0 0 0
=== end
"""


def offer(game, text):
    assert is_pack(text)
    game.app.start(add_packs(game.session, text))
    game.settle()


def answer(game, text):
    game.type(text)
    game.press("Enter")


def titles(game):
    game.wait(200)
    return [card.name for card in game.screen.grid.cards]


def shown(game, monkeypatch):
    texts, draw = [], Canvas.text
    game.wait(1000)
    with monkeypatch.context() as patch:
        patch.setattr(
            Canvas, "text", lambda self, text, *a, **k: texts.append(text) or draw(self, text, *a, **k)
        )
        game.resize(game.app.display.window.size)
    return " | ".join(texts)


def with_modes(game, calls):
    browser = partial(Browser, start_rush=calls.append, start_marathon=lambda *given: calls.append(given))
    game.game.screens["browser"] = ScreenEntry(browser)
    game.session.leave()
    game.settle()


def test_a_pack_is_gathered_ordered_described_and_exported_with_a_ghost(start, tmp_path, monkeypatch):
    (tmp_path / "sprint.txt").write_text("0 0 0 0\n")
    maker = start(tmp_path / "sprint.txt")
    maker.press("V")
    maker.run_along("→→→")
    maze, key = maker.session.maze, race_key(maker.session.maze, False, False)
    best = maker.app.store.race_record(key, maze)
    maker.session.leave()
    maker.settle()
    assert maker.screen.chapter == "recent"
    maker.press("Ctrl+P")
    answer(maker, "Tea/Time")
    maker.click("first-steps")
    maker.press("Ctrl+P")
    maker.click("Tea Time")
    maker.click(str(library.own_folder() / "Tea Time"))
    first = open_document(library.campaign()[0]).name
    assert titles(maker) == ["sprint", first]
    maker.press("Ctrl+→", "Ctrl+D")
    maker.type("Run!")
    maker.click("garden")
    maker.click("fog")
    maker.click("OK")
    maker.press("Ctrl+E", "Enter")
    answer(maker, "小明")
    answer(maker, str(tmp_path / "tea.txt"))
    maker.close()

    monkeypatch.setenv("RATMAZE_HOME", str(tmp_path / "friend"))
    friend = start()
    friend.drop(tmp_path / "tea.txt")
    assert (friend.screen.folder.name, titles(friend)) == ("Tea/Time", [first, "sprint"])
    level = friend.screen.grid.cards[1].level
    assert (level.text("note"), level.world, level.fog) == ("Run!", "garden", True)
    assert friend.app.store.friends(key, maze)["小明"].replay == best.replay
    assert friend.app.store.race_record(key, maze) is None
    friend.press("→", "Enter")
    assert friend.session.tab == "race"


@pytest.mark.parametrize("corridors", [False, True])
@pytest.mark.parametrize("fog", [False, True])
def test_a_packs_ghost_keeps_the_rules_that_it_ran_under(start, tmp_path, monkeypatch, fog, corridors):
    maker = start(fog=fog, follow_corridors=corridors)
    offer(maker, PACK)
    maker.press("V")
    maker.until(lambda: maker.screen.race)
    maker.run_along("→→→")
    maze = maker.session.maze
    maker.session.leave()
    maker.settle()
    maker.press("Ctrl+E", "Enter")
    answer(maker, "Me")
    answer(maker, str(tmp_path / "tea.txt"))
    maker.close()

    monkeypatch.setenv("RATMAZE_HOME", str(tmp_path / "friend"))
    store = start(tmp_path / "tea.txt").app.store
    every = product((False, True), repeat=2)
    assert [rules for rules in every if store.friends(race_key(maze, *rules), maze)] == [(fog, corridors)]


def test_a_pack_replaces_nothing(start):
    game = start()
    assert not is_pack("0 0\n1 0\n")
    offer(game, PACK)
    offer(game, PACK)
    assert game.toast == "You have this pack already, as “Tea”."
    offer(game, PACK.replace("Zed", "Other"))
    offer(game, PACK.replace("Zed", "Other"))
    assert [(folder.name, folder.levels[0].stem) for folder in folders.folders()] == [
        ("Tea", "Zed"),
        ("Tea 2", "Other"),
    ]


def test_two_packs_in_one_file_are_both_added(start):
    Path("chat.txt").write_text(f"Me: {PACK}Me: {PACK.replace('Tea', 'Milk')}")
    game = start("chat.txt")
    assert [folder.name for folder in folders.folders()] == ["Milk", "Tea"]
    assert game.toast == "“Tea” is now one of your chapters. “Milk” is now one of your chapters."


def test_a_bad_ghost_is_left_out_with_the_reason(start):
    game = start()
    offer(game, PACK.replace("=== end", "=== ghost RMZrun1009abc\n=== end"))
    assert "Ghosts left out: 1" in game.dialog.text
    assert "cut short" in game.dialog.text
    assert len(game.screen.grid.cards) == 2


def test_next_renaming_and_deleting_keep_to_a_folders_order(start):
    game = start()
    offer(game, PACK)
    game.press("F2")
    answer(game, "Yak")
    assert titles(game) == ["Yak", "Abe"]
    game.press("Enter")
    chapters.next_level(game.session).run()
    game.settle()
    assert game.session.document.name == "Abe"
    chapters.next_level(game.session).run()
    game.press("Del", "D")
    assert titles(game) == ["Yak"]
    game.press("Ctrl+E")
    game.click("Rename…")
    answer(game, "Coffee?")
    assert game.screen.folder.name == "Coffee?"
    game.press("Ctrl+E")
    game.click("Delete…")
    game.press("D")
    assert (game.screen.chapter, folders.folders(), game.app.settings.recent_files) == ("own", [], [])


@pytest.mark.parametrize(("days_ago", "streak"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 3), 2), ((2,), 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(start, days_ago, streak):
    store, today = start().app.store, date(2026, 3, 1)
    for days in days_ago:
        store.count_daily(today - timedelta(days))
    assert store.streak(today) == streak


def test_cards_and_totals_say_what_was_done(start, monkeypatch):
    game = start()
    maze = open_document(library.chapter("mud")[0]).level.maze
    game.app.store.offer(completion_key(maze), Completion(66, False))
    for key in ("rush:any", race_key(maze, False, False)):
        game.app.store.count_attempt(key)
    game.app.store.count_daily(date.today())
    with_modes(game, [])
    game.click("mud")
    text = shown(game, monkeypatch)
    assert "cost 66 · 1 attempt" in text
    assert "2 attempts · 1-day streak" in text


def test_a_medal_counts_once_however_many_packs_hold_its_level(start, monkeypatch):
    game = start()
    offer(game, PACK)
    game.press("V")
    game.until(lambda: game.screen.race)
    game.run_along("→→→")
    offer(game, PACK.replace("Tea", "Coffee"))
    assert shown(game, monkeypatch).split("Coffee | ")[-1].startswith("1 | 1 attempt")


def test_a_medal_in_my_levels_counts_from_any_chapter(start, monkeypatch, home):
    (home / "levels").mkdir(parents=True, exist_ok=True)
    (home / "levels" / "mine.txt").write_text("S 0 0 E\n")
    game = start(home / "levels" / "mine.txt")
    game.press("V")
    game.until(lambda: game.screen.race)
    game.run_along("→→→")
    game.app.store.set("last_level", "mud")
    game.press("Esc")
    assert "| 1 | 1 attempt" in shown(game, monkeypatch)


def test_the_note_of_a_level_that_opens_in_race_is_shown(start, monkeypatch):
    Path("dark.txt").write_text("note: Keep left.\nfog: yes\nS 0 0 E\n")
    game = start("dark.txt")
    assert game.session.tab == "race"
    assert "Keep left." in shown(game, monkeypatch)


def test_rush_and_marathon_start_from_the_browser(start, monkeypatch):
    game, calls = start(), []
    game.app.store.offer("rush:any", RushRecord(7, 100))
    with_modes(game, calls)
    game.click("Marathon")
    game.click("endless")
    assert "Most mazes: 7" in shown(game, monkeypatch)
    for choice in ("Daily Rush", "New mazes every time"):
        game.click(2)
        game.click(choice)
    game.press("Ctrl+R")
    assert calls == [("First steps", library.chapter("first-steps")), date.today(), None]


@pytest.mark.parametrize("tongue", ["en", "zh"])
@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 100), ((800, 600), 130), ((1280, 720), 100)])
def test_no_label_is_cut_and_no_buttons_overlap(start, check_layout, tongue, size, text_size):
    game = start(size=size, language=tongue, text_size=text_size)
    with_modes(game, [])
    offer(game, PACK)
    for keys in ("Ctrl+D", "Esc Ctrl+P", "Esc Ctrl+E", "Enter", "Esc", "PgUp PgUp", "PgUp PgUp PgUp"):
        game.press(*keys.split())
        game.wait(200)
        check_layout(game, keys)
