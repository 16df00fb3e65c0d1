"""Only levels are listed, exported and deleted, and nothing is destroyed unasked."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from ratmaze.files import folders
from ratmaze.files.readers import read_packs
from tests.ui.test_packs import PACK, answer, offer

OTHERS = {
    "marks.xlsx": b"PK\3\4\0\0" + bytes(range(256)),
    "marks.csv": b"name,mark\nAnn,85\nBo,90\n",
    "notes.txt": "Week 3: 迷宫\nBring pencils.\n".encode(),
    "README": b"Levels for the club",
    "empty.txt": b"",
    "sheet.pdf": b"%PDF-1.4\n1 0 obj\n<< >>\nendobj\n",
    "Tea for export.txt": PACK.encode(),
    ".gitignore": b"*.pdf",
    "old/maze.txt": b"0 0\n",
}
needs_posix = pytest.mark.skipif(os.name != "posix", reason="links need a privilege on Windows")


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)


def held(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def listed(game):
    return [card.path.name for card in game.screen.grid.cards]


def choose(game, action):
    game.press("Ctrl+E")
    game.click(action)


@pytest.fixture
def tea(home):
    return home / "levels" / "Tea"


@pytest.fixture
def game(start):
    game = start()
    offer(game, PACK)
    return game


@pytest.fixture
def no_trash(monkeypatch):
    def refuse(path):
        raise OSError(errno.EROFS, "")

    monkeypatch.setattr(sys.modules["send2trash"], "send2trash", refuse)


def test_only_levels_are_listed_in_whatever_form(game, tea):
    mazes = {"a.csv": b"0,1\n0,0\n", "b": b"S.#\n#.E\n", "c.json": b"[[0,1],[0,0]]", "d.txt": b"0 0\n0 0 1\n"}
    put(tea, OTHERS | mazes)
    put(tea.parent, OTHERS | mazes)
    offer(game, PACK.replace("Tea", "Milk"))
    game.click(str(tea))
    assert listed(game) == ["Zed.txt", "Abe.txt", *mazes]
    game.click("own")
    assert listed(game) == list(mazes)


def test_only_levels_are_exported_and_the_rest_is_named(game, tea):
    put(tea, {name: OTHERS[name] for name in ("marks.xlsx", "notes.txt")} | {"torn.txt": b"0 0\n0 0 1\n"})
    game.press("F2")
    answer(game, "Yak")
    choose(game, "Export as one file…")
    assert "left out: marks.xlsx, notes.txt, torn.txt." in game.dialog._note
    answer(game, "Me")
    answer(game, str(Path("out.txt").absolute()))
    (pack,) = read_packs(Path("out.txt").read_text(), "")
    assert [each.level.text("title") for each in pack.levels] == ["Yak", "Abe"]


@pytest.mark.parametrize("for_good", [False, True])
def test_deleting_a_pack_leaves_every_other_file(game, tea, trash, request, for_good):
    own = held(tea)
    put(tea, OTHERS | {"scores.txt": b"1 85\n2 90\n3 71\n"})
    Image.radial_gradient("L").save(tea / "class photo.jpg")
    others = {name: data for name, data in held(tea).items() if name not in own}
    game.press("Ctrl+→", "Ctrl+←", "Ctrl+→", "Ctrl+←")  # so that the index lists whatever has a card
    if for_good:
        request.getfixturevalue("no_trash")
    choose(game, "Delete…")
    assert "2 in all. The folder stays, with .gitignore" in game.dialog.text
    game.press("D", *"G" * for_good)
    assert held(tea) == others
    assert set(held(trash)) == (set() if for_good else set(own))


def test_what_a_deleted_pack_leaves_is_no_chapter(game, tea):
    choose(game, "Delete…")
    put(tea, {"marks.xlsx": OTHERS["marks.xlsx"]})  # while the question is open
    game.press("D")
    assert (list(held(tea)), folders.folders(), game.screen.chapter) == (["marks.xlsx"], [], "own")


def test_a_pack_comes_back_from_the_trash_as_it_was(game, tea, trash):
    before = folders.folders()
    choose(game, "Delete…")
    assert "goes to the trash" in game.dialog.text
    game.press("D")
    assert not tea.exists()
    (trash / "Tea").rename(tea)
    assert folders.folders() == before


def test_a_level_goes_to_the_trash(game, tea, trash):
    text = (tea / "Zed.txt").read_bytes()
    game.press("Del", "D")
    assert (listed(game), held(trash)) == (["Abe.txt"], {"Zed.txt": text})


@pytest.mark.parametrize("whole_pack", [False, True])
def test_without_a_trash_nothing_goes_until_that_is_agreed(game, tea, no_trash, whole_pack):
    before = held(tea)
    for last_key in ("Esc", "G"):
        assert held(tea) == before
        choose(game, "Delete…") if whole_pack else game.press("Del")
        game.press("D", "D")
        assert "The trash cannot be used" in game.dialog.text
        game.press(last_key)
    assert ((tea / "Zed.txt").exists(), tea.exists()) == (False, not whole_pack)


def test_a_double_click_destroys_nothing(game, tea, no_trash):
    game.press("Del")
    first = game.hotspot("Delete").rect
    game.click("Delete")
    assert not game.hotspot("Delete for good").rect.colliderect(first)
    assert (tea / "Zed.txt").exists()


def test_a_drive_known_to_have_no_trash_is_named_in_the_first_question(game, trash, monkeypatch):
    monkeypatch.setattr("ratmaze.files.file_manager.has_trash", lambda _: False)
    game.press("Del", "D")
    assert "This drive has no trash" in game.dialog.text
    game.press("G")
    assert (listed(game), held(trash)) == (["Abe.txt"], {})


@needs_posix
def test_deleting_a_linked_pack_deletes_only_the_link(game, tea, tmp_path):
    before = held(tea)
    tea.symlink_to(tea.rename(tmp_path / "elsewhere"))
    choose(game, "Delete…")
    assert "Only the link" in game.dialog.text
    game.press("D")
    assert (tea.is_symlink(), held(tmp_path / "elsewhere")) == (False, before)


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a process be given a trash of its own")
def test_the_real_library_takes_a_file_and_a_folder(tmp_path):
    put(tmp_path, {"迷宫.txt": b"0 0", "Tea/a.txt": b"0 1"})
    code = (
        "import sys, pathlib, ratmaze.files.file_manager as t;"
        " t.move_to_trash([*map(pathlib.Path, sys.argv[1:])])"
    )
    own = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    subprocess.run([sys.executable, "-c", code, "迷宫.txt", "Tea"], env=os.environ | own, check=True)
    assert held(tmp_path / "data/Trash/files") == {"迷宫.txt": b"0 0", "Tea/a.txt": b"0 1"}
