"""Living with the rest of the desktop: input methods, the clipboard, file names and the file manager."""

import ctypes
import os
import sys
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from ratmaze.files import file_manager, names
from ratmaze.ui.dialogs.files import FileDialog
from ratmaze.ui.dialogs.form import Form
from tests.driver import post
from tests.mazes import shipped

ON_WINDOWS = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has this")


@pytest.fixture
def form(start):
    game = start()
    game.app.open(Form(game.app, "", {"one": "maze", "two": ""}, lambda *_: None))
    game.settle()
    return game


def click_away_and_back(game):
    for field in reversed(game.dialog.fields):
        game.click(field)


def switch_window_and_back(game):
    post(pygame.WINDOWFOCUSLOST)
    post(pygame.WINDOWFOCUSGAINED)


@pytest.mark.parametrize("leave", [click_away_and_back, switch_window_and_back])
def test_leaving_a_field_in_mid_pinyin_jams_no_key(form, leave):
    post(pygame.TEXTEDITING, text="mi'gong", start=0, length=0)
    form.press("Esc")
    assert form.dialog  # that one was the input method's
    leave(form)
    form.press("End", "Backspace")
    assert form.dialog.fields[0].text == "maz"
    form.press("Esc")
    assert not form.dialog


def test_the_input_method_is_turned_off_again_when_the_focus_arrives(start, monkeypatch):
    game, asked = start(), []
    monkeypatch.setattr(game.app.display, "expect_text", asked.append)
    switch_window_and_back(game)
    game.settle()
    assert asked == [False]


def test_pasting_nothing_keeps_the_selected_text(form):
    pygame.scrap.put_text("")
    form.press("Ctrl+V")
    assert form.dialog.fields[0].text == "maze"


@contextmanager
def clipboard_held():
    with ThreadPoolExecutor(1) as other:
        window = other.submit(ctypes.windll.user32.GetDesktopWindow).result()
        assert other.submit(ctypes.windll.user32.OpenClipboard, window).result()
        try:
            yield
        finally:
            other.submit(ctypes.windll.user32.CloseClipboard).result()


@ON_WINDOWS
@pytest.mark.parametrize("key", ["Ctrl+C", "Ctrl+X", "Ctrl+V"])
def test_a_held_clipboard_is_reported_and_the_text_is_kept(request, monkeypatch, key):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "windows")  # the dummy driver has a clipboard of its own
    request.addfinalizer(pygame.display.quit)
    game = request.getfixturevalue("form")
    field = game.dialog.fields[0]
    with clipboard_held():
        game.press(key)
    assert (game.dialog.text, field.text) == ("The clipboard cannot be used just now. Try again.", "maze")


@pytest.fixture
def saving(start):
    Path("here/inner").mkdir(parents=True)
    for name in ("a.txt", "B.TXT", "c.png"):
        Path("here", name).touch()
    game = start(shipped("first-nibble"))
    game.chosen = []

    async def choose():
        game.chosen.append(await FileDialog(game.app, "", Path("here").absolute(), "maze.txt"))

    game.app.start(choose())
    game.settle()
    return game


def enter(game, name):
    game.press("Ctrl+A")
    game.type(name)
    game.press("Enter")


def listed(game):
    return [path.name or path.drive for path in game.dialog._entries]


def test_a_name_with_a_star_filters_the_list(saving):
    enter(saving, "*.txt")
    assert listed(saving) == ["inner", "a.txt", "B.TXT"]
    enter(saving, "*")
    assert (listed(saving), saving.chosen) == (["inner", "a.txt", "B.TXT", "c.png"], [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("why?", "no “?”"),
        ("maze:1.txt", "no “:”"),
        ("a|b/maze", "no “|”"),
        ("CON", "name CON"),
        ("nul.txt", "name NUL"),
        ("com1 .old.txt", "name COM1"),
    ],
)
def test_a_name_that_windows_forbids_is_explained_and_can_be_mended(saving, monkeypatch, name, cause):
    monkeypatch.setattr(names, "WINDOWS_NAMES", True)
    enter(saving, name)
    assert cause in saving.dialog.text
    saving.press("Enter")
    enter(saving, "console")
    assert saving.chosen == [Path("here/console.txt").absolute()]


@ON_WINDOWS
def test_hidden_files_are_not_listed(saving):
    for name in ("inner", "a.txt"):
        assert ctypes.windll.kernel32.SetFileAttributesW(str(Path("here", name)), 0x2 | 0x4)
    enter(saving, ".")
    assert listed(saving) == ["B.TXT", "c.png"]


@ON_WINDOWS
def test_a_drive_is_chosen_from_a_list_or_typed(saving):
    here = Path.cwd()
    assert Path(here.anchor) in file_manager.drives()
    enter(saving, here.drive)
    assert saving.dialog._folder == Path(here.anchor)
    enter(saving, str(here))
    saving.click("Drives")
    saving.click(here.anchor)
    assert saving.dialog._folder == Path(here.anchor)
    saving.click("Up one folder")
    assert saving.dialog.title == "Drives"


@pytest.mark.parametrize("works", [True, False])
def test_settings_opens_the_real_data_folder_or_says_where_it_is(start, home, monkeypatch, works):
    opened, real = [], Path(os.path.realpath(home))
    monkeypatch.setattr(webbrowser, "open", lambda place: opened.append(place) or works)
    game = start()
    game.press("F10")
    game.click("Open the data folder")
    assert opened in ([real.as_uri()], [str(real)])
    assert str(real) in (game.toast if works else game.dialog.text)


@pytest.mark.parametrize(
    ("key", "name"),
    [("Ctrl+O", "why?"), ("Ctrl+O", "typo.txt"), ("Ctrl+Shift+S", "a.png"), ("Ctrl+Shift+S", "no/a")],
)
def test_a_name_that_does_not_work_is_kept_for_mending(start, key, name):
    game = start(shipped("first-nibble"))
    game.press(key)
    dialog = game.dialog
    game.fill_in(name)
    assert game.dialog.title == "That did not work"
    game.press("Enter")
    assert (game.dialog, dialog.fields[0].text) == (dialog, name)


def test_an_export_offers_its_folder_and_the_next_goes_there_too(start, monkeypatch):
    opened, folder = [], Path(os.path.realpath("slides"))
    monkeypatch.setattr(webbrowser, "open", lambda place: opened.append(place) or True)
    folder.mkdir()
    game = start(shipped("first-nibble"))
    for name in (folder / "one.png", "two.png"):
        game.press("S", "X")
        game.click("maze.png")
        game.fill_in(name)
    game.click("Open the folder")
    assert sorted(path.name for path in folder.iterdir()) == ["one.png", "two.png"]
    assert opened in ([folder.as_uri()], [str(folder)])
