"""The solver and the order of directions that were last chosen in Solve."""

from dataclasses import dataclass, field

from ratmaze.search.trace import Trace
from ratmaze.solvers.solver import Limits

MOST_STEPS = 1_000_000_000


@dataclass
class SolverChoice:
    """Never stored, so each game starts with the textbook's."""

    solver: str = "stack"
    order: str = "RDLU"  # as `order_name` writes it
    limits: Limits = field(default_factory=Limits)


def raised_limits(trace: Trace) -> Limits | None:
    """With ten times the limit at which it gave up; None if memory would not allow more."""
    limits = trace.limits
    if trace.routes is not None and len(trace.routes) == limits.routes:
        return limits._replace(routes=10 * limits.routes)
    if limits.steps == trace.steps < MOST_STEPS:
        return limits._replace(steps=min(10 * limits.steps, MOST_STEPS))
    return None
