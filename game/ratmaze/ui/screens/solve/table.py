"""Every solver's figures for one maze, side by side."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.maze.grid import Maze
from ratmaze.search.summary import TABLE_LIMITS, Summary, column_names
from ratmaze.solvers.events import Outcome
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Dialog
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas, Hotspot
from ratmaze.ui.toolkit.fonts import CODE, HEADING, SMALL, STRONG
from ratmaze.ui.toolkit.layout import columns, cut_left, cut_top

ROW = 36


class SolverTable(Dialog):
    width = 680

    def __init__(
        self, app: App, maze: Maze, choose: Callable[[str], object], summaries: list[Summary]
    ) -> None:
        super().__init__(app, tr("All the solvers on this maze"), phrase("Close"))
        self._maze, self._summaries, self._choose = maze, summaries, choose
        self._note = tr(
            "Most held is the peak of its stack or queue. A tick marks a best route. "
            "Choose a row to watch it."
        )
        if any(summary.solver.unmarks and summary.outcome is Outcome.GAVE_UP for summary in summaries):
            self._note += tr(
                " Here a solver that unmarks gives up at {routes} routes or {steps} steps.",
                routes=f"{TABLE_LIMITS.routes:,}",
                steps=f"{TABLE_LIMITS.steps:,}",
            )

    def _watch(self, name: str) -> None:
        self.close()
        self._choose(name)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return ROW * len(self._summaries) + 32 + canvas.height_of(self._note, width, SMALL)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        theme = canvas.theme
        head = cut_top(body, 26).inflate(-24, 0)
        first, *labels = column_names(self._maze)
        widgets.heading(canvas, first, cut_left(head, 150).midleft)
        for label, place in zip(labels, columns(head, len(labels)), strict=True):
            canvas.text(label.upper(), place.midright, HEADING, theme.dim, RIGHT)
        shortest = min(filter(None, (summary.route_cost for summary in self._summaries)), default=0)
        note_height = canvas.height_of(self._note, body.w, SMALL)
        pitch = (body.h - note_height - 6) / len(self._summaries)
        for summary in self._summaries:
            row, name = cut_top(body, pitch - 4, 4), summary.solver.name
            canvas.hotspots.append(Hotspot(name, row.copy(), partial(self._watch, name)))
            widgets.face(canvas, row, False, canvas.hovers(row), 7)
            row.inflate_ip(-24, 0)
            canvas.text(tr(summary.solver.label), cut_left(row, 150).midleft, STRONG)
            for text, place in zip(summary.figures(self._maze), columns(row, len(labels)), strict=True):
                width = canvas.text(text, place.midright, CODE, align=RIGHT)
            if summary.route_cost == shortest:
                canvas.icon("tick", (row.right - width - 14, row.centery), theme.good, 15)
        canvas.paragraph(self._note, body.move(0, 6), SMALL, theme.dim)
