"""The frame that every dialog shares, and the simplest ones: a question and a menu."""

import math
from collections.abc import Callable, Generator
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.ui.app import App
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot
from ratmaze.ui.toolkit.commands import Action, Command, always
from ratmaze.ui.toolkit.fonts import BODY, TITLE
from ratmaze.ui.toolkit.layer import Layer
from ratmaze.ui.toolkit.layout import cut_bottom, cut_right, cut_top, grid

PADDING, TITLE_HEIGHT, BUTTON_HEIGHT = 20, 38, 36

Answer = TypeVar("Answer")


def frame_in(window: FRect, width: float, body_height: float) -> FRect:
    height = body_height + TITLE_HEIGHT + BUTTON_HEIGHT + 2 * PADDING + 10
    return FRect(0, 0, min(width, window.w - 24), min(height, window.h - 16)).move_to(center=window.center)


def body_of(frame: FRect) -> FRect:
    body = frame.inflate(-2 * PADDING, -2 * PADDING + 4)
    cut_top(body, TITLE_HEIGHT)
    cut_bottom(body, BUTTON_HEIGHT, 14)
    return body


class Dialog(Layer):
    arrows_move_focus = True
    width = 460.0

    def __init__(self, app: App, title: str, dismissal: str = phrase("Cancel")) -> None:
        super().__init__()
        self.app, self.title = app, title
        self.dismiss = self.command(dismissal, Action.CANCEL, self.close)
        self.buttons = [self.dismiss]  # from right to left
        self.default: Command | None = None

    def close(self) -> None:
        self.app.close(self)

    def button(
        self,
        label: str,
        keys: str | tuple[str, ...],
        action: Callable[[], object],
        enabled: Callable[[], bool] = always,
    ) -> Command:
        """One that Enter presses is the default, and goes at the right."""
        command = self.command(label, keys, action, enabled)
        if Action.CONFIRM in command.keys:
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
        frame = frame_in(canvas.area, width, self.body_height(canvas, width - 2 * PADDING))
        canvas.box(frame, canvas.theme.panel, 16)
        canvas.box(frame, canvas.theme.edge, 16, outline=1)
        body = body_of(frame)
        canvas.text(self.title, (body.x, body.y - TITLE_HEIGHT + 13), TITLE, room=body.w)
        row = FRect(body.x, body.bottom + 14, body.w, BUTTON_HEIGHT)
        self.draw_body(canvas, body)
        places = [cut_right(row, size, 8) for size in sizes]
        for command, place in reversed(list(zip(self.buttons, places, strict=True))):
            widgets.button(canvas, place, command, lit=command is self.default)


class Prompt(Dialog, Generic[Answer]):
    """A dialog that a flow can await. That opens it, and gives its answer; Cancel ends the flow."""

    def __await__(self) -> Generator[Layer, Answer, Answer]:
        return (yield self)  # to `Loop`, which sends the answer back

    def answer(self, answer: Answer) -> None:
        self.app.answer(self, answer)


class Question(Prompt[Command]):
    """A few sentences and the answers to them. With none, only a message."""

    def __init__(
        self, app: App, title: str, text: str, *answers: Command, dismissal: Command | None = None
    ) -> None:
        """A `dismissal` takes the place of Cancel, and is an answer like the others."""
        usual = phrase("Cancel") if answers else phrase("OK")
        super().__init__(app, title, dismissal.label if dismissal else usual)
        self.text = text
        if dismissal:
            self.dismiss.action = partial(self.answer, dismissal)
        for answer in answers:
            self.button(answer.label, answer.keys, partial(self.answer, answer))
        if not answers:
            self.default, self.dismiss.keys = self.dismiss, (Action.CONFIRM, Action.CANCEL)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return canvas.height_of(self.text, width) + 4

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.paragraph(self.text, body)


class Menu(Dialog):
    ROW = 40

    def __init__(
        self,
        app: App,
        title: str,
        options: dict[str, str],
        chosen: str,
        choose: Callable[[str], object],
        refusals: dict[str, str] | None = None,
    ) -> None:
        """`options` maps each value to its label. Those in `refusals` are dimmed, and only say why."""
        super().__init__(app, title)
        self.options, self.chosen, self._choose = options, chosen, choose
        self.refusals = refusals or {}
        self.across = 4 if len(options) > 8 else 1
        self.width = 480 if self.across > 1 else 340
        self.focus = chosen or next(iter(options))

    def _pick(self, value: str) -> None:
        self.close()
        if value in self.refusals:
            self.app.say(self.refusals[value])
        else:
            self._choose(value)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return self.ROW * math.ceil(len(self.options) / self.across)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.hotspots.append(Hotspot("outside", canvas.area, self.close, focusable=False))
        places = grid(body, len(self.options), self.across, self.ROW - 6)
        for (value, label), place in zip(self.options.items(), places, strict=False):
            pick = partial(self._pick, value)
            if value in self.refusals:
                canvas.hotspots.append(Hotspot(value, place, pick))
                canvas.box(place, canvas.theme.edge, 8, outline=1)
                canvas.text(label, place.center, BODY, canvas.theme.faint, CENTRE, place.w - 6)
            else:
                widgets.chip(canvas, place, label, value == self.chosen, value, pick)


def report(app: App, message: str) -> None:
    if not any(isinstance(layer, Question) and layer.text == message for layer in app.layers):
        app.open(Question(app, tr("That did not work"), message))
