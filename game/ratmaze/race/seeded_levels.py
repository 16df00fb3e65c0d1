"""The daily mazes and puzzle, and the endless mazes: levels that a date or a code rebuilds."""

import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import pairwise, permutations
from random import Random

from ratmaze.generators import generate
from ratmaze.generators.tiles import generate_with_tiles
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Job, finish
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import WORLDS, Level
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import OPEN, TILES, WALL
from ratmaze.puzzles.search import find_puzzle
from ratmaze.search.distances import costs_from_start
from ratmaze.search.solution import solve
from ratmaze.solvers.bfs import BFS

ALPHABET = "0123456789ABCDEFGHJKMNPQRTUVWXY"  # 31, a prime, so the check letter catches any one slip
LOOKALIKES = str.maketrans("OILZS", "01125", " -")
DIGITS = 4
CODES = len(ALPHABET) ** DIGITS  # of plain mazes
ALL_CODES = CODES * len(ALPHABET)
RECIPES = (
    ("backtracker", 0.04),
    ("kruskal", 0.03),
    ("wilson", 0.0),
    ("division", 0.05),
    ("backtracker", 0.0),
)


_puzzles: dict[date, Maze] = {}  # each takes up to a second to find


def numbers(tiles: bool) -> range:
    """Those of the endless mazes of one kind. The code of a maze with tiles is one character longer."""
    return range(CODES, ALL_CODES) if tiles else range(CODES)


def code_for(number: int) -> str:
    digits = [number // len(ALPHABET) ** place % len(ALPHABET) for place in range(DIGITS + (number >= CODES))]
    check = sum(digit * weight for weight, digit in enumerate(digits, 2)) % len(ALPHABET)
    return "".join(ALPHABET[digit] for digit in [*digits, check])


def parse_code(text: str) -> int:
    code = unicodedata.normalize("NFKC", text).upper().translate(LOOKALIKES)
    digits = code[:-1][: DIGITS + 1]
    number = sum(ALPHABET.find(char) * len(ALPHABET) ** place for place, char in enumerate(digits))
    if code != code_for(number):
        raise Problem(tr("that is not a maze code; check its five or six characters"))
    return number


def endless(number: int) -> Level:
    code = code_for(number)
    maze = _raceable(number) if number < CODES else _with_a_choice(number)
    note = tr("A friend who types the code {code} gets this same maze.", code=code)
    return Level(maze, {"title": tr("Maze {code}", code=code), "note": note, "world": _world(number)})


def daily(day: date, tiles: bool = False) -> Level:
    if tiles:
        seed = ALL_CODES + day.toordinal()
        maze, title = _with_a_choice(seed), tr("Daily tiles {day}", day=day.isoformat())
    else:
        seed = CODES + day.toordinal()
        maze, title = _raceable(seed), tr("Daily maze {day}", day=day.isoformat())
    return Level(maze, {"title": title, "world": _world(seed)})


def daily_puzzle(day: date) -> Job[Level]:
    """Day 1 of the calendar was a Monday, so the puzzles grow harder through each week."""
    if day not in _puzzles:
        _puzzles[day] = yield from find_puzzle(day.toordinal())
    title = tr("Puzzle of {day}", day=day.isoformat())
    return Level(_puzzles[day], {"title": title, "world": _world(day.toordinal())})


def puzzle_day(maze: Maze) -> date | None:
    """The day whose puzzle this is, among those that have been made."""
    return next((day for day, puzzle in _puzzles.items() if puzzle == maze), None)


def _world(seed: int) -> str:
    return list(WORLDS)[seed % len(WORLDS)]


@lru_cache(4)
def _with_a_choice(seed: int) -> Maze:
    """The seed's first maze with tiles on which it is a mistake to take the nearest crumb first."""
    rng = Random(seed).random
    while True:
        rows, cols = 13 + 2 * int(rng() * 2), 21 + 2 * int(rng() * 3)
        maze = finish(generate_with_tiles(rows, cols, int(rng() * 2**32), amount=1))
        if nearest_crumb_misleads(maze):
            return maze


@lru_cache(4)
def _raceable(seed: int) -> Maze:
    """The seed's first maze that is long enough, and on which the stack solver goes properly astray."""
    rng = Random(seed).random
    while True:
        style, loops = RECIPES[int(rng() * len(RECIPES))]
        rows, cols = 17 + 2 * int(rng() * 4), 31 + 2 * int(rng() * 6)
        maze = finish(generate(rows, cols, style, int(rng() * 2**32), loops))
        rules = Rules(maze)
        shortest = finish(solve(rules, BFS)).route_length or 0
        if shortest >= 80 and finish(solve(rules)).tally.steps >= 1.5 * shortest:
            return maze


def is_daily(maze: Maze, day: date) -> bool:
    """However it came to be opened."""
    return puzzle_day(maze) == day or maze == daily(day, tiles=not maze.plain).maze


MISTAKE = 1.2  # times the cost of the best order

Legs = Mapping[tuple[int, int], int]
"""The least cost from one stop to another."""


def nearest_crumb_misleads(maze: Maze) -> bool:
    """Whether taking the nearest crumb first is a mistake, be it nearest by cost or by moves.

    It measures between a few cells with the doors shut, which is far quicker than searching every state.
    """
    crumbs = maze.find(lambda tile: tile.crumb)
    legs = _legs(maze, crumbs, mud=True)
    tours = [(maze.start, *order, maze.exit) for order in permutations(crumbs)]
    costs = {tour: sum(legs[leg] for leg in pairwise(tour)) for tour in tours}
    good = [tour for tour in tours if costs[tour] < MISTAKE * min(costs.values())]
    return not _any_greedy(good, legs) and not _any_greedy(good, _legs(maze, crumbs, mud=False))


def _any_greedy(tours: list[tuple[int, ...]], legs: Legs) -> bool:
    """Whether one of the tours always goes on to a nearest crumb."""
    return any(
        all(
            legs[here, there] <= legs[here, later]
            for number, (here, there) in enumerate(pairwise(tour), 1)
            for later in tour[number:-1]
        )
        for tour in tours
    )


def _legs(maze: Maze, crumbs: list[int], mud: bool) -> Legs:
    table = bytearray(range(256))
    for number, tile in enumerate(TILES):
        if tile.needs:
            table[number] = WALL
        elif tile.is_item or (tile.cost > 1 and not mud):
            table[number] = OPEN
    ground = replace(maze, tiles=maze.tiles.translate(table))
    legs: dict[tuple[int, int], int] = {}
    for here in (maze.start, *crumbs):
        distances = finish(costs_from_start(Rules(replace(ground, start=here))))
        legs |= {(here, there): distances.cost(there) or 0 for there in (*crumbs, maze.exit)}
    return legs
