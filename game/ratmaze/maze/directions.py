"""The ways to move, and the orders in which a solver may try them."""

from enum import IntEnum
from itertools import permutations


class Direction(IntEnum):
    """The four moves, clockwise, so that adding one turns right."""

    RIGHT = 0
    DOWN = 1
    LEFT = 2
    UP = 3

    @property
    def opposite(self) -> "Direction":
        return DIRECTIONS[self ^ 2]

    @property
    def arrow(self) -> str:
        return "→↓←↑"[self]

    @property
    def delta(self) -> tuple[int, int]:
        """The change in (row, column)."""
        return ((0, 1), (1, 0), (0, -1), (-1, 0))[self]


DIRECTIONS = tuple(Direction)
Order = tuple[Direction, ...]
ORDERS = {"".join(way.name[0] for way in order): order for order in permutations(DIRECTIONS)}
RDLU = ORDERS["RDLU"]


def arrows(order: Order) -> str:
    return " ".join(way.arrow for way in order)
