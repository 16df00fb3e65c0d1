"""What the screens of Rush and Marathon share. They have no tabs, and a board of their own."""

from typing import Generic, TypeVar

import pygame
from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.race.series import Series
from ratmaze.ui.board.camera import Camera
from ratmaze.ui.board.scene import YOURS, Scene, trail_of
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.dialogs.help import Help
from ratmaze.ui.dialogs.settings import SettingsDialog
from ratmaze.ui.screens.common.legend import draw_things, held_things
from ratmaze.ui.screens.common.screen import PLAIN_MUSIC
from ratmaze.ui.screens.common.walker import SMALLEST_WALKABLE
from ratmaze.ui.screens.race.timed import TimedScreen
from ratmaze.ui.session.chapters import way_back
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import SMALL, STRONG, TITLE, Style
from ratmaze.ui.toolkit.layout import cut_footer, cut_left, cut_right

CLOCK = Style(34, bold=True)

Kind = TypeVar("Kind", bound=Series)


class SeriesScreen(TimedScreen, Generic[Kind]):
    series: Kind

    def __init__(self, session: Session) -> None:
        super().__init__(session, Viewport(session.app, session.maze))
        add = self.command
        self._retry = add("Restart", "R", self.restart)
        self._again = add("Run again", Action.CONFIRM, self.restart, lambda: self.series.over)
        self._pause = add("Pause", Action.USE, self._toggle_pause, lambda: not self.series.over)
        self._back = add(way_back(session), Action.CANCEL, session.leave, icon="back")
        self._fit = add("Whole maze or close up", "F", lambda: self.viewport.camera.toggle_fit())
        self._settings = add(
            "Settings", "F10", lambda: self.app.open(SettingsDialog(self.app)), icon="settings"
        )
        self._help = add("Help", "F1", lambda: self.app.open(Help(self.app)), icon="keys")

    @property
    def contest(self) -> Series:
        return self.series

    @property
    def music(self) -> str:
        return self.series.leg.stage.world or PLAIN_MUSIC

    def restart(self) -> None:
        raise NotImplementedError

    def _panel_width(self) -> float:
        """Of what stands to the right of the board; 0 for nothing."""
        raise NotImplementedError

    def _begin_leg(self) -> None:
        leg = self.series.leg
        self.viewport.camera = Camera(leg.maze)
        self._walker.begin(leg, world=leg.stage.world)
        self.arrange()

    def interrupt(self) -> None:
        self.series.leg.held.clear()
        super().interrupt()

    @property
    def animating(self) -> bool:
        return not self.series.paused and (self.series.running or self._walker.animating)

    def arrange(self) -> None:
        self._walker.arrange()
        body, width = self.body(), self._panel_width()
        self._footer = cut_footer(body)
        self._panel = cut_right(body, width, 12) if width else FRect()
        self.viewport.place(self.series.leg.maze, body, 0 if self.series.over else SMALLEST_WALKABLE)

    def handle(self, event: pygame.Event) -> bool:
        return self.viewport.handle(event)

    def update(self, seconds: float) -> None:
        if not self.series.started and self.series.follow_corridors != self.settings.follow_corridors:
            self.restart()  # a run keeps one set of rules
        self._walker.update(seconds)

    def _draw_bar(self, canvas: Canvas, title: str, facts: list[str], clock: str, ink: str = "") -> FRect:
        """Gives the room that is left to the right of the clock."""
        theme, you = canvas.theme, self.series.leg.you
        bar = FRect(12, 12, canvas.area.w - 24, 40)
        widgets.icon_button(canvas, cut_left(bar, 32, 4).inflate(0, -8), self._back, flat=True)
        for command in (self._help, self._settings):
            widgets.icon_button(canvas, cut_right(bar, 36, 2).inflate(0, -4), command, flat=True)
        width = canvas.measure("0:00.00", CLOCK)
        room = cut_left(bar, canvas.area.centerx - width / 2 - bar.x - 12, 12)
        canvas.text(title, (room.x, room.y + 11), TITLE, room=room.w)
        facts = [*facts, tr("practice")] if self.series.practice else facts
        canvas.text(" · ".join(facts), (room.x, room.y + 32), SMALL, theme.dim, room=room.w)
        canvas.text(clock, bar.midleft, CLOCK, theme.dim if self.series.practice else ink)
        cut_left(bar, max(width, canvas.measure(clock, CLOCK)), 14)
        if self.series.leg.shown and not self.series.over and (things := held_things(you.rules, you.state)):
            draw_things(canvas, cut_right(bar, min(130, bar.w / 2), 6), things, 28, STRONG, theme.text)
        return bar

    def _scene(self) -> Scene:
        leg = self.series.leg
        yours = trail_of(leg.you, YOURS, self._walker.animator.rat.stride)
        return self._walker.scene([yours], sight=leg.fog.sight if leg.fog and not leg.finished else None)

    def _running_hints(self, steering: bool = True) -> list[widgets.Hint]:
        return [self._go_on, self._retry, self._back] if self.paused else super()._running_hints(steering)
