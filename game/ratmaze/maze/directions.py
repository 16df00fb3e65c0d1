"""The ways to move, the orders in which a solver may try them, and how people write those."""

import re
import unicodedata
from enum import IntEnum
from itertools import permutations

from ratmaze.i18n import Problem, tr


class Direction(IntEnum):
    """The four straight ways clockwise, then the diagonal after each. Stored ghosts hold these numbers."""

    RIGHT = 0
    DOWN = 1
    LEFT = 2
    UP = 3
    DOWN_RIGHT = 4
    DOWN_LEFT = 5
    UP_LEFT = 6
    UP_RIGHT = 7

    def turned(self, quarters: int) -> "Direction":
        """By so many quarter turns clockwise."""
        return ALL_DIRECTIONS[self // 4 * 4 + (self + quarters) % 4]

    @property
    def opposite(self) -> "Direction":
        return self.turned(2)

    @property
    def arrow(self) -> str:
        return "→↓←↑↘↙↖↗"[self]

    @property
    def delta(self) -> tuple[int, int]:
        """The change in (row, column)."""
        return ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1))[self]


Order = tuple[Direction, ...]

ALL_DIRECTIONS: Order = tuple(Direction)
DIRECTIONS: Order = ALL_DIRECTIONS[:4]
ORDERS = {"".join(way.name[0] for way in order): order for order in permutations(DIRECTIONS)}
RDLU = ORDERS["RDLU"]
BY_DELTA = {way.delta: way for way in ALL_DIRECTIONS}


def heading(down: float, across: float) -> Direction:
    """The straight way that is nearest to this one."""
    if abs(down) > abs(across):
        return Direction.DOWN if down > 0 else Direction.UP
    return Direction.RIGHT if across > 0 else Direction.LEFT


def arrows(order: Order) -> str:
    return " ".join(way.arrow for way in order)


def has_diagonals(order: Order) -> bool:
    return len(order) > len(DIRECTIONS)


COMPASS = ("E", "S", "W", "N", "SE", "SW", "NW", "NE")  # by Direction


def letter(way: Direction) -> str:
    """R, D, L or U; for a diagonal, two of them, such as DR."""
    return "".join(word[0] for word in way.name.split("_"))


NAMES = {
    name: way
    for way in ALL_DIRECTIONS
    for name in (COMPASS[way], way.arrow, way.name.replace("_", ""), letter(way))
} | dict(zip("右下左上东南西北", DIRECTIONS * 2, strict=True))
CLOCKWISE: Order = tuple(NAMES[name] for name in ("E", "SE", "S", "SW", "W", "NW", "N", "NE"))


def parse_order(text: str) -> Order:
    """Such as DRLU, ESWN, "down, right, up, left", or eight compass names parted by commas."""
    words = re.findall(r"[^\s,;、>-]+", unicodedata.normalize("NFKC", text).upper())
    names = words if len(words) > 1 else list("".join(words))
    order = tuple(NAMES[name] for name in names if name in NAMES)
    if len(order) != len(names) or sorted(order) not in (list(DIRECTIONS), list(ALL_DIRECTIONS)):
        cause = tr(
            "an order names each direction once, such as RDLU, ESWN or E,SE,S,SW,W,NW,N,NE, not “{given}”",
            given=text[:40],
        )
        raise Problem(cause)
    return order


def order_name(order: Order) -> str:
    if not has_diagonals(order):
        return "".join(map(letter, order))
    return ",".join(COMPASS[way] for way in order)
