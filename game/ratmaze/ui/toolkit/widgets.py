"""Buttons and their like, and what floats above them: a passing message, a tooltip and the focus ring."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot, Point
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import BODY, FIGURE, HEADING, KEY, SMALL, STRONG, Style
from ratmaze.ui.toolkit.layout import Scroll, columns, cut_left, cut_right
from ratmaze.ui.toolkit.theme import mix

Hint = Command | tuple[Command, str]
"""A command, perhaps with other words than its label."""


def key_width(canvas: Canvas, key: str) -> float:
    return max(21, canvas.measure(key, KEY) + 12) if key else 0


def key_cap(canvas: Canvas, key: str, left: Point, colour: str = "") -> float:
    cap = FRect(left[0], left[1] - 10.5, key_width(canvas, key), 21)
    if key:
        canvas.box(cap, colour or canvas.theme.dim, 5, outline=1)
        canvas.text(key, cap.center, KEY, colour or canvas.theme.dim, CENTRE)
    return cap.w


def clickable(canvas: Canvas, rect: FRect, command: Command, tip: bool = False) -> bool:
    """Let the rectangle run the command; True while the pointer is on it."""
    if not (command.action and command.enabled()):
        return False
    hint = f"{command.text}  ·  {command.key_text}" if command.keys else command.text
    canvas.hotspots.append(Hotspot(command, rect, command.run, tip=hint if tip else ""))
    return canvas.hovers(rect)


def face(canvas: Canvas, rect: FRect, lit: bool, hovered: bool, radius: float = 9, flat: bool = False) -> str:
    """A button's background. Gives the colour for what goes on it."""
    theme = canvas.theme
    if lit:
        canvas.box(rect, mix(theme.accent, "#ffffff", 0.25) if hovered else theme.accent, radius)
    elif hovered or not flat:
        canvas.box(rect, theme.hovered if hovered else theme.raised, radius)
    return theme.on_accent if lit else theme.text


def button_width(canvas: Canvas, command: Command, key: bool = True, text: str = "") -> float:
    cap = key_width(canvas, command.key_text) + 8 if key and command.keys else 0
    return canvas.measure(text or command.text, STRONG) + cap + 26


def button(
    canvas: Canvas, rect: FRect, command: Command, lit: bool = False, text: str = "", flat: bool = False
) -> None:
    """Its label and, where there is room for it, its key."""
    text = text or command.text
    with_key = bool(command.keys) and button_width(canvas, command, text=text) - 12 <= rect.w
    hovered = clickable(canvas, rect, command, tip=not with_key and bool(command.keys))
    ink = face(canvas, rect, lit and command.enabled(), hovered, rect.h / 2 if flat else 9, flat)
    ink = ink if command.enabled() else canvas.theme.faint
    left = rect.centerx - min(rect.w - 8, button_width(canvas, command, with_key, text) - 26) / 2
    left += canvas.text(text, (left, rect.centery), STRONG, ink, room=rect.w - 8)
    if with_key:
        key_cap(
            canvas, command.key_text, (left + 8, rect.centery), ink if lit or not command.enabled() else ""
        )


def icon_button(
    canvas: Canvas, rect: FRect, command: Command, lit: bool = False, flat: bool = False, icon: str = ""
) -> None:
    ink = face(canvas, rect, lit, clickable(canvas, rect, command, tip=True), rect.h / 2 if flat else 9, flat)
    size = min(22, 0.66 * rect.h)
    canvas.icon(icon or command.icon, rect.center, ink if command.enabled() else canvas.theme.faint, size)


def chip(
    canvas: Canvas, rect: FRect, text: str, lit: bool, name: Hashable, click: Callable[[], object]
) -> None:
    canvas.hotspots.append(Hotspot(name, rect, click))
    ink = face(canvas, rect, lit, canvas.hovers(rect), 8)
    canvas.text(text, rect.center, STRONG if lit else BODY, ink, CENTRE, rect.w - 6)


def chips(
    canvas: Canvas,
    rect: FRect,
    name: str,
    labels: Sequence[str],
    chosen: int,
    choose: Callable[[int], object],
) -> None:
    """A row of options, one of them lit."""
    for number, place in enumerate(columns(rect, len(labels), 4)):
        chip(canvas, place, labels[number], number == chosen, (name, number), partial(choose, number))


def heading(canvas: Canvas, text: str, at: Point, room: float = 0) -> None:
    canvas.text(text.upper(), at, HEADING, canvas.theme.dim, room=room)


def figure(canvas: Canvas, rect: FRect, label: str, value: str, style: Style = FIGURE) -> None:
    """A number under its name, in smaller type if it has many digits."""
    heading(canvas, label, (rect.x, rect.centery - 0.45 * style.size - 4), rect.w)
    while canvas.measure(value, style) > rect.w and style.size > 11:
        style = style._replace(size=style.size - 2)
    canvas.text(value, (rect.x, rect.centery + 9), style)


def dropdown(canvas: Canvas, rect: FRect, command: Command, value: str) -> None:
    if clickable(canvas, rect, command, tip=True):
        canvas.box(rect, canvas.theme.raised, 9)
    heading(canvas, command.text, (rect.x + 10, rect.centery - 10), rect.w - 14)
    width = canvas.text(value, (rect.x + 10, rect.centery + 10), STRONG, room=rect.w - 28)
    canvas.icon("down", (rect.x + width + 21, rect.centery + 10), canvas.theme.text, 15)


def meter(canvas: Canvas, rect: FRect, share: float, colour: str) -> None:
    canvas.box(rect, canvas.theme.raised, rect.h / 2)
    if share > 0:
        canvas.box(FRect(rect.topleft, (max(rect.h, rect.w * min(1, share)), rect.h)), colour, rect.h / 2)


def hints(canvas: Canvas, rect: FRect, entries: Sequence[Hint]) -> None:
    """A centred row of keys with what they do, each clickable. The last are left out if room is short."""
    pairs = [entry if isinstance(entry, tuple) else (entry, entry.text) for entry in entries]
    widths = [key_width(canvas, command.key_text) + canvas.measure(text) + 24 for command, text in pairs]
    while sum(widths) > rect.w:
        widths.pop()
    row = FRect(rect.centerx - sum(widths) / 2, rect.centery - 15, rect.w, 30)
    for (command, text), width in zip(pairs, widths, strict=False):
        place = cut_left(row, width)
        if hovered := clickable(canvas, place, command):
            canvas.box(place, canvas.theme.raised, 8)
        left = place.x + 8 + key_cap(canvas, command.key_text, (place.x + 8, place.centery))
        canvas.text(text, (left + 8, place.centery), BODY, canvas.theme.text if hovered else canvas.theme.dim)


def scroll_mark(canvas: Canvas, rect: FRect, scroll: Scroll) -> None:
    """A thin bar at the right of a list that does not all fit."""
    if scroll.total > scroll.shown:
        height = max(16, (rect.h - 12) * scroll.shown / scroll.total)
        top = rect.y + 6 + (rect.h - 12 - height) * scroll.first / (scroll.total - scroll.shown)
        canvas.box(FRect(rect.right - 6, top, 4, height), canvas.theme.faint, 2)


def toolbar(canvas: Canvas, row: FRect, commands: Sequence[Command], lit: Command | None) -> None:
    """Buttons at the right of the row, which keeps the rest. In a short row they shrink to their icons."""
    roomy = row.w > 650
    widths = [button_width(canvas, command) if roomy else row.h + 4 for command in commands]
    strip = cut_right(row, sum(widths) + 6 * (len(widths) - 1), 8)
    for command, width in zip(commands, widths, strict=True):
        (button if roomy else icon_button)(canvas, cut_left(strip, width, 6), command, command is lit)


def player_buttons(
    canvas: Canvas,
    bar: FRect,
    commands: Sequence[Command],
    toggle: Command,
    playing: bool,
    side: float,
    gap: float,
) -> None:
    """At the left of the bar, which keeps the rest. The one that plays and pauses is larger."""
    for command in commands:
        main = command is toggle
        place = cut_left(bar, 44 if main else side, gap)
        icon = ("pause" if playing else "play") if main else ""
        icon_button(canvas, place.inflate(0, place.w - bar.h), command, lit=main, flat=True, icon=icon)


@dataclass
class Toast:
    text: str
    command: Command | None
    seconds_left: float
    seen: bool = False  # until then it waits, as behind a dialog

    def draw(self, canvas: Canvas, over: FRect) -> None:
        """Along the bottom of `over`."""
        self.seen = True
        extra = button_width(canvas, self.command) if self.command else 0
        width = min(canvas.measure(self.text) + 2, over.w - extra - 48)
        height = min(120, canvas.height_of(self.text, width))
        rect = FRect(0, 0, width + extra + 32, height + 20)
        rect.midbottom = over.midbottom
        rect.clamp_ip(canvas.area.inflate(-16, -8))
        canvas.box(rect, canvas.theme.panel)
        canvas.box(rect, canvas.theme.accent, outline=1.5)
        canvas.paragraph(self.text, FRect(rect.x + 14, rect.y + 10, width, height))
        if self.command:
            place = cut_right(rect.inflate(-12, 0), extra)
            button(canvas, place.inflate(0, 30 - place.h), self.command)


def draw_tooltip(canvas: Canvas, spot: Hotspot) -> None:
    rect = FRect(0, 0, canvas.measure(spot.tip, SMALL) + 18, 26)
    below = spot.rect.bottom + 40 < canvas.area.h
    rect.midtop = spot.rect.centerx, spot.rect.bottom + 6 if below else spot.rect.top - 32
    rect.clamp_ip(canvas.area.inflate(-8, -8))
    canvas.box(rect, canvas.theme.text, 7)
    canvas.text(spot.tip, rect.center, SMALL, canvas.theme.ground, CENTRE)


def draw_focus(canvas: Canvas, spot: Hotspot) -> None:
    canvas.box(spot.rect.inflate(7, 7), canvas.theme.text, 12, outline=2)
