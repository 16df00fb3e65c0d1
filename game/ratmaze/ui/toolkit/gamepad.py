"""Gamepads as a device. SDL gives every make the buttons of an Xbox pad."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from ratmaze.i18n import phrase
from ratmaze.ui.toolkit.commands import HEADINGS, Action, Input
from ratmaze.ui.toolkit.layer import Layer

Meanings = tuple[str, ...]
"""What a control stands for: the first of these that the top layer offers, or else the last."""

BUTTONS: dict[int, Meanings] = {
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Action.RIGHT,),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Action.DOWN,),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Action.LEFT,),
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Action.UP,),
    pygame.CONTROLLER_BUTTON_A: (Action.USE, Action.CONFIRM),
    pygame.CONTROLLER_BUTTON_B: (Action.CANCEL,),
    pygame.CONTROLLER_BUTTON_X: ("Ctrl+Z", Action.STEP_BACK),
    pygame.CONTROLLER_BUTTON_Y: ("R",),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("PgUp", Action.PREVIOUS_TAB),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("PgDn", Action.NEXT_TAB),
    pygame.CONTROLLER_BUTTON_BACK: (Action.NEXT_BUTTON,),
    pygame.CONTROLLER_BUTTON_START: (Action.USE,),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: ("F",),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: ("F1",),
}
TRIGGERS: dict[int, Meanings] = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("-",),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("+", "H"),
}
LEGEND = {
    "← ↑ ↓ →": phrase("D-pad or left stick: walk, choose or step"),
    "A": phrase("Press, place a wall, or play a search"),
    "B": phrase("Go back"),
    "X": phrase("Wind back, or undo"),
    "Y": phrase("Retry"),
    "Start": phrase("Pause"),
    "Back": phrase("Move between buttons"),
    "LB  RB": phrase("Change tab or chapter"),
    "LT  RT": phrase("Slower and faster; in Play, RT gives a hint"),
    "L3": phrase("Whole maze or close up"),
    "R3": phrase("Help"),
}
STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
FULL_TRAVEL = 32767
DEAD_ZONE = 0.5  # of full travel
HYSTERESIS = 0.15  # in favour of what is already held, so that a trembling thumb does not chatter
REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.09  # seconds

Control = tuple[int, str, int]  # a pad's id, the kind of control, and its number


class Gamepad:
    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = layers
        self._open: list[controller.Controller] = []  # a pad is heard only while it is open
        self._held: dict[Control, str] = {}  # and the name under which each went down
        self._sticks: dict[int, pygame.Vector2] = defaultdict(pygame.Vector2)
        self._until_repeat = 0.0

    def connect(self) -> None:
        """From now on SDL announces each pad, even one that is already plugged in."""
        with suppress(pygame.error):
            controller.init()

    def read(self, event: pygame.Event) -> list[Input]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self.connect()
                with suppress(pygame.error):  # it may be gone again already
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._sticks.pop(event.instance_id, None)
                held = [control for control in self._held if control[0] == event.instance_id]
                return [given for control in held for given in self._hold(control, "")]
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                return self._hold(
                    (event.instance_id, "button", event.button), self._name(BUTTONS[event.button])
                )
            case pygame.CONTROLLERBUTTONUP:
                return self._hold((event.instance_id, "button", event.button), "")
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._tilt(event.instance_id, STICK.index(event.axis), event.value / FULL_TRAVEL)
            case pygame.CONTROLLERAXISMOTION if event.axis in TRIGGERS:
                return self._squeeze(event.instance_id, event.axis, event.value / FULL_TRAVEL)
        return []

    def reset(self) -> None:
        self._held.clear()
        self._sticks.clear()

    def repeats(self, seconds: float) -> list[Input]:
        """The newest direction again, if it has been held for long enough."""
        ways = [name for name in self._held.values() if name in HEADINGS]
        self._until_repeat -= seconds
        if not ways or self._until_repeat > 0:
            return []
        self._until_repeat = REPEAT_INTERVAL
        return [Input(ways[-1], repeated=True, keeps_focus=True)]

    def _name(self, meanings: Meanings) -> str:
        top = self._layers[-1]
        if Action.CONFIRM in meanings and top.focus is not None:
            return Action.CONFIRM
        return next(filter(top.offers, meanings), meanings[-1])

    def _tilt(self, pad: int, axis: int, travel: float) -> list[Input]:
        stick, control = self._sticks[pad], (pad, "stick", 0)
        stick[axis] = travel

        def lean(way: str) -> float:
            return stick.dot(HEADINGS[way]) + HYSTERESIS * (way == self._held.get(control))

        way = max(HEADINGS, key=lean)
        return self._hold(control, way if lean(way) > DEAD_ZONE else "")

    def _squeeze(self, pad: int, axis: int, travel: float) -> list[Input]:
        held = self._held.get(control := (pad, "trigger", axis))
        squeezed = travel + HYSTERESIS * bool(held) > DEAD_ZONE
        return self._hold(control, (held or self._name(TRIGGERS[axis])) if squeezed else "")

    def _hold(self, control: Control, name: str) -> list[Input]:
        """What follows from the control now giving this name, or none."""
        if name == self._held.get(control, ""):
            return []
        before, inputs = self._held.pop(control, ""), []
        if name:
            self._held[control], self._until_repeat = name, REPEAT_DELAY
            inputs.append(Input(name, keeps_focus=True))
        if before and before not in self._held.values():
            inputs.append(Input(before, pressed=False))
        return inputs
