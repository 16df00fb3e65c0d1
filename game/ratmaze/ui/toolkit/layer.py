"""What screens and dialogs have in common."""

from collections.abc import Callable, Hashable

import pygame

from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command, always


class Layer:
    arrows_move_focus = False

    def __init__(self) -> None:
        self.commands: list[Command] = []
        self.focus: Hashable = None  # the name of the hotspot that Enter would click

    def command(
        self,
        label: str,
        keys: str | tuple[str, ...],
        action: Callable[[], object] | None,
        enabled: Callable[[], bool] = always,
        icon: str = "",
        repeats: bool = False,
        gesture: str = "",
    ) -> Command:
        """Add a row to this layer's table. `keys` is an action or a shortcut, several, or "" for none."""
        if isinstance(keys, str):
            keys = (keys,) if keys else ()
        self.commands.append(Command(label, keys, action, enabled, icon, repeats, gesture))
        return self.commands[-1]

    def offers(self, name: str) -> bool:
        """Whether an action or a shortcut would do anything here."""
        return any(name in command.keys and command.enabled() for command in self.commands)

    @property
    def animating(self) -> bool:
        """Whether the next frame would differ even without input. A still screen is not redrawn."""
        return False

    @property
    def music(self) -> str:
        """The piece in assets/music.toml that plays while this is the screen; nothing for silence."""
        return ""

    @property
    def typing(self) -> bool:
        """Whether a text field has the keyboard."""
        return False

    @property
    def defers_events(self) -> bool:
        """Whether input should wait, since the person cannot yet see that this layer is on top."""
        return False

    @property
    def message_area(self) -> pygame.FRect | None:
        """A passing message goes along the bottom of this; with None, of the window."""
        return None

    def arrange(self) -> None:
        """Lay out for the window's present size."""

    def handle(self, event: pygame.Event) -> bool:
        """Take an event of the mouse, the window or a text field; True if it is used up."""
        return False

    def intercept(self, name: str) -> bool:
        """Hear of an action or a shortcut before its command does; True if it is used up."""
        return False

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def interrupt(self) -> None:
        """The keyboard and mouse have gone elsewhere, so no release will be heard."""
        self.finish_gesture()

    def finish_gesture(self) -> None:
        """Something else is about to happen, so whatever is half done must be completed first."""

    def close(self) -> None:
        """Go away: a dialog is cancelled, or a screen is replaced."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


def is_click(event: pygame.Event) -> bool:
    """A press of the left or the right button."""
    return event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


def is_other_button(event: pygame.Event, dragging_with: int) -> bool:
    """A press or release that a drag with another button should ignore."""
    return event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button != dragging_with
