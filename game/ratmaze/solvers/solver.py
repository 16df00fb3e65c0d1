"""A solver as a value: its search, and all that is needed to show and explain it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from ratmaze.i18n import Problem, tr
from ratmaze.maze.rules import Rules
from ratmaze.solvers.events import Outcome, Search
from ratmaze.solvers.terms import Terms


class Frontier(Enum):
    """What the solver keeps, and so the order in which the panel lists it."""

    PATH = auto()  # a stack that is the path to the rat, which therefore walks and can race
    STACK = auto()  # states waiting, the newest first
    QUEUE = auto()  # the oldest first
    PRIORITY_QUEUE = auto()  # the least first, of equals the newest; a state rejoins at no worse priority


BEGIN, FOUND = -1, -2
Moment = int | Outcome
"""BEGIN at step 0, a kind of event, FOUND for the exit's own RETURN, or at the last step the outcome."""

Line = tuple[str, *tuple[Moment, ...]]
"""A line of pseudocode, then the moments at which it is lit."""


class Limits(NamedTuple):
    """Where a solver that unmarks gives up."""

    routes: int = 100_000
    steps: int = 20_000_000


def any_level(rules: Rules) -> str:
    return ""


@dataclass(frozen=True, eq=False)
class Solver:
    name: str  # on the command line
    label: str
    search: Callable[[Rules], Search]
    frontier: Frontier
    terms: Terms
    pseudocode: tuple[Line, ...]
    sentences: Mapping[Moment, str] = field(default_factory=dict)  # where the usual ones would be untrue
    fewest_moves: bool = False  # what its route is sure to have; the tests hold it to these
    least_cost: bool = False
    can_race: bool = False  # its rat walks every step of the way
    unmarks: bool = False  # a pop clears the mark, so its time can be exponential and it is held to `Limits`
    lists_routes: bool = False  # it goes on past the exit, and yields RECORD for each route
    objection: Callable[[Rules], str] = any_level  # why it makes no sense on a level, if it does not

    @property
    def walks(self) -> bool:
        return self.frontier is Frontier.PATH

    def check(self, rules: Rules) -> None:
        if reason := self.objection(rules):
            raise Problem(tr("{solver} cannot be used here: {reason}.", solver=tr(self.label), reason=reason))
