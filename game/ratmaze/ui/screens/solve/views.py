"""The ways to see a search: as a maze, as the matrix that a program holds, or with distances on its cells."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

import numpy as np

from ratmaze.i18n import phrase, tr
from ratmaze.search.cursor import CostsSoFar, Cursor, measures_distance
from ratmaze.search.marks import Marks
from ratmaze.search.trace import Trace
from ratmaze.solvers.recursive import RECURSIVE
from ratmaze.solvers.solver import Frontier
from ratmaze.solvers.wall_follower import LEFT_HAND, RIGHT_HAND
from ratmaze.ui.board.numbers import FRESH, MARK, ON_ROUTE, VISITED, WAITING, colours
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import DistanceLabels, Matrix, Scene, listed_route
from ratmaze.ui.screens.common.legend import Entry, search_legend
from ratmaze.ui.screens.common.screen import Screen


class Showing(Enum):
    MAZE = phrase("The maze")
    MATRIX = phrase("The matrix: 0 is open, 1 is a wall, {mark} is marked")
    DISTANCES = phrase("Distances from the entrance")


class Views:
    def __init__(self, screen: Screen, cursors: Callable[[], Sequence[Cursor]]) -> None:
        self._app, self._cursors = screen.app, cursors
        self.showing = Showing.MAZE
        self._reached: dict[Trace, CostsSoFar] = {}  # only while they are shown, since they can be large
        screen.command("Maze, matrix or distances", "N", self._show_next)

    def _show_next(self) -> None:
        measured = any(measures_distance(cursor.trace.solver) for cursor in self._cursors())
        after_matrix = Showing.DISTANCES if measured else Showing.MAZE
        self.showing = {Showing.MAZE: Showing.MATRIX, Showing.MATRIX: after_matrix}.get(
            self.showing, Showing.MAZE
        )
        self._app.say(tr(self.showing.value, mark=MARK))

    @property
    def animating(self) -> bool:
        return any(
            cursor.trace in self._reached and not self._reached[cursor.trace].is_at(cursor.step)
            for cursor in self._cursors()
        )

    def update(self) -> None:
        """After the cursors have moved."""
        cursors = self._cursors() if self.showing is Showing.DISTANCES else ()
        measured = [cursor for cursor in cursors if measures_distance(cursor.trace.solver)]
        self._reached = {
            each.trace: self._reached.get(each.trace) or CostsSoFar(each.trace) for each in measured
        }
        for cursor in measured:
            self._app.frame_budget.spend(partial(self._reached[cursor.trace].work_towards, cursor.step))

    def applied_to(self, scene: Scene, cursor: Cursor) -> Scene:
        if self.showing is Showing.MATRIX:
            return replace(scene, matrix=matrix_of(cursor))
        reached = self._reached.get(cursor.trace)
        if reached and reached.is_at(cursor.step):
            return replace(scene, distances=distances_of(cursor, reached))
        return scene

    def legend(self, palette: Palette, shortest: bool, too_small: bool) -> list[Entry]:
        cursors = self._cursors()
        entries = search_legend(palette, cursors, shortest)
        if self.showing is Showing.MATRIX and not too_small:
            queues = not all(cursor.trace.solver.walks for cursor in cursors)
            labels = {ON_ROUTE: tr("route") if queues else tr("on the stack")}
            if not all(cursor.trace.solver.unmarks for cursor in cursors):
                labels[VISITED] = tr("visited")
                if cursors[0].rules.layered:
                    labels[VISITED] = tr("{marked} in this state", marked=labels[VISITED])
            if queues:
                labels[WAITING] = tr("waiting")
            return [(label, "", colours(colouring, palette)[0]) for colouring, label in labels.items()]
        return [(tr("Zoom in to see the numbers"), "", ""), *entries] if too_small else entries


def matrix_of(cursor: Cursor) -> Matrix:
    solver, marks = cursor.trace.solver, _marks_in_this_state(cursor)
    marked: tuple[int, ...] = (WAITING, VISITED, ON_ROUTE)
    if solver.frontier is Frontier.PRIORITY_QUEUE:  # it notes a state only on taking it
        marked = (VISITED, ON_ROUTE)
    if route := listed_route(cursor):
        marks, marked = route, ()
    if solver in (LEFT_HAND, RIGHT_HAND):
        marked = ()
    entrance = ON_ROUTE if route else _entrance(cursor)
    return Matrix(marks, entrance, marked, cursor.rules.states.cell(cursor.state), solver is RECURSIVE)


def distances_of(cursor: Cursor, reached: CostsSoFar) -> DistanceLabels:
    states = cursor.rules.states
    _, taken, cat = states.situation(cursor.state)

    def of_cells(cells: np.ndarray) -> np.ndarray:
        if cursor.rules.layered:
            cells = np.array([states.number(cell, taken, cat) for cell in cells.tolist()], np.int32)
        return reached.of(cells)

    return DistanceLabels(cursor.marks, _entrance(cursor), of_cells)


def _marks_in_this_state(cursor: Cursor) -> Marks:
    """A search marks states, so of a stack only what was pushed holding the same items counts."""
    leg = cursor.present_leg if cursor.trace.solver.walks else None
    return cursor.marks if leg is None else cursor.marks._replace(trail=leg)


def _entrance(cursor: Cursor) -> int:
    """How it is coloured. No mark says, since it was not entered from anywhere."""
    states, solver = cursor.rules.states, cursor.trace.solver
    if states.situation(cursor.state)[1:] != states.situation(cursor.rules.start)[1:]:
        return FRESH
    if solver.walks:
        return ON_ROUTE if cursor.depth or cursor.at_cheese else FRESH if solver.unmarks else VISITED
    return ON_ROUTE if cursor.at_cheese else VISITED if cursor.step else WAITING
