"""Watch: one stored run on its level, as its player saw it, or in fog if its maker asks for that."""

from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.race.records import Standing
from ratmaze.race.replay import Viewing
from ratmaze.race.run import clock_text
from ratmaze.race.steering import STEP
from ratmaze.ui.board import meal
from ratmaze.ui.board.rat_animator import still
from ratmaze.ui.board.scene import YOURS, Scene, change_of, position, trail_of
from ratmaze.ui.screens.common.screen import LevelBar, Screen
from ratmaze.ui.screens.common.walker import SMALLEST_WALKABLE
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot, Point
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import STRONG, TITLE
from ratmaze.ui.toolkit.layer import Layer
from ratmaze.ui.toolkit.layout import cut_bottom, cut_footer, cut_left, cut_right, cut_top

HEIGHT = 60
MOST_WAITS_MARKED = 100


class Watch(Screen):
    def __init__(self, session: Session, standing: Standing) -> None:
        super().__init__(session)
        self.viewport, self.standing = session.viewport, standing
        self.viewing = Viewing(session.maze, standing.replay, standing.fog or session.document.level.fog)
        self._timeline = Timeline(self, self.viewing)
        self._meal: float | None = None  # seconds since the run's end
        self._level_bar = LevelBar(self)
        self._level_bar.back.label = phrase("Back to the race")
        self._level_bar.back.action = partial(session.show, "race")

    @property
    def animating(self) -> bool:
        is_eating = self._meal is not None and self._meal < meal.LASTS
        return self.viewing.playing or is_eating or self.viewport.animating

    def arrange(self) -> None:
        body = self.body()
        self._title, self._footer = cut_top(body, 32, 4), cut_footer(body)
        self._panel = cut_bottom(body, HEIGHT, 8)
        self.viewport.place(self.session.maze, body, SMALLEST_WALKABLE)

    def handle(self, event: pygame.Event) -> bool:
        return self.viewport.handle(event)

    def update(self, seconds: float) -> None:
        self.viewing.advance(seconds)
        so_far = meal.LASTS if self.settings.reduced_motion else self._meal or 0
        self._meal = so_far + seconds if self.viewing.at_end else None
        self.viewport.camera.follow(position(self.session.maze, self.viewing.run.stride(self.viewing.tick)))

    def draw(self, canvas: Canvas) -> None:
        title = f"{self.standing.friend or tr('Your best')}  ·  {clock_text(self.standing.replay.ticks)}"
        canvas.text(title, self._title.center, TITLE, align=CENTRE, room=self._title.w)
        self.viewport.draw(canvas, self._scene())
        self._timeline.draw(canvas, self._panel)
        self.draw_hints(canvas, self._footer, [self._level_bar.back, *self._timeline.hints])
        self._level_bar.draw(canvas)

    def _scene(self) -> Scene:
        viewing, run = self.viewing, self.viewing.run
        stride = run.stride(viewing.tick)
        return Scene(
            run.maze,
            [trail_of(run, YOURS, stride)],
            [still(stride)],
            viewing.fog.sight if viewing.fog else None,
            meal=self._meal,
            world=self.session.document.level.world,
            change=change_of(run, stride.progress),
        )


class Timeline:
    """Adds the viewing's commands to a screen's table, and draws their buttons."""

    def __init__(self, screen: Layer, viewing: Viewing) -> None:
        self._viewing, add = viewing, screen.command
        self._toggle = add("Play or pause", Action.USE, viewing.toggle)
        back = add("One move back", Action.LEFT, viewing.step_back, icon="back", repeats=True)
        forward = add("One move on", Action.RIGHT, viewing.step_forward, icon="next", repeats=True)
        home = add("To the start", "Home", partial(viewing.seek, 0), icon="first")
        end = add("To the end", "End", partial(viewing.seek, viewing.replay.ticks), icon="last")
        self._slower = add("Slower", "-", partial(viewing.change_speed, -1), icon="minus")
        self._faster = add("Faster", "+", partial(viewing.change_speed, 1), icon="plus")
        self._buttons, self.hints = (home, back, self._toggle, forward, end), (self._toggle, back, forward)
        gaps = [(later.tick - move.tick - move.ticks, later.tick) for move, later in pairwise(viewing.replay)]
        self._waits = sorted(gap for gap in gaps if gap[0] >= STEP)[-MOST_WAITS_MARKED:]  # length and end

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        canvas.box(panel, canvas.theme.panel)
        bar, viewing = panel.inflate(-20, -16), self._viewing
        widgets.player_buttons(canvas, bar, self._buttons, self._toggle, viewing.playing, 30, 2)
        speed = cut_left(bar, 112, 8).inflate(-8, -18)
        widgets.icon_button(canvas, cut_left(speed, 26), self._slower)
        widgets.icon_button(canvas, cut_right(speed, 26), self._faster)
        canvas.text(f"{viewing.speed:g}×", speed.center, STRONG, align=CENTRE)
        widgets.figure(canvas, cut_right(bar, 96, 18), tr("Time"), clock_text(int(viewing.tick)))
        self._draw_track(canvas, bar)

    def _draw_track(self, canvas: Canvas, rect: FRect) -> None:
        viewing, theme = self._viewing, canvas.theme
        drag = partial(self._drag, rect)
        canvas.hotspots.append(Hotspot("timeline", rect.inflate(14, 10), drag=drag, focusable=False))
        track, scale = rect.inflate(0, 8 - rect.h), rect.w / viewing.replay.ticks
        widgets.meter(canvas, track, viewing.tick / viewing.replay.ticks, theme.accent)
        for length, end in self._waits:
            canvas.box(
                FRect(rect.x + (end - length) * scale, track.bottom + 4, length * scale, 3), theme.bad, 0
            )
        canvas.box(
            FRect(0, 0, 16, 16).move_to(center=(rect.x + viewing.tick * scale, rect.centery)), theme.text, 8
        )

    def _drag(self, rect: FRect, pointer: Point) -> None:
        self._viewing.seek(round((pointer[0] - rect.x) / rect.w * self._viewing.replay.ticks))
