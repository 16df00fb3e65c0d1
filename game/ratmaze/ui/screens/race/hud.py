"""The strip above a race: who is ahead, the clock and its gap, and the times to beat."""

from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.race.course import MEDAL_TIMES, Medal
from ratmaze.race.race import Race
from ratmaze.race.run import clock_text, gap_text, short_text
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.screens.common.awards import metal
from ratmaze.ui.screens.common.legend import draw_things, held_things
from ratmaze.ui.screens.race.timed import gap_colour
from ratmaze.ui.toolkit import art, widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas
from ratmaze.ui.toolkit.fonts import SMALL, Style
from ratmaze.ui.toolkit.layout import columns, cut_left, cut_right
from ratmaze.ui.toolkit.theme import mix

MEDAL_NAMES = {
    Medal.PAR: phrase("Par"),
    Medal.GOLD: phrase("Gold"),
    Medal.SILVER: phrase("Silver"),
    Medal.BRONZE: phrase("Bronze"),
}
TIME = Style(15.5, bold=True)


def draw_race_hud(canvas: Canvas, strip: FRect, race: Race) -> None:
    theme, roomy = canvas.theme, strip.w > 1000
    strip = strip.inflate(-48 if roomy else -8, 0)
    _draw_times(canvas, cut_right(strip, 400 if roomy else 246), race)
    progress = cut_left(strip, 350 if roomy else 0.38 * strip.w)
    if race.started and (things := held_things(race.you.rules, race.you.state)):
        draw_things(canvas, progress, things, 28 if roomy else 20, TIME if roomy else SMALL, theme.text)
        cut_right(progress, 8)
    _draw_progress(canvas, progress, race)
    style = Style(40 if roomy else 30, bold=True)
    width = canvas.measure("0:00.00", style)
    left = canvas.area.centerx - width / 2 if roomy else strip.centerx - width / 2 - 30
    width = canvas.text(
        clock_text(race.tick), (left, strip.centery), style, theme.dim if race.practice else theme.text
    )
    # In fog a gap would tell the player that this is the way.
    gap = None if race.fog and not race.finished else race.gap
    if not race.counts:
        text, ink = tr("replay") if race.replaying else tr("practice"), theme.dim
    elif gap is not None:
        text, ink = gap_text(gap), gap_colour(theme, gap)
    else:
        return
    style = TIME._replace(size=14 if roomy else 12.5)
    pill = FRect(
        left + width + 10, strip.centery - 13, canvas.measure(text, style) + (22 if roomy else 14), 26
    )
    canvas.box(pill, mix(theme.ground, ink, 0.16), 13)
    canvas.text(text, pill.center, style, ink, CENTRE)


def _draw_progress(canvas: Canvas, rect: FRect, race: Race) -> None:
    if not race.started:
        time = short_text(race.rival_time) if race.rival_time else tr("it will give up")
        canvas.image(
            art.ring(round(7 * canvas.scale), plain_palette(canvas.theme).rival), cut_left(rect, 14, 8).center
        )
        widgets.figure(canvas, rect, tr("Solver's time to beat"), time, TIME._replace(size=18))
        return
    if race.fog and not race.finished:
        canvas.icon("fog", (rect.x + 12, rect.centery), canvas.theme.dim)
        text = tr("The solver is done") if race.rival_has_won else tr("Fog")
        canvas.text(text, (rect.x + 30, rect.centery), SMALL, canvas.theme.dim)
        return
    palette = plain_palette(canvas.theme)
    runners = ((tr("You"), race.you, palette.trail), (tr("Solver"), race.rival, palette.rival))
    for number, (name, run, colour) in enumerate(runners):
        y = rect.centery + 22 * (number - 0.5)
        canvas.text(name, (rect.x, y), SMALL._replace(bold=True))
        stride = run.stride(race.tick)
        was, now = race.course.progress(run.previous_state), race.course.progress(run.state)
        widgets.meter(
            canvas, FRect(rect.x + 54, y - 4, rect.w - 54, 8), was + (now - was) * stride.progress, colour
        )


def _medals_to_show(race: Race, roomy: bool) -> list[Medal]:
    """Where there is room for only two, those that are still to be won."""
    medals, has_gold = list(MEDAL_TIMES), race.best is not None and race.best.medal >= Medal.GOLD
    return medals if roomy else medals[:2] if has_gold else medals[1:]


def _draw_times(canvas: Canvas, rect: FRect, race: Race) -> None:
    times = [
        (tr(MEDAL_NAMES[medal]), metal(canvas.theme, medal), short_text(race.course.time_for(medal)))
        for medal in _medals_to_show(race, rect.w > 300)
    ]
    times.append(
        (
            tr("Best"),
            plain_palette(canvas.theme).trail,
            short_text(race.best_time) if race.best_time else "–",
        )
    )
    for (label, colour, text), place in zip(times, columns(rect, len(times)), strict=True):
        dot = cut_left(place, 18 if rect.w > 300 else 12, 8 if rect.w > 300 else 5)
        canvas.image(art.ring(round(dot.w / 2 * canvas.scale), colour), dot.center)
        widgets.figure(canvas, place, label, text, TIME)
