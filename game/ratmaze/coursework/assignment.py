"""What a teacher asks of a class's mazes, and its numbers as people type them."""

import re
import unicodedata
from dataclasses import dataclass, field

from ratmaze.i18n import Problem, tr
from ratmaze.maze.directions import RDLU, Order
from ratmaze.solvers.solver import Limits, Solver
from ratmaze.solvers.stack import STACK

MOST_MAZES = 500
LONGEST_SIDE = 41  # across a page, its cells are still 4 mm wide


@dataclass(frozen=True)
class Assignment:
    count: int
    size: tuple[int, int]
    backtracks: range | None = None  # None leaves it to the size
    no_route: int = 0  # how many of the mazes have none
    seed: int = 0
    solver: Solver = STACK
    order: Order = RDLU
    limits: Limits = field(default_factory=Limits)

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MOST_MAZES:
            raise Problem(tr("a worksheet has from 1 to {most} mazes", most=MOST_MAZES))
        if self.no_route > self.count:
            raise Problem(tr("more mazes are to have no route than there are mazes"))
        if max(self.size) > LONGEST_SIDE:
            raise Problem(tr("a maze on a worksheet has at most {most} cells a side", most=LONGEST_SIDE))


def parse_count(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text.strip()):
        raise Problem(tr("a number of mazes is a whole number, not “{given}”", given=text[:20]))
    return int(text)


def parse_backtracks(text: str) -> range | None:
    """Such as 6-10 or 8, with any keyboard. Nothing typed is None."""
    if not (plain := unicodedata.normalize("NFKC", text).strip()):
        return None
    found = re.fullmatch(r"(\d{1,9})(?:\s*(?:[-–—~到至]|\.\.)\s*(\d{1,9}))?", plain)
    if not found or not (wanted := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise Problem(tr("write the backtracks as least-most, such as 6-10"))
    return wanted
