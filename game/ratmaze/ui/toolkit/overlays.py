"""What floats above every screen: a passing message, a tooltip and the focus ring."""

from dataclasses import dataclass

from pygame import FRect

from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import SMALL
from ratmaze.ui.toolkit.layout import cut_right


@dataclass
class Toast:
    text: str
    command: Command | None
    seconds_left: float
    seen: bool = False  # until then it waits, as behind a dialog

    def draw(self, canvas: Canvas, over: FRect) -> None:
        """Along the bottom of `over`."""
        self.seen = True
        button = widgets.button_width(canvas, self.command) if self.command else 0
        width = min(canvas.measure(self.text) + 2, over.w - button - 48)
        height = min(120, canvas.height_of(self.text, width))
        rect = FRect(0, 0, width + button + 32, height + 20)
        rect.midbottom = over.midbottom
        rect.clamp_ip(canvas.area.inflate(-16, -8))
        canvas.box(rect, canvas.theme.panel)
        canvas.box(rect, canvas.theme.accent, outline=1.5)
        canvas.paragraph(self.text, FRect(rect.x + 14, rect.y + 10, width, height))
        if self.command:
            place = cut_right(rect.inflate(-12, 0), button)
            widgets.button(canvas, place.inflate(0, 30 - place.h), self.command)


def draw_tooltip(canvas: Canvas, spot: Hotspot) -> None:
    rect = FRect(0, 0, canvas.measure(spot.tip, SMALL) + 18, 26)
    below = spot.rect.bottom + 40 < canvas.area.h
    rect.midtop = spot.rect.centerx, spot.rect.bottom + 6 if below else spot.rect.top - 32
    rect.clamp_ip(canvas.area.inflate(-8, -8))
    canvas.box(rect, canvas.theme.text, 7)
    canvas.text(spot.tip, rect.center, SMALL, canvas.theme.ground, CENTRE)


def draw_focus(canvas: Canvas, spot: Hotspot) -> None:
    canvas.box(spot.rect.inflate(7, 7), canvas.theme.text, 12, outline=2)
