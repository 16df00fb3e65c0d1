"""On Windows, a file that a virus scanner is reading can be neither replaced nor renamed."""

import sys
import time
from pathlib import Path

import pytest

from ratmaze.files import disk, folders
from ratmaze.files.file_manager import destroy, move_to_trash
from ratmaze.i18n import Problem

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds an open file")


@pytest.fixture
def held():
    path = Path("held/maze.txt")
    path.parent.mkdir()
    path.write_bytes(b"old")
    with path.open("rb") as scanner:
        yield path, scanner


def test_a_save_outlasts_a_brief_hold(held, monkeypatch):
    path, scanner = held
    monkeypatch.setattr(time, "sleep", lambda _: scanner.close())
    disk.write_atomically(path, b"new")
    assert (scanner.closed, path.read_bytes()) == (True, b"new")


def test_a_lasting_hold_is_reported_and_nothing_is_lost_or_left(held, monkeypatch):
    path, _ = held
    monkeypatch.setattr(time, "sleep", lambda _: None)
    with pytest.raises(Problem, match="open in another program"):
        disk.write_atomically(path, b"new")
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"old")


def test_deleting_a_pack_outlasts_a_brief_hold(held, monkeypatch):
    path, scanner = held
    monkeypatch.setattr(time, "sleep", lambda _: scanner.close())
    folders.Folder.at(path.parent).delete([path])
    assert not path.parent.exists()


@pytest.mark.parametrize(
    "change",
    [
        lambda path: move_to_trash([path]),
        lambda path: destroy([path]),
        lambda path: folders.rename_level(path, "other"),
    ],
)
def test_deleting_or_renaming_a_level_outlasts_a_brief_hold(held, monkeypatch, change):
    path, scanner = held
    monkeypatch.setattr(time, "sleep", lambda _: scanner.close())
    change(path)
    assert not path.exists()
