"""The editor's buttons, and its line on whether the maze can be solved."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from ratmaze.editing.check import Check
from ratmaze.i18n import tr
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import BODY, CODE, STRONG
from ratmaze.ui.toolkit.layout import columns, cut_left, cut_right, cut_top

HEAD, PADDING, GAP = 24, 10, 6


class Section(NamedTuple):
    heading: str
    rows: Sequence[Sequence[Command]]  # a row of more than two shows icons


def draw_toolbox(canvas: Canvas, side: FRect, sections: Sequence[Section], lit: Sequence[Command]) -> None:
    side, rows = side.copy(), sum(len(section.rows) for section in sections)
    row_height = min(46, (side.h - len(sections) * (HEAD + PADDING + GAP) + GAP) / rows)
    for section in sections:
        panel = cut_top(side, HEAD + PADDING + len(section.rows) * row_height, GAP)
        canvas.box(panel, canvas.theme.panel)
        body = panel.inflate(-2 * PADDING, -PADDING)
        widgets.heading(canvas, tr(section.heading), cut_top(body, HEAD).move(4, 0).midleft)
        for commands in section.rows:
            draw = widgets.icon_button if len(commands) > 2 else widgets.button
            for command, place in zip(
                commands, columns(cut_top(body, row_height - GAP, GAP), len(commands)), strict=True
            ):
                draw(canvas, place, command, command in lit)


def draw_status(
    canvas: Canvas, panel: FRect, check: Check | None, progress: float | None, where: str
) -> None:
    theme = canvas.theme
    canvas.box(panel, theme.panel)
    line = panel.inflate(-28, 0)
    if line.w > 560:
        canvas.text(where, cut_right(line, 110).midright, CODE, theme.dim, RIGHT)
    if check is None:
        cut_left(line, canvas.text(tr("Checking…"), line.midleft, BODY, theme.dim), 12)
        widgets.meter(canvas, FRect(line.x, line.centery - 3, 140, 6), progress or 0.5, theme.faint)
        return
    solvable = check.shortest is not None
    ink = theme.good if solvable else theme.bad
    canvas.icon("tick" if solvable else "warning", cut_left(line, 18, 8).center, ink, 18)
    cut_left(line, canvas.text(tr("Solvable") if solvable else tr("No route"), line.midleft, STRONG, ink), 14)
    facts = [tr("shortest: {moves} moves", moves=check.shortest)] if solvable else []
    facts.append(tr("stack solver: {steps} steps", steps=check.solver_steps))
    canvas.text(
        "  ·  ".join(facts), line.midleft, BODY if line.w > 380 else BODY._replace(size=12.5), room=line.w
    )
