"""The frame that every dialog shares, and the simplest ones: a question, a menu and a progress bar."""

import math
from collections.abc import Callable
from functools import partial
from typing import Generic

import pygame
from pygame import FRect

from ratmaze.jobs import Job, Result
from ratmaze.ui import widgets
from ratmaze.ui.app import App
from ratmaze.ui.canvas import Canvas, Hotspot, columns, cut_bottom, cut_right, cut_top
from ratmaze.ui.commands import Command, always
from ratmaze.ui.layer import Layer
from ratmaze.ui.lettering import TITLE
from ratmaze.ui.task import Task
from ratmaze.words import phrase, tr

PADDING, TITLE_HEIGHT, BUTTON_HEIGHT = 20, 38, 36


class Dialog(Layer):
    arrows_move_focus = True
    width = 460.0

    def __init__(self, app: App, title: str, dismissal: str = phrase("Cancel")) -> None:
        super().__init__()
        self.app, self.title = app, title
        self.dismiss = self.command(dismissal, "Esc", self.close)
        self.buttons = [self.dismiss]  # from right to left
        self.default: Command | None = None

    def close(self) -> None:
        self.app.close(self)

    def button(
        self, label: str, keys: str, action: Callable[[], object], enabled: Callable[[], bool] = always
    ) -> Command:
        """One that Enter presses is the default, and goes at the right."""
        command = self.command(label, keys, action, enabled)
        if "Enter" in command.keys:
            self.default = command
        self.buttons.insert(0 if self.default is command else len(self.buttons), command)
        return command

    def body_height(self, canvas: Canvas, width: float) -> float:
        raise NotImplementedError

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill((120, 120, 128), special_flags=pygame.BLEND_RGB_MULT)
        sizes = [widgets.button_width(canvas, command) for command in self.buttons]
        width = min(max(self.width, sum(sizes) + 8 * len(sizes) + 2 * PADDING), canvas.area.w - 24)
        height = (
            self.body_height(canvas, width - 2 * PADDING) + TITLE_HEIGHT + BUTTON_HEIGHT + 2 * PADDING + 10
        )
        frame = FRect(0, 0, width, min(height, canvas.area.h - 16)).move_to(center=canvas.area.center)
        canvas.box(frame, canvas.theme.panel, 16)
        canvas.box(frame, canvas.theme.edge, 16, outline=1)
        body = frame.inflate(-2 * PADDING, -2 * PADDING + 4)
        canvas.text(self.title, (body.x, cut_top(body, TITLE_HEIGHT).y + 13), TITLE, room=body.w)
        row = cut_bottom(body, BUTTON_HEIGHT, 14)
        self.draw_body(canvas, body)
        places = [cut_right(row, size, 8) for size in sizes]
        for command, place in reversed(list(zip(self.buttons, places, strict=True))):
            widgets.button(canvas, place, command, lit=command is self.default)


class Question(Dialog):
    """A few sentences and the answers to them, the first being the default. With none, only a message."""

    def __init__(
        self, app: App, title: str, text: str, *answers: Command, dismissal: str = phrase("Cancel")
    ) -> None:
        super().__init__(app, title, dismissal if answers else phrase("OK"))
        self.text = text
        for answer in answers:
            self.button(answer.label, " ".join(answer.keys), partial(self._answer, answer))
        if not answers:
            self.default, self.dismiss.keys = self.dismiss, ("Enter", "Esc")

    def _answer(self, answer: Command) -> None:
        self.close()
        answer.run()

    def body_height(self, canvas: Canvas, width: float) -> float:
        return canvas.height_of(self.text, width) + 4

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.paragraph(self.text, body)


class Menu(Dialog):
    ROW = 40

    def __init__(
        self, app: App, title: str, options: dict[str, str], chosen: str, choose: Callable[[str], object]
    ) -> None:
        """`options` maps each value to its label."""
        super().__init__(app, title)
        self.options, self.chosen, self._choose = options, chosen, choose
        self.across = 4 if len(options) > 8 else 1
        self.width = 480 if self.across > 1 else 340
        self.focus = chosen or next(iter(options))

    def _pick(self, value: str) -> None:
        self.close()
        self._choose(value)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return self.ROW * math.ceil(len(self.options) / self.across)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.hotspots.append(Hotspot("outside", canvas.area, self.close, focusable=False))
        places = [
            place for _ in self.options for place in columns(cut_top(body, self.ROW - 6, 6), self.across)
        ]
        for (value, label), place in zip(self.options.items(), places, strict=False):
            widgets.chip(canvas, place, label, value == self.chosen, value, partial(self._pick, value))


class Progress(Dialog, Generic[Result]):
    """Works on a job while the window stays alive. It shows itself only if the job takes a moment."""

    def __init__(self, app: App, title: str, task: Task[Result], then: Callable[[Result], object]) -> None:
        super().__init__(app, title)
        self._task, self._then = task, then
        self._age = 0.0

    @property
    def animating(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self._age += seconds
        try:
            self._task.work(self.app.allowance)
        finally:
            if self._task.done:
                self.close()
        if self._task.done:
            self._then(self._task.outcome)

    def draw(self, canvas: Canvas) -> None:
        if self._age > 0.2:
            super().draw(canvas)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return 20

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        share = self._task.share or self._age / (self._age + 2)  # creeps on where a job cannot tell
        widgets.meter(canvas, cut_top(body, 10), share, canvas.theme.accent)


def run_job(app: App, title: str, job: Job[Result], then: Callable[[Result], object]) -> None:
    """Call `then` with the result: at once if the job is quick, and never if it is cancelled."""
    task = Task(job)
    app.allowance.renew()
    task.work(app.allowance)
    if task.done:
        then(task.outcome)
    else:
        app.open(Progress(app, title, task, then))


def report(app: App, message: str) -> None:
    if not any(isinstance(layer, Question) and layer.text == message for layer in app.layers):
        app.open(Question(app, tr("That did not work"), message))
