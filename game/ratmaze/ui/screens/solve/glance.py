"""Solve as a player of the house first meets it: the stack solver walks the room, and no code is shown."""

from dataclasses import replace

import pygame

from ratmaze.i18n import tr
from ratmaze.maze.directions import RDLU
from ratmaze.search.playback import Playback
from ratmaze.search.trace import Trace
from ratmaze.solvers.stack import STACK
from ratmaze.ui.board.scene import position, search_scene
from ratmaze.ui.board.signs import draw_order
from ratmaze.ui.screens.common.screen import LevelBar, Screen
from ratmaze.ui.screens.common.search_view import SearchView
from ratmaze.ui.screens.solve.transport import Transport
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.layout import cut_footer, cut_right, cut_top


class Glance(Screen):
    music = ""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.viewport = session.viewport
        self.playback = Playback(Trace(session.maze, STACK, RDLU), paused=self.settings.start_paused)
        self._search = SearchView(self.playback)
        self._transport = Transport(self, self.playback)
        self._level_bar = LevelBar(self)

    @property
    def animating(self) -> bool:
        return self.viewport.animating or self._search.animating

    def handle(self, event: pygame.Event) -> bool:
        return self.viewport.handle(event)

    def update(self, seconds: float) -> None:
        self._search.update(seconds, self.app, audible=True)

    def arrange(self) -> None:
        body = self.body()
        self._hud, self._footer = cut_top(body, 56, 4), cut_footer(body)
        self.viewport.place(self.session.maze, body)

    def draw(self, canvas: Canvas) -> None:
        rat = self._search.rat()
        scene = search_scene(self.playback.cursors[0], rat)
        self.viewport.draw(canvas, replace(scene, world=self.session.document.level.world))
        with canvas.clipped(self.viewport.camera.view.area):
            draw_order(canvas, self.viewport.camera.view, RDLU, position(scene.maze, rat.stride))
        strip = self._hud.inflate(-24, 0)
        widgets.figure(canvas, cut_right(strip, 72, 16), tr("Step"), str(self.playback.step))
        rule = tr(
            "This is the solver. It tries the numbered arrows in order, "
            "takes the first way that is new, and goes back when it is stuck."
        )
        canvas.paragraph(rule, strip.inflate(0, min(0, canvas.height_of(rule, strip.w) - strip.h)))
        tabs, transport = self._level_bar.tabs, self._transport
        offers = [(tabs["play"], tr("Your turn")), (tabs["solve"], tr("Show its code and its stack"))]
        self.draw_hints(canvas, self._footer, [*offers, transport.toggle, transport.faster, transport.back])
        self._level_bar.draw(canvas)
