"""The screen of a Rush: a count-in, the mazes, and then the result."""

import math
import random
from datetime import date

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.jobs import Task, finish
from ratmaze.race.run import TICKS_PER_SECOND, clock_text
from ratmaze.race.rush import (
    FREE_SEEDS,
    LIMIT,
    MEDAL_MAZES,
    Rush,
    daily_seed,
    rush_key,
    rush_medal,
    rush_stage,
)
from ratmaze.ui.screens.common import result
from ratmaze.ui.screens.common.awards import CONFETTI_LASTS, draw_confetti, draw_medal
from ratmaze.ui.screens.race.hud import MEDAL_NAMES
from ratmaze.ui.screens.race.series import SeriesScreen
from ratmaze.ui.screens.race.timed import draw_cover
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.fonts import STRONG, Style
from ratmaze.ui.toolkit.layout import columns, cut_left

LAST_SECONDS = 10  # the clock turns red, and ticks


def start_rush(session: Session, day: date | None) -> None:
    """That day's Rush; with None, one that nobody has seen."""
    session.show_screen("rush", RushScreen(session, day))


def _mazes(count: int) -> str:
    return tr("1 maze") if count == 1 else tr("{count} mazes", count=count)


class RushScreen(SeriesScreen[Rush]):
    music = "pantry"  # the briskest piece, throughout: the worlds go by too fast for their own

    def __init__(self, session: Session, day: date | None) -> None:
        super().__init__(session)
        self._day = day
        self._key = rush_key(day)
        self.restart()

    def restart(self) -> None:
        self._seed = daily_seed(self._day) if self._day else random.choice(FREE_SEEDS)
        self.series = Rush(finish(rush_stage(self._seed, 0)), self.settings.follow_corridors)
        self._following = Task(rush_stage(self._seed, 1))
        self.app.store.count_attempt(self._key)  # now, so that the disk is not waited for on the clock
        self._attempt = self.app.store.attempts(self._key)
        self._best = self.app.store.rush_record(self._key)
        self._result: result.Result | None = None
        self._since_end = 0.0  # seconds
        self._new_best = False
        self._heard = 0  # the second that last made its sound
        self._begin_leg()

    def _reach_cheese(self) -> None:
        while self._following.advance():  # only if the frames so far had no time to spare
            pass
        self.series.finish_leg(self._following.answer)
        if not self.series.over:
            self._following = Task(rush_stage(self._seed, len(self.series.segments) + 1))
            self.app.sounds.play("finish")
            self._begin_leg()

    def _panel_width(self) -> float:
        return result.WIDTH if self.series.over else 0

    @property
    def animating(self) -> bool:
        return self._since_end < CONFETTI_LASTS if self._result else not self.series.paused

    def update(self, seconds: float) -> None:
        if self._result:
            self._since_end += seconds
            return
        super().update(seconds)
        rush = self.series
        if not rush.started:
            rush.count_down(seconds)
            if rush.started:
                self.app.sounds.play("crumb")
        if rush.over:
            self._end()
        elif not rush.paused:
            self.app.frame_budget.work_on(self._following)
            self._sound_seconds(rush.ticks_left / TICKS_PER_SECOND if rush.started else rush.count_in)

    def _sound_seconds(self, left: float) -> None:
        if left <= LAST_SECONDS and math.ceil(left) != self._heard:
            self._heard = math.ceil(left)
            self.app.sounds.play("push")

    def _end(self) -> None:
        store, record = self.app.store, self.series.record()
        if record.mazes and self.series.counts:
            self._new_best = self._best is None or self._best.merged(record) != self._best
            for key in {self._key, rush_key(None)}:
                store.offer(key, record)
            self._best = store.rush_record(self._key)
        if self._day:
            store.count_daily(self._day)
        medal = rush_medal(record.mazes) if self.series.counts else None
        targets = [result.ResultLine("", tr(MEDAL_NAMES[each]), _mazes(n)) for each, n in MEDAL_MAZES.items()]
        remarks = "\n".join(self._remarks())
        self._result = result.Result(tr("Time is up"), _mazes(record.mazes), remarks, targets, medal)
        self._since_end = CONFETTI_LASTS if self.settings.reduced_motion else 0
        self.app.sounds.play("fanfare" if self._new_best else "finish")

    def _remarks(self) -> list[str]:
        def best(day: date | None) -> str:
            record = self.app.store.rush_record(rush_key(day))
            if not record:
                return "–"
            return tr("{mazes} in {time}", mazes=record.mazes, time=clock_text(record.ticks))

        remarks = [tr("Practice: no record.")] if self.series.practice else []
        if self._new_best:
            remarks.append(tr("A new best!"))
        if self._day:
            remarks.append(tr("The day's best: {best}", best=best(self._day)))
        return [*remarks, tr("All-time best: {best}", best=best(None))]

    def draw(self, canvas: Canvas) -> None:
        rush = self.series
        self._draw_standing(canvas)
        if self._result:
            self.viewport.draw(canvas, self._scene())
            result.draw_result(canvas, self._panel, self._result, [self._back, self._again], self._since_end)
            if self._new_best:
                draw_confetti(canvas, self._panel.center, self._since_end)
        elif rush.started or rush.paused:
            self._draw_board(canvas, self._scene())
        else:
            text = tr("Finish as many mazes as you can in three minutes.")
            draw_cover(canvas, self.viewport.area, str(math.ceil(rush.count_in)), text, Style(80, bold=True))
        self.draw_hints(
            canvas, self._footer, [self._retry, self._back] if rush.over else self._running_hints()
        )

    def _draw_standing(self, canvas: Canvas) -> None:
        rush, theme = self.series, canvas.theme
        title, facts = tr("Rush"), [tr("New mazes every time")]
        if self._day:
            title, facts = tr("Daily Rush"), [self._day.isoformat(), tr("try {number}", number=self._attempt)]
        ink = theme.bad if rush.ticks_left <= LAST_SECONDS * TICKS_PER_SECOND else theme.text
        room = self._draw_bar(canvas, title, facts, clock_text(rush.ticks_left), ink)
        done, best = columns(cut_left(room, min(room.w, 170)), 2, 2)
        count = len(rush.segments)
        medal = min((medal for medal, needed in MEDAL_MAZES.items() if needed > count), default=None)
        widgets.figure(
            canvas, done, tr("Done"), f"{count}/{MEDAL_MAZES[medal]}" if medal else str(count), STRONG
        )
        if medal and done.w > 70:
            draw_medal(canvas, medal, (done.right - 22, done.centery + 6), 22)
        widgets.figure(canvas, best, tr("Best"), str(self._best.mazes) if self._best else "–", STRONG)
        if not rush.over:
            meter = FRect(16, 59, canvas.area.w - 32, 4)
            widgets.meter(canvas, meter, rush.ticks_left / LIMIT, ink if ink == theme.bad else theme.accent)
