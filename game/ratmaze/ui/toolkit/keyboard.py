"""The keyboard as a device: the one place that turns keys into actions and shortcuts."""

import pygame

from ratmaze.ui.toolkit.actions import Action, Input

NAMED_KEYS: dict[int, str] = {
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_UP: Action.UP,
    pygame.K_ESCAPE: Action.CANCEL,
    pygame.K_SPACE: Action.USE,
    pygame.K_TAB: Action.NEXT_BUTTON,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_BACKSPACE: Action.STEP_BACK,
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


class Keyboard:
    def __init__(self) -> None:
        self._held: dict[int, str] = {}  # each key that is down, and the name under which it went down

    @property
    def shift_held(self) -> bool:
        return pygame.K_LSHIFT in self._held or pygame.K_RSHIFT in self._held

    def read(self, event: pygame.Event) -> list[Input]:
        if event.type == pygame.KEYDOWN:
            name, repeated = key_name(event), event.key in self._held
            self._held.setdefault(event.key, name)
            return [Input(name, repeated=repeated)] if name else []
        if event.type == pygame.KEYUP and (name := self._held.pop(event.key, "")):
            return [Input(name, pressed=False)]
        return []

    def reset(self) -> None:
        self._held.clear()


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
    if not key or held & pygame.KMOD_LALT:  # Alt+Tab and Alt+F4 are the system's
        return ""
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"Ctrl+Shift+{key}" if held & pygame.KMOD_SHIFT and key.isalpha() else f"Ctrl+{key}"
    return key
