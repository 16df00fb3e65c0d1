"""Judging what one program prints for many mazes, which must all be read in the same way."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ratmaze.coursework.marking import Mark, Marker, Verdict
from ratmaze.coursework.route_forms import as_cells
from ratmaze.coursework.testing.cases import both_ways
from ratmaze.i18n import joined, tr
from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Maze
from ratmaze.solvers.solver import Limits, Solver

# Square, so that a mix-up of the two sizes cannot pass for printing the column first.
PROBES = both_ways("000 110 110")


class Failure(NamedTuple):
    kind: str  # equal for failures that the same bug is likely to cause
    reason: str


@dataclass
class Examiner:
    solver: Solver
    order: Order
    limits: Limits
    exact: bool = False
    shortest: bool = False
    column_first: bool = False
    origin: int | None = None
    read_as: str = ""

    def learn_form(self, outputs: Mapping[Maze, str]) -> None:
        """From what was printed for the PROBES."""
        marks = {
            column_first: [self._marker(maze).mark(text, column_first) for maze, text in outputs.items()]
            for column_first in (False, True)
        }
        self.column_first = max(marks, key=lambda way: sum(mark.passed for mark in marks[way]))
        for mark in marks[self.column_first]:
            if mark.passed:
                self.origin, self.read_as = mark.frame.origin, mark.read_as
                return

    def judge(self, maze: Maze, output: str) -> Failure | None:
        marker = self._marker(maze)
        mark = marker.mark(output, self.column_first)
        if not mark.passed:
            return self._not_passed(mark, marker, output)
        if mark.route and self.origin not in (None, mark.frame.origin):
            reason = tr(
                "It counts in two ways. For this maze: {here}. For others: {usual}.",
                here=mark.read_as,
                usual=self.read_as,
            )
            return Failure("origin", reason)
        if self.shortest and mark.shortest is False:
            reason = tr(
                "The route is legal, but not a shortest. Moves: {moves}; fewest: {n}.",
                moves=len(mark.route) - 1,
                n=marker.fewest_moves,
            )
            return Failure("shortest", reason)
        if self.exact and mark.verdict is not Verdict.EXACT:
            return Failure("exact", self._not_exact(mark, marker))
        return None

    def _marker(self, maze: Maze) -> Marker:
        return Marker(maze, self.solver, self.order, self.limits)

    def _not_passed(self, mark: Mark, marker: Marker, output: str) -> Failure:
        kind = re.sub(r"-?\d+", "", mark.reason)
        if marker.mark(output, not self.column_first).passed:
            hint = tr("With rows and columns swapped it would be right: are they mixed up?")
            return Failure(kind, joined(mark.reason, hint))
        if mark.verdict is Verdict.UNREADABLE:
            return Failure(kind, tr("Its output cannot be read. {reason}", reason=mark.reason))
        return Failure(kind, mark.reason)

    def _not_exact(self, mark: Mark, marker: Marker) -> str:
        reason = tr("It is legal, but not the solver’s answer. {reason}", reason=mark.reason)
        if self.solver.lists_routes or not marker.expected:
            return reason
        cells = np.array([marker.maze.index(cell) for cell in marker.expected], np.int32)
        route = as_cells(marker.maze, cells, self.order, 1 if self.origin is None else self.origin)
        return joined(reason, tr("The solver’s route is {route}.", route=route))
