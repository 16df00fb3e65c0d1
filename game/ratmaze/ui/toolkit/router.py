"""Where each event goes: to a hotspot, to the top layer, or to one of their commands."""

from collections.abc import Callable

import pygame

from ratmaze.ui.toolkit import focus
from ratmaze.ui.toolkit.canvas import Hotspot, Point
from ratmaze.ui.toolkit.commands import ARROWS, key_name
from ratmaze.ui.toolkit.display import Display
from ratmaze.ui.toolkit.layer import Layer

MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Router:
    def __init__(
        self, layers: list[Layer], everywhere: Layer, display: Display, catch_up: Callable[[], None]
    ) -> None:
        """`catch_up` makes sure that `hotspots` is up to date."""
        self.pointer: Point | None = None
        self.hotspots: list[Hotspot] = []  # the top layer's, as last drawn
        self._layers, self._everywhere, self._display, self._catch_up = layers, everywhere, display, catch_up
        self._keys_down: set[int] = set()
        self._dragging: tuple[Layer, Callable[[Point], object]] | None = None

    @property
    def _top(self) -> Layer:
        return self._layers[-1]

    @property
    def shift_held(self) -> bool:
        return bool(self._keys_down & {pygame.K_LSHIFT, pygame.K_RSHIFT})

    @property
    def focused(self) -> Hotspot | None:
        return next((spot for spot in self.hotspots if spot.name == self._top.focus), None)

    def under_pointer(self, wanted: Callable[[Hotspot], object]) -> Hotspot | None:
        for spot in reversed(self.hotspots):
            if self.pointer and spot.rect.collidepoint(self.pointer) and wanted(spot):
                return spot
        return None

    def route(self, event: pygame.Event) -> None:
        if event.type in MOUSE_EVENTS:
            self.pointer = self._display.in_units(event.pos)
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = None
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._keys_down.clear()
            self._dragging = None
            self._top.interrupt()
        if event.type == pygame.KEYDOWN:
            self._press(event)
        elif not (self._click(event) or self._scroll(event) or self._drag(event) or self._top.handle(event)):
            self._everywhere.handle(event)

    def _press(self, event: pygame.Event) -> None:
        event.repeated = event.key in self._keys_down
        self._keys_down.add(event.key)
        layer, key = self._top, key_name(event)
        if layer.handle(event) or self._work_focus(event, key):
            return
        for command in layer.commands + self._everywhere.commands:
            if key in command.keys:
                if command.repeats or not event.repeated:
                    command.run()
                return

    def _work_focus(self, event: pygame.Event, key: str) -> bool:
        layer = self._top
        in_use = layer.focus is not None or layer.arrows_move_focus
        if not (key == "Tab" or (in_use and key in ("Enter", "Space", *ARROWS))):
            return False
        self._catch_up()
        spots, focused = [spot for spot in self.hotspots if spot.focusable], self.focused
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

    def _click(self, event: pygame.Event) -> bool:
        if not (event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and self.pointer):
            return False
        self._catch_up()
        if not (spot := self.under_pointer(lambda spot: spot.click or spot.drag)):
            return False
        self._top.focus = None
        self._top.finish_gesture()
        if spot.drag:
            self._dragging = self._top, spot.drag
            spot.drag(self.pointer)
        if spot.click:
            spot.click()
        return True

    def _scroll(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._catch_up()
            if (spot := self.under_pointer(lambda spot: spot.scroll)) and spot.scroll:
                spot.scroll(-event.y)
                return True
        return False

    def _drag(self, event: pygame.Event) -> bool:
        if self._dragging and self.pointer and event.type in MOUSE_EVENTS:
            layer, drag = self._dragging
            if event.type == pygame.MOUSEMOTION and event.buttons[0] and layer is self._top:
                drag(self.pointer)
                return True
            self._dragging = None
        return False
