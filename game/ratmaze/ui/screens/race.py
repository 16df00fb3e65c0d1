"""Race: you, a solver and the ghost of your best run, on one board and one clock."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from ratmaze.maze import Direction
from ratmaze.play import marks
from ratmaze.play.course import DIFFICULTIES, Medal
from ratmaze.play.fog import IN_SIGHT, Fog
from ratmaze.play.race import Race, race_rules
from ratmaze.play.records import record_key
from ratmaze.play.run import Move
from ratmaze.play.walk import Walk, clock, seconds
from ratmaze.solvers import SOLVERS, WALKERS
from ratmaze.ui import widgets
from ratmaze.ui.board.puppet import Puppet, still
from ratmaze.ui.board.scene import RIVALS, SHORTEST, YOURS, Scene, Trail
from ratmaze.ui.canvas import CENTRE, Canvas, cut_top
from ratmaze.ui.desk import Desk
from ratmaze.ui.dialogs.dialog import Menu
from ratmaze.ui.lettering import BODY, FIGURE
from ratmaze.ui.panels.race_hud import MEDAL_NAMES, draw_race_hud
from ratmaze.ui.panels.result import Result, draw_result
from ratmaze.ui.screens.walking import WalkingScreen
from ratmaze.words import phrase, tr


class RaceScreen(WalkingScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.race: Race | None = None  # None while the maze is being measured, and where it has no route
        self._arrows = self.command("Run", "", None, gesture="← ↑ ↓ →")
        self._retry = self.command("Retry", "R", self.restart)
        self._pause = self.command("Pause", "Space", self._toggle_pause, lambda: self.walk.running)
        self._difficulty = self.command(
            "Difficulty", "D", self._next_difficulty, lambda: not self.walk.running
        )
        self._rival = self.command("Rival", "C", self._choose_rival, lambda: not self.walk.running)
        self._fog = self.command(
            "Fog", "G", lambda: self._change("fog", not self.settings.fog), lambda: not self.walk.running
        )
        self._replay = self.command(
            "Replay", "Y", lambda: self.restart(self.walk.you.moves), lambda: self.walk.finished
        )
        self._watch = self.command("Watch the solver", "W", self._watch_solver)
        self.add_level_commands()
        self.restart()

    def restart(self, replay: Iterable[Move] = ()) -> None:
        settings = self.settings
        self.survey = self.desk.survey(settings.rival, settings.fog)
        course = self.survey.work(self.app.allowance)
        self._key = record_key(self.desk.maze, race_rules(settings.fog, settings.follow_corridors))
        self._routes: list[Trail] = []
        self.race = None
        if course and len(course.shortest):
            best = self.app.store.record(self._key)
            self.race = Race(course, settings.difficulty, best, settings.follow_corridors, replay)
            self._rival_puppet = Puppet(course.maze, self.race.rival.stride(0), "rival")
        self.begin(self.race or Walk(self.desk.maze, settings.follow_corridors))

    def _change(self, setting: str, value: object) -> None:
        self.app.store.set(setting, value)
        self.restart()

    def _next_difficulty(self) -> None:
        names = list(DIFFICULTIES)
        self._change("difficulty", names[(names.index(self.settings.difficulty) + 1) % len(names)])

    def _choose_rival(self) -> None:
        options = {name: tr(SOLVERS[name].label) for name in WALKERS}
        self.app.open(
            Menu(self.app, tr("Rival"), options, self.settings.rival, partial(self._change, "rival"))
        )

    def _watch_solver(self) -> None:
        self.settings.solver, self.settings.order = self.settings.rival, "RDLU"
        self.desk.show("solve")

    def _toggle_pause(self) -> None:
        if self.race and self.race.paused:
            self.race.paused = False
        else:
            self.interrupt()

    def interrupt(self) -> None:
        super().interrupt()
        if self.race:
            self.race.pause()

    def steer(self, way: Direction) -> None:
        if self.race:
            super().steer(way)

    @property
    def animating(self) -> bool:
        return super().animating and not (self.race and self.race.paused)

    def update(self, seconds: float) -> None:
        if not self.survey.done:
            if self.survey.work(self.app.allowance):
                self.restart()
            return
        if not self.walk.started and self.walk.steering.follow_corridors != self.settings.follow_corridors:
            self.restart()  # the setting is one of the rules that a record is kept under
        super().update(seconds)
        if self.race:
            self._rival_puppet.update(
                seconds, self.race.rival.stride(self.race.tick), self.settings.reduced_motion
            )

    def finish(self) -> None:
        if not (race := self.race):
            return
        if race.counts:
            self.app.store.offer(self._key, race.record())
        self.app.sounds.play(
            "medal" if race.counts and race.course.medal(race.tick) > Medal.BRONZE else "finish"
        )
        self._routes = [
            Trail(marks.along(race.maze, race.course.shortest), SHORTEST),
            Trail(
                marks.along(race.maze, race.course.rival.route) if race.rival_time else race.rival.marks,
                RIVALS,
            ),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        race = self.race
        if race is None:
            self._draw_no_race(canvas)
            return
        draw_race_hud(canvas, self.hud, race)
        if race.paused:
            text = tr(
                "The board is hidden while the clock is stopped. This run is now practice and sets no record."
            )
            _draw_notice(canvas, self.viewport.area, tr("Paused"), text)
        else:
            self.viewport.draw(canvas, self._scene(race))
        if race.finished:
            buttons = [self._retry, self.next, self._replay, self._watch]
            draw_result(canvas, self.card, self._result(race), buttons, self.since_finish or 0)
            self.draw_celebration(canvas)
        self.draw_hints(canvas, self.footer, self._hints(race))

    def _draw_no_race(self, canvas: Canvas) -> None:
        if self.survey.done:
            _draw_notice(canvas, self.viewport.area, tr("No race"), tr("There is no route to the cheese."))
        else:
            _draw_notice(canvas, self.viewport.area, tr("Measuring the maze…"), "")
            bar = FRect(0, 0, 300, 8).move_to(center=self.viewport.area.center).move(0, 20)
            widgets.meter(canvas, bar, self.survey.share or 0.5, canvas.theme.accent)
        self.draw_hints(canvas, self.footer, [self.tabs["edit"], self.back])

    def _hints(self, race: Race) -> list[widgets.Hint]:
        if race.running:
            return [
                self._arrows,
                self._retry,
                (self._pause, tr("Go on") if race.paused else tr("Pause")),
                self.back,
            ]
        return [
            self._retry if race.finished else (self._arrows, tr("Run to start the clock")),
            (self._difficulty, tr(DIFFICULTIES[self.settings.difficulty][0])),
            (self._rival, tr("Rival: {name}", name=tr(SOLVERS[self.settings.rival].label))),
            (self._fog, tr("Fog: on") if self.settings.fog else tr("Fog: off")),
            self.back,
        ]

    def _scene(self, race: Race) -> Scene:
        you, rival = self.puppet.rat, self._rival_puppet.rat
        yours = Trail(race.you.marks, YOURS, len(race.you.moves), you.stride)
        if race.finished:
            return Scene(race.maze, [*self._routes, yours], [you], cheese=False)
        if race.fog:  # the ghost knows the way, and the rival's trail is a map
            seen = _in_sight(race.fog, rival.stride.origin, rival.stride.target)
            return Scene(race.maze, [yours], [rival, you] if seen else [you], sight=race.fog.sight)
        rivals = Trail(race.rival.marks, RIVALS, len(race.rival.moves), rival.stride)
        ghosts = [still(race.ghost.stride(race.tick), "ghost")] if race.ghost else []
        return Scene(race.maze, [rivals, yours], [*ghosts, rival, you])

    def _result(self, race: Race) -> Result:
        medal, moves, shortest = (
            race.course.medal(race.tick),
            len(race.you.moves),
            len(race.course.shortest) - 1,
        )
        if race.rival_time is None:
            headline = tr("You won: the solver gave up")
        else:
            won = phrase("You won by {gap} s") if race.won else phrase("The solver won by {gap} s")
            headline = tr(won, gap=seconds(abs(race.rival_time - race.tick)))
        standing, praise = [tr("{medal} medal.", medal=tr(MEDAL_NAMES[medal]))], []
        if race.practice:
            standing = [tr("Practice: no record.")]
        elif medal < Medal.GOLD:
            better = Medal(medal + 1)
            gap = seconds(race.tick - race.course.time_for(better))
            standing.append(tr("{medal} is {gap} s away.", medal=tr(MEDAL_NAMES[better]), gap=gap))
        if race.counts and (race.best is None or race.tick < -race.best.score):
            praise.append(tr("A new best!"))
        if moves == shortest:
            praise.append(tr("Shortest route!"))
        remarks = [" ".join(line) for line in (standing, praise) if line]
        routes = [
            (YOURS, tr("Your moves"), str(moves)),
            (RIVALS, tr("The solver's moves"), str(race.course.rival.steps)),
            (SHORTEST, tr("Shortest route"), str(shortest)),
        ]
        return Result(
            headline, clock(race.tick), "\n".join(remarks), routes, None if race.practice else medal
        )


def _in_sight(fog: Fog, *cells: int) -> bool:
    return all(fog.sight[cell] == IN_SIGHT for cell in cells)


def _draw_notice(canvas: Canvas, area: FRect, headline: str, text: str) -> None:
    canvas.box(area, canvas.theme.panel)
    body = FRect(0, 0, 440, 110).move_to(center=area.center)
    canvas.text(headline, cut_top(body, 48).center, FIGURE, align=CENTRE)
    canvas.paragraph(text, body, BODY, canvas.theme.dim, CENTRE)
