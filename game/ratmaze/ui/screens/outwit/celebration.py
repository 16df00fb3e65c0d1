"""Three stars: a banner on which they land one by one, among bursts of confetti."""

import math

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.ui.screens.common.awards import draw_confetti
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.fonts import BODY, Style

CONFETTI_LASTS = 3.2  # seconds
BEAT = 0.22  # between two stars, and the time that one takes to land
BURSTS = (
    (0.2, 0.3),
    (0.8, 0.35),
    (0.35, 0.75),
    (0.68, 0.7),
    (0.12, 0.6),
    (0.9, 0.65),
    (0.5, 0.45),
    (0.25, 0.5),
    (0.75, 0.5),
)


def draw_celebration(canvas: Canvas, area: FRect, age: float, steps: int, calm: bool) -> None:
    """The banner is low enough to leave the winning walk in view. With `calm`, it is all that shows."""
    if age >= CONFETTI_LASTS:
        return
    for number, (across, down) in enumerate(() if calm else BURSTS):
        at = area.x + across * area.w, area.y + down * area.h
        draw_confetti(canvas, at, age - number * BEAT, area.h / 3)
    theme, banner = canvas.theme, FRect(0, 0, min(area.w, 760), 76)
    banner.midtop = area.midtop
    canvas.box(banner, theme.panel, 18)
    canvas.box(banner, theme.gold, 18, outline=2)
    left, room = banner.centerx + 4, banner.w / 2 - 12
    canvas.text(tr("Perfect!"), (left, banner.y + 27), Style(26, bold=True), room=room)
    words = tr("Three stars, with {steps} steps", steps=steps)
    canvas.text(words, (left, banner.y + 56), BODY, theme.dim, room=room)
    for number in range(3):
        at = banner.centerx - 166 + number * 60, banner.centery
        landed = 1 if calm else min(1, age / BEAT - number)
        canvas.icon("unlit", at, theme.faint, 52)
        if landed > 0:  # it swells past its size; in a few sizes only, since each is drawn afresh
            canvas.icon("star", at, theme.gold, 4 * round(14 * landed + 9 * math.sin(math.pi * landed)))
