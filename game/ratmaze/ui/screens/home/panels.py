"""What is written on the house, and the panels beside it."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ratmaze.files import library
from ratmaze.i18n import phrase, tr
from ratmaze.puzzles.stars import MOST_STARS
from ratmaze.ui.screens.common.awards import draw_stars
from ratmaze.ui.screens.common.card import Card
from ratmaze.ui.screens.home import route
from ratmaze.ui.screens.home.house import THREAD_EDGE, House
from ratmaze.ui.screens.home.route import PUZZLES_A_ROOM
from ratmaze.ui.toolkit import art, widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas, Hotspot
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import BODY, SMALL, STRONG, TITLE
from ratmaze.ui.toolkit.layout import cut_bottom, cut_left, cut_right, cut_top
from ratmaze.ui.toolkit.theme import theme_named

ROOM_NAMES = list(library.ROOMS.values())
SIGNS = {
    phrase("Caverns"): (130, 594),
    phrase("Sewers"): (614, 590),
    phrase("Cellar"): (590, 466),
    phrase("Garden"): (300, 342),
    phrase("Pantry"): (528, 326),
    phrase("Library"): (808, 326),
    phrase("Palace"): (598, 204),
    phrase("Attic"): (735, 72),
}
WEEK = (
    phrase("Monday: a gentle one"),
    phrase("Tuesday: a gentle one"),
    phrase("Wednesday: a fair one"),
    phrase("Thursday: a tricky one"),
    phrase("Friday: a tricky one"),
    phrase("Saturday: a hard one"),
    phrase("Sunday: the hardest"),
)
NIGHT = theme_named("dark")  # it is night in the house, whatever the theme


class Way(NamedTuple):
    """A row of the list of everything else."""

    command: Command
    best: int | None = None


def place_in_house(number: int) -> str:
    room, place = divmod(number, PUZZLES_A_ROOM)
    return f"{tr(ROOM_NAMES[room])} · {tr('{number} of {count}', number=place + 1, count=PUZZLES_A_ROOM)}"


def draw_puzzle(canvas: Canvas, panel: FRect, card: Card, where: str, start: Command, label: str) -> None:
    canvas.box(panel, canvas.theme.panel)
    canvas.box(panel, canvas.theme.accent, outline=2)
    body = panel.inflate(-28, -22)
    widgets.heading(canvas, where, cut_top(body, 18).midleft, body.w)
    line = cut_top(body, 28, 4)
    if card.finished:
        draw_stars(canvas, cut_right(line, 48, 4).center, card.stars, 16)
    style = TITLE
    while canvas.measure(card.name, style) > line.w and style.size > 10:
        style = style._replace(size=style.size - 1)
    canvas.text(card.name, line.midleft, style, room=line.w)
    widgets.button(canvas, cut_bottom(body, 36, 8), start, lit=True, text=label)
    if card.level and body.h > 24:
        canvas.image(card.picture(canvas, card.level, body, fog=False), body.center)


def draw_daily(canvas: Canvas, panel: FRect, play: Command, card: Card, day: date, streak: int) -> None:
    hovered = widgets.clickable(canvas, panel, play)
    canvas.box(panel, canvas.theme.raised if hovered else canvas.theme.panel)
    body = panel.inflate(-28, -16)
    line = cut_top(body, 22)
    draw_stars(canvas, cut_right(line, 48, 2).center, card.stars, 16)
    canvas.text(play.text, line.midleft, STRONG, room=line.w)
    facts = [tr(WEEK[day.weekday()]), *[tr("{count}-day streak", count=streak)] * bool(streak)]
    text = " · ".join(facts) if canvas.measure(" · ".join(facts), SMALL) <= body.w else facts[-1]
    canvas.text(text, body.midleft, SMALL, canvas.theme.dim, room=body.w)


def ways_height(side: FRect, ways: Sequence[Way]) -> float:
    return len(ways) * min(38, max(24, side.h / 16)) + 10


def draw_ways(canvas: Canvas, panel: FRect, ways: Sequence[Way]) -> None:
    canvas.box(panel, canvas.theme.panel)
    body = panel.inflate(-10, -10)
    height = body.h / len(ways)
    for command, best in ways:
        row = cut_top(body, height)
        ink = widgets.face(canvas, row, False, widgets.clickable(canvas, row, command), flat=True)
        row = row.inflate(-18, 0)
        cap = cut_right(row, widgets.key_width(canvas, command.key_text), 8)
        widgets.key_cap(canvas, command.key_text, cap.midleft)
        if best:
            canvas.text(tr("best {count}", count=best), row.midright, SMALL, canvas.theme.dim, RIGHT)
        canvas.text(command.text, row.midleft, BODY, ink, room=row.w)


def draw_stops(canvas: Canvas, house: House, cards: Sequence[Card], selected: int) -> None:
    """A star for a puzzle with all three, a bead for one that is finished, and a ring for the rest."""
    size = max(0.62, house.zoom)
    for number, card in enumerate(cards):
        at = house.at(route.point_at(route.STOPS[number]))
        place = FRect(0, 0, 24 * house.zoom, 34 * size).move_to(center=at)
        canvas.hotspots.append(Hotspot(card, place, partial(card.open, None), tip=card.name, focusable=False))
        discs = [(8, THREAD_EDGE), (6, "#fff4e4")] if card.finished else [(5.5, "#9aa3bd"), (3.5, "#262c45")]
        if number == selected or canvas.hovers(place):
            ring = art.ring(
                round(14 * size * canvas.scale), NIGHT.accent, max(2, round(2.5 * size * canvas.scale))
            )
            canvas.image(ring, at)
        if card.stars == MOST_STARS:
            canvas.icon("star", at, "#7a4a00", 29 * size)
            canvas.icon("star", at, NIGHT.gold, 22 * size)
        else:
            for radius, colour in discs:
                canvas.image(art.ring(round(radius * size * canvas.scale), colour), at)


def draw_signs(
    canvas: Canvas, house: House, cards: Sequence[Card], selected: int, select: Callable[[int], object]
) -> None:
    """Each room's name and stars, and the stars of the whole house."""
    style = STRONG._replace(size=13 if house.zoom > 0.65 else 10.5)
    for room, (name, place) in enumerate(SIGNS.items()):
        first, lit = room * PUZZLES_A_ROOM, room == selected // PUZZLES_A_ROOM
        stars = sum(card.stars for card in cards[first : first + PUZZLES_A_ROOM])
        tally = f"{stars}/{MOST_STARS * PUZZLES_A_ROOM}" if stars and (lit or house.zoom > 0.65) else ""
        width = canvas.measure(tr(name), style) + (canvas.measure(tally, style) + 22 if tally else 0) + 20
        sign = FRect(0, 0, width, 1.9 * style.size).move_to(center=house.at(place)).clamp(house.place)
        canvas.hotspots.append(Hotspot(name, sign.copy(), partial(select, first), focusable=False))
        canvas.box(sign, NIGHT.accent if lit else NIGHT.ground, sign.h / 2)
        ink, line = NIGHT.on_accent if lit else NIGHT.text if stars else NIGHT.dim, sign.inflate(-20, 0)
        cut_left(line, canvas.text(tr(name), line.midleft, style, ink), 5)
        if tally:
            canvas.icon("star", cut_left(line, 14, 3).center, ink if lit else NIGHT.gold, 14)
            canvas.text(tally, line.midleft, style._replace(bold=False), ink)
    total = f"{sum(card.stars for card in cards)} / {MOST_STARS * len(cards)}"
    sign = FRect(house.place.x + 14, house.place.y + 14, canvas.measure(total, STRONG) + 54, 34)
    canvas.box(sign, NIGHT.ground, 17)
    canvas.icon("star", (sign.x + 22, sign.centery), NIGHT.gold, 22)
    canvas.text(total, (sign.x + 38, sign.centery), STRONG, NIGHT.text)
