"""Play: walk the rat to the cheese, at your own pace."""

from dataclasses import replace
from itertools import islice

import pygame
from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.maze.grid import Cell
from ratmaze.race.records import Completion, completion_key
from ratmaze.race.run import clock_text
from ratmaze.race.walk import Walk
from ratmaze.search.narration import verdict
from ratmaze.ui.board.scene import SHORTEST, TRAIL, Trail, trail_of
from ratmaze.ui.screens.common.kept import Surveyor
from ratmaze.ui.screens.common.legend import draw_things, held_things
from ratmaze.ui.screens.common.result import Result, route_names
from ratmaze.ui.screens.common.screen import LevelBar, Screen
from ratmaze.ui.screens.common.walker import Walker
from ratmaze.ui.screens.play.rat_drag import RatDrag
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.fonts import BODY, STRONG
from ratmaze.ui.toolkit.layout import cut_right

HINT_CELLS = 6


class Play(Screen):
    def __init__(self, session: Session, surveyor: Surveyor) -> None:
        super().__init__(session)
        self.viewport, self._walker = session.viewport, Walker(self, phrase("Walk"), self._finish)
        self.survey = surveyor.survey(session.maze)
        self._next = self._walker.add_next_command()
        self.command("Lead the rat", "", None, gesture=phrase("Drag"))
        self._restart = self.command("Restart", "R", self.restart)
        self._hint = self.command("Hint", "H", self._ask_for_hint, lambda: not self.walk.finished)
        self._level_bar = LevelBar(self)
        self.restart()

    @property
    def walk(self) -> Walk:
        return self._walker.walk

    def restart(self) -> None:
        self._walker.begin(Walk(self.session.maze, self.settings.follow_corridors))
        self._drag = RatDrag(self.app, self.viewport, self.walk)
        self._hint_route: list[int] = []  # states, from the rat's own
        self._hint_wanted = self._hinted = False
        self._best: Completion | None = None  # from before this walk; looked up when it ends

    def _finish(self) -> None:
        self.app.sounds.play("finish")
        self._hint_wanted = False
        self._best = self.app.store.completion(self.walk.maze)
        if self.walk.started:
            self.app.store.offer(completion_key(self.walk.maze), self._completion)

    @property
    def _completion(self) -> Completion:
        return Completion(self.walk.you.cost, self._hinted)

    def _ask_for_hint(self) -> None:
        self._hint_wanted = True  # on a huge maze, the answer may take a moment

    def interrupt(self) -> None:
        self._walker.interrupt()

    @property
    def animating(self) -> bool:
        return self._walker.animating or not self.survey.done

    def arrange(self) -> None:
        self._walker.arrange()

    def handle(self, event: pygame.Event) -> bool:
        return self._drag.handle(event) or self._walker.handle(event, self._level_bar.tabs["edit"])

    def update(self, seconds: float) -> None:
        self.walk.steering.follow_corridors = self.settings.follow_corridors
        self._drag.follow_pointer()
        self._walker.update(seconds)
        course, here = self.app.frame_budget.work_on(self.survey), self.walk.you.state
        if here in self._hint_route:
            del self._hint_route[: self._hint_route.index(here)]
        elif not self.walk.you.rules.reversible:  # straying may have made the hint untrue
            self._hint_route = []
        if course and self._hint_wanted:
            self._hint_wanted, self._hinted = False, True
            self._hint_route = list(islice(course.to_win.downhill(here), HINT_CELLS + 1))
            if course.least_cost is None:
                self.app.say(tr("There is no route to the cheese."), self._level_bar.tabs["edit"])
            elif not self._hint_route:
                self.app.say(tr("The cheese cannot be won from here. Backspace winds the thread back."))

    @property
    def hint(self) -> list[Cell]:
        states = self.walk.you.rules.states
        return [self.walk.maze.cell(states.cell(state)) for state in self._hint_route[1:]]

    def draw(self, canvas: Canvas) -> None:
        walk = self.walk
        trails = [trail_of(walk.you, TRAIL, self._walker.animator.rat.stride)]
        if walk.finished and self.survey.result:
            trails.insert(0, Trail(self.survey.result.shortest, SHORTEST))
        self.viewport.draw(canvas, replace(self._walker.scene(trails), hint=self.hint))
        self._draw_hud(canvas, self._walker.hud.inflate(-24, 0))
        if walk.finished:
            self._walker.draw_finish(canvas, self._result(), [self._restart, self._next])
        offers = [
            (self._level_bar.tabs["solve"], tr("Watch the solver")),
            (self._level_bar.tabs["race"], tr("Race it")),
        ]
        self.draw_hints(
            canvas,
            self._walker.footer,
            [
                self._walker.arrows,
                self._restart,
                self._hint,
                *self._walker.extra_hints(self._level_bar.fit),
                *offers,
                self._level_bar.back,
            ],
        )
        self._level_bar.draw(canvas)

    def _draw_hud(self, canvas: Canvas, strip: FRect) -> None:
        widgets.figure(canvas, cut_right(strip, 104), tr("Time"), clock_text(self.walk.tick))
        you = self.walk.you
        widgets.figure(
            canvas, cut_right(strip, 80, 16), tr("Cost") if you.maze.weighted else tr("Moves"), str(you.cost)
        )
        if things := held_things(you.rules, you.state):
            draw_things(canvas, strip, things, 34, STRONG, canvas.theme.text)
            cut_right(strip, 16)
        note = self.session.document.level.text("note") or tr(
            "Walk the rat to the cheese with the arrow keys."
        )
        if self.survey.result and self.survey.result.least_cost is None:
            note = tr("There is no route to the cheese.")
        warning = self._walker.predicament
        height = min(60, canvas.height_of(warning or note, strip.w))
        ink = canvas.theme.accent_text if warning else canvas.theme.dim
        canvas.paragraph(warning or note, strip.inflate(0, height - strip.h), BODY, ink)

    def _result(self) -> Result:
        course, (yours, best) = self.survey.result, route_names(self.walk.maze)
        routes = [(TRAIL, yours, str(self.walk.you.cost))]
        if course is None:
            return Result(tr("Cheese!"), clock_text(self.walk.tick), tr("Measuring the maze…"), routes)
        shortest = course.least_cost or 0
        routes.append((SHORTEST, best, str(shortest)))
        remarks = f"{verdict(self.walk.maze, self.walk.you.cost, shortest)}\n{self._standing()}"
        return Result(tr("Cheese!"), clock_text(self.walk.tick), remarks, routes)

    def _standing(self) -> str:
        best, now = self._best, self._completion
        if best is None:
            return tr("Level finished, with a hint.") if now.hinted else tr("Level finished, with no hint.")
        if best.merged(now) != best:
            return tr("A new best, with a hint.") if now.hinted else tr("A new best, with no hint.")
        if self.walk.maze.weighted:
            return tr("Your least cost: {cost}.", cost=best.moves)
        if best.hinted:
            return tr("Your fewest moves: {moves}, with a hint.", moves=best.moves)
        return tr("Your fewest moves: {moves}.", moves=best.moves)
