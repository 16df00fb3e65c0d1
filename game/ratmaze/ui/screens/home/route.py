"""The rat's way up through the house, in the units of its picture."""

from bisect import bisect_right
from itertools import accumulate, pairwise

from pygame import Vector2

PUZZLES_A_ROOM = 8
ROOMS: tuple[tuple[list[tuple[int, int]], int, int, int], ...] = (
    # The corners on the way in; then the height of its floor, and where its first and last puzzles are.
    ([(48, 642)], 642, 98, 462),
    ([], 642, 560, 930),
    ([(985, 642), (985, 519)], 519, 930, 545),
    ([(470, 519), (250, 497), (130, 500), (48, 484), (48, 408)], 408, 100, 420),
    ([], 408, 480, 706),
    ([], 408, 764, 968),
    ([(1001, 408), (1001, 275)], 275, 962, 512),
    ([(469, 275), (469, 152)], 152, 520, 684),
)
END = (700, 152)  # at the Big Cheese
BEND = 26  # how far before a corner the way begins to turn


def _laid_out() -> tuple[list[Vector2], list[int]]:
    """The way as points, with its corners rounded; and which of them are the puzzles and the end."""
    points: list[Vector2] = []
    stops = []
    for corners, floor, first, last in ROOMS:
        for corner, after in pairwise(map(Vector2, [*corners, (first, floor)])):
            start, end = (
                corner.move_towards(points[-1] if points else corner, BEND),
                corner.move_towards(after, BEND),
            )
            points += [start.lerp(corner, n / 6).lerp(corner.lerp(end, n / 6), n / 6) for n in range(7)]
        for number in range(PUZZLES_A_ROOM):
            stops.append(len(points))
            points.append(Vector2(first + (last - first) * number / (PUZZLES_A_ROOM - 1), floor))
    return [*points, Vector2(END)], [*stops, len(points)]


POINTS, _STOPS = _laid_out()
_DISTANCES = [0.0, *accumulate(here.distance_to(there) for here, there in pairwise(POINTS))]
STOPS = [_DISTANCES[point] for point in _STOPS]
"""How far along the way each puzzle is, and after them the Big Cheese."""


def point_at(distance: float) -> Vector2:
    before = max(0, bisect_right(_DISTANCES, distance) - 1)
    return POINTS[before].move_towards(
        POINTS[min(before + 1, len(POINTS) - 1)], distance - _DISTANCES[before]
    )


def between(start: float, end: float) -> list[Vector2]:
    inside = POINTS[bisect_right(_DISTANCES, start) : bisect_right(_DISTANCES, end)]
    return [point_at(start), *inside, point_at(end)]
