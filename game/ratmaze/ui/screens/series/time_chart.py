"""Where a Rush's time went: a column for each maze, and the totals."""

from collections.abc import Sequence

from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.race.run import TICKS_PER_SECOND, clock_text
from ratmaze.race.rush import TimeSpent
from ratmaze.ui.toolkit.canvas import CENTRE, RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import CODE, KEY, TITLE
from ratmaze.ui.toolkit.layout import columns, cut_bottom, cut_top

LABELS = (  # in the order of TimeSpent
    phrase("The best route"),
    phrase("Wrong turns and detours"),
    phrase("Standing still"),
    phrase("The unfinished maze"),
)
WIDEST_COLUMN = 64


def draw_time_chart(canvas: Canvas, area: FRect, spent: Sequence[TimeSpent]) -> None:
    theme = canvas.theme
    colours = theme.good, theme.bad, theme.gold, theme.faint
    canvas.box(area, theme.panel)
    body = area.inflate(-36, -24)
    canvas.text(tr("Where the time went"), cut_top(body, 30, 4).midleft, TITLE, room=body.w)
    for label, colour, ticks in zip(LABELS, colours, zip(*spent, strict=True), strict=True):
        row = cut_top(body, 23)
        row.w = min(row.w, 320)
        canvas.box(FRect(row.x, row.centery - 6, 12, 12), colour, 3)
        canvas.text(tr(label), (row.x + 22, row.centery))
        canvas.text(clock_text(sum(ticks)), row.midright, CODE, theme.dim, RIGHT)
    canvas.text(tr("Seconds in each maze"), cut_bottom(body, 18).center, KEY, theme.dim, CENTRE)
    cut_top(body, 28)
    body.inflate_ip(min(0, WIDEST_COLUMN * len(spent) - body.w), 0)
    height_of_tick = (body.h - 20) / max(map(sum, spent))
    for number, (place, maze) in enumerate(zip(columns(body, len(spent), 4), spent, strict=True), 1):
        canvas.text(str(number), cut_bottom(place, 20).center, KEY, theme.dim, CENTRE)
        for colour, part in zip(colours, maze, strict=True):
            if part:
                canvas.box(cut_bottom(place, part * height_of_tick), colour, 0)
        seconds = str(round(sum(maze) / TICKS_PER_SECOND))
        canvas.text(seconds, (place.centerx, place.bottom - 10), KEY, align=CENTRE)
