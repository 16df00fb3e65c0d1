"""The editor's buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.layout import columns, cut_top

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
