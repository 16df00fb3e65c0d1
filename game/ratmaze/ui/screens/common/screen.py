"""What every screen starts from. All else that screens share, they hold as parts."""

from collections.abc import Sequence

from pygame import FRect

from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.layer import Layer

TOP_BAR_HEIGHT = 64


class Screen(Layer):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.app, self.settings = session, session.app, session.app.settings

    def body(self) -> FRect:
        """The window below the top bar."""
        area = self.app.display.area
        return FRect(16, TOP_BAR_HEIGHT + 4, area.w - 32, area.h - TOP_BAR_HEIGHT - 18)

    def draw_hints(self, canvas: Canvas, strip: FRect, entries: Sequence[widgets.Hint]) -> None:
        """A passing message takes their place, so that it need not cover the board."""
        if not self.app.toast:
            widgets.hints(canvas, strip, entries)
