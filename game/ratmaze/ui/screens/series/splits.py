"""A marathon's table of splits, and the totals below it."""

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.race.marathon import Marathon, Split
from ratmaze.race.run import clock_text, gap_text, short_text
from ratmaze.ui.screens.common.timing import gap_colour
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import LEFT, RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import HEADING, SMALL
from ratmaze.ui.toolkit.layout import Scroll, columns, cut_bottom, cut_left, cut_right, cut_top

ROW = 42
WIDE = 400  # a table of this width gives each split one line, under headings
COLUMN = 76
FIGURES = SMALL._replace(mono=True)


class SplitsTable:
    def __init__(self) -> None:
        self._scroll = Scroll()
        self._followed: tuple[int, int] | None = (
            None  # the stage last brought into view, and in how many rows
        )

    def draw(self, canvas: Canvas, panel: FRect, marathon: Marathon) -> None:
        canvas.box(panel, canvas.theme.panel)
        body = panel.inflate(-16, -16)
        _draw_totals(canvas, body, marathon)
        wide = panel.w >= WIDE
        if wide:
            _draw_headings(canvas, cut_top(body, 26).inflate(-14, 0))
        height = 30 if wide else ROW
        splits, scroll, present = marathon.splits(), self._scroll, len(marathon.segments)
        scroll.fit(max(1, int(body.h / height)), len(splits))
        if self._followed != (present, scroll.shown):
            self._followed = present, scroll.shown
            for row in (present + 1, present):
                scroll.reveal(min(row, len(splits) - 1))
        canvas.scrolls(panel, scroll)
        widgets.scroll_mark(canvas, body.move(8, 0), scroll)
        for number in scroll.rows:
            place = cut_top(body, height)
            if number == present:
                canvas.box(place, canvas.theme.raised, 8)
            segment = marathon.segments[number] if number < present else None
            _draw_split(canvas, place.inflate(-14, -10), splits[number], segment, number <= present, wide)


def _draw_headings(canvas: Canvas, row: FRect) -> None:
    for label in (tr("Time"), tr("Vs. best"), tr("Segment")):
        canvas.text(label.upper(), cut_right(row, COLUMN).midright, HEADING, canvas.theme.dim, RIGHT)


def _draw_split(
    canvas: Canvas, place: FRect, split: Split, segment: int | None, reached: bool, wide: bool
) -> None:
    theme = canvas.theme
    title = cut_left(place, place.w - 3 * COLUMN) if wide else cut_top(place, place.h / 2)
    if split.gold:
        canvas.icon("star", cut_right(title, 14, 2).center, theme.gold, 15)
    style = SMALL._replace(bold=reached)
    canvas.text(split.name, title.midleft, style, theme.text if reached else theme.dim, room=title.w)
    own, gap, time = columns(place, 3, 0)
    text = clock_text(split.tick) if split.tick else "–"
    canvas.text(text, time.midright, FIGURES, theme.text if segment else theme.dim, RIGHT)
    if split.gap is not None:
        ink = theme.gold if split.gold else gap_colour(theme, split.gap)
        canvas.text(gap_text(split.gap), (gap.right - 4, gap.centery), FIGURES, ink, RIGHT)
    if segment:
        at, align = (own.midright, RIGHT) if wide else (own.midleft, LEFT)
        canvas.text(short_text(segment), at, FIGURES, theme.gold if split.gold else theme.dim, align)


def _draw_totals(canvas: Canvas, body: FRect, marathon: Marathon) -> None:
    totals = [(tr("Your best"), marathon.best_time), (tr("Sum of bests"), marathon.sum_of_bests)]
    if not marathon.over:
        totals.append((tr("Best possible"), marathon.best_possible))
    for label, ticks in reversed(totals):
        row = cut_bottom(body, 22).inflate(-14, 0)
        canvas.text(label, row.midleft, SMALL, canvas.theme.dim)
        canvas.text(clock_text(ticks) if ticks else "–", row.midright, FIGURES, align=RIGHT)
    cut_bottom(body, 4)
    canvas.box(cut_bottom(body, 1, 4), canvas.theme.edge, 0)
