"""F1: the screen's own table of commands, each row of which can be clicked."""

import math
from functools import partial

from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Dialog
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas, Hotspot
from ratmaze.ui.toolkit.commands import Action, Command
from ratmaze.ui.toolkit.fonts import BODY
from ratmaze.ui.toolkit.gamepad import LEGEND
from ratmaze.ui.toolkit.layout import columns, cut_top

ROW, COLUMN = 27, 310


class Help(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Keys"), phrase("Close"))
        self._rows = [command for command in app.top.commands + app.everywhere.commands if command.label]
        self._page = 0
        self.dismiss.keys = (Action.CANCEL, "F1")
        self._more = self.command("More", "PgDn", self._turn_page)
        self._gamepad = self.command("Gamepad", "G", lambda: app.open(GamepadHelp(app)))
        self._licences = self.command("Licences", "L", self._show_licences)

    def arrange(self) -> None:
        area = self.app.display.area
        self._across = 3 if area.w > 3 * COLUMN + 90 and len(self._rows) > 28 else 2
        self._down = min(int((area.h - 150) / ROW), math.ceil(len(self._rows) / self._across))
        self._pages = math.ceil(len(self._rows) / (self._across * self._down))
        self._page %= self._pages
        self.width = self._across * (COLUMN + 8) + 40
        more = [self._more] if self._pages > 1 else []
        self.buttons = [self.dismiss, *more, self._gamepad, self._licences]

    def _show_licences(self) -> None:
        from ratmaze.ui.dialogs.licences import Licences  # here, to keep package metadata out of start-up

        self.app.open(Licences(self.app))

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % self._pages

    def _run(self, command: Command) -> None:
        self.close()
        command.run()

    def body_height(self, canvas: Canvas, width: float) -> float:
        return self._down * ROW

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        places = [
            cut_top(column, ROW) for column in columns(body, self._across, 8) for _ in range(self._down)
        ]
        for command, place in zip(self._rows[self._page * len(places) :], places, strict=False):
            if command.action and command.enabled():
                canvas.hotspots.append(Hotspot(command, place, partial(self._run, command)))
                widgets.face(canvas, place, False, canvas.hovers(place), 6, flat=True)
            ink = canvas.theme.text if command.enabled() else canvas.theme.faint
            _draw_row(canvas, place, command.key_text, command.text, ink)


class GamepadHelp(Dialog):
    width = 520

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Gamepad"), phrase("Close"))

    def body_height(self, canvas: Canvas, width: float) -> float:
        return len(LEGEND) * ROW

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        for button, use in LEGEND.items():
            _draw_row(canvas, cut_top(body, ROW), button, tr(use), canvas.theme.text)


def _draw_row(canvas: Canvas, place: FRect, key: str, text: str, ink: str) -> None:
    cap = widgets.key_width(canvas, key)
    widgets.key_cap(canvas, key, (place.x + max(4, 88 - cap), place.centery))
    left = max(88, cap + 4) + 10
    canvas.text(text, (place.x + left, place.centery), BODY, ink, room=place.w - left)
