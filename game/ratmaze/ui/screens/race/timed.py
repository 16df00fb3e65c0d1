"""What the screens with a clock share: the gap to a best run, and the cover that hides a board."""

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot, Point
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import BODY, FIGURE, Style
from ratmaze.ui.toolkit.layout import cut_top
from ratmaze.ui.toolkit.theme import Theme


def gap_colour(theme: Theme, gap: int) -> str:
    return theme.bad if gap > 0 else theme.good


def draw_cover(canvas: Canvas, area: FRect, headline: str, text: str = "", style: Style = FIGURE) -> Point:
    """In place of the board. Gives the point below its words."""
    canvas.box(area, canvas.theme.panel)
    body = FRect(0, 0, min(440, area.w - 32), 2 * style.size + 110).move_to(center=area.center)
    canvas.text(headline, cut_top(body, 2 * style.size).center, style, align=CENTRE)
    return body.centerx, body.y + canvas.paragraph(text, body, BODY, canvas.theme.dim, CENTRE) + 14


def draw_pause(canvas: Canvas, area: FRect, go_on: Command, started: bool = True) -> None:
    if started:
        text = tr(
            "The board is hidden while the clock is stopped. This run is now practice and sets no record."
        )
    else:
        text = tr("The clock has not started, so this run still counts.")
    below = draw_cover(canvas, area, tr("Paused"), text)
    canvas.hotspots.append(Hotspot("notice", area, go_on.run, focusable=False))
    widgets.button(canvas, FRect(0, 0, 170, 38).move_to(midtop=below), go_on, lit=True)
