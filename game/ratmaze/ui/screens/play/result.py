"""The card beside the board after a walk: its stars, and what each of them takes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import BLEND_RGB_ADD, FRect

from ratmaze.i18n import tr
from ratmaze.puzzles.stars import MOST_STARS, stars_for, two_star_cost
from ratmaze.ui.screens.common.result import REMARK
from ratmaze.ui.toolkit import art, widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, to_pixels
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import BODY, Style
from ratmaze.ui.toolkit.layout import columns, cut_bottom, cut_left, cut_right, cut_top

LANDINGS = (0.6, 0.9, 1.2)  # seconds after the finish
FALL, BOUNCE = 0.2, 0.2  # seconds before a landing, and after it
GLOW = "#6a4c0e"
ROW = 28


class Finish(NamedTuple):
    cost: int
    least: int | None  # None while the maze is being measured
    weighted: bool  # whether the cost is more than a count of moves
    standing: str  # beside earlier walks

    @property
    def stars(self) -> int:
        return 1 if self.least is None else stars_for(self.cost, self.least)

    def landed(self, age: float) -> int:
        """How many of its stars are in place, so many seconds after the finish."""
        return sum(landing <= age for landing in LANDINGS[: self.stars])

    def amount(self, cost: int) -> str:
        if self.weighted:
            return tr("Cost {cost}", cost=cost)
        return tr("1 move") if cost == 1 else tr("{count} moves", count=cost)

    @property
    def verdict(self) -> str:
        if self.least is None:
            return tr("Measuring the maze…")
        if self.cost <= self.least:
            return tr("{amount}. It cannot be done better.", amount=self.amount(self.cost))
        return tr("{amount}. It can be done in {least}.", amount=self.amount(self.cost), least=self.least)


def draw_finish(canvas: Canvas, panel: FRect, finish: Finish, buttons: Sequence[Command], age: float) -> None:
    """The first two buttons share a row, and the second is the one that Enter presses."""
    canvas.box(panel, canvas.theme.panel)
    body = panel.inflate(-28, -24)
    for command in buttons[2:]:
        widgets.button(canvas, cut_bottom(body, 32, 6), command, flat=True)
    for number, place in enumerate(columns(cut_bottom(body, 38, 10), 2)):
        widgets.button(canvas, place, buttons[number], lit=number == 1)
    words = f"{finish.verdict}\n{finish.standing}"
    height = canvas.height_of(words, body.w, REMARK)
    spare = body.h - height - 38 - MOST_STARS * ROW - 14
    size = max(0, min(84, spare / 1.2))
    cut_top(body, max(0, spare - 1.2 * size) / 3)
    with canvas.clipped(to_pixels(panel, canvas.scale)):
        _draw_stars(canvas, cut_top(body, 1.2 * size), finish.stars, size, age)
    canvas.text(tr("Cheese!"), cut_top(body, 38).center, Style(26, bold=True), align=CENTRE)
    canvas.paragraph(words, cut_top(body, height, 14), REMARK, canvas.theme.dim, CENTRE)
    if finish.least is not None:
        most = two_star_cost(finish.least)
        nearly = (
            tr("Cost {cost} or less", cost=most)
            if finish.weighted
            else tr("{count} moves or fewer", count=most)
        )
        for stars, text in enumerate((tr("Reach the cheese"), nearly, finish.amount(finish.least)), 1):
            _draw_target(canvas, cut_top(body, ROW), stars, text, finish.landed(age) >= stars)


def _draw_stars(canvas: Canvas, place: FRect, earned: int, size: float, age: float) -> None:
    stars = [
        (
            place.centerx + 0.95 * side * size,
            place.centery + 0.14 * abs(side) * size,
            size * (0.8 if side else 1),
        )
        for side in (-1, 0, 1)
    ]
    earned_stars = [(*star, age - landing) for star, landing in zip(stars, LANDINGS[:earned], strict=False)]
    for x, y, full, since in earned_stars:
        if since >= 0:
            glow = art.glow(round(0.95 * full * canvas.scale), GLOW)
            where = glow.get_rect(center=(x * canvas.scale, y * canvas.scale))
            canvas.surface.blit(glow, where, special_flags=BLEND_RGB_ADD)
    for x, y, full in stars:
        canvas.icon("star", (x, y), canvas.theme.raised, full)
    for x, y, full, since in earned_stars:
        if since > -FALL:
            height = 1 - (1 + min(0, since) / FALL) ** 2  # it falls ever faster
            swell = 0.5 * height + 0.15 * math.sin(math.pi * min(1, max(0, since) / BOUNCE))
            canvas.icon("star", (x, y - 0.4 * size * height), canvas.theme.gold, full * (1 + swell))


def _draw_target(canvas: Canvas, row: FRect, stars: int, text: str, met: bool) -> None:
    theme, icons = canvas.theme, cut_left(row, 62)
    for number in range(stars):
        canvas.icon("star", (icons.x + 10 + 16 * number, row.centery), theme.gold if met else theme.faint, 17)
    if met:
        canvas.icon("tick", cut_right(row, 20).center, theme.good, 18)
    canvas.text(text, row.midleft, BODY, theme.text if met else theme.dim, room=row.w)
