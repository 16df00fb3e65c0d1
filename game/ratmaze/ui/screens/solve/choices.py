"""The panels in which solvers are chosen: above the pseudocode, and above each of two boards."""

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.maze.directions import arrows, has_diagonals
from ratmaze.search.cursor import Cursor
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import HEADING, SMALL, STRONG
from ratmaze.ui.toolkit.layout import cut_bottom, cut_right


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
