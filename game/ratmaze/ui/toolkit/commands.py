"""What a person asks for with any device, and the commands that feed a screen's keys, buttons and help."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol, TypeVar

import pygame

from ratmaze.i18n import phrase, tr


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


HEADINGS: dict[str, tuple[int, int]] = {
    Action.RIGHT: (1, 0),
    Action.DOWN: (0, 1),
    Action.LEFT: (-1, 0),
    Action.UP: (0, -1),
}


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


Option = TypeVar("Option")
SPOKEN_KEYS = {Action.USE: phrase("Space")}


def always() -> bool:
    return True


@dataclass(eq=False)
class Command:
    label: str  # in English; translated when shown
    keys: tuple[str, ...] = ()  # the actions and shortcuts that run it
    action: Callable[[], object] | None = None  # None for what is only explained, such as a gesture
    enabled: Callable[[], bool] = always
    icon: str = ""
    repeats: bool = False  # while its key is held
    gesture: str = ""  # what to show in place of its first key
    release: Callable[[], object] | None = None  # for what lasts as long as its key is held
    needs_shift: bool = False  # its letter alone is taken for walking

    @property
    def text(self) -> str:
        return tr(self.label)

    @property
    def key_text(self) -> str:
        shown = self.gesture or next(iter(self.keys), "")
        if self.needs_shift:
            return f"Shift+{shown}"
        return tr(shown) if self.gesture or shown in SPOKEN_KEYS else shown

    def run(self) -> None:
        if self.action and self.enabled():
            self.action()


def cycled(options: Iterable[Option], present: Option, by: int = 1) -> Option:
    """The option so many places on, and round again: for a command that goes through a list."""
    listed = list(options)
    return listed[(listed.index(present) + by) % len(listed)]
