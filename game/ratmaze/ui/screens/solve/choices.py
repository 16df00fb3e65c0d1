"""Choosing a solver, the order of its directions, and a tool: the panels and the dialogs for them."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from ratmaze.i18n import Problem, tr
from ratmaze.maze.directions import CLOCKWISE, ORDERS, Direction, Order, arrows, has_diagonals, order_name
from ratmaze.search.cursor import Cursor
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Dialog, Menu
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot
from ratmaze.ui.toolkit.commands import Action, Command
from ratmaze.ui.toolkit.fonts import BODY, HEADING, SMALL, STRONG, TITLE
from ratmaze.ui.toolkit.layout import cut_bottom, cut_right, cut_top, grid


def draw_choices(canvas: Canvas, panel: FRect, cursor: Cursor, solver: Command, order: Command) -> None:
    canvas.box(panel, canvas.theme.panel)
    body = panel.inflate(-12, -8)
    ways = cursor.trace.order
    eight = has_diagonals(ways)
    order_place = cut_right(body, 124 if panel.w > 300 else 104)
    widgets.dropdown(canvas, body, solver, tr(cursor.trace.solver.label))
    widgets.dropdown(canvas, order_place, order, tr("8 ways") if eight else arrows(ways))


def draw_contender(
    canvas: Canvas, panel: FRect, cursor: Cursor, solver: Command, sentence: str, colour: str
) -> None:
    """`colour` is that of its line on the timeline."""
    canvas.box(panel, canvas.theme.panel)
    canvas.box(FRect(panel.x + 7, panel.y + 12, 4, panel.h - 24), colour, 2)
    body = panel.inflate(-28, -8)
    line = cut_bottom(body, 22).move(10, -2)
    canvas.text(sentence, line.midleft, SMALL, canvas.theme.dim, room=line.w)
    terms, tally = cursor.trace.solver.terms, cursor.tally
    counters = [(tr(terms.added), tally.pushes), (tr(terms.removed), tally.removals)] if panel.w > 440 else []
    for label, count in reversed([(tr("Visited"), cursor.visited), *counters]):
        place = cut_right(body, max(50, canvas.measure(label.upper(), HEADING) + 2), 14)
        widgets.figure(canvas, place, label, str(count), STRONG)
    widgets.dropdown(canvas, body.inflate(10, 0).move(5, 0), solver, tr(cursor.trace.solver.label))


def choose_solver(app: App, trace: Trace, choose: Callable[[str], object]) -> None:
    options, refusals = {name: tr(solver.label) for name, solver in SOLVERS.items()}, {}
    for name, solver in SOLVERS.items():
        try:
            solver.check(trace.rules)
        except Problem as objection:
            refusals[name] = str(objection)
    menu = Menu(app, tr("Solver"), options, trace.solver.name, choose, refusals)
    menu.across = 2
    app.open(menu)


def choose_order(app: App, order: Order, choose: Callable[[Order], object]) -> None:
    def eight() -> None:
        menu.close()
        app.open(EightDirections(app, order if has_diagonals(order) else CLOCKWISE, choose))

    options = {name: arrows(each) for name, each in ORDERS.items()}
    menu = Menu(
        app, tr("The order of directions"), options, order_name(order), lambda name: choose(ORDERS[name])
    )
    button = menu.button("Eight directions…", "D", eight)
    menu.focus = menu.chosen if menu.chosen in options else button
    app.open(menu)


class ToolMenu(Dialog):
    """Some of a screen's commands, each with the key that also runs it from the screen."""

    width = 340

    def __init__(self, app: App, tools: Sequence[Command], in_use: Command | None) -> None:
        super().__init__(app, tr("Tools"))
        self._rows = {
            self.command(tool.label, tool.keys, partial(self._run, tool), icon=tool.icon): tool is in_use
            for tool in tools
        }
        self.focus = next(iter(self._rows))

    def _run(self, tool: Command) -> None:
        self.close()
        tool.run()

    def body_height(self, canvas: Canvas, width: float) -> float:
        return Menu.ROW * len(self._rows)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.hotspots.append(Hotspot("outside", canvas.area, self.close, focusable=False))
        for command, lit in self._rows.items():
            row = cut_top(body, Menu.ROW - 6, 6)
            ink = widgets.face(canvas, row, lit, widgets.clickable(canvas, row, command), 8)
            canvas.icon(command.icon, (row.x + 22, row.centery), ink, 20)
            canvas.text(command.text, (row.x + 44, row.centery), STRONG, ink)
            widgets.key_cap(canvas, command.key_text, (row.right - 32, row.centery), ink if lit else "")


class EightDirections(Dialog):
    """There are 40,320 orders, so one is built by clicking round a compass."""

    width = 400

    def __init__(self, app: App, order: Order, choose: Callable[[Order], object]) -> None:
        super().__init__(app, tr("Eight directions"))
        self.order, self._choose = order, choose
        self._picked: list[Direction] = []
        self.focus = self.button("OK", Action.CONFIRM, self._accept)

    def _pick(self, way: Direction) -> None:
        """Picking a direction a second time starts the order afresh."""
        self._picked = [way] if way in self._picked else [*self._picked, way]
        self.order = (*self._picked, *(each for each in self.order if each not in self._picked))

    def _accept(self) -> None:
        self.close()
        self._choose(self.order)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return 226

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        advice = tr("To change the order, click the directions one after another.")
        canvas.paragraph(advice, cut_top(body, 42, 4), BODY, canvas.theme.dim)
        places = grid(cut_top(body, 138, 8).inflate(-130, 0), 9, 3, 42)
        for way in CLOCKWISE:
            place = places[4 + 3 * way.delta[0] + way.delta[1]]
            label = f"{way.arrow} {self.order.index(way) + 1}"
            widgets.chip(canvas, place, label, way in self._picked, way.name, partial(self._pick, way))
        canvas.text(arrows(self.order), body.center, TITLE, align=CENTRE)
