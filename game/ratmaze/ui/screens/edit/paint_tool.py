"""How the mouse and the keyboard's cursor make strokes in the editor."""

from collections.abc import Callable

import pygame

from ratmaze.editing.stroke import BRUSH, FILL, NO_MIRROR, Stroke
from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.tiles import OPEN
from ratmaze.ui.board.viewport import WAYS, CellCursor
from ratmaze.ui.dialogs.progress import with_progress
from ratmaze.ui.screens.edit.panels import TilePalette
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.layer import is_click

SELECT, SHAPE = "select", "shape"  # the tools that make no stroke


class PaintTool:
    def __init__(
        self,
        session: Session,
        cursor: CellCursor,
        palette: TilePalette,
        generate_at: Callable[[Cell], object],
    ) -> None:
        self.tool, self.mirror = BRUSH, NO_MIRROR
        self._generate_at = generate_at
        self._session, self._cursor, self._palette = session, cursor, palette
        self._stroke: Stroke | None = None
        self._by_mouse = False

    @property
    def maze(self) -> Maze:
        """As it looks now, with any stroke that is under way."""
        return self._stroke.result() if self._stroke else self._session.maze

    @property
    def drawing(self) -> bool:
        return self._stroke is not None

    def finish(self) -> None:
        if stroke := self._stroke:
            self._stroke = None
            self.commit(stroke.result())
            if stroke.refusal:
                self._refuse(stroke.refusal)

    def commit(self, maze: Maze) -> bool:
        """False if the maze is past the limits, which is then said."""
        try:
            self._session.commit_maze(maze)
        except Problem as problem:
            self._refuse(str(problem))
            return False
        return True

    def _refuse(self, cause: str) -> None:
        self._session.app.say(tr("That would be too much: {cause}.", cause=cause))

    def use_at_cursor(self) -> None:
        """A line or a rectangle takes two presses, one at each end. The brush and fill toggle."""
        if self._stroke:
            self.finish()
            return
        cell = self._cursor.cell
        self._cursor.go_to(cell)
        toggling_off = self.tool in (BRUSH, FILL) and self.maze.ringed[cell] == self._palette.tile
        self._begin(cell, self._palette.erasing or toggling_off, by_mouse=False)
        if self.tool == BRUSH:
            self.finish()

    def update(self) -> None:
        self._follow_cursor()
        if stroke := self._stroke:
            stroke.result()
            if stroke.refusal:  # said at once, while the button is still down
                self._refuse(stroke.refusal)

    def _follow_cursor(self) -> None:
        if self._stroke and not self._by_mouse:
            self._stroke.extend(self._cursor.cell)

    def continue_stroke(self, event: pygame.Event) -> None:
        if self._stroke and self._by_mouse and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._drag(self._stroke, event)

    def intercept(self, name: str) -> bool:
        """Cancelling drops a stroke, and is used up. Anything that does not steer the stroke completes it."""
        if not self._stroke:
            return False
        self._follow_cursor()
        if name == Action.CANCEL:
            self._stroke = None
        elif self._by_mouse or name not in (Action.USE, *WAYS):
            self.finish()
        return name == Action.CANCEL

    def start_stroke(self, event: pygame.Event) -> None:
        viewport, pointer = self._session.viewport, self._session.app.router.pointer
        if not (is_click(event) and pointer and viewport.area.collidepoint(pointer)):
            return
        self.finish()
        cell, right, ends = viewport.cell_at(pointer), event.button == pygame.BUTTON_RIGHT, self.maze.ends
        if self.maze.contains(cell) or self.tool == BRUSH:
            self._cursor.go_to(cell, shown=False)
            end = ends.index(cell) if cell in ends and not right else None
            self._begin(cell, right or self._palette.erasing, by_mouse=True, end=end)

    def _begin(self, cell: Cell, erasing: bool, by_mouse: bool, end: int | None = None) -> None:
        tile = OPEN if erasing else self._palette.tile
        if self.tool == SHAPE and end is None:
            self._generate_at(cell)
        elif self.tool == FILL and end is None:
            self._session.app.start(self._fill(cell, tile))
        else:
            self._stroke, self._by_mouse = (
                Stroke(self.maze, cell, self.tool, tile, end, self.mirror),
                by_mouse,
            )

    async def _fill(self, cell: Cell, tile: int) -> None:
        self.commit(
            await with_progress(self._session.app, tr("Fill"), self.mirror.fill(self.maze, cell, tile))
        )

    def _drag(self, stroke: Stroke, event: pygame.Event) -> None:
        moving = event.type == pygame.MOUSEMOTION
        if moving and not any(event.buttons):  # a button let go outside the window shows only now
            self.finish()
            return
        stroke.extend(self._session.viewport.cell_at(self._session.app.display.in_units(event.pos)))
        if not moving and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            self.finish()
