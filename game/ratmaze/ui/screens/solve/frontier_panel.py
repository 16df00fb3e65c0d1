"""The live stack or queue, as a list that scrolls and that points back at the board."""

from copy import copy

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.search.cursor import Cursor
from ratmaze.search.frontier import Entries
from ratmaze.solvers.events import BACKTRACK, RETURN, SKIP, VISIT
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.screens.common.legend import draw_things, held_things
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import CODE, SMALL, STRONG
from ratmaze.ui.toolkit.layout import Scroll, cut_top
from ratmaze.ui.toolkit.theme import mix

ROW, GAP = 25, 2


class FrontierPanel:
    def __init__(self) -> None:
        self.scroll = Scroll()

    def place(self, panel: FRect, depth: int) -> None:
        self._panel, self._list = panel, panel.inflate(-28, -10)
        self._head = cut_top(self._list, 26)
        self._removed = cut_top(self._list, ROW - GAP, GAP) if self._list.h > 3 * ROW else None
        self.scroll.fit(max(1, int((self._list.h + GAP) / ROW)), depth)

    def draw(self, canvas: Canvas, cursor: Cursor, origin: int, lit_cell: int | None) -> int | None:
        """Lights the entry of `lit_cell`. Gives the cell of the entry that the pointer is on."""
        theme, solver, contents = canvas.theme, cursor.trace.solver, cursor.contents()
        canvas.box(self._panel, theme.panel)
        canvas.scrolls(self._panel, self.scroll)
        widgets.heading(canvas, tr(solver.terms.holder), self._head.midleft)
        size = tr(solver.terms.size, count=cursor.depth)
        canvas.text(size, self._head.midright, SMALL, theme.dim, RIGHT)
        if self._removed:
            _draw_removed(canvas, self._removed, cursor, origin)
        if not len(contents):
            text = tr("{count} more", count=cursor.depth) if cursor.depth else tr("empty")
            canvas.text(text, self._list.center, SMALL, theme.dim, CENTRE)
            return None
        scroll, lit = copy(self.scroll), None if lit_cell is None else contents.place_of(lit_cell)
        scroll.fit(scroll.shown, len(contents))
        if lit is not None:
            scroll.reveal(lit)  # only while the pointer is on its cell
        widgets.scroll_mark(canvas, self._list.inflate(22, 0), scroll)
        pointed_at, rows = None, self._list.copy()
        for place in scroll.rows:
            row = cut_top(rows, ROW - GAP, GAP)
            if hovered := canvas.hovers(row.inflate(0, GAP)):
                pointed_at = cursor.rules.states.cell(contents[place].state)
            _draw_entry(canvas, row, cursor, contents, place, origin, place == lit or hovered)
        return pointed_at


def _draw_state(
    canvas: Canvas, row: FRect, cursor: Cursor, state: int, origin: int, rank: str, ink: str
) -> FRect:
    """Its cell, and whatever else it holds. Gives the room that is left between them."""
    rules = cursor.rules
    style = CODE._replace(size=12) if rules.layered and row.w < 300 else CODE
    label = rules.maze.cell(rules.states.cell(state)).label(origin) + rank
    used = 18 + canvas.text(label, (row.x + 12, row.centery), style, ink)
    room = FRect(row.x + used, row.y, row.w - used - 30, row.h)
    if rules.layered:
        draw_things(canvas, room, held_things(rules, state, origin), row.h - 5, CODE._replace(size=12), ink)
    return room


def _draw_removed(canvas: Canvas, row: FRect, cursor: Cursor, origin: int) -> None:
    if cursor.last and cursor.last.kind in (BACKTRACK, RETURN, VISIT, SKIP):
        indent, ink = 0 if cursor.rules.layered else 30, plain_palette(canvas.theme).abandoned
        row = FRect(row.x + indent, row.y, row.w - indent, row.h)
        canvas.box(row, ink, 6, outline=1)
        room = _draw_state(canvas, row, cursor, cursor.last.state, origin, "", ink)
        word = (
            tr("returned true") if cursor.last.kind == RETURN else tr(cursor.trace.solver.terms.just_removed)
        )
        if not cursor.rules.layered:
            canvas.text(word, (row.right - 12, row.centery), SMALL, ink, RIGHT)
        elif canvas.measure(word, SMALL) + 8 < room.w:
            canvas.text(word, room.midleft, SMALL, ink)


def _draw_entry(
    canvas: Canvas, row: FRect, cursor: Cursor, contents: Entries, place: int, origin: int, lit: bool
) -> None:
    theme, entry = canvas.theme, contents[place]
    paper, ink = (
        (theme.raised, theme.text) if place else (mix(plain_palette(theme).trail, "#000000", 0.12), "#ffffff")
    )
    if lit:
        paper, ink = theme.accent, theme.on_accent
    canvas.box(row, paper, 6)
    terms, right = cursor.trace.solver.terms, (row.right - 12, row.centery)
    rank = "" if entry.priority is None else f" {terms.priority}={entry.priority}"
    _draw_state(canvas, row, cursor, entry.state, origin, rank, ink)
    if place == 0 and not cursor.rules.layered:
        canvas.text(tr(terms.first), right, STRONG._replace(size=13), ink, RIGHT)
    elif place or not cursor.trace.solver.walks:
        # On a stack, the way taken from this entry is the way that the one above was entered.
        way = contents[place - 1].way if cursor.trace.solver.walks else entry.way
        canvas.text(way.arrow, right, CODE, ink, RIGHT)
