"""What reaches the screen agrees with what happened."""

import re
from pathlib import Path

import pytest

from ratmaze.ui.toolkit.canvas import Canvas
from tests.ui.test_race import racing

SPIRAL = "S 0 0\n1 1 0\nE 1 0\n0 1 0\n0 0 0\n"


def stepping(start, solver="stack"):
    Path("maze.txt").write_text(SPIRAL)
    game = start("maze.txt", solver=solver, start_paused=True)
    game.press("S")
    return game


def test_the_stack_is_drawn_with_its_top_uppermost(start, monkeypatch):
    game, heights, write = stepping(start), {}, Canvas.text

    def note_height(canvas, text, at, *style, **options):
        heights[text] = at[1]
        return write(canvas, text, at, *style, **options)

    game.press("→", "→")
    monkeypatch.setattr(Canvas, "text", note_height)
    game.press("→")
    assert heights["top"] == heights["(2, 3)"] < heights["(1, 3)"] < heights["(1, 2)"] < heights["(1, 1)"]


@pytest.mark.parametrize("solver", ["stack", "recursive", "left-hand", "bfs"])
def test_the_narration_names_the_way_that_was_taken(start, solver):
    game, ways = stepping(start, solver), []
    for _ in range(40):
        game.press("→")
        ways += re.findall(
            r"\b(?:right|down|left|up)\b", game.screen.sentence(game.screen.playback.cursors[0])
        )
    assert ways[:9] == ["right"] * 2 + ["down"] * 4 + ["left"] * 2 + ["up"]


def test_the_ghost_is_drawn_where_the_best_run_was(start):
    Path("hall.txt").write_text("0 " * 12)
    game, pictures = racing(start, "hall.txt", difficulty="easy"), []
    for _ in range(2):
        game.tap_along("→")
        game.wait(600, 100)  # the best run has reached the seventh cell; you and the rival have not
        pictures.append([game.app.display.surface.get_at(game.pixel((1, col))) for col in (7, 10)])
        game.press("R")
        game.run_along("→" * 11)
        game.press("R")
    (floor, further), (ghost, still_floor) = pictures
    assert ghost != floor
    assert further == still_floor
