"""Beside the board: the solver, its pseudocode, its stack or queue, and the routes that it has found."""

from copy import copy
from functools import partial

from pygame import FRect

from ratmaze.coursework.route_forms import as_arrows
from ratmaze.i18n import phrase, tr
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.states import States
from ratmaze.search.cursor import Cursor
from ratmaze.search.frontier import Entries
from ratmaze.search.playback import Playback
from ratmaze.search.trace import find_step
from ratmaze.solvers.events import BACKTRACK, RECORD, RETURN, SKIP, VISIT, Outcome
from ratmaze.ui.app import App
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.pseudocode import code_height, draw_code
from ratmaze.ui.dialogs.progress import with_progress
from ratmaze.ui.screens.common.legend import draw_things, held_things
from ratmaze.ui.screens.solve.choices import draw_choices
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, RIGHT, Canvas, Hotspot, Point
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import CODE, SMALL, STRONG
from ratmaze.ui.toolkit.layout import Scroll, cut_left, cut_right, cut_top
from ratmaze.ui.toolkit.theme import mix

ROW, LOWEST_ROW, GAP = 25, 19, 2
ENTRIES = 8  # rows get lower, as far as they can, to show so many

ROUTES_ROW, ROUTES_HEAD = 23, 34
COUNTS = {
    None: phrase("{count} so far"),
    Outcome.GAVE_UP: phrase("{count} before it gave up"),
    Outcome.SOLVED: phrase("{count} in all"),
    Outcome.NO_ROUTE: phrase("{count} in all"),
}


class SidePanel:
    def __init__(self, choose_solver: Command, choose_order: Command) -> None:
        self._commands = choose_solver, choose_order
        self.stack = FrontierPanel()

    def cut_from(self, body: FRect, cursor: Cursor) -> None:
        """In a low window the solver is chosen above the board, which leaves more room for the stack."""
        side = cut_right(body, 312 if body.w > 900 else 290, 14)
        gap, tall = (8, True) if side.h > 480 else (6, False)
        self._choices = cut_top(side, 58, gap) if tall else cut_top(body, 50, gap)
        self._code = cut_top(side, code_height(cursor, tall), gap)
        self.stack.place(side, cursor.depth)

    def draw(
        self, canvas: Canvas, cursor: Cursor, sentence: str, origin: int, pointed: Cell | None
    ) -> Cell | None:
        """Gives the cell to light on the board: the one pointed at, there or here, or the one returned to."""
        maze = cursor.trace.maze
        draw_choices(canvas, self._choices, cursor, *self._commands)
        draw_code(canvas, self._code, cursor, sentence)
        entry = self.stack.draw(canvas, cursor, origin, maze.index(pointed) if pointed else None)
        if entry is None and cursor.last and cursor.last.kind == RETURN and not cursor.outcome:
            entry = cursor.cell_and_parent()[1]
        return pointed or (maze.cell(entry) if entry else None)


class FrontierPanel:
    """The live stack or queue, as a list that scrolls and that points back at the board."""

    def __init__(self) -> None:
        self.scroll = Scroll()

    def place(self, panel: FRect, depth: int) -> None:
        self._panel, self._list = panel, panel.inflate(-28, -10)
        self._head = cut_top(self._list, 26)
        self._row = min(ROW, max(LOWEST_ROW, (self._list.h + GAP) // (ENTRIES + 1)))
        self._removed = cut_top(self._list, self._row - GAP, GAP) if self._list.h > 3 * ROW else None
        self.scroll.fit(max(1, int((self._list.h + GAP) / self._row)), depth)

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
            row = cut_top(rows, self._row - GAP, GAP)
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


def routes_height(room: float) -> float:
    return ROUTES_HEAD + ROUTES_ROW * (5 if room > 480 else 3)


def _arrows(maze: Maze, route: States, most: int) -> str:
    text = "".join(as_arrows(maze, route[: most + 1]))
    return text if len(route) <= most + 1 else text[:-1] + "…"


class RoutesPanel:
    """The routes found so far, as a list that scrolls. Only the rows in view are worked out."""

    def __init__(self, app: App, playback: Playback) -> None:
        self._app, self._playback = app, playback
        self._clicked_step: int | None = None  # that of the route last chosen
        self.scroll = Scroll()
        self._found = 0  # at the present step

    def place(self, panel: FRect) -> None:
        """While someone goes from one route to another by clicks, the later ones stay listed."""
        found, browsing = self._playback.cursors[0].routes_found, self._playback.goal == self._clicked_step
        self._panel, self._list = panel, panel.inflate(-28, -8)
        self._head = cut_top(self._list, ROUTES_HEAD - 8)
        self.scroll.fit(round(self._list.h / ROUTES_ROW), self.scroll.total if browsing else found)
        if found != self._found and not browsing:
            self.scroll.reveal(max(0, found - 1))
        self._found = found

    def draw(self, canvas: Canvas, clickable: bool) -> None:
        cursor = self._playback.cursors[0]
        theme, routes, rows = canvas.theme, cursor.trace.routes, self._list.copy()
        assert routes is not None, "only a solver that lists routes has this panel"
        canvas.box(self._panel, theme.panel)
        canvas.scrolls(self._panel, self.scroll)
        widgets.heading(canvas, tr("Routes found"), self._head.midleft)
        count = tr(COUNTS[cursor.outcome], count=f"{cursor.routes_found:,}")
        canvas.text(count, self._head.midright, SMALL, theme.dim, RIGHT)
        widgets.scroll_mark(canvas, self._list.inflate(22, 0), self.scroll)
        track = FRect(rows.right, rows.y, 14, rows.h)
        canvas.hotspots.append(Hotspot("routes", track, drag=self._drag, focusable=False))
        for number in self.scroll.rows:
            row = cut_top(rows, ROUTES_ROW - 2, 2)
            if clickable:
                canvas.hotspots.append(Hotspot(("route", number), row.copy(), partial(self._seek, number)))
            ink = widgets.face(canvas, row, number == self._found - 1, clickable and canvas.hovers(row), 6)
            ink = theme.dim if number >= self._found else ink
            row.inflate_ip(-16, 0)
            rank = cut_left(row, canvas.measure(str(self.scroll.total), CODE), 12)
            canvas.text(str(number + 1), rank.midright, CODE, ink, RIGHT)
            moves = tr("moves: {count}", count=len(routes[number]) - 1)
            canvas.text(moves, cut_right(row, canvas.measure(moves, SMALL), 10).midleft, SMALL, ink)
            most = int(row.w / canvas.measure("→", SMALL))
            canvas.text(_arrows(cursor.trace.maze, routes[number], most), row.midleft, SMALL, ink)

    def stop_browsing(self) -> None:
        self._clicked_step = None

    def _seek(self, number: int) -> None:
        async def seek() -> None:
            job = find_step(self._playback.cursors[0].trace, (RECORD,), skip=number)
            self._clicked_step = (await with_progress(self._app, tr("Solving"), job) or 0) + 1
            self._playback.seek(self._clicked_step)

        self._app.start(seek())

    def _drag(self, pointer: Point) -> None:
        share = (pointer[1] - self._list.y) / self._list.h
        self.scroll.move(round(share * self.scroll.total) - self.scroll.first)
