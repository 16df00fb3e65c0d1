"""Where each event goes: to a hotspot, to the top layer, or to one of their commands."""

from collections.abc import Callable, Hashable

import pygame
from pygame import Vector2

from ratmaze.ui.toolkit.canvas import Hotspot, Point
from ratmaze.ui.toolkit.commands import HEADINGS, Action, Command, Device, Input, cycled
from ratmaze.ui.toolkit.display import Display
from ratmaze.ui.toolkit.gamepad import Gamepad
from ratmaze.ui.toolkit.keyboard import Keyboard
from ratmaze.ui.toolkit.layer import Layer, is_other_button
from ratmaze.ui.toolkit.theme import Preferences

MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Router:
    def __init__(
        self,
        layers: list[Layer],
        everywhere: Layer,
        display: Display,
        preferences: Preferences,
        catch_up: Callable[[], None],
    ) -> None:
        """`catch_up` makes sure that `hotspots` is up to date."""
        self.pointer: Point | None = None
        self.hotspots: list[Hotspot] = []  # the top layer's, as last drawn
        self._layers, self._everywhere, self._display, self._catch_up = layers, everywhere, display, catch_up
        self.keyboard, self.gamepad = Keyboard(layers, preferences), Gamepad(layers)
        self.devices: list[Device] = [self.keyboard, self.gamepad]
        self._dragging: tuple[Layer, Callable[[Point], object]] | None = None

    @property
    def _top(self) -> Layer:
        return self._layers[-1]

    @property
    def shift_held(self) -> bool:
        return self.keyboard.shift_held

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
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            for device in self.devices:
                device.reset()
            self._dragging = None
            self._top.interrupt()
        inputs = [given for device in self.devices for given in device.read(event)]
        if self._click(event) or self._scroll(event) or self._drag(event) or self._top.handle(event):
            return
        self._everywhere.handle(event)
        for given in inputs:
            (self._press if given.pressed else self._release)(given)

    def repeat_held(self, seconds: float) -> bool:
        """A keyboard repeats by itself, but a gamepad does not. True if anything was repeated."""
        inputs = self.gamepad.repeats(seconds)
        for given in inputs:
            self._press(given)
        return bool(inputs)

    def _command_for(self, name: str) -> Command | None:
        commands = self._top.commands + self._everywhere.commands
        return next((command for command in commands if name in command.keys), None)

    def _press(self, given: Input) -> None:
        if self._top.intercept(given.name) or self._work_focus(given):
            return
        if (command := self._command_for(given.name)) and (command.repeats or not given.repeated):
            command.run()

    def _release(self, given: Input) -> None:
        if (command := self._command_for(given.name)) and command.release:
            command.release()

    def _work_focus(self, given: Input) -> bool:
        layer, name = self._top, given.name
        if given.keeps_focus and name == Action.CANCEL and layer.focus is not None and len(self._layers) == 1:
            layer.focus = None
            return True
        in_use = layer.focus is not None or layer.arrows_move_focus
        is_arrow = name in HEADINGS
        clicks = name == Action.CONFIRM or (name == Action.USE and layer.arrows_move_focus)
        if not (name == Action.NEXT_BUTTON or (in_use and (is_arrow or clicks))):
            return False
        self._catch_up()
        spots, focused = [spot for spot in self.hotspots if spot.focusable], self.focused
        if name == Action.NEXT_BUTTON:
            layer.focus = next_in_order(spots, layer.focus, self.shift_held)
        elif is_arrow and (layer.arrows_move_focus or (given.keeps_focus and not layer.typing)):
            layer.focus = next_towards(spots, layer.focus, name)
        elif clicks and focused and focused.click:
            if not given.repeated:
                focused.click()
        else:
            if is_arrow and not layer.typing:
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
            if is_other_button(event, pygame.BUTTON_LEFT):
                return True
            if event.type == pygame.MOUSEMOTION and event.buttons[0] and layer is self._top:
                drag(self.pointer)
                return True
            self._dragging = None
        return False


def next_in_order(spots: list[Hotspot], focus: Hashable, backwards: bool) -> Hashable:
    # A command can show twice, as a tab and as a hint, and must not make a loop.
    names = list(dict.fromkeys(spot.name for spot in spots))[:: -1 if backwards else 1]
    if not names:
        return None
    return cycled(names, focus) if focus in names else names[0]


def next_towards(spots: list[Hotspot], focus: Hashable, way: str) -> Hashable:
    """The nearest hotspot that way, where straying sideways costs more than going far."""
    here = next((spot for spot in spots if spot.name == focus), None)
    if here is None:
        return next_in_order(spots, None, backwards=False)
    heading = Vector2(HEADINGS[way])
    sideways_cost = 0.1 if way in (Action.UP, Action.DOWN) else 20  # rows are never skipped or left

    def cost(spot: Hotspot) -> float:
        offset = Vector2(spot.rect.center) - here.rect.center
        ahead = offset.dot(heading)
        return ahead + sideways_cost * abs(offset.cross(heading)) if ahead > 4 else float("inf")

    return min([here, *spots], key=cost).name
