"""What the first frame needs."""

import subprocess
import sys

from ratmaze.files import library
from ratmaze.files.document import open_document, shipped_level

LATER = (
    "bs4",
    "numpy.ma",
    "pygame_gui",
    "PIL",
    "fpdf",
    "ratmaze.ui.screens.solve.screen",
    "ratmaze.files.readers.statements",
)


def test_the_first_frame_imports_nothing_slow_that_it_does_not_need():
    code = "import sys; from ratmaze.ui.game import Game; Game().app.frame(0); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert set(done.stdout.split()) & set(LATER) == set()


def test_a_shipped_level_looks_in_the_browser_as_it_opens():
    for path in {*library.campaign(), *library.journey()}:
        assert shipped_level(path) == open_document(path).level
