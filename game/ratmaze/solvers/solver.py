"""A solver as a value: its search, and all that is needed to show and explain it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from ratmaze.i18n import Problem, phrase, tr
from ratmaze.maze.rules import Rules
from ratmaze.solvers.events import Outcome, Search


class Terms(NamedTuple):
    holder: str  # what holds its entries
    size: str  # how many it holds now
    plot: str  # that number over time
    first: str  # the entry that would be taken next
    add: str  # the verbs of --trace
    remove: str
    just_removed: str
    added: str  # the two counters
    removed: str
    counts: str  # both, as a sentence
    priority: str = "f"  # the letter for an entry's rank in a priority queue


STACK_TERMS = Terms(
    holder=phrase("Stack"),
    size=phrase("depth {count}"),
    plot=phrase("stack depth"),
    first=phrase("top"),
    add=phrase("push"),
    remove=phrase("pop"),
    just_removed=phrase("popped"),
    added=phrase("Pushes"),
    removed=phrase("Backtracks"),
    counts=phrase("Pushes: {added}. Backtracks: {removed}."),
)
QUEUE_TERMS = Terms(
    holder=phrase("Queue"),
    size=phrase("length {count}"),
    plot=phrase("queue length"),
    first=phrase("next"),
    add=phrase("enqueue"),
    remove=phrase("dequeue"),
    just_removed=phrase("taken"),
    added=phrase("Enqueued"),
    removed=phrase("Dequeued"),
    counts=phrase("Enqueued: {added}. Dequeued: {removed}."),
)
PRIORITY_QUEUE_TERMS = QUEUE_TERMS._replace(holder=phrase("Priority queue"))
CALL_TERMS = STACK_TERMS._replace(
    holder=phrase("Call stack"),
    add=phrase("call"),
    remove=phrase("return false"),
    just_removed=phrase("returned false"),
    added=phrase("Calls"),
    counts=phrase("Calls: {added}. Backtracks: {removed}."),
)
TRAIL_TERMS = Terms(
    holder=phrase("Thread"),
    size=phrase("length {count}"),
    plot=phrase("thread length"),
    first=phrase("rat"),
    add=phrase("onward"),
    remove=phrase("back from"),
    just_removed=phrase("wound in"),
    added=phrase("Onward"),
    removed=phrase("Back"),
    counts=phrase("Moves onward: {added}. Moves back: {removed}."),
)


class Frontier(Enum):
    """What the solver keeps, and so the order in which the panel lists it."""

    PATH = auto()  # a stack that is the path to the rat, which therefore walks and can race
    STACK = auto()  # states waiting, the newest first
    QUEUE = auto()  # the oldest first
    PRIORITY_QUEUE = auto()  # the least first, of equals the newest; a state rejoins at no worse priority


BEGIN, FOUND = -1, -2
Moment = int | Outcome
"""BEGIN at step 0, a kind of event, FOUND for the exit's own RETURN, or at the last step the outcome."""

CodeLine = tuple[str, *tuple[Moment, ...]]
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
    pseudocode: tuple[CodeLine, ...]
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
