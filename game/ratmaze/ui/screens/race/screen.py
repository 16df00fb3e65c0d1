"""Race: you, a solver and the ghosts of your best run and your friends', on one board and one clock."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date

import pygame
from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.maze.level import Level
from ratmaze.race import seeded_levels
from ratmaze.race.course import Loss, Medal, losses
from ratmaze.race.fog import IN_SIGHT
from ratmaze.race.race import Race, race_key
from ratmaze.race.records import Standing
from ratmaze.race.run import Move
from ratmaze.race.walk import Walk
from ratmaze.ui.board.rat_animator import RatAnimator, still
from ratmaze.ui.board.scene import RIVALS, SHORTEST, YOURS, Scene, Trail, trail_of
from ratmaze.ui.screens.common import result
from ratmaze.ui.screens.common.kept import Surveyor
from ratmaze.ui.screens.common.screen import LevelBar
from ratmaze.ui.screens.race.friends import STRIP_HEIGHT, Friends, FriendsTable, copy_run
from ratmaze.ui.screens.race.hud import draw_race_hud
from ratmaze.ui.screens.race.options import RaceOptions
from ratmaze.ui.screens.race.result import draw_loss_tags, race_result
from ratmaze.ui.screens.race.timed import TimedScreen, draw_cover
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import BODY
from ratmaze.ui.toolkit.layout import cut_right, cut_top

NOTE_HEIGHT = 44  # two lines


class RaceScreen(TimedScreen):
    def __init__(
        self,
        session: Session,
        surveyor: Surveyor,
        watch_solver: Callable[[str], object],
        watch_run: Callable[[Standing], object],
    ) -> None:
        super().__init__(session, session.viewport)
        self._surveyor, document = surveyor, session.document
        level = document.level  # a seeded maze's note was said as it opened
        self._note = self._walker.note(level if document.path else Level(level.maze))
        self.race: Race | None = None  # None while the maze is being measured, and where it has no route
        self._uncounted: tuple[str, Race] | None = None
        self._told_of_loss = False
        self._next = self._walker.add_next_command()
        self._retry = self.command("Retry", "R", self.restart)
        self._pause = self.command("Pause", Action.USE, self._toggle_pause, lambda: self.walk.running)
        self._options = RaceOptions(
            self, lambda: self._rival_name, lambda: not self.walk.running, self.restart
        )
        self._replay = self.command(
            "Replay", "Y", lambda: self.restart(self.walk.you.moves), lambda: self.walk.finished
        )
        self._watch = self.command("Watch the solver", "W", lambda: watch_solver(self._rival_name))
        self._copy = self.command("Copy run code", "Ctrl+C", self._copy_run, lambda: self.walk.finished)
        self._table = self.command(
            "Friends",
            "T",
            lambda: self.app.open(FriendsTable(session, self.friends, watch_run)),
            lambda: not self.walk.running,
        )
        self._level_bar = LevelBar(self)
        self._fit, self._back = self._level_bar.fit, self._level_bar.back
        self.restart()

    @property
    def contest(self) -> Race | None:
        return self.race

    @property
    def walk(self) -> Walk:
        return self._walker.walk

    def _copy_run(self) -> None:
        if self.race and self.race.practice:
            self.app.say(tr("A practice run has no code."), self._retry)
        elif race := self.race:
            rules = race.course.fog, race.steering.follow_corridors
            copy_run(self.session, Standing(None, race.record().replay, *rules))

    def _count_attempt(self) -> None:
        """When a run is over, so that the disk is not waited for during one."""
        if self._uncounted and self._uncounted[1].started:
            self.app.store.count_attempt(self._uncounted[0])
        self._uncounted = None

    def close(self) -> None:
        self._count_attempt()

    def restart(self, replay: Iterable[Move] = ()) -> None:
        settings, fog, corridors = self.settings, self._options.fog, self._options.follow_corridors
        if replay:  # it stays a run under the rules that it was made under
            corridors = self.walk.steering.follow_corridors
        self.survey = self._surveyor.survey(self.session.maze, settings.rival, fog)
        course = self.app.frame_budget.work_on(self.survey)
        self._key = race_key(self.session.maze, fog, corridors)
        self.friends = Friends(self.app.store, self.session.maze, fog, corridors, self._options.challenger)
        self.losses: list[Loss] = []
        self._count_attempt()
        if self._told_of_loss:
            self.app.toast = None
        self._told_of_loss = False
        was_practice = bool(replay and self.race and self.race.practice)
        self.race = None
        if course and course.least_cost:
            best = self.app.store.race_record(self._key, course.maze)
            self.race = Race(course, settings.difficulty, best, corridors, replay, self.friends.replays)
            self.race.practice = was_practice
            self._uncounted = None if replay else (self._key, self.race)
            self._rival_animator = RatAnimator(course.maze, self.race.rival.stride(0), "rival")
        self._walker.begin(self.race or Walk(self.session.maze, corridors), steerable=bool(self.race))

    @property
    def _rival_name(self) -> str:
        return self.race.course.rival.solver.name if self.race else self.settings.rival

    @property
    def animating(self) -> bool:
        return (self._walker.animating or not self.survey.done) and not self.paused

    def body(self) -> FRect:
        """Less strips for the maker's note and the ghosts' names. The result's card needs that room."""
        body = super().body()
        self._note_strip = (
            cut_top(body, NOTE_HEIGHT) if self._note and self.race and not self.race.finished else None
        )
        self._strip = cut_top(body, STRIP_HEIGHT) if self.friends.replays and not self.walk.finished else None
        return body

    @property
    def message_area(self) -> FRect:
        """Clear of the button under the result's card."""
        area = self.app.display.area.copy()
        cut_right(area, result.WIDTH + 16 if self.walk.finished else 0)
        return area

    def arrange(self) -> None:
        self._walker.arrange()

    def handle(self, event: pygame.Event) -> bool:
        return self._walker.handle(event, self._level_bar.tabs["edit"])

    def update(self, seconds: float) -> None:
        if not self.survey.done:
            if self.app.frame_budget.work_on(self.survey):
                self.restart()
            return
        if not self.walk.started and self.walk.steering.follow_corridors != self._options.follow_corridors:
            self.restart()  # the setting is one of the rules that a record is kept under
        self._walker.update(seconds)
        if race := self.race:
            self._rival_animator.update(seconds, race.rival.stride(race.tick), self.settings.reduced_motion)
            if race.running and race.rival_has_won and not self._told_of_loss:
                self._told_of_loss = True
                self.app.say(
                    tr("The solver got there first and has the cheese. You can still finish."), self._retry
                )

    def _reach_cheese(self) -> None:
        if not (race := self.race):
            return
        if race.counts:
            self.app.store.offer(self._key, race.record())
            if not self.session.document.shipped and seeded_levels.is_daily(race.maze, today := date.today()):
                self.app.store.count_daily(today)
                rules = race.course.fog, race.steering.follow_corridors
                self.app.store.count_daily_medal(self._key, rules, race.course.medal(race.tick))
        self._count_attempt()
        self.app.sounds.play(
            "medal" if race.counts and race.course.medal(race.tick) > Medal.BRONZE else "finish"
        )
        self.losses = losses(race.course, race.you.moves)
        self.app.toast = None

    def draw(self, canvas: Canvas) -> None:
        if self.race:
            self._draw_race(canvas, self.race)
        else:
            self._draw_no_race(canvas)
        self._level_bar.draw(canvas)

    def _draw_race(self, canvas: Canvas, race: Race) -> None:
        draw_race_hud(canvas, self._walker.hud, race)
        self._draw_board(canvas, self._scene(race))
        if strip := self._note_strip:
            place = strip.inflate(0, min(0, canvas.height_of(self._note, strip.w) + 1 - strip.h))
            canvas.paragraph(self._note, place, BODY, canvas.theme.dim, CENTRE)
        if self._strip:
            self.friends.draw_strip(canvas, self._strip)
        footer = self._walker.footer.copy()
        if race.finished:
            widgets.button(canvas, cut_right(footer, result.WIDTH, 8).inflate(0, 2), self._copy)
            buttons = [self._retry, self._next, self._replay, self._watch]
            self._walker.draw_finish(
                canvas, race_result(race, self.losses, self.friends.verdict(race.tick)), buttons
            )
            draw_loss_tags(canvas, self.viewport, self.losses)
        self.draw_hints(canvas, footer, self._hints(race))

    def _draw_over_board(self, canvas: Canvas, scene: Scene) -> None:
        if self.walk.started:  # until then the names would hide your rat
            self.friends.draw_tags(canvas, self.viewport, scene.rats)
        super()._draw_over_board(canvas, scene)

    def _draw_no_race(self, canvas: Canvas) -> None:
        if self.survey.done:
            draw_cover(canvas, self.viewport.area, tr("No race"), tr("There is no route to the cheese."))
        else:
            below = draw_cover(canvas, self.viewport.area, tr("Measuring the maze…"))
            bar = FRect(0, 0, 300, 8).move_to(midtop=below)
            widgets.meter(canvas, bar, self.survey.share or 0.5, canvas.theme.accent)
        self.draw_hints(canvas, self._walker.footer, [self._level_bar.tabs["edit"], self._back])

    def _hints(self, race: Race) -> list[widgets.Hint]:
        if race.running:
            return self._running_hints(steering=not race.replaying)
        extras = self._walker.extra_hints(self._fit)
        return [self._idle_hint(race.finished), self._table, self._options.hint(), *extras, self._back]

    def _scene(self, race: Race) -> Scene:
        """Which rats and which trails show: after the finish, in fog, and otherwise."""
        walker, rival = self._walker, self._rival_animator.rat
        yours = trail_of(race.you, YOURS, walker.animator.rat.stride)
        if race.finished:
            strayed = any(loss.wrong_way for loss in self.losses)
            return walker.scene([Trail(race.course.shortest, SHORTEST), yours] if strayed else [yours])
        if race.fog:  # the ghost knows the way, and the rival's trail is a map
            sight = race.fog.sight
            seen = sight[rival.stride.origin] == sight[rival.stride.target] == IN_SIGHT
            scene = walker.scene([yours], [rival] if seen else [], sight)
        else:
            seen, coats = True, self.friends.coats
            rivals = trail_of(race.rival, RIVALS, rival.stride)
            ghosts = [still(ghost.stride(race.tick), coats[ghost.friend]) for ghost in race.ghosts]
            scene = walker.scene([rivals, yours], [*ghosts, rival])
        return replace(scene, cheese=not (race.rival_has_won and seen))
