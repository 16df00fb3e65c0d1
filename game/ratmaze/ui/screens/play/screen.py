"""Play: walk the rat to the cheese, at your own pace."""

from datetime import date
from itertools import islice

import pygame
from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.maze.grid import Cell
from ratmaze.puzzles.stars import MOST_STARS, stars_for, two_star_cost
from ratmaze.race import seeded_levels
from ratmaze.race.records import Completion, completion_key
from ratmaze.race.walk import Walk
from ratmaze.ui.board.scene import SHORTEST, Trail, best_route, strands_of
from ratmaze.ui.screens.common.awards import draw_stars
from ratmaze.ui.screens.common.kept import Outing, Outings, Surveyor
from ratmaze.ui.screens.common.legend import draw_things, held_things
from ratmaze.ui.screens.common.screen import LevelBar, Screen
from ratmaze.ui.screens.common.walker import Walker, special_tiles
from ratmaze.ui.screens.play.guidance import TileRules, draw_hint, draw_tiles
from ratmaze.ui.screens.play.rat_drag import RatDrag
from ratmaze.ui.screens.play.result import Finish, draw_finish
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.clipboard import copy_text
from ratmaze.ui.toolkit.fonts import BODY, SMALL, STRONG
from ratmaze.ui.toolkit.layout import cut_right

HINT_CELLS = 6
RESTARTS_KEPT = 5


class Play(Screen):
    def __init__(self, session: Session, surveyor: Surveyor, outings: Outings) -> None:
        super().__init__(session)
        self.viewport, self._walker = session.viewport, Walker(self, phrase("Walk"), self._finish)
        self.survey, self._outings = surveyor.survey(session.maze), outings
        self._note = self._walker.note(session.document.level)
        self._next = self._walker.add_next_command()
        self.command("Lead the rat", "", None, gesture=phrase("Drag"))
        self._restart = self.command("Restart", "R", self.restart)
        self._hint = self.command("Hint", "H", self._ask_for_hint, lambda: not self.walk.finished)
        self._foresee = self.command(
            "Cat's next move", "C", self._toggle_forecast, lambda: self.walk.you.rules.has_cat
        )
        self._tiles = tiles = special_tiles(session.maze)
        self._rules = self.command(
            "Rules", "I", lambda: self.app.open(TileRules(self.app, tiles)), lambda: bool(tiles)
        )
        self._show_best = self.command("Show the best route", "B", self._reveal, self._hides_best)
        self._day = seeded_levels.puzzle_day(session.maze)
        self._copy = self.command(
            "Copy my result", "Ctrl+C", self._copy_result, lambda: bool(self._day and self.walk.finished)
        )
        self._level_bar = LevelBar(self)
        if outings.walks and outings.walks[-1].walk.maze != session.maze:  # it has been edited
            outings.forget()
        if outings.walks and not outings.walks[-1].walk.finished:
            self._take_up()
        else:
            self.restart()

    @property
    def walk(self) -> Walk:
        return self._walker.walk

    @property
    def _outing(self) -> Outing:
        return self._outings.walks[-1]

    def restart(self) -> None:
        worth_keeping = [outing for outing in self._outings.walks if outing.walk.running]
        fresh = Outing(
            Walk(self.session.maze, self.settings.follow_corridors, timed=False), self._outings.helped
        )
        self._outings.walks = [*worth_keeping[-RESTARTS_KEPT:], fresh]
        self._take_up()

    def _undo_restart(self) -> None:
        self._outings.walks.pop()
        self._take_up()

    def _take_up(self) -> None:
        self._outing.walk.steering.release_all()
        self._outing.hinted |= self._outings.helped
        self._walker.begin(self._outing.walk)
        self._walker.before_start = self._undo_restart if len(self._outings.walks) > 1 else None
        self._drag = RatDrag(self.app, self.viewport, self.walk)
        self._hint_route: list[int] = []  # states, from the rat's own
        self._hint_wanted = self._best_shown = False
        self._stars_heard = 0
        self._best: Completion | None = None  # from before this walk; looked up when it ends

    def _finish(self) -> None:
        self._hint_wanted = False
        self._best = self.app.store.completion(self.walk.maze)
        if self.walk.started:
            self.app.store.offer(completion_key(self.walk.maze), self._completion)
        if not self.session.document.shipped and seeded_levels.is_daily(
            self.walk.maze, today := date.today()
        ):
            self.app.store.count_daily(today)

    @property
    def _completion(self) -> Completion:
        return Completion(self.walk.you.cost, self._outing.hinted)

    def _ask_for_hint(self) -> None:
        """First the idea in words, if the level has one; then the next moves."""
        if (idea := self.session.document.level.text("hint")) and not self._outings.idea_told:
            self._outings.idea_told = self._outing.hinted = True
            if self._walker.predicament:  # which has taken the idea's place above the board
                self.app.say(idea)
        else:
            self._hint_wanted = True  # on a huge maze, the answer may take a moment

    def _toggle_forecast(self) -> None:
        self.app.store.set("foresee_cat", not self.settings.foresee_cat)
        if self.settings.foresee_cat:
            self.app.say(tr("An outline shows where each arrow would send the cat. A cross is fatal."))

    def _hides_best(self) -> bool:
        return self.walk.finished and not self._best_shown and self.result.stars < MOST_STARS

    def _reveal(self) -> None:
        self._best_shown = True

    def _copy_result(self) -> None:
        """It tells how well the puzzle went, and nothing of the route."""
        result = self.result
        stars = "★" * result.stars + "☆" * (MOST_STARS - result.stars)
        amount = result.amount(result.cost)
        amount = tr("{moves}, hint", moves=amount) if self._outing.hinted else amount
        copy_text(f"Ratmaze · {self.session.document.name} · {stars} {amount}")
        self.app.say(tr("Your result is copied. It does not give the route away."))

    def interrupt(self) -> None:
        self._walker.interrupt()

    @property
    def animating(self) -> bool:
        return self._walker.moving or not self.survey.done

    def arrange(self) -> None:
        self._walker.arrange()

    def handle(self, event: pygame.Event) -> bool:
        return self._drag.handle(event) or self._walker.handle(event, self._level_bar.tabs["edit"])

    def update(self, seconds: float) -> None:
        self.walk.steering.follow_corridors = self.settings.follow_corridors
        self._drag.follow_pointer()
        self._walker.update(seconds)
        self._sound_stars()
        course, here = self.app.frame_budget.work_on(self.survey), self.walk.you.state
        if here in self._hint_route:
            del self._hint_route[: self._hint_route.index(here)]
        elif not self.walk.you.rules.reversible:  # straying may have made the hint untrue
            self._hint_route = []
        if course and self._hint_wanted:
            self._hint_wanted, self._outing.hinted = False, True
            moves = HINT_CELLS * self.walk.maze.tiles_per_cell
            self._hint_route = list(islice(course.to_win.downhill(here), moves + 1))
            if course.least_cost is None:
                self.app.say(tr("There is no route to the cheese."), self._level_bar.tabs["edit"])
            elif not self._hint_route:
                self.app.say(tr("The cheese cannot be won from here. Z winds the thread back."))

    def _sound_stars(self) -> None:
        """Each rings higher than the one before, and the last brings the tune."""
        if (age := self._walker.since_finish) is None:
            return
        result = self.result
        if (landed := result.landed(age)) > self._stars_heard:
            self._stars_heard = landed
            self.app.sounds.play("star", height=(0, 0.2, 0.3)[landed - 1])
            if landed == result.stars:
                self.app.sounds.play("fanfare" if landed == MOST_STARS else "finish")

    @property
    def hint(self) -> list[Cell]:
        """The cells of its moves, from the one that the first leaves."""
        states = self.walk.you.rules.states
        return [self.walk.maze.cell(states.cell(state)) for state in self._hint_route]

    def draw(self, canvas: Canvas) -> None:
        walk, course = self.walk, self.survey.result
        trails = [strands_of(walk.you, self._walker.animator.rat.stride)]
        if self._best_shown and course:
            trails = (
                [best_route(course.to_win)]
                if course.to_win.rules.has_cat
                else [Trail(course.shortest, SHORTEST), *trails]
            )
        self.viewport.draw(canvas, self._walker.scene(trails))
        draw_hint(canvas, self.viewport.camera.view, self.hint, walk.maze.tiles_per_cell)
        self._draw_hud(canvas, self._walker.hud.inflate(-24, 0))
        if walk.finished:
            extras = [command for command in (self._show_best, self._copy) if command.enabled()]
            age = self._walker.since_finish or 0
            draw_finish(canvas, self._walker.card, self.result, [self._restart, self._next, *extras], age)
            if self.result.stars == MOST_STARS:
                self._walker.draw_confetti(canvas)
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
                *[self._rules] * bool(self._note and self._tiles),  # the note has its button's place
                *[self._walker.rewind] * walk.maze.plain,
                *self._walker.extra_hints(self._level_bar.fit),
                *([self._foresee] if self._foresee.enabled() else offers),
                self._level_bar.back,
            ],
        )
        self._level_bar.draw(canvas)

    def _draw_hud(self, canvas: Canvas, strip: FRect) -> None:
        you, course = self.walk.you, self.survey.result
        self._draw_target(canvas, cut_right(strip, 72))
        label = tr("Cost") if you.maze.weighted else tr("Moves")
        widgets.figure(canvas, cut_right(strip, 72, 16), label, str(you.cost))
        if things := held_things(you.rules, you.state):
            draw_things(canvas, strip, things, 34, STRONG, canvas.theme.text)
            cut_right(strip, 16)
        level = self.session.document.level
        urgent = self._walker.predicament or level.text("hint") * self._outings.idea_told
        note = tr("There is no route to the cheese.") if course and course.least_cost is None else self._note
        if self._tiles and not (urgent or note):
            draw_tiles(canvas, strip, self._tiles, self._rules)
        elif not (note or self.walk.started):
            note = tr("Walk the rat to the cheese with the arrow keys.")
        style = BODY if canvas.height_of(urgent or note, strip.w) <= strip.h + 4 else SMALL
        height = min(strip.h + 4, canvas.height_of(urgent or note, strip.w, style))
        ink = canvas.theme.accent_text if urgent else canvas.theme.text
        canvas.paragraph(urgent or note, strip.inflate(0, height - strip.h), style, ink)

    def _draw_target(self, canvas: Canvas, place: FRect) -> None:
        """The most stars that the walk can still earn, over the cost that earns them."""
        if least := self.survey.result and self.survey.result.least_cost:
            stars = max(2, stars_for(self.walk.you.cost, least))
            widgets.figure(canvas, place, "", str(least if stars == MOST_STARS else two_star_cost(least)))
            draw_stars(canvas, (place.x + 22, place.centery - 14), stars, 15)

    @property
    def result(self) -> Finish:
        least = self.survey.result.least_cost if self.survey.result else None
        return Finish(self.walk.you.cost, least, self.walk.maze.weighted, self._standing())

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
