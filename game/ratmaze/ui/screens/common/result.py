"""The card beside the board when the cheese has been reached."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.scene import TrailStyle
from ratmaze.ui.screens.common.awards import draw_medal
from ratmaze.ui.screens.common.legend import strand, swatch
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, RIGHT, Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import CODE, TITLE, Style
from ratmaze.ui.toolkit.layout import columns, cut_bottom, cut_left, cut_top

WIDTH = 276
REMARK = Style(13.5)
POP_TIME = 0.35  # seconds


class ResultLine(NamedTuple):
    key: TrailStyle | str  # how it is marked on the board: as a trail, or by a number
    label: str
    figure: str


@dataclass(frozen=True)
class Result:
    headline: str
    time: str
    remarks: str
    lines: Sequence[tuple[TrailStyle | str, str, str]]  # each a ResultLine
    medal: int | None = None  # None shows the cheese


def popped(growth: float) -> float:
    """The size of a thing that appears, from 0 to 1: it overshoots, and then settles."""
    left = min(1, growth) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def draw_result(canvas: Canvas, panel: FRect, result: Result, buttons: Sequence[Command], age: float) -> None:
    """The first two buttons share a row, and the second is the one that Enter presses."""
    theme = canvas.theme
    canvas.box(panel, theme.panel)
    body = panel.inflate(-28, -24)
    if extras := buttons[2:]:
        row = cut_bottom(body, 34, 6)
        narrow = widgets.button_width(canvas, extras[0], key=False)
        widgets.button(canvas, cut_left(row, narrow, 6), extras[0])
        widgets.button(canvas, row, extras[1])
    for number, place in enumerate(columns(cut_bottom(body, 38, 10), 2)):
        widgets.button(canvas, place, buttons[number], lit=number == 1)
    for key, label, figure in reversed(result.lines):
        row = cut_bottom(body, 26)
        if isinstance(key, TrailStyle):
            swatch(canvas, (row.x + 12, row.centery), strand(key, plain_palette(theme)))
        elif key:
            canvas.box(FRect(row.x + 2, row.centery - 10, 20, 20), theme.accent, 10)
            canvas.text(key, (row.x + 12, row.centery), REMARK._replace(bold=True), theme.on_accent, CENTRE)
        canvas.text(label, (row.x + 32, row.centery))
        canvas.text(figure, row.midright, CODE, theme.dim, RIGHT)
    remarks = canvas.height_of(result.remarks, body.w, REMARK)
    size = max(0, min(104, body.h - remarks - 82))
    cut_top(body, max(0, body.h - remarks - 82 - size) / 2)
    middle, shown = cut_top(body, size, 2).center, size * popped(age / POP_TIME)
    if shown > 24 and result.medal is None:
        canvas.picture("cheese", middle, shown)
    elif shown > 24 and result.medal:
        draw_medal(canvas, result.medal, middle, shown)
    canvas.text(result.headline, cut_top(body, 32).center, TITLE, align=CENTRE, room=body.w)
    canvas.text(result.time, cut_top(body, 42).center, Style(32, bold=True), theme.accent_text, CENTRE)
    canvas.paragraph(result.remarks, body, REMARK, theme.dim, CENTRE)
