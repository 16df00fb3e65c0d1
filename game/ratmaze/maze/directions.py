"""The ways to move, and the orders in which a solver may try them."""

from enum import IntEnum
from itertools import permutations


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


def arrows(order: Order) -> str:
    return " ".join(way.arrow for way in order)


def has_diagonals(order: Order) -> bool:
    return len(order) > len(DIRECTIONS)
