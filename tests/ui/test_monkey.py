"""Random input through the real loop. `--monkey-events` makes it a long run."""

import gc
import os
import random
import subprocess
import sys
import webbrowser
from collections import Counter
from pathlib import Path

import pytest

from ratmaze.maze.move_table import _moves_by_pattern
from ratmaze.maze.tiles import TILES
from ratmaze.ui.dialogs.files import FileDialog
from ratmaze.ui.screens.common.screen import Screen
from ratmaze.ui.toolkit import frame_budget
from ratmaze.ui.toolkit.frame_budget import LEAST_SHARE
from ratmaze.ui.toolkit.layer import Layer
from tests.monkey import GLANCE, WORKSHEET, Monkey

LONG_RUN = 100_000  # events, in which it must have got everywhere
BASES = {
    "Game",
    "Screen",
    "TimedScreen",
    "SeriesScreen",
    "Dialog",
    "Prompt",
    "TypingDialog",
    "BoardDialog",
    "EndPicker",
}
DEEP = [
    *(f"tile: {tile.name}" for tile in TILES),
    *(f"the end of {name}" for name in ("Play", "RaceScreen", "RushScreen", "MarathonScreen")),
    *("view: matrix", "view: distances", "predicting", "an answer"),
    *("a pack", "a friend's ghost", "a region", "a region being pasted"),
]


def kinds_of(base):
    return {kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))}


def resident_megabytes():
    """Pictures and fonts lie outside Python's own blocks. Only Linux says so this simply."""
    status = Path("/proc/self/statm")
    return int(status.read_text().split()[1]) // 256 if status.exists() else None


@pytest.fixture(autouse=True)
def cage(monkeypatch, tmp_path):
    """The monkey opens and saves files only in its own folder, and starts no program."""

    def refuse(*_, **__):
        raise PermissionError

    enter, answer = FileDialog._enter, FileDialog.answer
    monkeypatch.setattr(
        FileDialog, "_enter", lambda self, to: enter(self, to if to.is_relative_to(tmp_path) else tmp_path)
    )
    monkeypatch.setattr(
        FileDialog, "answer", lambda self, path: path.is_relative_to(tmp_path) and answer(self, path)
    )
    monkeypatch.setattr(subprocess.Popen, "_execute_child", refuse)
    monkeypatch.setattr(os, "startfile", refuse, raising=False)
    monkeypatch.setattr(webbrowser, "open", lambda *_, **__: False)


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", metafunc.config.getoption("--monkey-seeds"))


def test_no_input_raises_or_makes_memory_grow(start, request, monkeypatch, tmp_path, seed):
    game, events = start(size=(800, 600)), request.config.getoption("--monkey-events")
    monkey, blocks, resident = Monkey(game, random.Random(seed)), [], []
    monkey.do_errand(*GLANCE)  # which is gone once another solver is chosen
    monkey.do_errand(*WORKSHEET)  # early, or loading its libraries would look like a leak
    assert any(tmp_path.rglob("key.pdf"))
    monkeypatch.setattr(frame_budget, "LEAST_SHARE", LEAST_SHARE)  # so that input comes in mid-job
    try:
        for tenth in range(1, 11):
            while monkey.events < events * tenth / 10:
                monkey.act()
            _moves_by_pattern.cache_clear()  # it is bounded, but large enough to look like a leak
            gc.collect()
            blocks.append(sys.getallocatedblocks())
            resident.append(resident_megabytes())
    finally:
        print("events:", monkey.events)
        print("reached:", dict(sorted(monkey.reached.items())))
        print("files:", dict(Counter(path.suffix for path in tmp_path.rglob("*.*"))))
        print("allocated blocks at each tenth:", blocks, "and resident MB:", resident)
    if events >= LONG_RUN:
        assert {layer.__name__ for layer in kinds_of(Layer)} - BASES - set(monkey.reached) == set()
        assert set(DEEP) - set(monkey.reached) == set()
    assert len(set(monkey.reached) & {layer.__name__ for layer in kinds_of(Screen)}) >= 4
    assert min(blocks[-3:]) < 1.15 * max(blocks[:5])
