"""A route as a student gave it, and the first thing that is wrong with it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import ALL_DIRECTIONS, BY_DELTA
from ratmaze.maze.grid import Cell
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import TILES

Route = tuple[Cell, ...]


class Frame(NamedTuple):
    """How an answer counts cells."""

    origin: int = 1  # what it calls the first row and column
    column_first: bool = False

    def read(self, written: Cell) -> Cell:
        row, col = written[::-1] if self.column_first else written
        return Cell(row + 1 - self.origin, col + 1 - self.origin)

    def write(self, cell: Cell) -> Cell:
        row, col = cell[::-1] if self.column_first else cell
        return Cell(row - 1 + self.origin, col - 1 + self.origin)


class Candidate(NamedTuple):
    """A stretch of an answer that may be its route."""

    route: Route  # turned to run from the entrance
    read_as: str
    span: range  # where it is in the text
    slip: int | None = None  # where something in or beside it was not understood
    frame: Frame = Frame()
    thirds: Sequence[int] = ()  # if its cells are triples
    legal_column_first: bool = False  # but nothing shows that it is written so


def overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


class Fault(NamedTuple):
    move: int  # from 1
    sentence: str
    here: Cell
    there: Cell

    def explain(self, frame: Frame) -> str:
        here, there = (frame.write(cell).label() for cell in (self.here, self.there))
        return tr(self.sentence, move=self.move, here=here, there=there)


def are_neighbours(here: Cell, there: Cell, rules: Rules) -> bool:
    return BY_DELTA.get((there.row - here.row, there.col - here.col)) in rules.order


class Referee:
    """Walks routes by the rules. A class's routes share most of their moves, so each is judged once."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.maze = rules, rules.maze
        self.first_fault = lru_cache(256)(self._first_fault)
        self._after = cache(self._judge_move)

    def is_legal(self, route: Route) -> bool:
        return self.is_whole(route) and not self.first_fault(route)

    def is_whole(self, route: Route) -> bool:
        return (route[0], route[-1]) == self.maze.ends

    def is_evident(self, route: Route) -> bool:
        """Whether it is one unbroken line from end to end, which no misreading gives by chance."""
        return (
            self.is_whole(route)
            and len(set(route)) == len(route)
            and all(are_neighbours(here, there, self.rules) for here, there in pairwise(route))
        )

    def is_open(self, cell: Cell) -> bool:
        return self.maze.contains(cell) and bool(TILES[self.maze.ringed[cell]].cost)

    def _first_fault(self, route: Route) -> Fault | None:
        entrance, exit = self.rules.maze.ends
        if route[0] != entrance:
            return Fault(1, phrase("It starts at {here}, not at the entrance {there}."), route[0], entrance)
        state, seen = self.rules.start, {self.rules.start}
        for move, there in enumerate(route[1:], 1):
            after = self._after(state, there)
            if isinstance(after, str):
                if self._leaves_a_dead_end(route[:move], there):
                    after = phrase(
                        "Move {move} is a jump, from {here} to {there}. Is a dead end left in the route?"
                    )
                return Fault(move, after, route[move - 1], there)
            if after in seen:
                sentence = phrase(
                    "Move {move} goes back to {there}: a dead end or a loop is left in the route."
                )
                return Fault(move, sentence, route[move - 1], there)
            seen.add(state := after)
        if self.rules.won(state):
            return None
        if route[-1] == exit:
            sentence = phrase("Move {move} is missing: it stops at the exit with crumbs still to take.")
        else:
            sentence = phrase("Move {move} is missing: it stops short at {here}, and the exit is {there}.")
        return Fault(len(route), sentence, route[-1], exit)

    def _leaves_a_dead_end(self, walked: Route, there: Cell) -> bool:
        """Whether it jumps to an open cell beside an earlier one, as a list of every cell pushed does."""
        if not self.is_open(there) or walked[-1] in (there, self.maze.ends[1]):
            return False
        *earlier, beside_last = (are_neighbours(cell, there, self.rules) for cell in walked)
        return any(earlier) and not beside_last

    def _judge_move(self, state: int, there: Cell) -> int | str:
        """The next state, or why there is none."""
        rules, maze = self.rules, self.rules.maze
        here = maze.cell(rules.states.cell(state))
        way = BY_DELTA.get((there.row - here.row, there.col - here.col))
        if not maze.contains(there):
            return phrase("Move {move} goes off the edge, from {here} to {there}.")
        if rules.won(state):
            return phrase("Move {move} goes on past the exit, to {there}.")
        if here == there:
            return phrase("Move {move} goes nowhere: {here} is given twice.")
        if way is None:
            return phrase("Move {move} is a jump, from {here} to {there}.")
        if way not in rules.order:
            return phrase("Move {move} is a diagonal jump, from {here} to {there}.")
        if not self.is_open(there):
            return phrase("Move {move} goes into a wall, at {there}.")
        if not rules.cost(state, way):
            return phrase("Move {move}, from {here} to {there}, does not follow the current.")
        if (after := rules.after(state, way)) is None:
            return phrase("Move {move} goes into a locked door, at {there}.")
        return phrase("Move {move} lets the cat catch the rat, at {there}.") if rules.caught(after) else after


def misnumbered(route: Route, numbers: Sequence[int]) -> Fault | None:
    """The first move whose third number fits neither as the way on from a cell, nor as the way into it.

    Courses number the directions as they like, but each keeps to one way.
    """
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
    return varied and not steadily and all(0 <= number <= len(ALL_DIRECTIONS) for number in numbers[1:-1])


def _first_clash(route: Route, numbers: Sequence[int]) -> int | None:
    """The first move that gives a direction a second number, or a number a second direction."""
    number_of: dict[tuple[int, int], int] = {}
    way_of: dict[int, tuple[int, int]] = {}
    for move, ((here, there), number) in enumerate(zip(pairwise(route), numbers, strict=True), 1):
        way = (there.row - here.row, there.col - here.col)
        if number_of.setdefault(way, number) != number or way_of.setdefault(number, way) != way:
            return move
    return None
