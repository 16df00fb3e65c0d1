"""Visits every screen and dialog, pausing at each so that it can be looked at or checked."""

from pathlib import Path

from tests.driver import arrows_along
from tests.mazes import shipped, solve

UNCLEAR = "+++++++++\n+2  +   +\n+ + + + +\n+ +   +3+\n+++++++++\n"


def tour(game):
    game.press("Esc")
    game.wait(500)
    yield "home"
    game.press("L")
    yield "browser"
    game.press("F10")
    yield "settings"
    game.press("Esc")
    game.drop(shipped("ariadnes-thread"))
    arrows = arrows_along(game.session.maze, solve(game.session.maze, "bfs").route)
    game.tap_along(arrows[:20])
    game.press("H")
    game.drag((5, 5))
    yield "play"
    game.press("R")
    game.run_along(arrows)
    game.wait(1000)
    yield "play-result"
    game.press("V")
    game.tap_along(arrows)
    game.wait(1000)
    yield "race-result"
    game.press("R")
    game.run_along(arrows[:50])
    yield "race"
    game.press("Space")
    yield "race-paused"
    game.press("R", "G")
    game.run_along(arrows[:40])
    yield "race-fog"
    game.press("R", "G", "S", "B", "B", "B")
    yield "solve"
    game.press("D")
    yield "solve-order"
    game.press("Esc", "T")
    yield "solve-table"
    game.click("astar")
    game.wait(6000)
    yield "solve-astar"
    game.press("C", "End")
    game.wait(500)
    yield "solve-compare"
    game.press("E", "W")
    game.drag((1, 3), (3, 3), (3, 6))
    game.wait(200)
    yield "edit"
    game.press("F1")
    yield "help"
    game.press("Esc", "G")
    yield "generate"
    game.press("Esc", "Ctrl+S", "Ctrl+Shift+S")
    yield "save-as"
    game.press("Esc", "Ctrl+Z", "Esc")
    yield "unsaved"
    game.press("D")
    game.wait(200)
    yield "my-levels"
    game.drop(shipped("two-doors"))
    game.drag((2, 9))
    game.wait(1000)
    yield "outwit"
    Path("unclear.txt").write_text(UNCLEAR)
    game.drop("unclear.txt")
    yield "picker"
    Path("short.txt").write_text("0 0 0\n0 0\n0 0 0\n")
    game.drop("short.txt")
    yield "error"
