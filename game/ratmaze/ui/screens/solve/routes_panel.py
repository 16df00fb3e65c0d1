"""The routes that have been found so far, as a list that scrolls. Only the rows in view are worked out."""

from functools import partial

from pygame import FRect

from ratmaze.coursework.route_forms import as_arrows
from ratmaze.i18n import phrase, tr
from ratmaze.maze.grid import Maze
from ratmaze.maze.states import States
from ratmaze.search.playback import Playback
from ratmaze.search.trace import find_step
from ratmaze.solvers.events import RECORD, Outcome
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas, Hotspot, Point
from ratmaze.ui.toolkit.fonts import CODE, SMALL
from ratmaze.ui.toolkit.layout import Scroll, cut_left, cut_right, cut_top

ROW, HEAD = 23, 34
COUNTS = {
    None: phrase("{count} so far"),
    Outcome.GAVE_UP: phrase("{count} before it gave up"),
    Outcome.SOLVED: phrase("{count} in all"),
    Outcome.NO_ROUTE: phrase("{count} in all"),
}


def routes_height(room: float) -> float:
    return HEAD + ROW * (5 if room > 480 else 3)


def _arrows(maze: Maze, route: States, most: int) -> str:
    text = "".join(as_arrows(maze, route[: most + 1]))
    return text if len(route) <= most + 1 else text[:-1] + "…"


class RoutesPanel:
    def __init__(self, app: App, playback: Playback) -> None:
        self._app, self._playback = app, playback
        self._clicked_step: int | None = None  # that of the route last chosen
        self.scroll = Scroll()
        self._found = 0  # at the present step

    def place(self, panel: FRect) -> None:
        """While someone goes from one route to another by clicks, the later ones stay listed."""
        found, browsing = self._playback.cursors[0].routes_found, self._playback.goal == self._clicked_step
        self._panel, self._list = panel, panel.inflate(-28, -8)
        self._head = cut_top(self._list, HEAD - 8)
        self.scroll.fit(round(self._list.h / ROW), self.scroll.total if browsing else found)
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
            row = cut_top(rows, ROW - 2, 2)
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
        def seek(step: int | None) -> None:
            self._clicked_step = (step or 0) + 1
            self._playback.seek(self._clicked_step)

        job = find_step(self._playback.cursors[0].trace, (RECORD,), skip=number)
        run_job(self._app, tr("Solving"), job, seek)

    def _drag(self, pointer: Point) -> None:
        share = (pointer[1] - self._list.y) / self._list.h
        self.scroll.move(round(share * self.scroll.total) - self.scroll.first)
