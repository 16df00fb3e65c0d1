"""What Play and Race share: a rat under the arrow keys, and a card of results when it gets there."""

import pygame
from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.jobs import Task
from ratmaze.maze.directions import Direction
from ratmaze.race.course import Course
from ratmaze.race.walk import Walk
from ratmaze.ui.board.confetti import LASTS, draw_confetti
from ratmaze.ui.board.directions import add_direction_commands
from ratmaze.ui.board.rat_animator import RatAnimator
from ratmaze.ui.board.scene import position
from ratmaze.ui.screens.common import result
from ratmaze.ui.screens.common.screen import LevelScreen
from ratmaze.ui.session import opening
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.layout import cut_footer, cut_right, cut_top
from ratmaze.ui.toolkit.mouse import is_click

SMALLEST_WALKABLE = 9  # units a cell; where the whole maze would be smaller, the camera follows the rat


class WalkingScreen(LevelScreen):
    walk: Walk
    survey: Task[Course]

    def __init__(self, session: Session, verb: str) -> None:
        super().__init__(session)
        self.next = opening.next_level(session)
        self.next.enabled = lambda: self.walk.finished
        self.commands.append(self.next)
        self._arrows = add_direction_commands(self, verb, self._press, lambda way: self.walk.release(way))

    def begin(self, walk: Walk) -> None:
        self.walk = walk
        self.animator = RatAnimator(walk.maze, walk.you.stride(0))
        self.since_finish: float | None = None  # seconds
        self.viewport.camera.following = True
        self.focus = None
        self._updated_at = self.app.clock
        self._heard = 0  # moves that have made their sound
        self._last_bump = walk.steering.bump

    def finish(self) -> None:
        """The rat has just reached the cheese."""
        self.app.sounds.play("finish")

    @property
    def animating(self) -> bool:
        celebrating = self.since_finish is not None and self.since_finish < LASTS
        return (
            super().animating
            or self.walk.running
            or self.animator.animating
            or celebrating
            or not self.survey.done
        )

    def arrange(self) -> None:
        body = self.body()
        self.hud, self.footer = cut_top(body, 56, 4), cut_footer(body)
        self.card = cut_right(body, result.WIDTH, 16) if self.walk.finished else FRect()
        self.viewport.place(self.walk.maze, body, 0 if self.walk.finished else SMALLEST_WALKABLE)

    def handle(self, event: pygame.Event) -> bool:
        if super().handle(event):
            return True
        if is_click(event) and self.viewport.pointed_at:
            self.app.say(
                tr("The arrow keys walk the rat. To change walls, open the Edit tab."), self.tabs["edit"]
            )
        return False

    def view_hints(self) -> list[widgets.Hint]:
        return [] if self.viewport.camera.shows_all else [(self.fit, tr("Whole maze"))]

    def _press(self, way: Direction) -> None:
        self.viewport.camera.following = True
        self.steer(way)

    def steer(self, way: Direction) -> None:
        self.walk.press(way)

    def interrupt(self) -> None:
        self.walk.steering.release_all()

    def update(self, seconds: float) -> None:
        walk, calm = self.walk, self.settings.reduced_motion
        walk.stall(max(0, self.app.clock - self._updated_at - seconds))  # a freeze, or a dialog on top
        walk.advance(seconds)
        self._updated_at = self.app.clock
        stride = walk.you.stride(walk.tick)
        self.animator.update(seconds, stride, calm)
        self.viewport.camera.follow(position(walk.maze, stride))
        if len(walk.you.moves) > self._heard:
            self._heard = len(walk.you.moves)
            self.app.sounds.play("step", height=0.1 * (self._heard % 2))
        if (bump := walk.steering.bump) and bump is not self._last_bump:
            self._last_bump = bump
            self.animator.bump(bump.way)
            self.app.sounds.play("bump")
        if self.since_finish is not None:
            self.since_finish += seconds
        elif walk.finished:
            self.since_finish = LASTS if calm else 0
            self.finish()

    def draw_celebration(self, canvas: Canvas) -> None:
        x, y = self.viewport.camera.view.centre_of(*self.walk.maze.cell(self.walk.maze.exit))
        draw_confetti(canvas, (x / canvas.scale, y / canvas.scale), self.since_finish or 0)
