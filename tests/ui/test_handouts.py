from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from ratmaze.i18n import Problem
from ratmaze.jobs import finish
from ratmaze.maze.grid import Maze
from ratmaze.ui.export.handouts import export_maze
from ratmaze.ui.toolkit.canvas import Canvas
from tests.cli.test_worksheet import pages
from tests.mazes import shipped


def export(game, kind, path):
    game.press("X")
    game.click(kind)
    game.type(str(path))
    game.press("Enter")


def as_symbols(path, rows, cols):
    """The colour at the middle of each cell, with the ring and a margin of one cell."""
    with Image.open(path) as picture:
        cell = picture.width // cols
        assert picture.size == (cols * cell, rows * cell)
        middles = np.asarray(picture)[cell // 2 :: cell, cell // 2 :: cell] > 128
    symbols = {(0, 0, 0): "#", (1, 1, 1): ".", (0, 1, 0): "S", (1, 0, 0): "E"}
    return ["".join(symbols[tuple(colour)] for colour in row) for row in middles.tolist()]


@pytest.mark.parametrize("text", ["0 0 1\n1 0 0\n", "1 1 1 1 1\n1 S 0 1 1\n1 1 0 E 1\n1 1 1 1 1\n"])
def test_the_unsolved_maze_is_blocks_in_one_ring_of_walls(start, tmp_path, text):
    Path("maze.txt").write_text(text)
    game = start("maze.txt")
    game.press("S", "End")
    export(game, "maze.png", tmp_path / "plain")
    assert as_symbols("plain.png", 6, 7) == [".......", ".#####.", ".#S.##.", ".##.E#.", ".#####.", "......."]


def test_a_step_shows_its_stack_and_pseudocode(start, tmp_path, monkeypatch):
    Path("maze.txt").write_text("0 0 0 0 0\n")
    game = start("maze.txt", start_paused=True)
    game.press("S", "→", "→")
    text, drawn = Canvas.text, []

    def noting(canvas, words, *rest, **options):
        if canvas.scale == 2:
            drawn.append(words)
        return text(canvas, words, *rest, **options)

    monkeypatch.setattr(Canvas, "text", noting)
    export(game, "step.pdf", tmp_path / "step")
    assert drawn[-3:] == ["(1, 3) top", "(1, 2)", "(1, 1)"]
    assert {"Step 2", "else: pop"} <= set(drawn)
    assert len(PdfReader("step.pdf").pages[0].images) == 1


def test_a_maze_too_large_for_a_page_is_refused():
    with pytest.raises(Problem, match="Export a PNG"):
        finish(export_maze(Maze.of(np.zeros((2, 301))), Path("maze.pdf"), "maze"))
    assert not Path("maze.pdf").exists()


def fill_in(game, *texts):
    for field, text in zip(game.dialog.fields, texts, strict=False):
        field.set_text(text)
    game.press("Enter")


def test_the_window_makes_a_worksheet_after_a_range_that_cannot_be_met(start, tmp_path):
    game = start(shipped("sample-8-by-8"), solver="frontier")
    game.press("S", "X")
    game.click("worksheet")
    fill_in(game, "3", "4x4", "30")
    fill_in(game, "5")
    assert "No 4x4 mazes" in game.dialog.error
    fill_in(game, "3", "6x6", "2-4")
    game.click("Letter")
    game.press("Enter")
    game.type(str(tmp_path / "class"))
    game.press("Enter")
    assert "solver: frontier" in Path("class/03.txt").read_text()
    key = PdfReader("class/key.pdf")
    assert (len(key.pages), key.pages[0].mediabox.width) == (3, 612)
    assert "Seed: 5" in pages("class/key.pdf")[0]


@pytest.mark.parametrize("tongue", ["en", "zh"])
def test_the_menu_and_forms_fit_the_smallest_window(start, check_layout, tongue):
    game = start(shipped("sample-8-by-8"), size=(800, 600), language=tongue, text_size=130, start_paused=True)
    game.press("S")
    for go_on in (lambda: game.press("X"), lambda: game.click("worksheet"), lambda: game.press("Enter")):
        go_on()
        game.frame()
        check_layout(game)
