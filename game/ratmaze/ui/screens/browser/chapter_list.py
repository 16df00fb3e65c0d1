"""The list of chapters at the browser's side, which scrolls when they do not all fit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas, Hotspot
from ratmaze.ui.toolkit.fonts import BODY, SMALL, STRONG
from ratmaze.ui.toolkit.layout import Scroll, cut_top

LOWEST, TALLEST, MARGIN = 30, 44, 12


class ChapterRow(NamedTuple):
    name: str
    label: str
    tally: str


def height_for(chapters: int) -> float:
    """The least that shows so many without scrolling."""
    return chapters * LOWEST + MARGIN


class ChapterList:
    def __init__(self, choose: Callable[[str], object]) -> None:
        self._choose = choose
        self.scroll = Scroll()
        self._area, self._selected = FRect(), 0

    def place(self, area: FRect, chapters: int, selected: int) -> None:
        """A list that has been scrolled stays so until its size or the selection changes."""
        self.scroll.fit(max(1, int((area.h - MARGIN) / LOWEST)), chapters)
        if (area, selected) != (self._area, self._selected):
            self.scroll.reveal(selected)
        self._area, self._selected = area, selected

    def draw(self, canvas: Canvas, chapters: Sequence[ChapterRow]) -> None:
        canvas.box(self._area, canvas.theme.panel)
        canvas.scrolls(self._area, self.scroll)
        widgets.scroll_mark(canvas, self._area, self.scroll)
        inside = self._area.inflate(-MARGIN, -MARGIN)
        height = min(TALLEST, inside.h / len(self.scroll.rows))
        for number in self.scroll.rows:
            name, label, tally = chapters[number]
            row, lit = cut_top(inside, height), number == self._selected
            canvas.hotspots.append(Hotspot(name, row, partial(self._choose, name)))
            ink = widgets.face(canvas, row, lit, canvas.hovers(row), flat=True)
            row = row.inflate(-20, 0)
            row.w -= 4 + canvas.text(tally, row.midright, SMALL, ink if lit else canvas.theme.dim, RIGHT)
            canvas.text(label, row.midleft, STRONG if lit else BODY, ink, room=row.w)
