"""Watch: one stored run on its level, as its player saw it, or in fog if its maker asks for that."""

from functools import partial

import pygame

from ratmaze.i18n import phrase, tr
from ratmaze.race.records import Standing
from ratmaze.race.replay import Viewing
from ratmaze.race.run import clock_text
from ratmaze.ui.board.rat_animator import still
from ratmaze.ui.board.scene import YOURS, Scene, change_of, position, trail_of
from ratmaze.ui.screens.common.screen import LevelBar, Screen
from ratmaze.ui.screens.common.walker import SMALLEST_WALKABLE
from ratmaze.ui.screens.watch.timeline import HEIGHT, Timeline
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas
from ratmaze.ui.toolkit.fonts import TITLE
from ratmaze.ui.toolkit.layout import cut_bottom, cut_footer, cut_top


class Watch(Screen):
    def __init__(self, session: Session, standing: Standing) -> None:
        super().__init__(session)
        self.viewport, self.standing = session.viewport, standing
        self.viewing = Viewing(session.maze, standing.replay, standing.fog or session.document.level.fog)
        self._timeline = Timeline(self, self.viewing)
        self._level_bar = LevelBar(self)
        self._level_bar.back.label = phrase("Back to the race")
        self._level_bar.back.action = partial(session.show, "race")

    @property
    def animating(self) -> bool:
        return self.viewing.playing or self.viewport.animating

    def arrange(self) -> None:
        body = self.body()
        self._title, self._footer = cut_top(body, 32, 4), cut_footer(body)
        self._panel = cut_bottom(body, HEIGHT, 8)
        self.viewport.place(self.session.maze, body, SMALLEST_WALKABLE)

    def handle(self, event: pygame.Event) -> bool:
        return self.viewport.handle(event)

    def update(self, seconds: float) -> None:
        self.viewing.advance(seconds)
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
            cheese=not viewing.at_end,
            world=self.session.document.level.world,
            change=change_of(run, stride.progress),
        )
