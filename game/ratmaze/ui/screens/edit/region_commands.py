"""The commands that act on the selection if there is one, and otherwise on the whole level."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ratmaze.editing import edits
from ratmaze.editing.region import Region
from ratmaze.editing.shaped_maze import region_shape
from ratmaze.files.writers.level_text import SYMBOLS, format_level
from ratmaze.i18n import Problem, phrase, tr
from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.tiles import CAT, TILES
from ratmaze.ui.screens.common.screen import Screen
from ratmaze.ui.screens.edit.forms import EditForms
from ratmaze.ui.screens.edit.paint_tool import SELECT, PaintTool
from ratmaze.ui.screens.edit.select_tool import SelectTool
from ratmaze.ui.session import opening
from ratmaze.ui.toolkit.clipboard import copy_text, pasted_text
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.widgets import Hint

TRANSFORMS: tuple[tuple[str, str, str, Callable[[Maze], Maze]], ...] = (
    (phrase("Flip left to right"), "H", "across", edits.flip_across),
    (phrase("Flip top to bottom"), "J", "upend", edits.flip_down),
    (phrase("Rotate"), "Q", "rotate", edits.rotate),
    (phrase("Invert"), "I", "invert", edits.invert),
    (phrase("Clear"), "Del", "bin", edits.clear),
)

HEADING = "ratmaze-region"
NUMBERS = bytes(SYMBOLS.index(byte) if byte in SYMBOLS else len(TILES) for byte in range(256))


class RegionCommands:
    def __init__(self, screen: Screen, painter: PaintTool, selector: SelectTool, forms: EditForms) -> None:
        self._session, self._painter, self._selector, self._forms = screen.session, painter, selector, forms
        add = screen.command
        self.transforms = [
            add(label, key, partial(self._transform, edit), icon=icon)
            for label, key, icon, edit in TRANSFORMS
        ]
        self.generate = add("Generate…", "G", self._generate, lambda: not selector.pasting)
        self.copy = add("Copy", "Ctrl+C", self._copy)
        self.cut = add("Cut", "Ctrl+X", self._cut, lambda: selector.region is not None)
        self.paste = add("Paste", "Ctrl+V", lambda: self._session.app.start(self._paste()))
        self._select_all = add("Select all", "Ctrl+A", self._select_everything)
        self._drag_copy = add("Copy the selection", "", None, gesture=phrase("Ctrl+drag"))

    @property
    def hints(self) -> list[Hint]:
        drag, click = phrase("Drag"), phrase("Click")
        if self._selector.pasting:
            return [Command("Put it down", gesture=click), Command("Cancel", ("Esc",)), self.transforms[2]]
        if self._selector.region:
            move = Command("Move it", gesture=drag)
            return [move, (self._drag_copy, tr("Copy")), Command("Deselect", ("Esc",)), self.cut]
        return [Command("Select", gesture=drag), Command("Mark a corner", ("Space",)), self._select_all]

    def _select_everything(self) -> None:
        self._painter.tool = SELECT
        self._selector.select(Region(1, 1, self._session.maze.rows, self._session.maze.cols))

    def _transform(self, edit: Callable[[Maze], Maze]) -> None:
        if not self._selector.region:
            self._painter.commit(edit(self._session.maze))
        elif edit is edits.clear:
            self._selector.delete()
        else:
            self._selector.transform(edit)

    def _generate(self) -> None:
        if region := self._selector.region:
            shape = region_shape(self._session.maze, region)
            self._forms.generate_inside(shape, lambda: self._selector.select(region))
        else:
            self._forms.generate()

    def _copy(self) -> None:
        if region := self._selector.region:
            copy_region(self._selector.tiles(region))
            self._session.app.say(tr("The selection was copied."))
        else:
            copy_text(format_level(self._session.document.level))
            self._session.app.say(tr("The maze was copied as text."))

    def _cut(self) -> None:
        self._copy()
        self._selector.delete()

    async def _paste(self) -> None:
        text = pasted_text()
        tiles = copied_region(text)
        if tiles is None:
            await opening.paste_over(self._session, text)
        else:
            self._painter.tool = SELECT
            self._selector.paste(tiles)


def copy_region(tiles: Grid) -> None:
    rows = (row.tobytes().translate(SYMBOLS).decode() for row in tiles)
    copy_text("\n".join([HEADING, *rows, ""]))


def copied_region(pasted: str) -> Grid | None:
    """None if the clipboard holds something else."""
    text = pasted.lstrip()
    if not text.startswith(HEADING):
        return None
    rows = [row.translate(NUMBERS) for row in text.removeprefix(HEADING).encode().split()]
    numbers = b"".join(rows)
    if len(set(map(len, rows))) != 1 or len(TILES) in numbers or numbers.count(CAT) > 1:
        raise Problem(tr("The region in the clipboard is damaged. Copy it again."))
    return np.frombuffer(numbers, np.uint8).reshape(len(rows), -1)
