"""Opening each shipped level, and racing it against the rival and four ghosts; a level of crumbs."""

from contextlib import closing
from functools import partial
from random import Random

import numpy as np

from ratmaze.editing.check import check
from ratmaze.files import library
from ratmaze.jobs import finish
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import MOST_CRUMBS
from ratmaze.maze.tiles import OPEN, TILE_NUMBERS
from ratmaze.race.course import survey
from ratmaze.race.race import race_key
from ratmaze.race.records import MOST_GHOSTS, RaceRecord
from ratmaze.ui.session import opening
from tests.benchmarks.frames import wandering
from tests.benchmarks.mazes import SEEDS, maze_of
from tests.benchmarks.timing import TimedDriver, milliseconds, report
from tests.race.test_run_code import ragged_walk


def open_to_race(game, path):
    game.app.start(opening.open_file(game.session, path, tab="race"))
    game.settle()
    game.until(lambda: game.screen.race)


def add_ghosts(game, rng):
    course = game.screen.race.course
    replay = ragged_walk(course.maze, rng, 0.05)
    for name in "ABCD":
        record = RaceRecord(replay.ticks, course.medal(replay.ticks), replay)
        game.app.store.add_friend(race_key(course.maze, course.fog, False), name, record)
    game.press("R")
    assert len(game.screen.race.ghosts) == MOST_GHOSTS


def opening_times():
    times = {}
    for path in library.campaign():
        with closing(TimedDriver()) as game:
            times[path.stem] = milliseconds(lambda game=game, path=path: open_to_race(game, path))
    report(f"opening each of {len(times)} levels, ready to race", list(times.values()))
    print("slowest:", *(f"{name} {times[name]:.0f}" for name in sorted(times, key=times.get)[-5:]))


def frames():
    times, rng = {}, Random(SEEDS[0])
    with closing(TimedDriver(follow_corridors=False)) as game:
        for path in library.campaign():
            open_to_race(game, path)
            add_ghosts(game, rng)
            times[path.stem] = wandering(game, rng, frames=600)
    report(f"racing on each of {len(times)} levels", np.concatenate(list(times.values())))
    for name in sorted(times, key=lambda name: np.percentile(times[name], 99))[-5:]:
        report(f"  {name}", times[name])


def with_crumbs(kind, mud=0):
    """139x139 is the largest field on which eight crumbs are within the limit of states."""
    matrix = maze_of(kind, 139, 139).matrix.copy()
    tiles = [TILE_NUMBERS[symbol] for symbol in "*" * MOST_CRUMBS + "~" * mud]
    floor = np.flatnonzero(matrix == OPEN)[1:-1].tolist()
    matrix.put(Random(SEEDS[0]).sample(floor, len(tiles)), tiles)
    return Maze.of(matrix)


def crumbs():
    """Race and the hints of Play wait for the same survey."""
    waits = {"race": survey, "race in fog": lambda maze: survey(maze, fog=True), "editor's check": check}
    for kind, mud in (("field", 0), ("looped", 0), ("perfect", 0), ("looped", 500)):
        maze = with_crumbs(kind, mud)
        for name, job in waits.items():
            seconds = milliseconds(partial(finish, job(maze))) / 1000
            print(f"{kind:<8} {mud:3} mud  {name:<15} {seconds:5.2f} s", flush=True)
