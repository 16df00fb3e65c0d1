"""The keyboard's place on a board."""

from ratmaze.i18n import phrase
from ratmaze.maze.directions import Direction
from ratmaze.maze.grid import Cell
from ratmaze.ui.board.directions import add_direction_commands
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.layer import Layer


class CellCursor:
    """It shows from the first key that uses it until the mouse is used on the board."""

    def __init__(self, layer: Layer, viewport: Viewport) -> None:
        self.shown = False
        self._cell = Cell(1, 1)
        self._viewport = viewport
        add_direction_commands(layer, phrase("Move the cursor"), self._move)

    @property
    def cell(self) -> Cell:
        return self._viewport.maze.nearest(self._cell)

    def outlined(self, canvas: Canvas) -> list[Cell]:
        """The cell that the next key or click would change."""
        cell = self.cell if self.shown else self._viewport.pointed_at if canvas.pointer else None
        return [cell] if cell else []

    def go_to(self, cell: Cell, shown: bool = True) -> None:
        self._cell, self.shown = cell, shown
        if shown:
            self._viewport.camera.following = True
            self._viewport.camera.follow(self.cell)

    def _move(self, way: Direction) -> None:
        self.go_to(Cell(self.cell.row + way.delta[0], self.cell.col + way.delta[1]))
