"""The third number of a triple. Courses number the directions as they like, but each keeps to one way."""

from collections.abc import Sequence
from itertools import pairwise

from ratmaze.coursework.routes import Fault, Route
from ratmaze.i18n import phrase

MOST_DIRECTIONS = 8


def misnumbered(route: Route, numbers: Sequence[int]) -> Fault | None:
    """The first move whose number fits neither as the way on from a cell, nor as the way into it."""
    if not _are_directions(numbers):
        return None
    way_on, way_in = _first_clash(route, numbers[:-1]), _first_clash(route, numbers[1:])
    if way_on is None or way_in is None:
        return None
    move = max(way_on, way_in)
    sentence = phrase(
        "Move {move}, from {here} to {there}, has a direction number that disagrees with an earlier move’s."
    )
    return Fault(move, sentence, route[move - 1], route[move])


def _are_directions(numbers: Sequence[int]) -> bool:
    """Not a count of moves, a cost, or the same value for every cell. An end's number may be anything."""
    steadily = list(numbers) in (sorted(set(numbers)), sorted(set(numbers), reverse=True))
    varied = len(set(numbers)) > 1
    return varied and not steadily and all(0 <= number <= MOST_DIRECTIONS for number in numbers[1:-1])


def _first_clash(route: Route, numbers: Sequence[int]) -> int | None:
    """The first move that gives a direction a second number, or a number a second direction."""
    number_of: dict[tuple[int, int], int] = {}
    way_of: dict[int, tuple[int, int]] = {}
    for move, ((here, there), number) in enumerate(zip(pairwise(route), numbers, strict=True), 1):
        way = (there.row - here.row, there.col - here.col)
        if number_of.setdefault(way, number) != number or way_of.setdefault(number, way) != way:
            return move
    return None
