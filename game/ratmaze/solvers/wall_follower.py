"""Keep one hand on the wall. It needs no map, and fails where its wall is an island."""

from array import array
from collections.abc import Iterator
from functools import partial

from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import DIRECTIONS, Direction, has_diagonals
from ratmaze.maze.rules import Rules
from ratmaze.solvers.events import BACKTRACK, PUSH, Ending, Outcome, Search
from ratmaze.solvers.solver import BEGIN, TRAIL_TERMS, CodeLine, Frontier, Moment, Solver
from ratmaze.solvers.structures import flags

LEFT, AHEAD, RIGHT, BACK = -1, 0, 1, 2  # quarter turns clockwise

SENTENCES: dict[Moment, str] = {
    BEGIN: phrase("Start at {cell}."),
    PUSH: phrase("Follow the wall {way} to {cell}."),
    BACKTRACK: phrase("The wall leads back from {cell} to {parent}."),
}


def pseudocode(find_a_wall: str, try_each_way: str) -> tuple[CodeLine, ...]:
    return (
        (find_a_wall, BEGIN),
        (phrase("until at the exit:"), Outcome.SOLVED),
        (try_each_way,),
        (phrase("  if taken before: give up"), Outcome.GAVE_UP, Outcome.NO_ROUTE),
        (phrase("  if it retraces: wind in"), BACKTRACK),
        (phrase("  else: pay out thread"), PUSH),
    )


def search(rules: Rules, hand: int) -> Search:
    taken = flags(rules)  # for each cell, a bit for each way by which it was left
    trail = array("i", [rules.start])
    route = Shortcut(rules)  # the answer to report, which leaves out the walk's detours

    for here, way, there in _moves_along_the_wall(rules, hand):
        if taken[here] & 1 << way:  # from here on, every move would repeat
            return Ending(Outcome.GAVE_UP, reason=tr("The wall leads round in a circle, so it gives up."))
        taken[here] |= 1 << way
        if len(trail) > 1 and trail[-2] == there:
            trail.pop()
            yield BACKTRACK + there
        else:
            trail.append(there)
            yield PUSH + there
        route.reach(there)
        if there in rules.goals:
            return Ending(Outcome.SOLVED, route.cells)
    return Ending(Outcome.NO_ROUTE)


def _moves_along_the_wall(rules: Rules, hand: int) -> Iterator[tuple[int, Direction, int]]:
    """Each as (from, way, to). They go on for ever, unless the rat is walled in."""
    here = rules.start
    while (facing := _facing_with_hand_on_wall(rules, here, hand)) is None:  # in the middle of a room
        there = rules.after(here, rules.order[0]) or here
        yield here, rules.order[0], there
        here = there
    tries = {way: [way.turned(turn) for turn in (hand, AHEAD, -hand, BACK)] for way in DIRECTIONS}
    while True:
        for way in tries[facing]:
            if ahead := rules.after(here, way):
                yield here, way, ahead
                here, facing = ahead, way
                break
        else:
            return


def _facing_with_hand_on_wall(rules: Rules, here: int, hand: int) -> Direction | None:
    """The wall may be beside the rat or, failing that, a corner that it has just passed."""
    for facing in rules.order:
        if not rules.after(here, facing.turned(hand)):
            return facing
    for facing in rules.order:
        if not rules.after(rules.after(here, facing.turned(hand)) or here, facing.opposite):
            return facing
    return None


class Shortcut:
    """The walk so far with its detours cut out."""

    def __init__(self, rules: Rules) -> None:
        self.cells = array("i")
        self._included = flags(rules)
        self.reach(rules.start)

    def reach(self, cell: int) -> None:
        while self._included[cell]:
            self._included[self.cells.pop()] = False
        self.cells.append(cell)
        self._included[cell] = True


def objection(rules: Rules) -> str:
    if has_diagonals(rules.order):
        return tr("a hand on the wall allows no diagonal moves")
    return "" if rules.reversible else tr("a hand on the wall knows nothing of currents, items or a cat")


def _follower(name: str, label: str, hand: int, lines: tuple[CodeLine, ...]) -> Solver:
    follow = partial(search, hand=hand)
    return Solver(
        name, label, follow, Frontier.PATH, TRAIL_TERMS, lines, SENTENCES, can_race=True, objection=objection
    )


LEFT_HAND = _follower(
    "left-hand",
    phrase("Left hand"),
    LEFT,
    pseudocode(phrase("find a wall for the left hand"), phrase("  try left, ahead, right, back")),
)
RIGHT_HAND = _follower(
    "right-hand",
    phrase("Right hand"),
    RIGHT,
    pseudocode(phrase("find a wall for the right hand"), phrase("  try right, ahead, left, back")),
)
