from pathlib import Path

import pygame
import pytest

from ratmaze.files.store.drafts import Draft
from ratmaze.ui.dialogs.files import FileDialog
from ratmaze.ui.dialogs.picker import Picker
from tests.driver import post
from tests.mazes import drawn, maze_in, shipped

BLANK = "0 0 0 0\n0 0 0 0\n0 0 0 0\n"
ONE_WALL = "0 0 0 0\n0 1 0 0\n0 0 0 0\n"


@pytest.fixture
def editing(start):
    def editing(text=BLANK):
        Path("maze.txt").write_bytes(text.encode())
        game = start("maze.txt")
        game.press("E")
        return game

    return editing


def test_a_fast_stroke_has_no_gaps_spares_the_ends_and_is_one_step(editing):
    game = editing()
    game.drag((1, 4), (1, 1), (1, 3))
    assert game.session.maze == drawn("S###", "....", "...E")
    game.drag((1, 3), button=3)
    assert game.session.maze == drawn("S#.#", "....", "...E")
    game.press("Ctrl+Z", "Ctrl+Z")
    assert not game.session.document.edited
    game.press("Ctrl+Y")
    assert game.session.maze == drawn("S###", "....", "...E")


def test_a_stroke_ends_when_the_button_was_let_go_outside(editing):
    game = editing()
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel((2, 2)))
    game.mouse(pygame.MOUSEMOTION, game.pixel((2, 4)), button=0)
    game.mouse(pygame.MOUSEMOTION, game.pixel((3, 1)), button=0)
    game.frame()
    assert game.session.maze == drawn("S...", ".#..", "...E")


def test_the_ends_are_dragged_without_harming_what_they_pass(editing):
    game = editing(ONE_WALL)
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel((1, 1)))
    game.mouse(pygame.MOUSEMOTION, game.pixel((2, 2)))
    game.frame()
    game.mouse(pygame.MOUSEBUTTONUP, game.pixel((3, 2)))
    game.drag((3, 4), (1, 4))
    assert game.session.maze == drawn("...E", ".#..", ".S..")


def test_line_rectangle_and_fill(editing):
    game = editing("0 0 0 0 0\n" * 4)
    game.press("R")
    game.drag((1, 2), (2, 2), (3, 4))
    game.press("K")
    game.drag((2, 3))
    game.press("L")
    game.drag((1, 4), (1, 2), (3, 4), button=3)
    assert game.session.maze == drawn("S##..", ".##..", ".##..", "....E")


def test_the_keyboard_alone_can_edit(editing):
    game = editing()
    game.press(*"011010", "↓", "C", "↑", "Space", "↑", "→", "A")
    assert game.session.maze == drawn(".##S", "#.#.", "..E.")
    game.press("L", "↓", "Space", "↓", "Space")
    assert game.session.maze == drawn(".##S", "#.##", "..E#")


def test_the_live_line_follows_the_edits(editing):
    game = editing()
    assert game.screen.check.result.shortest == 5
    game.drag((1, 2), (3, 2))
    found = game.screen.check.result
    assert (found.shortest, found.solver_steps, found.unreachable.sum()) == (None, 4, 6)


def test_a_new_level_is_sized_generated_titled_saved_renamed_and_deleted(start, home):
    game = start()
    game.press("Ctrl+N")
    game.type("0x5")
    game.press("Enter")
    assert "at least two cells" in game.dialog.error
    game.press("Ctrl+A")
    game.type("8x12")
    game.press("Enter", "G", "Enter", "T")
    game.type("../<b>迷宫</b>")
    game.press("Enter", "Ctrl+S", "Enter")
    maze = game.session.maze
    assert maze.matrix.shape == (8, 12)
    assert maze_in(home / "levels" / "b 迷宫 b.txt") == maze
    game.press("Esc")
    assert (game.screen.chapter, game.screen.card.name) == ("own", "../<b>迷宫</b>")
    game.press("F2")
    game.type("Cellar")
    game.press("Enter")
    assert (home / "levels" / "Cellar.txt").read_text().startswith("title: Cellar\n")
    game.press("Del", "Enter", "Esc")
    assert len(game.screen.grid.cards) == 1
    game.press("Del", "D")
    assert list((home / "levels").iterdir()) == []


def test_copy_and_paste_exchange_the_maze_as_text(editing):
    game = editing(ONE_WALL)
    game.press("Ctrl+C")
    assert pygame.scrap.get_text() == ONE_WALL
    pygame.scrap.put_text("{{0,1},{0,0}}")
    game.press("Ctrl+V")
    assert game.session.maze == drawn("S#", ".E")
    game.press("Ctrl+Z")
    assert not game.session.document.edited


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_saving_a_plain_file_keeps_its_form(editing, newline):
    game = editing(BLANK.replace("\n", newline))
    game.drag((2, 2))
    game.press("Ctrl+S")
    assert Path("maze.txt").read_bytes() == ONE_WALL.replace("\n", newline).encode()


def test_a_shipped_level_is_saved_as_a_copy(start, home):
    before = shipped("first-nibble").read_bytes()
    game = start(shipped("first-nibble"))
    game.press("E", "Q", "Ctrl+S")
    assert maze_in(home / "levels" / "First Nibble.txt") == game.session.maze
    assert shipped("first-nibble").read_bytes() == before


@pytest.mark.parametrize("text", ["3 4\n" + BLANK, "// mine\n" + BLANK, BLANK.replace(" ", ","), "S..\n.#E"])
def test_an_imported_file_asks_for_a_new_name_and_before_replacing(editing, text):
    game = editing(text)
    game.drag((1, 2))
    game.press("Ctrl+S")
    assert isinstance(game.dialog, FileDialog)
    game.type(str(Path("maze.txt").absolute()))
    game.press("Enter")
    assert "exists already" in game.dialog.text
    game.press("Enter", "Esc", "Esc")
    assert Path("maze.txt").read_text() == text


def test_a_file_that_changed_meanwhile_is_not_replaced_unasked(editing):
    game = editing()
    game.drag((2, 2))
    Path("maze.txt").write_text("0 0\n")
    game.press("Ctrl+S")
    assert Path("maze.txt").read_text() == "0 0\n"
    game.press("R")
    assert Path("maze.txt").read_text() == ONE_WALL


@pytest.mark.parametrize("way_out", ["leave", "quit", "open"])
@pytest.mark.parametrize(
    ("answer", "left", "text"), [("Enter", True, ONE_WALL), ("D", True, BLANK), ("Esc", False, BLANK)]
)
def test_every_way_out_asks_about_unsaved_edits(editing, way_out, answer, left, text):
    game = editing()
    game.drag((2, 2))
    document = game.session.document
    {
        "leave": lambda: game.press("Esc"),
        "quit": lambda: post(pygame.QUIT),
        "open": lambda: game.drop(shipped("the-cat")),
    }[way_out]()
    game.press(answer)
    assert (game.session.document is not document or not game.app.running) == left
    assert Path("maze.txt").read_text() == text
    game.close()
    found = next(Draft.left_behind(), None)
    assert bool(found) != left
    if found:
        found[0].close()


def test_a_failed_save_says_why_and_keeps_the_edits(editing):
    game = editing()
    game.drag((2, 2))
    game.press("Ctrl+Shift+S")
    game.type(str(Path("no such folder/maze.txt").absolute()))
    game.press("Enter")
    assert "no such file or folder" in game.dialog.text
    assert game.session.document.edited


def test_a_draft_is_offered_after_a_crash_but_not_while_its_game_lives(editing, start):
    crashing = editing()
    crashing.drag((2, 2))
    assert next(Draft.left_behind(), None) is None
    crashing.close()
    game = start()
    game.press("Enter")
    assert (game.session.tab, game.session.document.edited) == ("edit", True)
    game.press("Ctrl+S")
    assert Path("maze.txt").read_text() == ONE_WALL
    game.close()
    assert start().dialog is None


def test_an_unclear_file_lets_the_person_pick_walls_and_ends_and_change_their_mind(start):
    Path("maze.txt").write_text("+++++\n+a +b\n+   +\n+++++\n")
    game = start("maze.txt")
    assert isinstance(game.dialog, Picker)
    game.click("+")
    game.drag((1, 1))
    game.drag((2, 2))
    game.drag((3, 4))
    game.press("Enter")
    assert game.session.maze == drawn("#####", "#S.#.", "#..E#", "#####")
    assert "walls are “+”" in game.toast
    game.click("Change")
    game.click("b")
    game.press("Enter")
    assert game.session.maze == drawn("#####", "#S.##", "#..E#", "#####")


def test_a_bad_file_is_a_dialog_and_the_open_level_stays(editing):
    game = editing()
    game.drop("missing.txt")
    assert game.dialog.text == "missing.txt: there is no such file or folder."
    assert game.session.document.name == "maze"


def test_the_game_runs_where_its_data_folder_cannot_be_written(start, home):
    home.write_text("a file, where the folder should be")
    game = start()
    assert "cannot be saved" in game.dialog.text
    game.press("Enter", "Enter", "E", "I")
    assert "No draft" in game.toast
    game.press("Ctrl+S")
    assert "not a folder" in game.dialog.text


def test_a_click_elsewhere_completes_a_line_that_the_keyboard_began(editing):
    game = editing()
    game.press("L", "↓", "Space", "→", "→")
    game.click("Save")
    assert maze_in(Path("maze.txt")) == drawn("S...", "###.", "...E")


def test_a_file_that_can_no_longer_be_read_counts_as_changed(editing):
    game = editing()
    game.drag((2, 2))
    with Path("maze.txt").open("wb") as file:
        file.truncate(70 * 2**20)
    game.press("Ctrl+S")
    assert "has changed on disk" in game.dialog.text


def test_resizing_the_window_does_not_disturb_typing(editing):
    game = editing()
    game.press("T")
    game.type("My long")
    game.resize((900, 700))
    game.type(" title")
    game.press("Enter")
    assert game.session.document.name == "My long title"


def test_pasting_keeps_the_title_and_its_reading_can_be_changed(editing):
    game = editing("title: Mine\n" + BLANK)
    pygame.scrap.put_text("Input: sample\n1111\n1001\n1111")
    game.press("Ctrl+V", "Ctrl+I")
    assert (game.session.document.name, type(game.dialog)) == ("Mine", Picker)


def test_every_draft_is_offered_and_the_newest_first(editing, start):
    for number, title in enumerate(("Older", "Newer")):
        game = start()
        game.press(*["Esc"] * number, "Ctrl+N", "Enter", "T")
        game.type(title)
        game.press("Enter")
        game.close()
    game = start()
    assert "Newer" in game.dialog.text
    game.press("D")
    assert "Older" in game.dialog.text


def test_a_level_saved_anywhere_is_listed_and_tab_gets_past_its_card(editing):
    game = editing()
    game.press("I", "Ctrl+S", "Esc")
    assert (game.screen.chapter, game.screen.card.name) == ("own", "maze")
    reached = set()
    for _ in range(40):
        game.press("Tab")
        reached.add(getattr(game.screen.focus, "label", None))
    assert {"Rename…", "Delete…", "Help"} <= reached


def test_the_mouse_alone_can_make_and_save_a_level(start, home):
    game = start()
    for button in ("New…", "8x8", "OK", "Generate…", "prim", "0.1", "OK", "Save", "Save"):
        game.click(button)
    assert maze_in(home / "levels" / "Untitled.txt").matrix.shape == (8, 8)


def test_copy_and_paste_carry_the_title_the_budget_and_the_makers_targets(editing):
    text = "title: Ring\nbudget: 1\ntargets: 5 6 7\n0 0 0\n0 1 0\n0 0 0\n"
    source = editing(text)
    source.press("Ctrl+C")
    assert pygame.scrap.get_text() == text
    source.close()
    game = editing("title: Old\ntitle-zh: 旧\n" + BLANK)
    pygame.scrap.put_text(text)
    game.press("Ctrl+V", "Ctrl+S", "O")
    assert (Path("maze.txt").read_text(), game.screen.puzzle.targets) == (text, (5, 6, 7))


def test_a_bare_maze_pasted_into_a_puzzle_gets_new_targets(editing):
    game = editing("budget: 1\ntargets: 20 21 22\n" + "0 0 0 0 0 0\n" * 5)
    pygame.scrap.put_text("0 0 0\n0 1 0\n0 0 0\n")
    game.press("Ctrl+V", "Ctrl+S")
    assert Path("maze.txt").read_text().startswith("budget: 1\ntargets: 6 7 8\n")


@pytest.mark.parametrize("pasted", [False, True])
def test_after_a_save_reading_differently_starts_from_what_was_saved(editing, pasted):
    game = editing()
    if pasted:
        game.press("Ctrl+C", "Ctrl+V")
    game.drag((2, 2))
    game.press("Ctrl+S", "Ctrl+I")
    assert isinstance(game.dialog, Picker)
    game.press("Enter")
    assert game.session.maze == maze_in(Path("maze.txt")) == drawn("S...", ".#..", "...E")


def test_an_old_reading_is_not_called_saved_when_edits_were_saved_on_the_way_to_it(editing):
    game = editing()
    game.drag((2, 2))
    game.press("Ctrl+I", "Enter", "S")
    assert Path("maze.txt").read_text() == ONE_WALL
    assert (game.session.maze, game.session.document.edited) == (drawn("S...", "....", "...E"), True)


@pytest.mark.parametrize(("answer", "first_row"), [("S", "S#.."), ("D", "S...")])
def test_reopening_the_open_file_shows_what_the_answer_left_in_it(editing, answer, first_row):
    game = editing()
    game.drag((1, 2))
    game.drop("maze.txt")
    game.press(answer)
    assert (game.session.maze, game.session.document.edited) == (drawn(first_row, "....", "...E"), False)
