"""The screen of a Marathon: the board beside its splits."""

from collections.abc import Sequence
from pathlib import Path

from ratmaze.files.readers import Choices
from ratmaze.i18n import one_line, phrase, tr
from ratmaze.race.marathon import Marathon, marathon_key
from ratmaze.race.run import clock_text, gap_text, short_text
from ratmaze.race.series import Stage
from ratmaze.ui.dialogs.dialog import Question, report
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.screens.common import result
from ratmaze.ui.screens.common.awards import draw_confetti
from ratmaze.ui.screens.common.timing import gap_colour
from ratmaze.ui.screens.series.screen import SeriesScreen
from ratmaze.ui.screens.series.splits import SplitsTable
from ratmaze.ui.screens.series.stages import read_stages
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.fonts import TITLE

MOST_REASONS = 4  # more would not fit a dialog


def start_marathon(session: Session, name: str, paths: Sequence[Path]) -> None:
    """Levels that cannot be run are left out, and the person is told which."""
    app = session.app

    def begin(read: tuple[list[Stage], list[str]]) -> None:
        stages, left_out = read
        reasons = left_out[:MOST_REASONS]
        if more := len(left_out) - len(reasons):
            reasons.append(tr("{count} more", count=more))
        if not stages:
            report(app, "\n".join([tr("This chapter has no level that can be run."), *reasons]))
            return
        session.show_screen("marathon", MarathonScreen(session, one_line(name), stages))
        if reasons:
            app.open(Question(app, tr("Left out of this marathon"), "\n".join(reasons)))

    run_job(app, tr("Reading"), read_stages(paths, Choices(origin=app.settings.origin)), begin)


class MarathonScreen(SeriesScreen[Marathon]):
    def __init__(self, session: Session, name: str, stages: Sequence[Stage]) -> None:
        super().__init__(session)
        self._name, self._stages = name, stages
        self._fog = self.command("Fog", "G", self._toggle_fog, self._can_toggle_fog)
        self._table = SplitsTable()
        self.restart()

    def restart(self) -> None:
        rules = self.settings.fog, self.settings.follow_corridors
        set_in_fog = {place for place, stage in enumerate(self._stages) if stage.fog}
        self._key = marathon_key((stage.maze for stage in self._stages), *rules, set_in_fog)
        self.series = Marathon(self._stages, self.app.store.marathon_record(self._key), *rules)
        self._begin_leg()

    def _can_toggle_fog(self) -> bool:
        return not (self.series.running or all(stage.fog for stage in self._stages))

    def _toggle_fog(self) -> None:
        self.app.store.set("fog", not self.settings.fog)
        self.restart()

    def _finish_leg(self) -> None:
        marathon = self.series
        marathon.next_stage()
        if not marathon.practice and marathon.best.merged(marathon.record()) != marathon.best:
            self.app.store.offer(self._key, marathon.record())
        gold = marathon.splits()[len(marathon.segments) - 1].gold
        self.app.sounds.play("fanfare" if self._new_best else "medal" if gold else "finish")
        if not marathon.over:
            self._begin_leg()

    @property
    def _new_best(self) -> bool:
        gap = self.series.gap
        return self.series.over and not self.series.practice and (gap is None or gap < 0)

    def _panel_width(self) -> float:
        return result.WIDTH if self.series.over or self.app.display.area.w > 1000 else 204

    def draw(self, canvas: Canvas) -> None:
        marathon, count = self.series, len(self._stages)
        place = tr("level {number} of {count}", number=min(len(marathon.segments) + 1, count), count=count)
        room = self._draw_bar(canvas, self._name, [tr("Marathon"), place], clock_text(marathon.tick))
        if (gap := marathon.gap) is not None:
            canvas.text(gap_text(gap), room.midleft, TITLE, gap_colour(canvas.theme, gap))
        if marathon.over:
            age, table = self._walker.since_finish or 0, self.viewport.area
            self._table.draw(canvas, table, marathon)
            result.draw_result(canvas, self._panel, self._result(), [self._back, self._again], age)
            if self._new_best:
                draw_confetti(canvas, self._panel.center, age)
        else:
            self._draw_board(canvas)
            self._table.draw(canvas, self._panel, marathon)
        self.draw_hints(canvas, self._footer, self._hints())

    def _result(self) -> result.Result:
        marathon, remarks = self.series, []
        if marathon.practice:
            remarks.append(tr("Practice: no record."))
        if gap := marathon.gap:
            sentence = (
                phrase("{gap} s behind your best.") if gap > 0 else phrase("{gap} s faster than before.")
            )
            remarks.append(tr(sentence, gap=short_text(abs(gap))))
        if golds := sum(split.gold for split in marathon.splits()):
            remarks.append(tr("Gold segments: {count}", count=golds))
        headline = tr("A new best!") if self._new_best else tr("Marathon finished")
        return result.Result(headline, clock_text(marathon.tick), "\n".join(remarks), ())

    def _hints(self) -> list[widgets.Hint]:
        if self.series.running:
            return self._running_hints()
        return [
            self._retry if self.series.over else (self._walker.arrows, tr("Run to start the clock")),
            (self._fog, self._fog_text),
            self._back,
        ]

    @property
    def _fog_text(self) -> str:
        in_fog = [self.settings.fog or stage.fog for stage in self._stages]
        return tr("Fog: on") if all(in_fog) else tr("Fog: some levels") if any(in_fog) else tr("Fog: off")
