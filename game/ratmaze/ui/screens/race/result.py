"""A finished race: what its card says, and where the time was lost."""

from collections.abc import Sequence

from pygame import FRect

from ratmaze.i18n import joined, phrase, tr
from ratmaze.race.course import Loss, Medal
from ratmaze.race.race import Race
from ratmaze.race.run import TICKS_PER_SECOND, clock_text, short_text
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.screens.common.result import Result, ResultLine
from ratmaze.ui.screens.race.hud import MEDAL_NAMES
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas
from ratmaze.ui.toolkit.fonts import SMALL

MOST_SHOWN = 3
LEAST_SHOWN = TICKS_PER_SECOND // 4
TAG = SMALL._replace(bold=True)


def race_result(race: Race, losses: Sequence[Loss], among_friends: str = "") -> Result:
    medal = race.course.medal(race.tick)
    if race.rival_time is None:
        headline = tr("You won: the solver gave up")
    else:
        won = phrase("You won by {gap} s") if race.won else phrase("The solver won by {gap} s")
        headline = tr(won, gap=short_text(abs(race.rival_time - race.tick)))
    standing, praise = [tr("{medal} medal.", medal=tr(MEDAL_NAMES[medal]))], []
    if race.practice:
        standing = [tr("Practice: no record.")]
    elif medal < Medal.PAR:
        better = Medal(medal + 1)
        gap = short_text(race.tick - race.course.time_for(better))
        standing.append(tr("{medal} is {gap} s away.", medal=tr(MEDAL_NAMES[better]), gap=gap))
    if race.counts and (race.best is None or race.tick < race.best.ticks):
        praise.append(tr("A new best!"))
    if race.took_best_route:
        praise.append(tr("Cheapest route!") if race.maze.weighted else tr("Shortest route!"))
    remarks = filter(None, (joined(*standing), joined(*praise), among_friends))
    return Result(
        headline,
        clock_text(race.tick),
        "\n".join(remarks),
        loss_lines(losses),
        None if race.practice else medal,
    )


def _shown(losses: Sequence[Loss]) -> list[Loss]:
    """The greatest, leaving a line for all the rest."""
    lost = [loss for loss in losses if loss.ticks >= LEAST_SHOWN]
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
    if (rest := sum(loss.ticks for loss in losses) - sum(loss.ticks for loss in shown)) >= LEAST_SHOWN:
        lines.append(ResultLine("", tr("Elsewhere"), f"+{short_text(rest)}"))
    return lines


def draw_loss_tags(canvas: Canvas, viewport: Viewport, losses: Sequence[Loss]) -> None:
    """Each above its place or, where a greater loss's is in the way, as near as it can be."""
    placed: list[FRect] = []
    for number, loss in enumerate(_shown(losses), 1):
        x, y = viewport.point_of(loss.cell)
        text = f"{number}  +{short_text(loss.ticks)}"
        if viewport.area.collidepoint(x, y):
            above = FRect(0, 0, canvas.measure(text, TAG) + 16, 22).move_to(midbottom=(x, y - 9))
            places = [above.move(0, drop).clamp(viewport.area) for drop in (0, 40, -26, 66, -52, 92)]
            tag = next((each for each in places if each.inflate(3, 3).collidelist(placed) < 0), places[0])
            placed.append(tag)
            for shape in (tag, FRect(0, 0, 12, 12).move_to(center=(x, y))):
                canvas.box(shape.inflate(3, 3), canvas.theme.on_accent, 13)
                canvas.box(shape, canvas.theme.accent, 11)
            canvas.text(text, tag.center, TAG, canvas.theme.on_accent, CENTRE)
