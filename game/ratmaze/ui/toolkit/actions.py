"""What a person asks for, whichever device they ask with."""

from enum import StrEnum
from typing import NamedTuple, Protocol

import pygame


class Action(StrEnum):
    """What any device can give. Each value is the caption of its usual key, which hints and help show."""

    RIGHT = "→"
    DOWN = "↓"
    LEFT = "←"
    UP = "↑"
    DOWN_RIGHT = "↘"  # the diagonals are on the keypad, for a screen that asks for them
    DOWN_LEFT = "↙"
    UP_LEFT = "↖"
    UP_RIGHT = "↗"
    CONFIRM = "Enter"
    CANCEL = "Esc"
    USE = "Space"
    STEP_BACK = "Backspace"
    NEXT_BUTTON = "Tab"
    PREVIOUS_TAB = "LB"  # only a gamepad has these two
    NEXT_TAB = "RB"


class Input(NamedTuple):
    name: str  # an Action, or a shortcut such as "R" or "Ctrl+S"
    pressed: bool = True  # False when it is let go
    repeated: bool = False  # it comes again because it is still held
    keeps_focus: bool = False  # its device has no Tab key, so its arrows move a focus and do not drop it


class Device(Protocol):
    def read(self, event: pygame.Event) -> list[Input]:
        """What the event means; nothing if it is another device's."""

    def reset(self) -> None:
        """The window has lost the focus, so whatever is held will not be heard to let go."""
