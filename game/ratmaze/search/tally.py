"""The counts of a search's steps. The entrance counts neither going in nor coming out."""

import numpy as np

from ratmaze.i18n import tr
from ratmaze.search.steps import GROWTH, KINDS, Packed, kind_numbers
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, FROM, PUSH, SKIP, SPAN, VISIT
from ratmaze.solvers.terms import Terms

STEP_KINDS = FROM // SPAN


class Tally:
    def __init__(self) -> None:
        self._counts = np.zeros(KINDS, np.int64)

    def add(self, steps: Packed, sign: int = 1) -> None:
        self._counts += sign * np.bincount(kind_numbers(steps), minlength=KINDS)

    def add_events(self, events: Packed) -> None:
        """Straight from a solver. Each is a step of the same kind, unless it only tells of the next."""
        self._counts[:STEP_KINDS] += np.bincount(events // SPAN, minlength=KINDS)[:STEP_KINDS]

    def count(self, *kinds: int) -> int:
        return sum(int(self._counts[kind // SPAN]) for kind in kinds)

    @property
    def steps(self) -> int:
        return sum(self._counts.tolist())

    @property
    def pushes(self) -> int:
        """On to a stack or into a queue."""
        return self.count(PUSH, ENQUEUE)

    @property
    def backtracks(self) -> int:
        return self.count(BACKTRACK)

    @property
    def removals(self) -> int:
        """Backtracks, or entries taken from the queue after the entrance."""
        return self.backtracks + max(0, self.count(VISIT, SKIP) - 1)

    @property
    def depth(self) -> int:
        """Entries on the stack or in the queue, which starts with the entrance."""
        return 1 + int(self._counts @ GROWTH)

    def sentence(self, terms: Terms) -> str:
        return tr(terms.counts, added=self.pushes, removed=self.removals)
