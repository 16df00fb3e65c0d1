"""The loop: one screen, any dialogs above it, and the routing of input to whichever is on top."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

from ratmaze.files.store import Store
from ratmaze.ui import focus
from ratmaze.ui.canvas import Canvas, Hotspot, Point
from ratmaze.ui.commands import ARROWS, Command, key_name
from ratmaze.ui.display import Display
from ratmaze.ui.layer import Layer
from ratmaze.ui.overlays import Toast, draw_focus, draw_tooltip
from ratmaze.ui.sound import Sounds
from ratmaze.ui.task import Allowance
from ratmaze.ui.theme import Theme, theme_named
from ratmaze.words import Problem

FRAMES_PER_SECOND = 60
LONGEST_FRAME = 100  # ms; dragging the window on Windows stops the loop, and that time must not count
MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class App:
    def __init__(self, store: Store, everywhere: Layer, report: Callable[[str], object]) -> None:
        self.store, self.settings = store, store.settings
        self.display = Display(store)
        self.sounds = Sounds(store.settings)
        self.allowance = Allowance()
        self.layers: list[Layer] = []  # the screen, then its dialogs
        self.everywhere = everywhere  # commands and events that no one screen owns
        self.toast: Toast | None = None
        self.pointer: Point | None = None
        self.running = True
        self.hotspots: list[Hotspot] = []  # the top layer's, as last drawn
        self._report = report
        self._keys_down: set[int] = set()
        self._dragging: Hotspot | None = None
        self._stale = True  # what was last drawn may no longer be true
        self._typing = False

    @property
    def theme(self) -> Theme:
        return theme_named(self.settings.theme)

    @property
    def top(self) -> Layer:
        return self.layers[-1]

    @property
    def shift_held(self) -> bool:
        return bool(self._keys_down & {pygame.K_LSHIFT, pygame.K_RSHIFT})

    def show(self, screen: Layer) -> None:
        self.layers[:1] = [screen]
        self.toast, self._dragging, self._stale = None, None, True
        screen.arrange()

    def open(self, dialog: Layer) -> None:
        self.top.interrupt()
        self.layers.append(dialog)
        self._dragging, self._stale = None, True
        dialog.arrange()

    def close(self, dialog: Layer) -> None:
        if dialog in self.layers:
            self.layers.remove(dialog)
            self._stale = True

    def close_dialogs(self) -> None:
        for dialog in self.layers[1:]:
            dialog.close()
        self.top.interrupt()

    def say(self, text: str, command: Command | None = None) -> None:
        self.toast = Toast(text, command, seconds_left=2.5 + len(text) / 25 + 2 * bool(command))

    def run(self) -> None:
        clock = pygame.Clock()
        self.frame(0)
        self.sounds.connect()  # after the first picture, since a sound device can be slow to open
        while self.running:
            self.frame(clock.tick(FRAMES_PER_SECOND))

    def frame(self, elapsed_ms: float) -> None:
        """The loop's body. Time and input come only from its argument and the event queue."""
        seconds = min(elapsed_ms, LONGEST_FRAME) / 1000
        self.allowance.renew()
        events = pygame.event.get()
        if events:
            self._refresh_layout()
        for event in events:
            with self.reporting_problems():
                self._handle(event)
            self._stale |= event.type != pygame.MOUSEMOTION
        self._stale |= bool(events) or self.top.animating
        if events:
            self._refresh_layout()
        with self.reporting_problems():
            self.top.update(seconds)
        self.sounds.update(seconds)
        for message in self.store.messages():
            self._report(message)
        self._age_toast(seconds)
        if self.top.typing != self._typing:
            self._typing = self.top.typing
            self.display.expect_text(self._typing)
        if self._stale or self.top.animating:
            began = time.perf_counter()
            self._draw()
            self.display.window.flip()
            self.allowance.drawing_took = time.perf_counter() - began

    @contextmanager
    def reporting_problems(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self._report(str(problem))

    def _refresh_layout(self) -> None:
        self.display.refresh()
        for layer in self.layers:
            layer.arrange()

    def _age_toast(self, seconds: float) -> None:
        if self.toast and len(self.layers) == 1:
            self.toast.seconds_left -= seconds
            if self.toast.seconds_left <= 0:
                self.toast, self._stale = None, True

    def _draw(self) -> None:
        self._refresh_layout()
        canvas = Canvas(self.display.surface, self.theme, self.display.scale)
        canvas.surface.fill(self.theme.ground)
        for layer in self.layers:
            canvas.hotspots = []
            canvas.pointer = self.pointer if layer is self.top else None
            layer.draw(canvas)
        if self.toast and len(self.layers) == 1:
            self.toast.draw(canvas, self.top.message_area or canvas.area)
        self.hotspots, self._stale = canvas.hotspots, False
        if focused := self._focused():
            draw_focus(canvas, focused)
        if tipped := self._under_pointer(lambda spot: spot.tip) or (focused and focused.tip and focused):
            draw_tooltip(canvas, tipped)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in MOUSE_EVENTS:
            self.pointer = self.display.in_units(event.pos)
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = None
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._keys_down.clear()
            self._dragging = None
            self.top.interrupt()
        if event.type == pygame.KEYDOWN:
            self._press(event)
        elif not (self._point(event) or self.top.handle(event)):
            self.everywhere.handle(event)

    def _press(self, event: pygame.Event) -> None:
        event.repeated = event.key in self._keys_down
        self._keys_down.add(event.key)
        layer, key = self.top, key_name(event)
        if layer.handle(event) or self._steer_focus(event, key):
            return
        for command in layer.commands + self.everywhere.commands:
            if key in command.keys:
                if command.repeats or not event.repeated:
                    command.run()
                return

    def _steer_focus(self, event: pygame.Event, key: str) -> bool:
        layer = self.top
        if key not in ("Tab", "Enter", "Space", *ARROWS):
            return False
        if key != "Tab" and layer.focus is None and not layer.arrows_move_focus:
            return False
        spots = [spot for spot in self._fresh_hotspots() if spot.focusable]
        focused = self._focused()
        if key == "Tab":
            layer.focus = focus.next_in_order(spots, layer.focus, self.shift_held)
        elif key in ARROWS and layer.arrows_move_focus:
            layer.focus = focus.next_towards(spots, layer.focus, ARROWS[key])
        elif focused and focused.click and (key == "Enter" or (key == "Space" and layer.arrows_move_focus)):
            if not event.repeated:
                focused.click()
        else:
            if key in ARROWS and not layer.typing:
                layer.focus = None  # the arrows have gone back to the board, and so should Enter
            return False
        return True

    def _point(self, event: pygame.Event) -> bool:
        """Let the hotspot under the mouse have the event, if it wants it."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._fresh_hotspots()
            if not (spot := self._under_pointer(lambda spot: spot.click or spot.drag)):
                return False
            self.top.focus, self._dragging = None, spot if spot.drag else None
            if spot.click:
                spot.click()
            if spot.drag and self.pointer:
                spot.drag(self.pointer)
            return True
        if event.type == pygame.MOUSEWHEEL:
            self._fresh_hotspots()
            if (spot := self._under_pointer(lambda spot: spot.scroll)) and spot.scroll:
                spot.scroll(-event.y)
                return True
        if self._dragging and self._dragging.drag and self.pointer and event.type in MOUSE_EVENTS:
            if event.type == pygame.MOUSEMOTION and event.buttons[0]:
                self._dragging.drag(self.pointer)
                return True
            self._dragging = None
        return False

    def _fresh_hotspots(self) -> list[Hotspot]:
        """An earlier event of this same frame may have changed what is on the screen."""
        if self._stale:
            self._draw()
        return self.hotspots

    def _focused(self) -> Hotspot | None:
        return next((spot for spot in self.hotspots if spot.name == self.top.focus), None)

    def _under_pointer(self, wanted: Callable[[Hotspot], object]) -> Hotspot | None:
        under = (
            spot for spot in self.hotspots[::-1] if self.pointer and spot.rect.collidepoint(self.pointer)
        )
        return next(filter(wanted, under), None)
