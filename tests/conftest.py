import os
import sys
from itertools import combinations
from types import SimpleNamespace

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pytest
from hypothesis import settings

from ratmaze.files.names import unused
from ratmaze.i18n import set_language
from ratmaze.ui.toolkit import fonts, frame_budget
from ratmaze.ui.toolkit.canvas import Canvas
from tests.driver import Driver

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own data folder, and speaks English."""
    monkeypatch.setenv("RATMAZE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.chdir(tmp_path)
    set_language("en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def trash(tmp_path, monkeypatch):
    """A folder that stands in for the system's trash, which no test may touch."""
    folder = tmp_path.with_name(f"{tmp_path.name}-trash")

    def send2trash(path):
        folder.mkdir(exist_ok=True)
        path.rename(unused(folder / path.name))

    monkeypatch.setitem(sys.modules, "send2trash", SimpleNamespace(send2trash=send2trash))
    return folder


@pytest.fixture
def start(monkeypatch):
    """Starts the real game, on a file if one is given."""
    monkeypatch.setattr(
        frame_budget, "LEAST_SHARE", 0.2
    )  # so that no result depends on how busy the machine is
    drivers = []

    def start(path=None, **options):
        drivers.append(Driver(path, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def check_layout(monkeypatch):
    """No label drawn so far was cut, no key is bound twice, and the buttons lie apart inside the window."""
    shorten, cut = fonts.shorten, set()

    def noting_cuts(text, *rest):
        if (shown := shorten(text, *rest)) != text:
            cut.add(text)
        return shown

    def check(game, stop=""):
        everywhere = [command for command in game.game.commands if command.enabled() or not game.dialog]
        keys = [key for command in game.app.top.commands + everywhere for key in command.keys]
        buttons = [spot.rect for spot in game.app.router.hotspots if spot.focusable]
        overlaps = [pair for pair in combinations(buttons, 2) if pair[0].inflate(-1, -1).colliderect(pair[1])]
        assert len(keys) == len(set(keys)), stop
        assert all(game.app.display.area.contains(rect) for rect in buttons), stop
        assert (overlaps, cut) == ([], set()), stop

    monkeypatch.setattr(fonts, "shorten", noting_cuts)
    return check


@pytest.fixture
def shown(monkeypatch):
    """Gives all the text that a frame draws."""
    texts, draw = [], Canvas.text
    monkeypatch.setattr(
        Canvas,
        "text",
        lambda self, text, *rest, **named: texts.append(text) or draw(self, text, *rest, **named),
    )

    def shown(game):
        texts.clear()
        game.resize((1280, 720))
        return " ".join(texts)

    return shown


def pytest_addoption(parser):
    parser.addoption("--monkey-events", type=int, default=2500, help="random events for each seed")
    parser.addoption("--monkey-seeds", type=int, nargs="+", default=[1, 2], help="the seeds")
    parser.addoption("--kills", type=int, default=4, help="how often to kill a game in mid-write")
