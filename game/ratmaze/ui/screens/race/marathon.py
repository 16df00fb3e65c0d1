"""The screen of a Marathon: a chapter's levels in turn, beside a table of splits."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pygame import FRect

from ratmaze.files.document import LevelFile, level_name
from ratmaze.files.readers import Choices
from ratmaze.i18n import Problem, located, one_line, phrase, tr
from ratmaze.jobs import Job, in_thread, part
from ratmaze.maze.rules import Rules
from ratmaze.race.fog import explore
from ratmaze.race.marathon import TARGETS, Marathon, Split, marathon_key
from ratmaze.race.records import Completion, completion_key
from ratmaze.race.run import clock_text, gap_text, short_text
from ratmaze.race.series import Stage, least_cost
from ratmaze.ui.dialogs.dialog import Question, report
from ratmaze.ui.dialogs.progress import with_progress
from ratmaze.ui.screens.common import result
from ratmaze.ui.screens.common.awards import draw_confetti
from ratmaze.ui.screens.race.hud import MEDAL_NAMES
from ratmaze.ui.screens.race.series import SeriesScreen
from ratmaze.ui.screens.race.timed import gap_colour
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import LEFT, RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import HEADING, SMALL, TITLE
from ratmaze.ui.toolkit.layout import Scroll, columns, cut_bottom, cut_left, cut_right, cut_top

MOST_REASONS = 4  # more would not fit a dialog

ROW = 42
WIDE = 400  # a table of this width gives each split one line, under headings
COLUMN = 76
FIGURES = SMALL._replace(mono=True)


async def start_marathon(session: Session, name: str, paths: Sequence[Path]) -> None:
    """Levels that cannot be run are left out, and the person is told which."""
    app = session.app
    reading = read_stages(paths, Choices(origin=app.settings.origin))
    stages, left_out = await with_progress(app, tr("Reading"), reading)
    reasons = left_out[:MOST_REASONS]
    if more := len(left_out) - len(reasons):
        reasons.append(tr("{count} more", count=more))
    if not stages:
        report(app, "\n".join([tr("This chapter has no level that can be run."), *reasons]))
        return
    stages = await with_progress(app, tr("Measuring the maze…"), _explored(stages, app.settings.fog))
    session.show_screen("marathon", MarathonScreen(session, one_line(name), stages))
    if reasons:
        app.open(Question(app, tr("Left out of this marathon"), "\n".join(reasons)))


class MarathonScreen(SeriesScreen[Marathon]):
    def __init__(self, session: Session, name: str, stages: Sequence[Stage]) -> None:
        super().__init__(session)
        self._name, self._stages = name, stages
        self._fog = self.command("Fog", "G", lambda: self.app.start(self._toggle_fog()), self._can_toggle_fog)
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

    async def _toggle_fog(self) -> None:
        fog = not self.settings.fog
        self._stages = await with_progress(self.app, tr("Measuring the maze…"), _explored(self._stages, fog))
        self.app.store.set("fog", fog)
        self.restart()

    def _reach_cheese(self) -> None:
        marathon = self.series
        self.app.store.offer(completion_key(marathon.leg.maze), Completion(marathon.leg.you.cost, False))
        marathon.next_stage()
        if marathon.counts and marathon.best.merged(marathon.record()) != marathon.best:
            self.app.store.offer(self._key, marathon.record())
        gold = marathon.splits()[len(marathon.segments) - 1].gold
        self.app.sounds.play("fanfare" if self._new_best else "medal" if gold else "finish")
        if not marathon.over:
            self._begin_leg()

    @property
    def _new_best(self) -> bool:
        gap = self.series.gap
        return self.series.over and self.series.counts and (gap is None or gap < 0)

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
            self._draw_board(canvas, self._scene())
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
        medal = marathon.medal(marathon.tick) if marathon.counts else None
        if medal:
            remarks.insert(0, tr("{medal} medal.", medal=tr(MEDAL_NAMES[medal])))
        return result.Result(headline, clock_text(marathon.tick), "\n".join(remarks), (), medal)

    def _hints(self) -> list[widgets.Hint]:
        if self.series.running:
            return self._running_hints()
        return [self._idle_hint(self.series.over), (self._fog, self._fog_text), self._back]

    @property
    def _fog_text(self) -> str:
        in_fog = [self.settings.fog or stage.fog for stage in self._stages]
        return tr("Fog: on") if all(in_fog) else tr("Fog: some levels") if any(in_fog) else tr("Fog: off")


def read_stages(paths: Sequence[Path], choices: Choices) -> Job[tuple[list[Stage], list[str]]]:
    """The levels that can be run, and for each of the others a sentence that says why not."""
    stages, left_out = [], []
    for number, path in enumerate(paths):
        try:
            stages.append((yield from part(_read_stage(path, choices), number, len(paths))))
        except Problem as problem:
            left_out.append(str(problem))
    return stages, left_out


def _read_stage(path: Path, choices: Choices) -> Job[Stage]:
    level = (yield from in_thread(lambda: LevelFile(path).read(choices))).level
    if level.is_puzzle:
        raise Problem(located(path.name, tr("it is an Outwit puzzle")))
    if not (cost := (yield from least_cost(level.maze))):
        raise Problem(located(path.name, tr("the cheese is out of reach")))
    return Stage(level.maze, level.world, cost, level_name(level, path), level.fog)


def _explored(stages: Sequence[Stage], fog: bool) -> Job[list[Stage]]:
    """With a par for each that is run in fog. Only for those, since it is slow to find."""
    measured = list(stages)
    for number, stage in enumerate(stages):
        if (fog or stage.fog) and not stage.cost_in_fog:
            cost = yield from part(explore(Rules(stage.maze)), number, len(stages))
            measured[number] = replace(stage, cost_in_fog=cost)
    return measured


class SplitsTable:
    def __init__(self) -> None:
        self._scroll = Scroll()
        self._followed: tuple[int, int] | None = (
            None  # the stage last brought into view, and in how many rows
        )

    def draw(self, canvas: Canvas, panel: FRect, marathon: Marathon) -> None:
        canvas.box(panel, canvas.theme.panel)
        body = panel.inflate(-16, -16)
        _draw_totals(canvas, body, marathon)
        wide = panel.w >= WIDE
        if wide:
            _draw_headings(canvas, cut_top(body, 26).inflate(-14, 0))
        height = 30 if wide else ROW
        splits, scroll, present = marathon.splits(), self._scroll, len(marathon.segments)
        scroll.fit(max(1, int(body.h / height)), len(splits))
        if self._followed != (present, scroll.shown):
            self._followed = present, scroll.shown
            for row in (present + 1, present):
                scroll.reveal(min(row, len(splits) - 1))
        canvas.scrolls(panel, scroll)
        widgets.scroll_mark(canvas, body.move(8, 0), scroll)
        for number in scroll.rows:
            place = cut_top(body, height)
            if number == present:
                canvas.box(place, canvas.theme.raised, 8)
            segment = marathon.segments[number] if number < present else None
            _draw_split(canvas, place.inflate(-14, -10), splits[number], segment, number <= present, wide)


def _draw_headings(canvas: Canvas, row: FRect) -> None:
    for label in (tr("Time"), tr("Vs. best"), tr("Segment")):
        canvas.text(label.upper(), cut_right(row, COLUMN).midright, HEADING, canvas.theme.dim, RIGHT)


def _draw_split(
    canvas: Canvas, place: FRect, split: Split, segment: int | None, reached: bool, wide: bool
) -> None:
    theme = canvas.theme
    title = cut_left(place, place.w - 3 * COLUMN) if wide else cut_top(place, place.h / 2)
    if split.gold:
        canvas.icon("star", cut_right(title, 14, 2).center, theme.gold, 15)
    style = SMALL._replace(bold=reached)
    canvas.text(split.name, title.midleft, style, theme.text if reached else theme.dim, room=title.w)
    own, gap, time = columns(place, 3, 0)
    text = clock_text(split.tick) if split.tick else "–"
    canvas.text(text, time.midright, FIGURES, theme.text if segment else theme.dim, RIGHT)
    if split.gap is not None:
        ink = theme.gold if split.gold else gap_colour(theme, split.gap)
        canvas.text(gap_text(split.gap), (gap.right - 4, gap.centery), FIGURES, ink, RIGHT)
    if segment:
        at, align = (own.midright, RIGHT) if wide else (own.midleft, LEFT)
        canvas.text(short_text(segment), at, FIGURES, theme.gold if split.gold else theme.dim, align)


def _draw_totals(canvas: Canvas, body: FRect, marathon: Marathon) -> None:
    totals: list[tuple[str, int | None]] = [
        (tr(MEDAL_NAMES[each]), marathon.time_for(each)) for each in TARGETS
    ]
    totals += [(tr("Your best"), marathon.best_time), (tr("Sum of bests"), marathon.sum_of_bests)]
    if not marathon.over:
        totals.append((tr("Best possible"), marathon.best_possible))
    for label, ticks in reversed(totals):
        row = cut_bottom(body, 22).inflate(-14, 0)
        canvas.text(label, row.midleft, SMALL, canvas.theme.dim)
        canvas.text(clock_text(ticks) if ticks else "–", row.midright, FIGURES, align=RIGHT)
    cut_bottom(body, 4)
    canvas.box(cut_bottom(body, 1, 4), canvas.theme.edge, 0)
