"""How long whole frames take, through the real loop."""

import random
from contextlib import closing

import pygame

from ratmaze.files import library
from ratmaze.solvers import SOLVERS
from tests.benchmarks.mazes import file_of
from tests.benchmarks.timing import milliseconds, report
from tests.driver import Driver, post

FRAMES = 90
KINDS = ("looped", "no-route")


def timed(game, each_frame=lambda number: None, frames=FRAMES):
    times = []
    for number in range(frames):
        each_frame(number)
        post(pygame.WINDOWEXPOSED)  # so that no frame is let off as a still one
        times.append(milliseconds(game.frame))
    return times


def switch(game, *keys):
    """Presses that count in the next timed frame."""
    for key in keys:
        game.down(key)
        game.up(key)


def solving(game, rng):
    """Each solver in turn at top speed, ending on the stack solver."""
    times = []
    for game.game.solver_choice.solver in reversed(SOLVERS):
        switch(game, "S", *"+" * 16)
        times += timed(game, frames=FRAMES // 3)
    return times


def seeking(game, rng):
    line = game.hotspot("timeline").rect
    game.mouse(pygame.MOUSEBUTTONDOWN, tuple(round(part * game.app.display.scale) for part in line.center))
    spot = lambda: (round(rng.uniform(line.left, line.right) * game.app.display.scale), 0)  # noqa: E731
    times = timed(game, lambda _: game.mouse(pygame.MOUSEMOTION, spot()))
    game.mouse(pygame.MOUSEBUTTONUP, spot())
    return times


def zooming(game, rng):
    game.mouse(pygame.MOUSEMOTION, (700, 500), button=0)
    return timed(game, lambda n: n % 3 or post(pygame.MOUSEWHEEL, x=0, y=1 if n // 45 % 2 == 0 else -1))


def panning(game, rng):
    """At each zoom on the way in."""

    def move(number):
        if number % 12 == 0:
            post(pygame.MOUSEWHEEL, x=0, y=1)
        game.mouse(pygame.MOUSEMOTION, (700 + number % 20 * 13, 500 + number % 14 * 11), button=2)

    game.viewport.camera.zoom(-60)
    game.mouse(pygame.MOUSEBUTTONDOWN, (700, 500), button=2)
    times = timed(game, move)
    game.mouse(pygame.MOUSEBUTTONUP, (700, 500), button=2)
    game.viewport.camera.zoom(-60)
    return times


def wandering(game, rng, frames=FRAMES):
    def turn(number):
        if number % 15 == 0:
            key = rng.choice("→↓→↓←↑")
            game.up(key)
            game.down(key)

    return timed(game, turn, frames)


def playing(game, rng):
    switch(game, "P", "F")
    return wandering(game, rng)


def racing(game, rng, key="V"):
    switch(game, "R", key)
    times = []
    while not times or not game.screen.survey.done:
        times += timed(game, frames=1)
    return times + wandering(game, rng)


def in_fog(game, rng):
    return racing(game, rng, "G")


def painting(game, rng):
    def paint(number):
        point = rng.randint(400, 1100), rng.randint(200, 850)
        game.mouse(
            {0: pygame.MOUSEBUTTONDOWN, 19: pygame.MOUSEBUTTONUP}.get(number % 20, pygame.MOUSEMOTION), point
        )

    switch(game, "E", "F", "W")
    return timed(game, paint)


def run():
    with closing(Driver(file_of("perfect", 69, 127), size=(1280, 900))) as game:
        game.press("S")
        report("solving 69x127 at 1280x900", timed(game, frames=600))
    everything = (solving, seeking, zooming, panning, playing, racing, in_fog, painting)
    for side, activities in ((31, everything), (1001, everything), (4001, everything[:4])):
        times = {activity: [] for activity in activities}
        for kind in KINDS:
            with closing(Driver(file_of(kind, side), size=(1920, 1080), fog=False)) as game:
                for activity in activities:
                    times[activity] += activity(game, random.Random(side))
                game.session.saver.draft.drop()
        for activity in activities:
            report(f"{activity.__name__.replace('_', ' ')} {side}x{side} at 1920x1080", times[activity])
        report(f"all of these at {side}x{side}", [each for some in times.values() for each in some])

    library.own_folder().mkdir(parents=True, exist_ok=True)
    for number in range(500):
        (library.own_folder() / f"{number}.txt").write_bytes(file_of("perfect", 41).read_bytes())
    with closing(Driver(size=(1920, 1080), last_level="own")) as game:
        report("scrolling through 500 own levels", timed(game, lambda n: n % 4 or switch(game, "↓"), 480))
