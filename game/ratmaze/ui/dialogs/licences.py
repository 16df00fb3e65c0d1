"""The version, and the licences of the parts that the game is built from."""

import textwrap
from functools import lru_cache, partial
from importlib.metadata import version

from pygame import FRect

from ratmaze.files.notices import notices
from ratmaze.i18n import phrase, tr
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Dialog
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Action, cycled
from ratmaze.ui.toolkit.fonts import STRONG, Style
from ratmaze.ui.toolkit.layout import Scroll, cut_top

TEXT, LINE = Style(12, mono=True), 17


@lru_cache(1)
def _wrapped(text: str, width: int) -> list[str]:
    return [part for line in text.splitlines() for part in textwrap.wrap(line, width) or [""]]


class Licences(Dialog):
    arrows_move_focus = False
    width = 720

    def __init__(self, app: App) -> None:
        title = tr("The parts of Ratmaze {version}", version=version("ratmaze"))
        super().__init__(app, title, phrase("Close"))
        self._notices, self._scroll = notices(), Scroll()
        self.part = next(iter(self._notices))
        self.button("Next part", Action.RIGHT, partial(self._turn, 1))
        self.button("Part before", Action.LEFT, partial(self._turn, -1))
        for key, lines in {Action.UP: -3, Action.DOWN: 3, "PgUp": -20, "PgDn": 20}.items():
            self.command("", key, partial(self._scroll.move, lines), repeats=True)

    def _turn(self, by: int) -> None:
        self.part = cycled(self._notices, self.part, by)
        self._scroll.first = 0

    def body_height(self, canvas: Canvas, width: float) -> float:
        return canvas.area.h

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        place = f"{list(self._notices).index(self.part) + 1} / {len(self._notices)}"
        canvas.text(f"{place}   {self.part}", cut_top(body, 22, 8).midleft, STRONG, canvas.theme.accent_text)
        letter = canvas.measure("m" * 80, TEXT) / 80
        lines = _wrapped(self._notices[self.part], int((body.w - 14) / letter))
        self._scroll.fit(int(body.h / LINE), len(lines))
        canvas.scrolls(body, self._scroll)
        widgets.scroll_mark(canvas, body, self._scroll)
        for row in self._scroll.rows:
            canvas.text(lines[row], cut_top(body, LINE).midleft, TEXT)
