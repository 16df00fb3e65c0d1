"""The mouse, where a layer reads it without a hotspot."""

import pygame


def is_click(event: pygame.Event) -> bool:
    """A press of the left or the right button."""
    return event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
