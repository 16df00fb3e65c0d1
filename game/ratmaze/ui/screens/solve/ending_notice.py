"""What is said of a search that ends without the whole answer, and the way on from there."""

from collections.abc import Callable, Sequence

from ratmaze.i18n import tr
from ratmaze.search.cursor import Cursor
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import Outcome
from ratmaze.solvers.solver import Limits
from ratmaze.ui.screens.common.kept import raised_limits
from ratmaze.ui.screens.solve.findings import ended
from ratmaze.ui.screens.solve.notice import Notice
from ratmaze.ui.toolkit.layer import Layer


class EndingNotice:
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
