"""The daily maze and the endless mazes: levels that a date or a short code is enough to rebuild."""

import unicodedata
from datetime import date
from random import Random

from ratmaze.generators import generate
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import finish
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS

ALPHABET = "0123456789ABCDEFGHJKMNPQRTUVWXY"  # 31, a prime, so the check letter catches any one slip
LOOKALIKES = str.maketrans("OILZS", "01125", " -")
DIGITS = 4
CODES = len(ALPHABET) ** DIGITS
RECIPES = (
    ("backtracker", 0.04),
    ("kruskal", 0.03),
    ("wilson", 0.0),
    ("division", 0.05),
    ("backtracker", 0.0),
)


def code_for(number: int) -> str:
    digits = [number // len(ALPHABET) ** place % len(ALPHABET) for place in range(DIGITS)]
    check = sum(digit * weight for weight, digit in enumerate(digits, 2)) % len(ALPHABET)
    return "".join(ALPHABET[digit] for digit in [*digits, check])


def parse_code(text: str) -> int:
    code = unicodedata.normalize("NFKC", text).upper().translate(LOOKALIKES)
    number = sum(ALPHABET.find(char) * len(ALPHABET) ** place for place, char in enumerate(code[:DIGITS]))
    if code != code_for(number):
        raise Problem(tr("that is not a maze code; check its five characters"))
    return number


def endless(number: int) -> Level:
    code = code_for(number)
    note = tr("A friend who types the code {code} gets this same maze.", code=code)
    return Level(_raceable(number), {"title": tr("Maze {code}", code=code), "note": note})


def daily(day: date) -> Level:
    return Level(_raceable(CODES + day.toordinal()), {"title": tr("Daily maze {day}", day=day.isoformat())})


def _raceable(seed: int) -> Maze:
    """The seed's first maze that is long enough, and on which the stack solver goes properly astray."""
    rng = Random(seed).random
    while True:
        style, loops = RECIPES[int(rng() * len(RECIPES))]
        rows, cols = 17 + 2 * int(rng() * 4), 31 + 2 * int(rng() * 6)
        maze = finish(generate(rows, cols, style, int(rng() * 2**32), loops))
        shortest = finish(Trace(maze, SOLVERS["bfs"]).complete()).route_length or 0
        if shortest >= 80 and finish(Trace(maze).complete()).steps >= 1.5 * shortest:
            return maze
