"""The loop: one screen, any dialogs above it, the flows that wait for those, and when to draw.

A flow is an `async def` that awaits dialogs: questions, and progress bars. There is no asyncio here.
`Loop.start` runs it until it awaits one, and `Loop.answer` resumes it. If the person cancels the dialog,
the flow ends at that `await`.
"""

import time
from collections import deque
from collections.abc import Callable, Coroutine, Hashable, Iterator
from contextlib import contextmanager
from importlib import import_module

import pygame

from ratmaze.i18n import Problem
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.display import Display
from ratmaze.ui.toolkit.frame_budget import FrameBudget, Pacer, frame_rate
from ratmaze.ui.toolkit.layer import Layer
from ratmaze.ui.toolkit.router import Router
from ratmaze.ui.toolkit.sound import Sounds
from ratmaze.ui.toolkit.theme import Preferences, Theme, theme_named
from ratmaze.ui.toolkit.widgets import Toast, draw_focus, draw_tooltip

LONGEST_FRAME = 100  # ms of movement in one frame; the rest of a longer one passes only on the clock
SLEEP = 1000  # ms by which the time of day must outrun the timer to show that the computer slept
BEATS_PER_SECOND = 8  # of small movements, such as a flame's: few, to spare a battery
RESTS_AFTER = 60  # seconds without input, after which they stop

Flow = Coroutine[Layer, object, object]


class Loop:
    def __init__(self, preferences: Preferences, everywhere: Layer, report: Callable[[str], object]) -> None:
        self._preferences = preferences
        self.display = Display(preferences)
        self.sounds = Sounds(preferences)
        self.frame_budget = FrameBudget()
        self.layers: list[Layer] = []  # the screen, then its dialogs
        self.everywhere = everywhere  # commands, events and work that no one screen owns
        self.toast: Toast | None = None
        self.router = Router(self.layers, everywhere, self.display, preferences, self._catch_up)
        self.running = True
        self.needed_later = ["pygame_gui"]  # modules that are kept out of start-up
        self.clock = 0.0  # seconds since the start, freezes included
        self._report = report
        self._waiting_flows: dict[Layer, Flow] = {}  # by the dialog that each waits for
        self.waiting_events: deque[pygame.Event] = deque()
        self._stale = True  # what was last drawn may no longer be true
        self._typing_in: Hashable = None  # the text field that has the keyboard
        self._beats = self._last_input = 0.0
        self._drawn_to_beat = False

    @property
    def beat(self) -> int | None:
        """The count that small movements keep time by; None for reduced motion."""
        return None if self._preferences.reduced_motion else int(self._beats)

    @property
    def lively(self) -> bool:
        """Whether scenery should move: not with reduced motion, nor when nobody seems to be there."""
        return not self._preferences.reduced_motion and self.clock - self._last_input < RESTS_AFTER

    def redraw_on_beat(self) -> None:
        """Something in this picture will have moved by the next beat."""
        self._drawn_to_beat = True

    @property
    def theme(self) -> Theme:
        return theme_named(self._preferences.theme)

    @property
    def top(self) -> Layer:
        return self.layers[-1]

    def show(self, screen: Layer) -> None:
        for old in self.layers[:1]:
            old.close()
        self.layers[:1] = [screen]
        self.toast, self._stale = None, True
        screen.arrange()

    def open(self, dialog: Layer) -> None:
        self.top.interrupt()
        self.layers.append(dialog)
        self._stale = True
        dialog.arrange()

    def close(self, dialog: Layer) -> None:
        if dialog in self.layers:
            self.layers.remove(dialog)
            self._stale = True
        if unanswered := self._waiting_flows.pop(dialog, None):
            unanswered.close()

    def close_dialogs(self) -> None:
        for dialog in self.layers[1:]:
            dialog.close()
        self.top.interrupt()

    def start(self, flow: Flow) -> None:
        self._resume(flow, None)

    def answer(self, dialog: Layer, answer: object) -> None:
        """Close the dialog, and give its answer to any flow that waits for it."""
        flow = self._waiting_flows.pop(dialog, None)
        dialog.close()
        if flow:
            self._resume(flow, answer)

    def _resume(self, flow: Flow, answer: object) -> None:
        """Run the flow until it ends or awaits its next dialog."""
        try:
            dialog = flow.send(answer)
        except StopIteration:
            return
        self._waiting_flows[dialog] = flow
        self.open(dialog)

    def say(self, text: str, command: Command | None = None) -> None:
        self.toast = Toast(text, command, seconds_left=2.5 + len(text) / 25 + 2 * bool(command))

    def run(self) -> None:
        pacer, now = Pacer(), time.time()
        self.frame(0)
        background = pacer.background()
        self.sounds.connect(background)  # after the first picture, since a sound device can be slow to open
        self.router.gamepad.connect()  # and so can a gamepad
        for name in self.needed_later:  # or the first use of each would hold up its frame
            background.submit(import_module, name)
        while self.running:
            elapsed_ms = pacer.wait(self.frame_budget.frame_rate)
            before, now = now, time.time()
            by_time_of_day = 1000 * (now - before)  # on Linux and macOS, the timer stops during sleep
            self.frame(by_time_of_day if by_time_of_day > elapsed_ms + SLEEP else elapsed_ms)
        background.shutdown(cancel_futures=True)

    def frame(self, elapsed_ms: float) -> None:
        """The loop's body. Time and input come only from its argument and the event queue."""
        seconds = min(elapsed_ms, LONGEST_FRAME) / 1000
        self.clock += elapsed_ms / 1000
        self.frame_budget.renew()
        late = elapsed_ms > LONGEST_FRAME
        if late:  # its keys may have come at its very end, and must not be dated from its start
            self._update(seconds)
        events = self._route_events()
        with self.reporting_problems():
            self._stale |= self.router.repeat_held(seconds)
        self._stale |= bool(events)
        self._update(0 if late else seconds)
        self.sounds.update(seconds, self.layers[0].music)
        self.everywhere.update(seconds)
        self._age_toast(seconds)
        self._keep_beat(seconds, bool(events))
        self._follow_typing(events)
        self._choose_frame_rate(events)
        if self._stale or self.top.animating:
            began = time.perf_counter()
            self._draw()
            self.display.window.flip()
            self.frame_budget.drawing_took = time.perf_counter() - began

    @contextmanager
    def reporting_problems(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self._report(str(problem))

    def _route_events(self) -> list[pygame.Event]:
        """Gives those whose turn came."""
        self.waiting_events += pygame.event.get()
        routed = []
        while self.waiting_events and not self.top.defers_events:
            routed.append(event := self.waiting_events.popleft())
            with self.reporting_problems():
                self.router.route(event)
            if event.type != pygame.MOUSEMOTION:
                self._stale = True
                self._refresh_layout()  # the next event must meet what this one has changed
        return routed

    def _update(self, seconds: float) -> None:
        self._stale |= self.top.animating
        with self.reporting_problems():
            self.top.update(seconds)

    def _refresh_layout(self) -> None:
        self.display.refresh()
        self.router.keyboard.rekey(self.layers[0].commands + self.everywhere.commands)
        for layer in self.layers:
            layer.arrange()

    def _age_toast(self, seconds: float) -> None:
        if self.toast and self.toast.seen:
            self.toast.seconds_left -= seconds
            if self.toast.seconds_left <= 0:
                self.toast, self._stale = None, True

    def _keep_beat(self, seconds: float, any_input: bool) -> None:
        if any_input:
            self._last_input = self.clock
        if len(self.layers) == 1 and self.clock - self._last_input < RESTS_AFTER:
            before = self.beat
            self._beats += seconds * BEATS_PER_SECOND
            self._stale |= self._drawn_to_beat and self.beat != before

    def _follow_typing(self, events: list[pygame.Event]) -> None:
        field = self.top.focus if self.top.typing else None
        # SDL cannot turn an input method off while another window has the focus.
        if field is not self._typing_in or any(event.type == pygame.WINDOWFOCUSGAINED for event in events):
            self._typing_in = field
            self.display.expect_text(field is not None)

    def _choose_frame_rate(self, events: list[pygame.Event]) -> None:
        for event in events:
            if event.type == pygame.WINDOWDISPLAYCHANGED:
                self.display.index = event.display_index
        # A dialog animates only while it works, and more frames would leave less time for that.
        moving = bool(events) or (len(self.layers) == 1 and self.top.animating)
        self.frame_budget.frame_rate = frame_rate(self.display.refresh_rate, moving)

    def _draw(self) -> None:
        self._drawn_to_beat = False
        self._refresh_layout()
        canvas = Canvas(self.display.surface, self.theme, self.display.scale)
        canvas.surface.fill(self.theme.ground)
        for layer in self.layers:
            canvas.hotspots = []
            canvas.pointer = self.router.pointer if layer is self.top else None
            layer.draw(canvas)
        if self.toast and len(self.layers) == 1:
            self.toast.draw(canvas, self.top.message_area or canvas.area)
        self.router.hotspots, self._stale = canvas.hotspots, False
        if canvas.typing_area:
            self.display.place_candidates(canvas.typing_area)
        if focused := self.router.focused:
            draw_focus(canvas, focused)
        tipped = self.router.under_pointer(lambda spot: spot.tip) or focused
        if tipped and tipped.tip:
            draw_tooltip(canvas, tipped)

    def _catch_up(self) -> None:
        """An earlier event of this same frame may have changed what there is to click on."""
        if self._stale:
            self._draw()
