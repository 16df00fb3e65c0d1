"""The strip across the top of every screen: where you are, the tabs, settings and help."""

from collections.abc import Mapping

from pygame import FRect

from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import BODY
from ratmaze.ui.toolkit.layout import cut_left, cut_right

HEIGHT = 64


def draw_top_bar(
    canvas: Canvas, tabs: Mapping[str, Command], lit: str, settings: Command, help: Command
) -> FRect:
    """Gives the room that is left for a title."""
    roomy = canvas.area.w >= 900
    bar = FRect(12, 12, canvas.area.w - 24, 40)
    widths = [widgets.button_width(canvas, tab) + (10 if roomy else -10) for tab in tabs.values()]
    help_place = cut_right(bar, widgets.button_width(canvas, help, text=help.text) - 6 if roomy else 36, 2)
    settings_place = cut_right(bar, 38, 6)
    track = FRect(0, bar.y, sum(widths) + 8, bar.h).move_to(centerx=canvas.area.centerx)
    track.right = min(track.right, bar.right) if roomy else bar.right
    canvas.box(track, canvas.theme.panel, 20)
    row = track.inflate(-8, -8)
    for (name, tab), width in zip(tabs.items(), widths, strict=True):
        widgets.button(canvas, cut_left(row, width), tab, lit=name == lit, flat=True)
    widgets.icon_button(canvas, settings_place.inflate(0, -4), settings, flat=True)
    help_place.inflate_ip(0, -4)
    widgets.face(
        canvas, help_place, False, widgets.clickable(canvas, help_place, help, tip=not roomy), 18, flat=True
    )
    if roomy:
        canvas.text(help.text, (help_place.x + 10, help_place.centery), BODY, canvas.theme.dim)
    cap = widgets.key_width(canvas, help.key_text)
    widgets.key_cap(
        canvas, help.key_text, (help_place.right - cap - (10 if roomy else 5), help_place.centery)
    )
    return FRect(bar.x, bar.y, track.x - bar.x - 8, bar.h)
