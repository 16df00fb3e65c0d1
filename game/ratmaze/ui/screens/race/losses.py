"""Where a race's time was lost: a few lines on the card, and numbered tags on the board."""

from collections.abc import Sequence

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.race.course import Loss
from ratmaze.race.run import short_text
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.screens.common.result import ResultLine
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas
from ratmaze.ui.toolkit.fonts import SMALL

MOST_SHOWN = 3
TAG = SMALL._replace(bold=True)


def _shown(losses: Sequence[Loss]) -> list[Loss]:
    """The greatest, leaving a line for all the rest."""
    lost = [loss for loss in losses if loss.ticks > 0]
    return lost if len(lost) <= MOST_SHOWN else lost[: MOST_SHOWN - 1]


def loss_lines(losses: Sequence[Loss]) -> list[ResultLine]:
    shown = _shown(losses)
    lines = [
        ResultLine(
            str(number),
            tr("Wrong way") if loss.wrong_way else tr("Slow from here"),
            f"+{short_text(loss.ticks)}",
        )
        for number, loss in enumerate(shown, 1)
    ]
    if (rest := sum(loss.ticks for loss in losses) - sum(loss.ticks for loss in shown)) > 0:
        lines.append(ResultLine("", tr("Elsewhere"), f"+{short_text(rest)}"))
    return lines


def draw_loss_tags(canvas: Canvas, viewport: Viewport, losses: Sequence[Loss]) -> None:
    for number, loss in reversed(list(enumerate(_shown(losses), 1))):
        x, y = viewport.point_of(loss.cell)
        text = f"{number}  +{short_text(loss.ticks)}"
        tag = FRect(0, 0, canvas.measure(text, TAG) + 16, 22).move_to(midbottom=(x, y - 9))
        if viewport.area.collidepoint(x, y):
            tag.clamp_ip(viewport.area)
            for shape in (tag, FRect(0, 0, 12, 12).move_to(center=(x, y))):
                canvas.box(shape.inflate(3, 3), canvas.theme.on_accent, 13)
                canvas.box(shape, canvas.theme.accent, 11)
            canvas.text(text, tag.center, TAG, canvas.theme.on_accent, CENTRE)
