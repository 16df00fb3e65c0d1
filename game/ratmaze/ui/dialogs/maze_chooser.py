"""Choosing one of the mazes in a file of several."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from ratmaze.files.readers import Reading, UnclearFile
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Task, in_thread
from ratmaze.maze.grid import Maze
from ratmaze.ui.app import App
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.dialogs.picker import BoardDialog, draw_preview, likely_walls, preview
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.layout import Scroll, columns, cut_right, cut_top

ACROSS, ROW, GAP = 4, 34, 6

ReadingOrUnclear = Reading | UnclearFile


def _maze_in(found: ReadingOrUnclear) -> Maze:
    if isinstance(found, Reading):
        return found.level.maze
    return preview(found.symbol_grid, likely_walls(found.symbol_grid))


class MazeChooser(BoardDialog[int]):
    """Only the maze that is looked at is read, so a file of hundreds opens as fast as a file of two."""

    def __init__(
        self, app: App, count: int, first: ReadingOrUnclear, read: Callable[[int], ReadingOrUnclear]
    ) -> None:
        """`read` is given a maze's number, from 1. The answer is such a number."""
        title = tr("This file holds {count} mazes", count=count)
        super().__init__(app, title, "", Viewport(app, _maze_in(first)))
        self._count, self._read = count, read
        self._chosen = self._shown = 1
        self._task: Task[tuple[int, ReadingOrUnclear | Problem]] | None = None
        self._scroll = Scroll()
        self._show(1, first)
        steps = {Action.LEFT: -1, Action.RIGHT: 1, Action.UP: -ACROSS, Action.DOWN: ACROSS}
        for key, step in steps.items():
            self.command("", key, partial(self._step, step), repeats=True)
        self.command("", "Home", partial(self._choose, 1))
        self.command("", "End", partial(self._choose, count))
        for number in range(1, min(count, 9) + 1):
            self.command("", str(number), partial(self._choose, number))
        self.button("Open", Action.CONFIRM, lambda: self.answer(self._chosen), lambda: not self._is_refused)

    @property
    def _is_refused(self) -> bool:
        return self._found is None and self._shown == self._chosen

    def _step(self, step: int) -> None:
        self._choose(min(max(self._chosen + step, 1), self._count))

    def _choose(self, number: int) -> None:
        self._chosen, self.focus = number, None
        self._scroll.reveal((number - 1) // ACROSS)

    def _attempt(self, number: int) -> tuple[int, ReadingOrUnclear | Problem]:
        try:
            return number, self._read(number)
        except Problem as problem:  # one bad maze should not keep anyone from the others
            return number, problem

    def _show(self, number: int, found: ReadingOrUnclear | Problem) -> None:
        self._shown, self._found = number, found if isinstance(found, ReadingOrUnclear) else None
        if self._found:
            self.viewport = Viewport(self.app, _maze_in(self._found))
            self.arrange()
        if isinstance(found, Reading):
            rows, cols = found.level.maze.matrix.shape
            self.why = tr(
                "Maze {number} is {rows} × {cols}. The arrow keys show the others.",
                number=number,
                rows=rows,
                cols=cols,
            )
        else:
            self.why = str(found)

    def update(self, seconds: float) -> None:
        if self._task is None and self._shown != self._chosen:
            self._task = Task(in_thread(partial(self._attempt, self._chosen)))
        if task := self._task:
            self.app.frame_budget.work_on(task)
            if task.done:
                self._task = None
                self._show(*task.answer)

    @property
    def animating(self) -> bool:
        return super().animating or self._task is not None or self._shown != self._chosen

    def handle(self, event: pygame.Event) -> bool:
        """The wheel is the list's, except over the board."""
        return self.viewport.pointed_at is not None and super().handle(event)

    def draw_board(self, canvas: Canvas) -> None:
        if self._found:
            draw_preview(canvas, self.viewport)
        else:
            canvas.icon("warning", self.viewport.area.center, canvas.theme.faint, 44)

    def draw_side(self, canvas: Canvas, side: FRect) -> None:
        widgets.heading(canvas, tr("Which maze?"), cut_top(side, 24).midleft, side.w)
        self._scroll.fit(int((side.h + GAP) // (ROW + GAP)), -(-self._count // ACROSS))
        canvas.scrolls(side, self._scroll)
        widgets.scroll_mark(canvas, cut_right(side, 10), self._scroll)
        for row in self._scroll.rows:
            numbers = range(row * ACROSS + 1, self._count + 1)
            for number, place in zip(numbers, columns(cut_top(side, ROW, GAP), ACROSS), strict=False):
                widgets.chip(
                    canvas, place, str(number), number == self._chosen, number, partial(self._choose, number)
                )
