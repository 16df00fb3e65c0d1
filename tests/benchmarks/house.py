"""The house and its worlds, each from the first frame of a new process, through `Loop.run`.

So the frames keep real time, and share the machine with the imports and the music that follow start-up.
"""

import json
from random import Random

from ratmaze.files import library
from ratmaze.files.store import Store
from ratmaze.ui.game import Game
from ratmaze.ui.screens.home.route import PUZZLES_A_ROOM
from tests.benchmarks.mazes import SEEDS
from tests.benchmarks.processes import output
from tests.benchmarks.timing import milliseconds, report
from tests.driver import key_event, pygame
from tests.records import record_wins

FRAMES = 600
IN_THE_HOUSE = 60  # frames, before a puzzle is opened


def time_frames(puzzle):
    """Those of the house; or, given a puzzle's number, those from the Enter that opens it."""
    game, rng, times = Game(), Random(SEEDS[0]), []
    game.app.display.window.size = 1920, 1080
    frame, first = game.app.frame, 0 if puzzle is None else IN_THE_HOUSE

    def timed_frame(ms):
        if first and len(times) == first:
            game.app.top.selected = puzzle
            tap("Enter")
        elif first and len(times) > first and len(times) % 10 == 0:
            tap(rng.choice("→↓←↑→↓←↑ZR"))
        times.append(milliseconds(lambda: frame(ms)))
        game.app.running = len(times) < first + FRAMES

    game.app.frame = timed_frame
    game.app.run()
    assert game.app.display.surface.width == 1920
    print(json.dumps(times[first:]))


def tap(key):
    key_event(pygame.KEYDOWN, key)
    key_event(pygame.KEYUP, key)


def measure(name, puzzle=None):
    times = json.loads(output(f"from {__name__} import time_frames; time_frames({puzzle})"))
    report(name, times)
    print("  over 6.9 ms:", {number: round(time) for number, time in enumerate(times) if time > 6.9})


def run():
    measure("the house")
    for number, room in enumerate(library.ROOMS):
        measure(room, number * PUZZLES_A_ROOM + 3)
    store = Store()
    record_wins(store, library.journey())
    store.close()
    measure("the house, with every star")
