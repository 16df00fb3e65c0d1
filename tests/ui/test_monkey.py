"""Random input through the real loop. `--monkey-events` makes it a long run."""

import gc
import random
import shutil
import sys
import webbrowser
from pathlib import Path

import pygame
import pytest

from ratmaze.ui.dialogs.files import FileDialog
from ratmaze.ui.toolkit.keyboard import NAMED_KEYS
from tests.driver import post
from tests.mazes import shipped
from tests.tour import UNCLEAR

KEYS = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ01", *(set(NAMED_KEYS.values()) - {"F11"}), "Shift"]
KEYS = sorted(KEYS) + [*"←↑↓→"] * 4 + ["Enter", "Esc"] * 3 + [f"Ctrl+{key}" for key in "ZYSCVNOIA+-←↓"]
TEXTS = ["7x9", "1x2", "3x90", "2", "0.5", "迷宫", "<b>&", "00104", " ", "e\u0301\U0001f400"]
FILES = {
    "tiny.txt": "0 0",
    "blocked.txt": "0 1\n1 0",
    "unclear.txt": UNCLEAR,
    "broken.txt": "0 0 0\n0 0\n",
    "strip.txt": ("0 " * 400 + "\n") * 3,
    "field.txt": ("0 " * 150 + "\n") * 150,
}


def resident_megabytes():
    """Pictures and fonts lie outside Python's own blocks. Only Linux says so this simply."""
    status = Path("/proc/self/statm")
    return int(status.read_text().split()[1]) // 256 if status.exists() else None


def mischief(game, rng, files):
    width, height = game.app.display.surface.size
    point = rng.randint(-20, width + 20), rng.randint(-20, height + 20)
    if game.app.router.hotspots and rng.random() < 0.4:
        point = tuple(
            round(part * game.app.display.scale) for part in rng.choice(game.app.router.hotspots).rect.center
        )
    key, button = rng.choice(KEYS), rng.choice([1, 1, 1, 2, 3])
    chances = {
        lambda: (game.down(key), game.up(key)): 30,
        lambda: game.down(key): 5,
        lambda: game.up(key): 8,
        lambda: game.mouse(pygame.MOUSEBUTTONDOWN, point, button): 14,
        lambda: game.mouse(pygame.MOUSEBUTTONUP, point, button): 10,
        lambda: game.mouse(pygame.MOUSEMOTION, point, rng.choice([0, button])): 18,
        lambda: post(pygame.MOUSEWHEEL, x=0, y=rng.randint(-4, 4)): 5,
        lambda: post(pygame.TEXTINPUT, text=rng.choice(TEXTS)): 4,
        lambda: post(rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.QUIT])): 1.5,
        lambda: post(pygame.DROPFILE, file=rng.choice(files)): 1,
        lambda: game.resize((rng.randint(800, 1300), rng.randint(600, 800))): 0.2,
    }
    rng.choices(list(chances), list(chances.values()))[0]()


@pytest.mark.parametrize("seed", [1, 2])
def test_no_input_raises_or_makes_memory_grow(start, request, monkeypatch, tmp_path, seed):
    # Saving goes wherever the file dialog is, so the monkey must never get out of its own folder.
    enter = FileDialog._enter
    monkeypatch.setattr(
        FileDialog, "_enter", lambda self, to: enter(self, to if to.is_relative_to(tmp_path) else tmp_path)
    )
    monkeypatch.setattr(webbrowser, "open", lambda _: True)  # nor open a file manager from Settings
    for name, text in FILES.items():
        Path(name).write_text(text)
    names = [
        *FILES,
        "missing.txt",
        ".",
        shutil.copy(shipped("one-wall"), "."),
        shutil.copy(shipped("the-cat"), "."),
    ]
    files, rng = [str(Path(name).absolute()) for name in names], random.Random(seed)
    game, events = start(size=(800, 600)), request.config.getoption("--monkey-events")
    seen, blocks, resident = set(), [], []
    for number in range(1, events + 1):
        mischief(game, rng, files)
        if rng.random() < 0.3:
            game.frame(rng.choice([0, 16, 16, 100]))
            seen.add(game.session.tab)
        if number % (events // 10) == 0:
            gc.collect()
            blocks.append(sys.getallocatedblocks())
            resident.append(resident_megabytes())
    print("allocated blocks at each tenth:", blocks, "and resident MB:", resident)
    assert len(seen) >= len(game.game.screens) - 1
    assert min(blocks[-3:]) < 1.15 * max(blocks[:5])
