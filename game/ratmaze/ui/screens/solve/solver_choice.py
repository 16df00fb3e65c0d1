"""The solver and the order of directions that were last chosen in Solve."""

from dataclasses import dataclass


@dataclass
class SolverChoice:
    """Never stored, so each game starts with the textbook's."""

    solver: str = "stack"
    order: str = "RDLU"
