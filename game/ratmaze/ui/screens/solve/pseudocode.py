"""The solver's pseudocode with the present line lit, and a sentence on what has just happened."""

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.search.cursor import Cursor
from ratmaze.search.narration import moment
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.fonts import CODE
from ratmaze.ui.toolkit.layout import cut_top
from ratmaze.ui.toolkit.theme import mix

SENTENCE = CODE._replace(mono=False)


def code_height(cursor: Cursor, roomy: bool) -> float:
    return 76 + len(cursor.trace.solver.pseudocode) * (20.5 if roomy else 16.5)


def draw_code(canvas: Canvas, panel: FRect, cursor: Cursor, sentence: str) -> None:
    theme, lines = canvas.theme, cursor.trace.solver.pseudocode
    canvas.box(panel, theme.panel)
    body = panel.inflate(-16, -10)
    widgets.heading(canvas, tr("What it is doing"), cut_top(body, 24).move(8, 0).midleft)
    line_height, now = (body.h - 42) / len(lines), moment(cursor)
    style = CODE if body.w > 270 else CODE._replace(size=12)
    for text, *moments in lines:
        row, lit = cut_top(body, line_height), now in moments
        if lit:
            canvas.box(row, mix(theme.panel, theme.accent, 0.2), 6)
            canvas.box(FRect(row.x, row.y + 3, 3, row.h - 6), theme.accent_text, 1.5)
        indent = (len(text) - len(text.lstrip())) * style.size * 0.6
        ink = theme.accent_text if lit else theme.text
        canvas.text(
            tr(text).lstrip(), (row.x + 10 + indent, row.centery), style, ink, room=row.w - 10 - indent
        )
    canvas.paragraph(
        sentence, body.inflate(-16, 0).move(0, 3), SENTENCE, theme.text if cursor.outcome else theme.dim
    )
