"""The live stack or queue, as a list that scrolls and that points back at the board."""

import numpy as np
from pygame import FRect

from ratmaze.play.cursor import Contents, Cursor
from ratmaze.play.lesson import LESSONS
from ratmaze.solvers.events import CELL, POP, SKIP, VISIT, heading_of, kind_of
from ratmaze.ui import widgets
from ratmaze.ui.canvas import CENTRE, RIGHT, Canvas, Hotspot, cut_bottom, cut_top
from ratmaze.ui.lettering import CODE, SMALL, STRONG
from ratmaze.ui.theme import mix
from ratmaze.words import tr

ROW = 29
LONGEST_SEARCH = 1 << 20  # entries looked through for the cell under the pointer


class Holder:
    def __init__(self) -> None:
        self._first = 0  # the entry at the top of the list
        self._most = 0

    def scroll(self, rows: int) -> None:
        self._first = max(0, min(min(self._first, self._most) + rows, self._most))

    def draw(
        self, canvas: Canvas, panel: FRect, cursor: Cursor, origin: int, lit_cell: int | None
    ) -> int | None:
        """Lights the entry of `lit_cell`. Gives the cell of the entry that the pointer is on."""
        theme, solver, contents = canvas.theme, cursor.trace.solver, cursor.contents()
        canvas.box(panel, theme.panel)
        canvas.hotspots.append(
            Hotspot(self, panel, scroll=lambda notches: self.scroll(2 * notches), focusable=False)
        )
        body = panel.inflate(-32, -10)
        head = cut_top(body, 26)
        widgets.heading(canvas, tr(LESSONS[solver.name].holder), head.midleft)
        size = (
            tr("length {count}", count=cursor.depth)
            if solver.queues
            else tr("depth {count}", count=cursor.depth)
        )
        canvas.text(size, head.midright, SMALL, theme.dim, RIGHT)
        if body.h > 5 * ROW:
            self._draw_removed(canvas, cut_top(body, ROW - 3, 3), cursor, origin)
        foot = cut_bottom(body, 18)
        shown = max(1, int((body.h + 3) / ROW))
        self._most = max(0, len(contents.entries) - shown)
        first, lit = min(self._first, self._most), _place_of(contents, lit_cell)
        if lit is not None and not first <= lit < first + shown:
            first = max(0, min(lit - shown // 2, self._most))
        widgets.scroll_mark(canvas, body.inflate(22, 0), first, shown, len(contents.entries))
        pointed_at, last = None, min(first + shown, len(contents.entries))
        for place in range(first, last):
            row = cut_top(body, ROW - 3, 3)
            if canvas.hovers(row.inflate(0, 3)):
                pointed_at = int(contents.entries[place]) & CELL
            _draw_entry(canvas, row, cursor, contents, place, origin, place == lit or canvas.hovers(row))
        if cursor.depth > last or not cursor.depth:
            more = tr("{count} more", count=cursor.depth - last) if cursor.depth else tr("empty")
            canvas.text(more, foot.center if last else body.center, SMALL, theme.dim, CENTRE)
        return pointed_at

    def _draw_removed(self, canvas: Canvas, row: FRect, cursor: Cursor, origin: int) -> None:
        if cursor.event is not None and kind_of(cursor.event) in (POP, VISIT, SKIP):
            row = FRect(row.x + 30, row.y, row.w - 30, row.h)
            canvas.box(row, canvas.theme.abandoned, 6, outline=1)
            label = cursor.trace.maze.cell(cursor.event & CELL).label(origin)
            canvas.text(label, (row.x + 12, row.centery), CODE, canvas.theme.abandoned)
            word = tr("popped") if kind_of(cursor.event) == POP else tr("taken")
            canvas.text(word, (row.right - 12, row.centery), SMALL, canvas.theme.abandoned, RIGHT)


def _place_of(contents: Contents, cell: int | None) -> int | None:
    if cell is None:
        return None
    found = np.flatnonzero(contents.entries[:LONGEST_SEARCH] & CELL == cell)
    return int(found[0]) if len(found) else None


def _draw_entry(
    canvas: Canvas, row: FRect, cursor: Cursor, contents: Contents, place: int, origin: int, lit: bool
) -> None:
    theme, entry, queues = canvas.theme, int(contents.entries[place]), cursor.trace.solver.queues
    canvas.box(row, theme.accent if lit else theme.raised if place else mix(theme.thread, "#000000", 0.12), 6)
    ink = theme.on_accent if lit else theme.text if place else "#ffffff"
    label = cursor.trace.maze.cell(entry & CELL).label(origin)
    if contents.estimates is not None:
        label += f" f={contents.estimates[place]}"
    canvas.text(label, (row.x + 12, row.centery), CODE, ink)
    if place == 0:
        canvas.text(
            tr("next") if queues else tr("top"),
            (row.right - 12, row.centery),
            STRONG._replace(size=13),
            ink,
            RIGHT,
        )
    else:
        # On a stack, the way taken from this entry is the way that the one above was entered.
        way = heading_of(entry if queues else int(contents.entries[place - 1]))
        canvas.text(way.arrow, (row.right - 12, row.centery), CODE, ink, RIGHT)
