"""The routes that a solver has noted down, as they stood on its stack."""

import numpy as np

from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.search.path import Path
from ratmaze.search.steps import Packed, kind_numbers, states_of
from ratmaze.solvers.events import RECORD, SPAN

MOST_CELLS = 50_000_000  # in all the routes, at four bytes each


class FoundRoutes(list[States]):
    """The cells of each."""

    def __init__(self, rules: Rules, most: int) -> None:
        self._rules, self._most = rules, most
        self._path, self._cells = Path(rules), 0

    def take_from(self, steps: Packed) -> int:
        """Gives how many of the steps come before a route for which there is no room."""
        played = 0
        for record in np.flatnonzero(kind_numbers(steps) == RECORD // SPAN).tolist():
            if len(self) == self._most or self._cells > MOST_CELLS:
                return int(record)
            self._path.play(steps[played:record])
            self.append(self._rules.states.cells(states_of(self._path.pushes)))
            played, self._cells = record, self._cells + len(self[-1])
        self._path.play(steps[played:])
        return len(steps)
