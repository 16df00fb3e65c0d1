"""How the mouse and the keyboard mark a region, and move, turn, copy and paste it."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from ratmaze.editing.region import Piece, Region
from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.ui.board.viewport import WAYS, CellCursor
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.layer import is_click

COPYING_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT


class SelectTool:
    def __init__(self, session: Session, cursor: CellCursor, commit: Callable[[Maze], bool]) -> None:
        self._session, self._cursor, self._commit = session, cursor, commit
        self._selected: Region | None = None
        self._selected_in = session.maze
        self._piece: Piece | None = None  # as last put down; moving it on uncovers what it hid
        self._floating: Piece | None = None  # being dragged or pasted, and not yet part of the level
        self._preview: Maze | None = None
        self._anchor: Cell | None = None  # the first corner, while a region is being marked
        self._grip = (0, 0)  # how far down and right of its corner the floating piece is held
        self._dragging = False

    @property
    def region(self) -> Region | None:
        if self._floating:
            return self._floating.region
        if self._anchor:
            return Region.between(self._anchor, self._cursor.cell)
        return self._selected if self._selected_in is self._session.maze else None

    @property
    def pasting(self) -> bool:
        return self._floating is not None and not self._dragging

    @property
    def preview(self) -> Maze | None:
        """The maze with the floating piece on it. Worked out when asked for, since a mouse is fast."""
        if self._floating and not self._preview:
            self._preview = self._session.maze
            with suppress(Problem):  # it is said if the piece is let go there
                self._preview = self._floating.put_down()
        return self._preview

    def select(self, region: Region | None) -> None:
        self._selected, self._selected_in = region, self._session.maze
        self._piece = self._floating = self._preview = self._anchor = None
        self._dragging = False
        self._cursor.shown &= region is None

    def _held(self, region: Region) -> Piece:
        return self._floating or self._piece or Piece.lifted(self._session.maze, region)

    def _float(self, piece: Piece | None) -> None:
        self._floating, self._preview = piece, None

    def _put_down(self, piece: Piece) -> None:
        try:
            maze = piece.put_down()
        except Problem as problem:
            self._session.app.say(str(problem))
            return
        if self._commit(maze):
            self.select(piece.region.clipped(maze))
            self._piece = piece if piece.fits else None

    def transform(self, edit: Callable[[Maze], Maze]) -> None:
        if region := self.region:
            self._take_transformed(self._held(region).transformed(edit))

    def _take_transformed(self, piece: Piece) -> None:
        if self.pasting:
            self._hold_by_middle(piece)
        elif piece.fits:
            self._put_down(piece)
        else:
            self._session.app.say(tr("Turned, the selection would not fit in the maze."))

    def delete(self) -> None:
        if self.pasting:
            self.select(None)
        elif (region := self.region) and self._commit(Piece.lifted(self._session.maze, region).under):
            self.select(region)

    def tiles(self, region: Region) -> Grid:
        return self._floating.tiles if self._floating else self._session.maze.ringed[region.slices]

    def paste(self, tiles: Grid) -> None:
        """It floats at the pointer, or at the cursor while the keyboard is in use, until it is put down."""
        pointed_at = None if self._cursor.shown else self._session.viewport.pointed_at
        corner = self._cursor.cell
        self.select(None)
        self._cursor.shown = False
        self._hold_by_middle(Piece(self._session.maze, Region(*corner, *tiles.shape), tiles, {}).moved(0, 0))
        if pointed_at:
            self._carry_to(pointed_at)

    def _hold_by_middle(self, piece: Piece) -> None:
        self._float(piece)
        self._grip = piece.region.rows // 2, piece.region.cols // 2

    def _carry_to(self, cell: Cell) -> None:
        if piece := self._floating:
            (down, right), (top, left, _, _) = self._grip, piece.region
            moved = piece.moved(cell.row - down - top, cell.col - right - left)
            if moved.region != piece.region:
                self._float(moved)

    def use_at_cursor(self) -> None:
        """Marks a corner, then the other one, and then lets the selection go."""
        if self._floating:
            self._put_down(self._floating)
        elif self._anchor:
            self.select(self.region)
        elif self.region:
            self.select(None)
            self._cursor.go_to(self._cursor.cell)
        else:
            self._anchor = self._cursor.cell
            self._cursor.go_to(self._anchor)

    def finish(self) -> None:
        """Complete a drag or a marquee. A paste floats on, so that the buttons can turn it."""
        if self._anchor:
            self.select(self.region)
        elif self._dragging and (piece := self._floating):
            self._dragging = False
            self._float(None)
            self._put_down(piece)

    def intercept(self, name: str) -> bool:
        if not self.region:
            return False
        if name == Action.CANCEL:
            self.select(self._selected if self._dragging and self._floating else None)
            return True
        if self._anchor and not self._dragging and name in (Action.USE, *WAYS):
            return False
        self.finish()
        if self._floating and name == Action.CONFIRM:
            self._put_down(self._floating)
        elif name in WAYS and (region := self.region):
            self._nudge(self._held(region).moved(*WAYS[Action(name)].delta))
        else:
            return False
        return True

    def _nudge(self, piece: Piece) -> None:
        (self._float if self.pasting else self._put_down)(piece)
        top, left, rows, cols = piece.region
        self._cursor.go_to(Cell(top + rows // 2, left + cols // 2))  # the view follows it
        self._cursor.go_to(Cell(top, left), shown=False)

    def drop_if_stale(self) -> None:
        """Another edit, or an undo, ends the selection."""
        if self._selected_in is not self._session.maze:
            self.select(None)

    def follow_mouse(self, event: pygame.Event) -> None:
        moving = event.type == pygame.MOUSEMOTION
        released = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        if not (moving or released):
            return
        viewport, point = self._session.viewport, self._session.app.display.in_units(event.pos)
        if self._dragging and moving and not event.buttons[0]:  # it was let go outside the window
            self.finish()
        elif self._dragging:
            self._cursor.go_to(viewport.cell_at(point), shown=False)
            self._carry_to(viewport.cell_at(point))
            if released:
                self.finish()
        elif moving and viewport.area.collidepoint(point):
            self._carry_to(viewport.cell_at(point))

    def press(self, event: pygame.Event) -> None:
        viewport, pointer = self._session.viewport, self._session.app.router.pointer
        if not (is_click(event) and pointer and viewport.area.collidepoint(pointer)):
            return
        maze, cell, region = self._session.maze, viewport.cell_at(pointer), self.region
        if event.button == pygame.BUTTON_RIGHT:
            self.select(None)
        elif self._floating:
            self._carry_to(cell)
            self._put_down(self._floating)
        elif region and region.contains(cell) and not self._anchor:
            copying = pygame.key.get_mods() & COPYING_KEYS
            self._float(Piece.copied(maze, region) if copying else self._held(region))
            self._grip, self._dragging = (cell.row - region.top, cell.col - region.left), True
        else:
            self.select(None)
            self._cursor.go_to(cell, shown=False)
            self._anchor, self._dragging = maze.nearest(cell), True
