"""Orders of directions as people write them."""

import re
import unicodedata

from ratmaze.i18n import Problem, tr
from ratmaze.maze.directions import ALL_DIRECTIONS, DIRECTIONS, Direction, Order, has_diagonals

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
