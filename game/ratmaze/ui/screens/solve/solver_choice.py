"""The solver and the order of directions that were last chosen in Solve."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from ratmaze.i18n import Problem
from ratmaze.maze.directions import RDLU, Order, parse_order
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.solver import Limits

MOST_STEPS = 1_000_000_000


@dataclass
class SolverChoice:
    """Never stored, so each game starts with nothing chosen."""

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
