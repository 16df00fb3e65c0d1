"""What the game keeps for its screens, since a screen lasts only until another tab is chosen."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ratmaze.editing.history import History
from ratmaze.i18n import Problem
from ratmaze.jobs import Task
from ratmaze.maze.directions import RDLU, Order, parse_order
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.race.course import Course, survey
from ratmaze.race.walk import Walk
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.solver import Limits

MOST_STEPS = 1_000_000_000


class Surveyor:
    """The measuring of the maze, which Play and Race share and which restarts do not repeat."""

    def __init__(self) -> None:
        self._last: tuple[tuple[Maze, str, bool], Task[Course]] | None = None

    def survey(self, maze: Maze, rival: str = "stack", fog: bool = False) -> Task[Course]:
        wanted = maze, rival, fog
        if self._last is None or self._last[0] != wanted:
            self.forget()
            self._last = wanted, Task(survey(maze, SOLVERS[rival], fog))
        return self._last[1]

    def forget(self) -> None:
        if self._last:
            self._last[1].cancel()
        self._last = None


class Attempts:
    """The walls changed in Outwit, which Solve shows too."""

    def __init__(self) -> None:
        self._last: tuple[Puzzle, History] | None = None

    def at(self, puzzle: Puzzle) -> History:
        rules = replace(puzzle, targets=())  # Outwit may play with other targets than the header's
        if self._last is None or self._last[0] != rules:
            self._last = rules, History(Level(puzzle.maze))
        return self._last[1]

    def forget(self) -> None:
        self._last = None


@dataclass
class Outing:
    """A walk in Play, and the help that it has had."""

    walk: Walk
    hinted: bool = False


@dataclass
class Outings:
    """The walks on the open level, kept so that neither another tab nor a restart throws one away."""

    walks: list[Outing] = field(default_factory=list)  # the present one last
    idea_told: bool = False
    route_seen: bool = False

    @property
    def helped(self) -> bool:
        return self.idea_told or self.route_seen

    def note_solver(self, maze: Maze) -> None:
        """Watching it gives a puzzle's answer away. A plain maze has none to hide."""
        self.route_seen |= not maze.plain

    def forget(self) -> None:
        self.walks, self.idea_told, self.route_seen = [], False, False


@dataclass
class SolverChoice:
    """What was last chosen in Solve. Never stored, so each game starts with nothing chosen."""

    solver: str | None = None
    order: Order | None = None
    limits: Limits = field(default_factory=Limits)

    def for_level(self, header: Mapping[str, str]) -> tuple[str, Order]:
        """What was chosen, or else what a worksheet's maze names, or else the textbook's."""
        solver, order = header.get("solver", ""), RDLU
        with suppress(Problem):  # the panel shows which order is in use
            order = parse_order(header.get("directions", ""))
        return self.solver or (solver if solver in SOLVERS else "stack"), self.order or order


def raised_limits(trace: Trace) -> Limits | None:
    """With ten times the limit at which it gave up; None if memory would not allow more."""
    limits = trace.limits
    if trace.routes is not None and len(trace.routes) == limits.routes:
        return limits._replace(routes=10 * limits.routes)
    if limits.steps == trace.steps < MOST_STEPS:
        return limits._replace(steps=min(10 * limits.steps, MOST_STEPS))
    return None
