"""A dialog that asks for a few values, and says on the spot what is wrong with them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from ratmaze.i18n import Problem, phrase, tr
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Answer, Prompt
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import BODY
from ratmaze.ui.toolkit.layout import cut_right, cut_top, grid
from ratmaze.ui.toolkit.text_field import TextField

FIELD, LABEL, GAP = 36, 22, 8


class TypingDialog(Prompt[Answer]):
    """Gives the keyboard to whichever of its text fields has the focus."""

    def __init__(self, app: App, title: str, fields: list[TextField]) -> None:
        super().__init__(app, title)
        self.fields = fields
        self.focus = fields[0]
        self.error = ""

    @property
    def typing(self) -> bool:
        return self.focus in self.fields

    def close(self) -> None:
        for field in self.fields:
            field.close()
        super().close()

    def interrupt(self) -> None:
        for field in self.fields:
            field.stop_composing()

    def handle(self, event: pygame.Event) -> bool:
        pressed = event.type == pygame.MOUSEBUTTONDOWN
        if pressed and (spot := self.app.router.under_pointer(lambda spot: spot.name in self.fields)):
            self.focus = spot.name
        return isinstance(self.focus, TextField) and self.focus.handle(event, self.app.display.density)


@dataclass
class Suggestion:
    """A text field with a few values beside it, so that the mouse alone will do."""

    text: str
    values: tuple[str, ...]


@dataclass
class Choice:
    options: dict[str, str]  # each value and its label
    text: str  # the chosen value


class Form(TypingDialog[Answer]):
    def __init__(
        self,
        app: App,
        title: str,
        rows: Mapping[str, str | Suggestion | Choice],
        submit: Callable[..., Answer],
        note: str = "",
        go_on: str = phrase("OK"),
    ) -> None:
        """`rows` maps each label to its first text or its options.

        `submit` gets their values in order. It gives the form's answer, or raises a Problem to keep it open.
        """
        self._suggested = {label: row.values for label, row in rows.items() if isinstance(row, Suggestion)}
        self._rows = {
            label: row if isinstance(row, Choice) else TextField(row if isinstance(row, str) else row.text)
            for label, row in rows.items()
        }
        super().__init__(app, title, [row for row in self._rows.values() if isinstance(row, TextField)])
        self._submit, self._note = submit, note
        self.button(go_on, Action.CONFIRM, self._try)

    def _try(self) -> None:
        try:
            answer = self._submit(*(row.text for row in self._rows.values()))
        except Problem as problem:
            self.error = tr("Try again: {cause}.", cause=str(problem).rstrip(".。"))
        else:
            self.answer(answer)

    def body_height(self, canvas: Canvas, width: float) -> float:
        lines = sum(
            math.ceil(len(row.options) / 3) if isinstance(row, Choice) else 1 for row in self._rows.values()
        )
        text = canvas.height_of(self._note, width) + canvas.height_of(self.error, width)
        return lines * (FIELD + GAP) + len(self._rows) * LABEL + text + GAP * bool(self._note)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        if self._note:
            cut_top(body, canvas.paragraph(self._note, body, BODY, canvas.theme.dim), GAP)
        for label, row in self._rows.items():
            widgets.heading(canvas, label, (body.x, cut_top(body, LABEL).centery), body.w)
            if isinstance(row, TextField):
                self._draw_field(canvas, cut_top(body, FIELD, GAP), row, self._suggested.get(label, ()))
                continue
            places = grid(body, len(row.options), 3, FIELD, GAP)
            for (value, text), place in zip(row.options.items(), places, strict=False):
                widgets.chip(
                    canvas, place, text, value == row.text, value, partial(setattr, row, "text", value)
                )
        canvas.paragraph(self.error, body, BODY, canvas.theme.bad)

    def _draw_field(self, canvas: Canvas, line: FRect, field: TextField, values: tuple[str, ...]) -> None:
        def fill_in(value: str) -> None:
            field.set_text(value)
            self.focus = field

        for value in reversed(values):
            place = cut_right(line, 62, 6)
            canvas.hotspots.append(Hotspot(value, place, partial(fill_in, value), focusable=False))
            ink = widgets.face(canvas, place, False, canvas.hovers(place))
            canvas.text(value, place.center, BODY, ink, CENTRE)
        field.draw(canvas, line, self.focus is field)


def size_row(rows: int, cols: int) -> dict[str, Suggestion]:
    return {tr("Rows × columns"): Suggestion(f"{rows}x{cols}", ("8x8", "10x10", "21x31", "41x61"))}
