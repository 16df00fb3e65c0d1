"""The window itself: opening it, its size, and the scale at which everything in it is drawn."""

import os

import pygame

from ratmaze.i18n import Problem, tr
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import Point
from ratmaze.ui.toolkit.preferences import Preferences

DESIGNED_FOR = (1280, 720)
SMALLEST_WINDOW = (800, 600)
SMALLEST_LAYOUT = (720, 540)  # every screen fits in this many units, which limits how large text can be


class Display:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.full_screen = False
        try:
            pygame.display.init()
            # With no display, SDL falls back on a driver that would run unseen for ever.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get(
                "SDL_VIDEODRIVER"
            )
        except pygame.error:
            unseen = True
        if unseen:
            raise Problem(tr("There is no display to open a window on. “ratmaze solve FILE” needs none."))
        if pygame.display.get_driver() == "x11":
            # SDL would send each frame through OpenGL, which without a graphics driver takes 14 ms, not 1.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self.window = pygame.Window("Ratmaze", self._first_size(), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.set_icon(art.picture("art/logo", 64))
        self.refresh()
        self.expect_text(False)

    def expect_text(self, typing: bool) -> None:
        """Text input is on only for a text field, or an input method would swallow the letter keys."""
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        pygame.key.set_repeat(350, 40)

    def _first_size(self) -> tuple[int, int]:
        wanted, desktop = self._preferences, pygame.display.get_desktop_sizes()[0]
        growth = max(1, 0.75 * min(desktop[0] / DESIGNED_FOR[0], desktop[1] / DESIGNED_FOR[1]))
        width = wanted.window_width or min(round(DESIGNED_FOR[0] * growth), desktop[0] - 40)
        height = wanted.window_height or min(round(DESIGNED_FOR[1] * growth), desktop[1] - 100)
        return max(SMALLEST_WINDOW[0], min(width, desktop[0])), max(
            SMALLEST_WINDOW[1], min(height, desktop[1])
        )

    def refresh(self) -> None:
        """Follow a change of the window's size, which replaces its surface, or of the text size."""
        self.surface = self.window.get_surface()
        width, height = self.surface.size
        self.density = width / self.window.size[0]  # pixels to a point of the mouse: 2 on a Retina screen
        natural = max(self.density, min(width / DESIGNED_FOR[0], height / DESIGNED_FOR[1]))
        wanted = natural * self._preferences.text_size / 100
        fitting = min(wanted, width / SMALLEST_LAYOUT[0], height / SMALLEST_LAYOUT[1])
        self.scale = max(0.5, int(20 * fitting + 1e-6) / 20)  # pixels to a unit of layout
        self.area = pygame.FRect(0, 0, width / self.scale, height / self.scale)

    def in_units(self, position: Point) -> Point:
        return position[0] * self.density / self.scale, position[1] * self.density / self.scale

    def toggle_full_screen(self) -> None:
        if self.full_screen:
            self.window.set_windowed()
        else:
            self.window.set_fullscreen(desktop=True)
        self.full_screen = not self.full_screen
        self.refresh()
