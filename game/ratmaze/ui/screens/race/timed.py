"""What Race, Rush and Marathon share: steering against a clock, the pause, and the hints during a run."""

from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.race.race import Race
from ratmaze.race.series import Series
from ratmaze.ui.board.scene import Scene
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.screens.common.screen import Screen
from ratmaze.ui.screens.common.walker import Walker
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot, Point
from ratmaze.ui.toolkit.commands import Action, Command
from ratmaze.ui.toolkit.fonts import BODY, FIGURE, Style
from ratmaze.ui.toolkit.layout import cut_top
from ratmaze.ui.toolkit.theme import Theme


class TimedScreen(Screen):
    """Pausing, or leaving the window, stops the clock and hides the board. The run is then practice."""

    # Each screen adds these itself, in the order of its help.
    _retry: Command
    _pause: Command
    _fit: Command
    _back: Command

    def __init__(self, session: Session, viewport: Viewport) -> None:
        super().__init__(session)
        self.viewport = viewport
        self._walker = Walker(self, phrase("Run"), self._reach_cheese, viewport=viewport)
        self._go_on = Command("Go on", (Action.USE,), self._toggle_pause)

    @property
    def contest(self) -> Race | Series | None:
        """What the clock is timing, if anything."""
        raise NotImplementedError

    def _reach_cheese(self) -> None:
        raise NotImplementedError

    @property
    def paused(self) -> bool:
        return self.contest is not None and self.contest.paused

    def _toggle_pause(self) -> None:
        if self.contest and self.contest.paused:
            self.contest.resume()
        else:
            self.interrupt()

    def interrupt(self) -> None:
        self._walker.interrupt()
        if self.contest:
            self.contest.pause()

    def _draw_board(self, canvas: Canvas, scene: Scene) -> None:
        if self.contest and self.contest.paused:
            self._draw_pause(canvas, self.contest.counts)
        else:
            self.viewport.draw(canvas, scene)
            self._draw_over_board(canvas, scene)

    def _draw_over_board(self, canvas: Canvas, scene: Scene) -> None:
        self._walker.draw_predicament(canvas)

    def _draw_pause(self, canvas: Canvas, counts: bool) -> None:
        if counts:
            text = tr("The clock has not started, so this run still counts.")
        else:
            text = tr(
                "The board is hidden while the clock is stopped. This run is now practice and sets no record."
            )
        below = draw_cover(canvas, self.viewport.area, tr("Paused"), text)
        canvas.hotspots.append(Hotspot("notice", self.viewport.area, self._go_on.run, focusable=False))
        widgets.button(canvas, FRect(0, 0, 170, 38).move_to(midtop=below), self._go_on, lit=True)

    def _running_hints(self, steering: bool = True) -> list[widgets.Hint]:
        if self._walker.predicament and not self.paused:
            return [self._walker.rewind, self._retry]
        arrows = [self._walker.arrows] if steering and not self.paused else []
        pause = self._go_on if self.paused else self._pause
        return [*arrows, self._retry, pause, *self._walker.extra_hints(self._fit), self._back]

    def _idle_hint(self, over: bool) -> widgets.Hint:
        return self._retry if over else (self._walker.arrows, tr("Run to start the clock"))


def gap_colour(theme: Theme, gap: int) -> str:
    return theme.bad if gap > 0 else theme.good


def draw_cover(canvas: Canvas, area: FRect, headline: str, text: str = "", style: Style = FIGURE) -> Point:
    """In place of the board. Gives the point below its words."""
    canvas.box(area, canvas.theme.panel)
    body = FRect(0, 0, min(440, area.w - 32), 2 * style.size + 110).move_to(center=area.center)
    canvas.text(headline, cut_top(body, 2 * style.size).center, style, align=CENTRE)
    return body.centerx, body.y + canvas.paragraph(text, body, BODY, canvas.theme.dim, CENTRE) + 14
