"""Keep one hand on the wall. It needs no map, and fails where its wall is an island."""

from array import array
from functools import partial

from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import DIRECTIONS, Direction
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import WALL
from ratmaze.solvers.events import BACKTRACK, PUSH, Ending, Outcome, Search
from ratmaze.solvers.solver import BEGIN, Frontier, Line, Moment, Solver
from ratmaze.solvers.tables import flags
from ratmaze.solvers.terms import THREAD_TERMS

LEFT, AHEAD, RIGHT, BACK = -1, 0, 1, 2  # quarter turns clockwise

SENTENCES: dict[Moment, str] = {
    BEGIN: phrase("Start at {cell}."),
    PUSH: phrase("Follow the wall {way} to {cell}."),
    BACKTRACK: phrase("The wall leads back from {cell} to {parent}."),
}


def pseudocode(find_a_wall: str, try_each_way: str) -> tuple[Line, ...]:
    return (
        (find_a_wall, BEGIN),
        (phrase("until at the exit:"), Outcome.SOLVED),
        (try_each_way,),
        (phrase("  if taken before: give up"), Outcome.GAVE_UP, Outcome.NO_ROUTE),
        (phrase("  if it retraces: wind in"), BACKTRACK),
        (phrase("  else: pay out thread"), PUSH),
    )


def search(rules: Rules, hand: int) -> Search:
    tries = {way: [way.turned(turn) for turn in (hand, AHEAD, -hand, BACK)] for way in DIRECTIONS}
    left_by = {way: flags(rules) for way in DIRECTIONS}
    thread, route = array("i", [rules.start]), Shortcut(rules)
    here, facing, goals = rules.start, None, rules.goals

    while here not in goals:
        if facing is None:
            facing = _face_along_wall(rules, here, hand)
        for way in rules.order if facing is None else tries[facing]:
            if there := rules.after(here, way):
                break
        else:
            return Ending(Outcome.NO_ROUTE)  # walled in on all four sides
        if left_by[way][here]:  # from here on, every step would repeat
            return Ending(Outcome.GAVE_UP, reason=tr("The wall leads round in a circle, so it gives up."))
        left_by[way][here] = True
        here, facing = there, None if facing is None else way
        route.reach(here)
        if len(thread) > 1 and thread[-2] == here:
            thread.pop()
            yield BACKTRACK + here
        else:
            thread.append(here)
            yield PUSH + here
    return Ending(Outcome.SOLVED, route.cells)


def _face_along_wall(rules: Rules, here: int, hand: int) -> Direction | None:
    """A way to face that puts the hand on a wall or its corner; None in the middle of a room."""
    tiles, offsets = rules.maze.tiles, rules.maze.offsets
    for behind in (0, 1):
        for facing in rules.order:
            if tiles[here + offsets[facing.turned(hand)] - behind * offsets[facing]] == WALL:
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
    if len(rules.order) > len(DIRECTIONS):
        return tr("a hand on the wall allows no diagonal moves")
    return "" if rules.reversible else tr("a hand on the wall knows nothing of currents, items or a cat")


def _follower(name: str, label: str, hand: int, lines: tuple[Line, ...]) -> Solver:
    follow = partial(search, hand=hand)
    return Solver(
        name, label, follow, Frontier.PATH, THREAD_TERMS, lines, SENTENCES, can_race=True, objection=objection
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
