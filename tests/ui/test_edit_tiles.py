"""Making a level with tiles, through the real loop."""

import sqlite3
from pathlib import Path

import pygame
import pytest

from ratmaze.editing.history import Snapshot
from ratmaze.files.store.drafts import Draft
from ratmaze.files.writers.level_text import format_level
from ratmaze.maze.level import Level
from ratmaze.maze.tiles import TILES, Tile
from ratmaze.ui.screens.edit import panels
from ratmaze.ui.screens.edit.panels import describe
from tests.mazes import drawn, maze_in

EVERY_TILE = ("S*~>v<^#", "abcABCME")


@pytest.fixture
def editing(start):
    def editing(*rows, **options):
        Path("maze.txt").write_bytes(format_level(Level(drawn(*rows))).encode())
        game = start("maze.txt", **options)
        game.press("E")
        return game

    return editing


def status(game):
    game.until(lambda: game.screen.check.done)
    return describe(game.screen.check.result, game.session.maze, 1)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_mouse_can_paint_every_tile_in_the_smallest_window(editing, language):
    game = editing("S.......", ".......E", size=(800, 600), text_size=130, language=language)
    for row, symbols in enumerate(EVERY_TILE, 1):
        for col, symbol in enumerate(symbols.replace("#", "1"), 1):
            if tile := next((tile for tile in TILES if tile.symbol == symbol), None):
                game.click(("tile", tile.name))
                if tile.flow is not None or tile.gives or tile.needs:
                    game.click(("tile", symbol))
                    assert game.screen._palette_strip.contains(game.hotspot(("tile", symbol)).rect)
                game.drag((row, col))
    assert game.session.maze == drawn(*EVERY_TILE)


def test_each_tile_has_its_rule_as_a_tooltip(editing):
    game = editing("S.E")
    for tile in TILES[1:]:
        assert tile.rule
        assert tile.rule in game.hotspot(("tile", tile.name)).tip


def test_a_new_row_of_the_table_appears_in_the_palette(monkeypatch):
    monkeypatch.setattr(panels, "TILES", (*TILES, Tile("ice", "_", "Ice")))
    assert panels.TilePalette().keys["ice"] == str(len({tile.name for tile in TILES}))


def test_digits_choose_for_the_mouse_and_type_at_the_cursor(editing):
    game = editing("S......", "......E")
    game.press("5", "5")
    game.drag((2, 1))
    game.press("1")
    game.drag((2, 2))
    assert game.session.maze == drawn("S......", "b#....E")
    game.press("↑", "2", "3", "4", "D", "4", "N", "Space", "→", "Space", "Space")
    assert game.session.maze == drawn("S*~>vb.", "b#....E")


def test_choosing_a_tile_stops_erasing_and_every_tool_paints_it(editing):
    game = editing("S...#..", "....#.E")
    game.press("X", "3", "L")
    game.drag((2, 1), (2, 4))
    game.press("K", "4")
    game.drag((1, 6))
    assert game.session.maze == drawn("S...#>>", "~~~~#>E")


def test_a_ninth_crumb_is_refused_at_once_by_every_path(editing):
    game = editing("S..........", "..........E")
    game.press("2", "K")
    game.drag((1, 2))
    assert ("at most 8 crumbs" in game.toast, game.session.document.edited) == (True, False)
    game.app.toast = None
    game.press("B")
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel((1, 2)))
    game.mouse(pygame.MOUSEMOTION, game.pixel((1, 11)))
    game.frame()
    assert "at most 8 crumbs" in game.toast
    game.mouse(pygame.MOUSEBUTTONUP, game.pixel((1, 11)))
    game.press("↓", "2")
    pygame.scrap.put_text("format: ratmaze 2\nS" + " *" * 9 + " E\n")
    game.press("Ctrl+V")
    assert "at most 8 crumbs" in game.dialog.text
    assert game.session.maze == drawn("S********..", "..........E")


def test_too_many_states_are_refused_by_resize_and_invert(editing):
    game = editing("SM.E" + "#" * 56, *["#" * 60] * 59)
    before = game.session.maze
    game.press("I")
    assert "states" in game.toast
    game.press("Z")
    game.type("99x99")
    game.press("Enter")
    assert ("states" in game.dialog.error, game.session.maze) == (True, before)


def test_the_line_gives_the_least_cost_or_the_obstacle(editing):
    game = editing("S~.E.*")
    assert status(game).startswith("least cost: 9 ")
    game.drag((1, 5))
    assert status(game) == "the crumb at (1, 6) is out of reach"


def test_tiles_are_copied_pasted_and_saved_in_place_and_without_them_the_file_is_plain(editing):
    game = editing(*EVERY_TILE)
    game.press("Q", "Ctrl+C", "Del", "Ctrl+S")
    assert (game.dialog, set(Path("maze.txt").read_text()) - set("01SE \n")) == (None, set())
    game.press("Ctrl+V", "Q", "Q", "Q", "H", "Ctrl+Z", "Ctrl+S")
    assert (game.dialog, maze_in(Path("maze.txt"))) == (None, drawn(*EVERY_TILE))


def test_a_world_is_chosen_saved_and_undone(editing):
    game = editing("S.E")
    game.press("Y")
    game.click("garden")
    game.press("Ctrl+S")
    assert Path("maze.txt").read_text() == "world: garden\n0 0 0\n"
    game.press("Y")
    game.click("")
    assert game.session.document.level.header == {}
    game.press("Ctrl+Z")
    assert game.session.document.level.world == "garden"


def crash_after_a_flip(game):
    game.press("H")
    game.session.saver.draft.close()


def test_a_draft_keeps_its_tiles(editing):
    game = editing(*EVERY_TILE)
    crash_after_a_flip(game)
    ((draft, document),) = Draft.left_behind()
    draft.close()
    assert document.level.maze == drawn("#^>v<~*S", "EMCBAcba")


@pytest.mark.parametrize("damage", ["two cats", "nine crumbs", "too many planes"])
def test_a_draft_that_damage_put_past_the_limits_is_set_aside(editing, home, damage):
    crash_after_a_flip(editing("S~~~~~~~~~E"))
    bits = {
        "two cats": Snapshot.of(Level(drawn("EMM.......S"))).bits,
        "nine crumbs": Snapshot.of(Level(drawn("E*********S"))).bits,
        "too many planes": bytes(50),
    }
    database = sqlite3.connect(next((home / "drafts").glob("*.db")), isolation_level=None)
    database.execute("UPDATE draft SET bits = ?", (bits[damage],))
    database.close()
    ((draft, document),) = Draft.left_behind()
    assert (document, "set aside" in draft.trouble) == (None, True)
