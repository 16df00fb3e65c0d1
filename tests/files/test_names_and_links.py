"""No rename, save or export destroys a file unasked, and no odd entry hides the others."""

import os
import sys
from pathlib import Path

import pytest

from tests.cli.test_command_line import ratmaze
from tests.mazes import shipped

CASTLE = "title: Castle\n0 0\n1 0\n"
needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


@pytest.fixture
def levels(home):
    (home / "levels").mkdir(parents=True)
    (home / "levels/Castle.txt").write_text(CASTLE)
    return home / "levels"


def answer(game, text):
    game.dialog.fields[0].set_text(text)
    game.press("Enter")


def save_as(game, name):
    game.press("E", "Ctrl+Shift+S")
    answer(game, name)


def listed(game):
    return [card.path.name for card in game.screen.shelves["own"].cards]


@needs_posix
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_renaming_a_link_never_replaces_its_file(start, levels, link):
    link(levels / "best.txt", levels / "Castle.txt")
    game = start()
    game.press("PgUp", "F2", "Enter")
    assert "exists already" in game.dialog.error
    answer(game, "Keep")
    assert listed(game) == ["Castle.txt", "Keep.txt"]
    assert (levels / "Castle.txt").read_text() == CASTLE


@needs_posix
@pytest.mark.parametrize("leads_to", ["Castle.txt", "gone.txt", "link.txt"])
def test_renaming_never_replaces_a_link(start, levels, leads_to):
    (levels / "link.txt").symlink_to(leads_to)
    game = start()
    game.press("PgUp", "F2")
    answer(game, "link")
    assert "exists already" in game.dialog.error
    assert (levels / "link.txt").is_symlink()


def test_renaming_may_change_only_the_case(start, levels, tmp_path):
    (tmp_path / "probe").touch()
    (tmp_path / "probe").rename(tmp_path / "PROBE")
    if "PROBE" not in [path.name for path in tmp_path.iterdir()]:
        pytest.skip("Wine, unlike Windows, ignores such a renaming")
    game = start()
    game.press("PgUp", "F2")
    answer(game, "CASTLE")
    assert (listed(game), game.screen.card.name) == (["CASTLE.txt"], "CASTLE")


@needs_posix
def test_links_that_lead_nowhere_hide_no_other_level(start, levels):
    (levels / "loop.txt").symlink_to("loop.txt")
    (levels / "through.txt").symlink_to("Castle.txt/inside")
    (levels / "long.txt").symlink_to("x" * 300)
    game = start()
    assert listed(game) == ["Castle.txt", "long.txt", "loop.txt", "through.txt"]
    game.press("Ctrl+O")
    answer(game, str(levels))
    game.press("↓", "Enter")
    assert game.session.document.name == "Castle"


def test_a_level_whose_name_begins_with_a_dot_is_listed(start, levels):
    (levels / ".DS_Store").write_bytes(b"\0")
    save_as(start(levels / "Castle.txt"), ".secret")
    assert listed(start()) == [".secret.txt", "Castle.txt"]


@pytest.mark.parametrize(("name", "cause"), [("x.PNG", ".txt"), ("x.xlsx", ".txt"), ("._x.txt", "another")])
def test_save_as_refuses_a_misleading_name(start, levels, name, cause):
    game = start(levels / "Castle.txt")
    save_as(game, name)
    assert cause in game.dialog.text
    assert [path.name for path in levels.iterdir()] == ["Castle.txt"]


@needs_posix
@pytest.mark.parametrize(
    ("name", "said"), [("pipe.txt", "pipe or a device"), ("loop.txt", "circle"), ("best.txt", "Castle.txt")]
)
def test_save_as_says_what_is_in_the_way(start, levels, name, said):
    os.mkfifo(levels / "pipe.txt")
    (levels / "loop.txt").symlink_to("loop.txt")
    (levels / "best.txt").symlink_to("Castle.txt")
    before = (levels / name).lstat().st_ino
    game = start(shipped("first-nibble"))
    save_as(game, name)
    assert said in game.dialog.text
    assert ((levels / name).lstat().st_ino, (levels / "Castle.txt").read_text()) == (before, CASTLE)


@needs_posix
@pytest.mark.parametrize("words", [("generate", "-o", "pipe"), ("solve", "-", "--picture", "link.png")])
def test_force_never_replaces_a_pipe(words):
    os.mkfifo("pipe")
    Path("link.png").symlink_to("pipe")
    done = ratmaze(*words, "--force", given=CASTLE)
    assert (done.returncode, "pipe or a device" in done.stderr) == (2, True)
    assert Path("pipe").is_fifo()


@pytest.mark.parametrize("ending", [".png", ".json", ".xml"])
def test_generate_writes_no_text_under_another_forms_name(ending):
    done = ratmaze("generate", "-o", f"x{ending}")
    assert (done.returncode, f".txt, not {ending}" in done.stderr) == (2, True)
    assert not Path(f"x{ending}").exists()


@needs_posix
def test_a_link_broken_by_a_rename_says_so_and_can_be_deleted(start, levels):
    (levels / "best.txt").symlink_to("Castle.txt")
    game = start()
    game.press("PgUp", "→", "F2")
    answer(game, "Keep")
    assert listed(game) == ["best.txt", "Keep.txt"]
    game.press("←", "Enter")
    assert "link to Castle.txt, which is not there" in game.dialog.text
    game.press("Esc", "Del", "D")
    assert list(levels.iterdir()) == [levels / "Keep.txt"]
