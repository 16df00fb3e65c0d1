"""The solver's pseudocode with the present line lit, and a sentence on what has just happened."""

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.maze.directions import has_diagonals
from ratmaze.search.cursor import Cursor
from ratmaze.search.narration import moment
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import BODY, CODE, Style
from ratmaze.ui.toolkit.layout import cut_top
from ratmaze.ui.toolkit.theme import mix

SENTENCE = CODE._replace(mono=False)


def code_height(cursor: Cursor, roomy: bool) -> float:
    lines = len(cursor.trace.solver.pseudocode)
    return 76 + (20.5 * lines if roomy else max(16.5 * lines, 118))


def _indent(text: str, style: Style) -> float:
    return (len(text) - len(text.lstrip())) * style.size * 0.6


def _fitting_style(canvas: Canvas, lines: list[str], room: float) -> Style:
    """Measured, since a font's widths are rounded differently at each scale."""
    for size in (13.5, 13, 12.5, 12, 11):
        style = CODE._replace(size=size)
        if all(_indent(text, style) + canvas.measure(tr(text).lstrip(), style) < room for text in lines):
            break
    return style


def draw_code(canvas: Canvas, panel: FRect, cursor: Cursor, sentence: str) -> None:
    theme, lines = canvas.theme, cursor.trace.solver.pseudocode
    canvas.box(panel, theme.panel)
    body = panel.inflate(-16, -10)
    head, order = cut_top(body, 24).inflate(-16, 0), cursor.trace.order
    widgets.heading(canvas, tr("What it is doing"), head.midleft)
    if has_diagonals(order):  # too many for the chooser above
        canvas.text("".join(way.arrow for way in order), head.midright, BODY, theme.text, RIGHT)
    line_height, now = (body.h - 42) / len(lines), moment(cursor)
    style = _fitting_style(canvas, [text for text, *_ in lines], body.w - 10)
    for text, *moments in lines:
        row, lit = cut_top(body, line_height), now in moments
        if lit:
            canvas.box(row, mix(theme.panel, theme.accent, 0.2), 6)
            canvas.box(FRect(row.x, row.y + 3, 3, row.h - 6), theme.accent_text, 1.5)
        indent = _indent(text, style)
        ink = theme.accent_text if lit else theme.text
        canvas.text(
            tr(text).lstrip(), (row.x + 10 + indent, row.centery), style, ink, room=row.w - 10 - indent
        )
    canvas.paragraph(
        sentence, body.inflate(-16, 0).move(0, 3), SENTENCE, theme.text if cursor.outcome else theme.dim
    )
