"""The bar under a watched run: its buttons, its speed, and a timeline with its waits marked."""

from functools import partial
from itertools import pairwise

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.race.replay import Viewing
from ratmaze.race.run import clock_text
from ratmaze.race.steering import STEP
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot, Point
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import STRONG
from ratmaze.ui.toolkit.layer import Layer
from ratmaze.ui.toolkit.layout import cut_left, cut_right

HEIGHT = 60
MOST_WAITS_MARKED = 100


class Timeline:
    """Adds the viewing's commands to a screen's table, and draws their buttons."""

    def __init__(self, screen: Layer, viewing: Viewing) -> None:
        self._viewing, add = viewing, screen.command
        self._toggle = add("Play or pause", Action.USE, viewing.toggle)
        back = add("One move back", Action.LEFT, viewing.step_back, icon="back", repeats=True)
        forward = add("One move on", Action.RIGHT, viewing.step_forward, icon="next", repeats=True)
        home = add("To the start", "Home", partial(viewing.seek, 0), icon="first")
        end = add("To the end", "End", partial(viewing.seek, viewing.replay.ticks), icon="last")
        self._slower = add("Slower", "-", partial(viewing.change_speed, -1), icon="minus")
        self._faster = add("Faster", "+", partial(viewing.change_speed, 1), icon="plus")
        self._buttons, self.hints = (home, back, self._toggle, forward, end), (self._toggle, back, forward)
        gaps = [(later.tick - move.tick - move.ticks, later.tick) for move, later in pairwise(viewing.replay)]
        self._waits = sorted(gap for gap in gaps if gap[0] >= STEP)[-MOST_WAITS_MARKED:]  # length and end

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        canvas.box(panel, canvas.theme.panel)
        bar, viewing = panel.inflate(-20, -16), self._viewing
        widgets.player_buttons(canvas, bar, self._buttons, self._toggle, viewing.playing, 30, 2)
        speed = cut_left(bar, 112, 8).inflate(-8, -18)
        widgets.icon_button(canvas, cut_left(speed, 26), self._slower)
        widgets.icon_button(canvas, cut_right(speed, 26), self._faster)
        canvas.text(f"{viewing.speed:g}×", speed.center, STRONG, align=CENTRE)
        widgets.figure(canvas, cut_right(bar, 96, 18), tr("Time"), clock_text(int(viewing.tick)))
        self._draw_track(canvas, bar)

    def _draw_track(self, canvas: Canvas, rect: FRect) -> None:
        viewing, theme = self._viewing, canvas.theme
        drag = partial(self._drag, rect)
        canvas.hotspots.append(Hotspot("timeline", rect.inflate(14, 10), drag=drag, focusable=False))
        track, scale = rect.inflate(0, 8 - rect.h), rect.w / viewing.replay.ticks
        widgets.meter(canvas, track, viewing.tick / viewing.replay.ticks, theme.accent)
        for length, end in self._waits:
            canvas.box(
                FRect(rect.x + (end - length) * scale, track.bottom + 4, length * scale, 3), theme.bad, 0
            )
        canvas.box(
            FRect(0, 0, 16, 16).move_to(center=(rect.x + viewing.tick * scale, rect.centery)), theme.text, 8
        )

    def _drag(self, rect: FRect, pointer: Point) -> None:
        self._viewing.seek(round((pointer[0] - rect.x) / rect.w * self._viewing.replay.ticks))
