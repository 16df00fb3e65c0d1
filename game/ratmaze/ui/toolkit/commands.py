"""Commands. One table for each screen feeds its keys, buttons, tooltips and help."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import Direction

ARROWS = {"→": Direction.RIGHT, "↓": Direction.DOWN, "←": Direction.LEFT, "↑": Direction.UP}
NAMED_KEYS = {
    pygame.K_RIGHT: "→",
    pygame.K_DOWN: "↓",
    pygame.K_LEFT: "←",
    pygame.K_UP: "↑",
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: "Space",
    pygame.K_TAB: "Tab",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Del",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_PLUS: "+",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_MINUS: "-",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_0: "0",
    pygame.K_KP_1: "1",
    pygame.K_F1: "F1",
    pygame.K_F2: "F2",
    pygame.K_F10: "F10",
    pygame.K_F11: "F11",
}
BY_POSITION = {pygame.KSCAN_A + number: chr(ord("A") + number) for number in range(26)}
DIGITS_BY_POSITION = {pygame.KSCAN_0: "0", pygame.KSCAN_1: "1"}  # a French keyboard has à and & there
SPOKEN_KEYS = {"Space": phrase("Space")}


def bare_key(event: pygame.Event) -> str:
    """The key's name. Where a layout has no Latin letter on it, that of the key in its place."""
    if event.key in NAMED_KEYS:
        return NAMED_KEYS[event.key]
    position = getattr(event, "scancode", 0)
    if 0 < event.key < 128 and chr(event.key).isalnum():
        return chr(event.key).upper()
    if position in DIGITS_BY_POSITION:
        return DIGITS_BY_POSITION[position]
    return "" if 0 < event.key < 128 else BY_POSITION.get(position, "")


def key_name(event: pygame.Event) -> str:
    """Such as "S" or "Ctrl+Shift+S". Cmd counts as Ctrl, and Shift alone changes nothing."""
    key, held = bare_key(event), getattr(event, "mod", 0)
    if held & pygame.KMOD_LALT:
        return ""  # the system's: Alt+Tab, Alt+F4
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"Ctrl+Shift+{key}" if held & pygame.KMOD_SHIFT and key.isalpha() else f"Ctrl+{key}"
    return key


def is_click(event: pygame.Event) -> bool:
    """A press of the left or the right button."""
    return event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


def always() -> bool:
    return True


@dataclass(eq=False)
class Command:
    label: str  # in English; translated when shown
    keys: tuple[str, ...] = ()
    action: Callable[[], object] | None = None  # None for what is only explained, such as a gesture
    enabled: Callable[[], bool] = always
    icon: str = ""
    repeats: bool = False  # while its key is held
    gesture: str = ""  # what to show in place of its first key

    @property
    def text(self) -> str:
        return tr(self.label)

    @property
    def key_text(self) -> str:
        shown = self.gesture or next(iter(self.keys), "")
        return tr(shown) if self.gesture or shown in SPOKEN_KEYS else shown

    def run(self) -> None:
        if self.action and self.enabled():
            self.action()
