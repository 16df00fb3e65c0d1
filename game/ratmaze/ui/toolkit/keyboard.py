"""The keyboard as a device: the one place that turns keys into actions and shortcuts."""

import sys
from collections.abc import Iterable, Sequence
from string import ascii_lowercase, digits, punctuation

import pygame

from ratmaze.ui.toolkit.commands import Action, Command, Input
from ratmaze.ui.toolkit.layer import Layer
from ratmaze.ui.toolkit.theme import Preferences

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
    pygame.K_F1: "F1",
    pygame.K_F2: "F2",
    pygame.K_F10: "F10",
    pygame.K_F11: "F11",
}
BY_POSITION = {pygame.KSCAN_A + number: chr(ord("A") + number) for number in range(26)}
# A French keyboard has à, & and the like there.
DIGITS_BY_POSITION = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in digits}
KEYPAD_DIGITS = {getattr(pygame, f"K_KP_{digit}"): digit for digit in digits}
KEYPAD_ARROWS = {
    pygame.K_KP_8: Action.UP,
    pygame.K_KP_4: Action.LEFT,
    pygame.K_KP_2: Action.DOWN,
    pygame.K_KP_6: Action.RIGHT,
}
KEYPAD_DIAGONALS = {
    pygame.K_KP_7: Action.UP_LEFT,
    pygame.K_KP_9: Action.UP_RIGHT,
    pygame.K_KP_1: Action.DOWN_LEFT,
    pygame.K_KP_3: Action.DOWN_RIGHT,
}
WASD = {
    pygame.KSCAN_W: Action.UP,
    pygame.KSCAN_A: Action.LEFT,
    pygame.KSCAN_S: Action.DOWN,
    pygame.KSCAN_D: Action.RIGHT,
}
POSITIONS = 512  # as many as SDL knows
CHORD_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT
FULL_SCREEN = ("Ctrl+F", "F11") if sys.platform == "darwin" else ("F11", "Ctrl+F")  # macOS takes F11


class Keyboard:
    def __init__(self, layers: Sequence[Layer], preferences: Preferences) -> None:
        self._layers, self._preferences = layers, preferences
        self._walking_keys = _keys_in_places_of_wasd()
        self._held: dict[int, str] = {}  # each key that is down, and the name under which it went down

    @property
    def shift_held(self) -> bool:
        return pygame.K_LSHIFT in self._held or pygame.K_RSHIFT in self._held

    @property
    def walking_keys(self) -> str:
        """Such as "W A S D", or "Z Q S D" on a French keyboard."""
        return " ".join(self._walking_keys.values())

    def read(self, event: pygame.Event) -> list[Input]:
        if event.type == pygame.KEYMAPCHANGED:
            self._walking_keys = _keys_in_places_of_wasd()
        if event.type == pygame.KEYDOWN:
            name, repeated = self._name(event), event.key in self._held
            self._held.setdefault(event.key, name)
            return [Input(name, repeated=repeated)] if name else []
        if event.type == pygame.KEYUP and (name := self._held.pop(event.key, "")):
            return [Input(name, pressed=False)]
        return []

    def reset(self) -> None:
        self._held.clear()

    def rekey(self, commands: Iterable[Command]) -> None:
        """While WASD walks, what those letters did is done with Shift, which no other command uses."""
        for command in commands:
            displaced = bool(command.keys) and command.keys[0] in self._walking_keys.values()
            command.needs_shift = self._preferences.wasd and displaced

    def _name(self, event: pygame.Event) -> str:
        name, held, top = key_name(event), getattr(event, "mod", 0), self._layers[-1]
        if held & CHORD_KEYS or top.typing:
            return name
        position, takes_digits = getattr(event, "scancode", 0), any(map(top.offers, digits))
        if takes_digits and position in DIGITS_BY_POSITION:  # a French 6 is a minus elsewhere
            return DIGITS_BY_POSITION[position]
        if event.key in KEYPAD_ARROWS and not takes_digits:
            return KEYPAD_ARROWS[event.key]
        if event.key in KEYPAD_DIAGONALS and top.offers(KEYPAD_DIAGONALS[event.key]):
            return KEYPAD_DIAGONALS[event.key]
        way, in_dialog = WASD.get(position), len(self._layers) > 1
        if way and self._preferences.wasd and not in_dialog and not held & pygame.KMOD_SHIFT:
            self._walking_keys[position] = name or self._walking_keys[position]
            return way
        return name


def _keys_in_places_of_wasd() -> dict[int, str]:
    """By position. pygame tells a key's position only through the tuple that it indexes by position."""
    position_of = pygame.key.ScancodeWrapper(range(POSITIONS))  # type: ignore[arg-type]
    labels = {int(position_of[ord(char)]): char.upper() for char in ascii_lowercase + punctuation}
    return {position: labels.get(position, BY_POSITION[position]) for position in WASD}


def bare_key(event: pygame.Event) -> str:
    """The key's name. Where a layout has no Latin letter on it, that of the key in its place."""
    position = getattr(event, "scancode", 0)
    if name := NAMED_KEYS.get(event.key) or KEYPAD_DIGITS.get(event.key):
        return name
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
    if held & pygame.KMOD_CTRL and held & pygame.KMOD_GUI:  # and so is Ctrl+Cmd+F
        return ""
    if held & pygame.KMOD_GUI and key == "M":  # and Cmd+M, which minimises
        return ""
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"Ctrl+Shift+{key}" if held & pygame.KMOD_SHIFT and key.isalpha() else f"Ctrl+{key}"
    return key
