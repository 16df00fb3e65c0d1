"""The mouse, where a layer reads it without a hotspot."""

import pygame


def is_click(event: pygame.Event) -> bool:
    """A press of the left or the right button."""
    return event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


def is_other_button(event: pygame.Event, dragging_with: int) -> bool:
    """A press or release that a drag with another button should ignore."""
    return event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button != dragging_with
