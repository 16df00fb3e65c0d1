"""Once a search has ended: what is worked out, and the notice that says so above the board."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.jobs import Job, Task
from ratmaze.search import marks
from ratmaze.search.cursor import Cursor
from ratmaze.search.distances import cheapest_route, diagonals_would_help
from ratmaze.search.narration import narrate, verdict
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import Outcome
from ratmaze.solvers.solver import Limits
from ratmaze.ui.board.scene import SHORTEST, Trail
from ratmaze.ui.screens.common.kept import raised_limits
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import BODY, SMALL
from ratmaze.ui.toolkit.frame_budget import FrameBudget
from ratmaze.ui.toolkit.layer import Layer
from ratmaze.ui.toolkit.layout import cut_right, cut_top

Cheapest = tuple[int, marks.Marks]


def _cheapest(solved: Trace) -> Job[Cheapest]:
    """The least cost on that search's maze, and a route that has it."""
    solver, rules = solved.solver, solved.rules
    is_cheapest = solver.least_cost or (solver.fewest_moves and not solved.maze.weighted)
    route = solved.route if is_cheapest else (yield from cheapest_route(rules))
    return rules.route_cost(route), marks.along(solved.maze, route)


def ended(cursors: Sequence[Cursor], outcome: Outcome) -> Trace | None:
    return next((cursor.trace for cursor in cursors if cursor.outcome is outcome), None)


class Findings:
    """The best route, or whether diagonals would have given one.

    They hold for one maze and one number of directions, whichever solver is watched.
    """

    def __init__(self) -> None:
        self._cheapest: Task[Cheapest] | None = None
        self._diagonals: Task[bool] | None = None

    @property
    def cheapest(self) -> Cheapest | None:
        return self._cheapest.result if self._cheapest else None

    @property
    def diagonals_help(self) -> bool:
        return bool(self._diagonals and self._diagonals.result)

    def shortest_trail(self, cursor: Cursor) -> list[Trail]:
        cheapest = self.cheapest
        return [Trail(cheapest[1], SHORTEST)] if cheapest and cursor.outcome is Outcome.SOLVED else []

    def sentence(self, cursor: Cursor, origin: int) -> str:
        """What the solver has just done, or at the end how good its route is."""
        trace, cheapest = cursor.trace, self.cheapest
        if cursor.outcome is Outcome.SOLVED and trace.solver.lists_routes:
            routes = f"{cursor.routes_found:,}"
            return tr(
                "Routes: {routes}. The shortest takes {moves}.", routes=routes, moves=trace.route_length
            )
        if cursor.outcome is Outcome.SOLVED and cheapest:
            return verdict(trace.maze, trace.route_cost or 0, cheapest[0])
        return narrate(cursor, origin)

    def owed(self, cursors: Sequence[Cursor]) -> bool:
        return any(
            ended(cursors, outcome) and not (task and task.done)
            for outcome, task in ((Outcome.SOLVED, self._cheapest), (Outcome.NO_ROUTE, self._diagonals))
        )

    def work(self, cursors: Sequence[Cursor], budget: FrameBudget) -> None:
        if solved := ended(cursors, Outcome.SOLVED):
            self._cheapest = self._cheapest or Task(_cheapest(solved))
            budget.work_on(self._cheapest)
        if failed := ended(cursors, Outcome.NO_ROUTE):
            self._diagonals = self._diagonals or Task(diagonals_would_help(failed.rules))
            budget.work_on(self._diagonals)


class Notice(NamedTuple):
    """A strip above the board, for what must stay in view: a search that gave up, or a verdict."""

    text: str
    command: Command | None = None
    detail: str = ""
    colour: str = ""

    def _text_width(self, canvas: Canvas, width: float) -> float:
        return width - 32 - (widgets.button_width(canvas, self.command) if self.command else 0)

    def height(self, canvas: Canvas, width: float) -> float:
        room = self._text_width(canvas, width)
        return max(44, canvas.height_of(self.text, room) + canvas.height_of(self.detail, room, SMALL) + 14)

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        canvas.box(panel, canvas.theme.panel)
        canvas.box(FRect(panel.x + 7, panel.y + 9, 4, panel.h - 18), self.colour or canvas.theme.accent, 2)
        room = self._text_width(canvas, panel.w)
        main, detail = canvas.height_of(self.text, room), canvas.height_of(self.detail, room, SMALL)
        body = FRect(panel.x + 18, panel.centery - (main + detail) / 2, room, main + detail)
        canvas.paragraph(self.text, cut_top(body, main), BODY)
        canvas.paragraph(self.detail, body, SMALL, canvas.theme.dim)
        if self.command:
            place = cut_right(panel.inflate(-14, 30 - panel.h), widgets.button_width(canvas, self.command))
            widgets.button(canvas, place, self.command)


class EndingNotice:
    """What is said of a search that ends without the whole answer, and the way on from there."""

    def __init__(
        self,
        screen: Layer,
        cursors: Callable[[], Sequence[Cursor]],
        diagonals_help: Callable[[], bool],
        use_limits: Callable[[Limits], object],
        use_diagonals: Callable[[], object],
    ) -> None:
        self._cursors, self._diagonals_help, self._use_limits = cursors, diagonals_help, use_limits
        self._raise = screen.command("Raise the limit", "L", self._raise_limit, lambda: bool(self._raised))
        self._eight = screen.command("Try eight", "K", use_diagonals, self._needs_diagonals)

    @property
    def _at_limit(self) -> Trace | None:
        return ended([each for each in self._cursors() if each.trace.solver.unmarks], Outcome.GAVE_UP)

    @property
    def _raised(self) -> Limits | None:
        return raised_limits(trace) if (trace := self._at_limit) else None

    def _raise_limit(self) -> None:
        if limits := self._raised:
            self._use_limits(limits)

    def _needs_diagonals(self) -> bool:
        return self._diagonals_help() and bool(ended(self._cursors(), Outcome.NO_ROUTE))

    @property
    def notice(self) -> Notice | None:
        if self._needs_diagonals():
            return Notice(tr("There is no route in four directions, but there is one in eight."), self._eight)
        if trace := self._at_limit:
            return Notice(
                trace.reason, self._raise if self._raised else None, tr("This is not the whole answer.")
            )
        return None
