"""The solver and the order of directions that were last chosen in Solve."""

from dataclasses import dataclass, field

from ratmaze.solvers.solver import Limits


@dataclass
class SolverChoice:
    """Never stored, so each game starts with the textbook's."""

    solver: str = "stack"
    order: str = "RDLU"  # as `order_name` writes it
    limits: Limits = field(default_factory=Limits)
