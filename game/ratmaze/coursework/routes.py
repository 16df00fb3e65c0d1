"""A route as a student gave it, and the first thing that is wrong with it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import BY_DELTA
from ratmaze.maze.grid import Cell
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import TILES

Route = tuple[Cell, ...]


class Reading(NamedTuple):
    routes: list[Route]  # each from the entrance; none for "no route"
    read_as: str
    origin: int = 1  # what the answer calls the first row and column
    column_first: bool = False
    other: "Callable[[], Reading] | None" = None  # column first, where the ends fit that just as well
    bare: bool = False  # numbers without brackets, which programs print in either order
    thirds: Sequence[Sequence[int]] = ()  # for triples: each route's third numbers, from the entrance

    def label(self, cell: Cell) -> str:
        """As the answer itself writes it."""
        return (Cell(cell.col, cell.row) if self.column_first else cell).label(self.origin)


class Fault(NamedTuple):
    move: int  # from 1
    sentence: str
    here: Cell
    there: Cell

    def explain(self, reading: Reading) -> str:
        return tr(
            self.sentence, move=self.move, here=reading.label(self.here), there=reading.label(self.there)
        )


def are_neighbours(here: Cell, there: Cell, rules: Rules) -> bool:
    return BY_DELTA.get((there.row - here.row, there.col - here.col)) in rules.order


class Referee:
    """Walks routes by the rules. A class's routes share most of their moves, so each is judged once."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._after = cache(self._judge_move)

    def first_fault(self, route: Route) -> Fault | None:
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
        rules, maze = self.rules, self.rules.maze
        if (
            not maze.contains(there)
            or not TILES[maze.ringed[there]].cost
            or walked[-1] in (there, maze.ends[1])
        ):
            return False
        *earlier, beside_last = (are_neighbours(cell, there, rules) for cell in walked)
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
        if not TILES[maze.ringed[there]].cost:
            return phrase("Move {move} goes into a wall, at {there}.")
        if not rules.cost(state, way):
            return phrase("Move {move}, from {here} to {there}, does not follow the current.")
        if (after := rules.after(state, way)) is None:
            return phrase("Move {move} goes into a locked door, at {there}.")
        return phrase("Move {move} lets the cat catch the rat, at {there}.") if rules.caught(after) else after
