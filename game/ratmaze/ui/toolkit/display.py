"""The window itself: opening it, its size, and the scale at which everything in it is drawn."""

import ctypes
import os
import sys

import pygame

from ratmaze.i18n import Problem, tr
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import Point, to_pixels
from ratmaze.ui.toolkit.theme import Preferences

Size = tuple[int, int]

DESIGNED_FOR = (1280, 720)
SMALLEST_WINDOW = (800, 600)
SMALLEST_LAYOUT = (720, 540)  # every screen fits in this many units, which limits how large text can be
BORDERS = (40, 100)  # what a window leaves of the desktop, for its title bar and the taskbar
SYSTEM_COUNTS_PIXELS = sys.platform == "win32"  # for the desktop and input methods; the others count points


def first_size(desktop: Size, remembered: Size) -> Size:
    """In points. A remembered size is 0 by 0 at first, and may come from a larger desktop."""
    growth = max(1, 0.75 * min(desktop[0] / DESIGNED_FOR[0], desktop[1] / DESIGNED_FOR[1]))
    width, height = (
        max(SMALLEST_WINDOW[side], remembered[side] or round(DESIGNED_FOR[side] * growth)) for side in (0, 1)
    )
    return _fitted((width, height), desktop)


def _fitted(size: Size, desktop: Size) -> Size:
    return min(size[0], desktop[0] - BORDERS[0]), min(size[1], desktop[1] - BORDERS[1])


class Display:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.full_screen = False
        self.index = 0  # of the display that the window is on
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
        # Hidden until it has its size, since only a window can tell how the display is scaled.
        self.window = pygame.Window(
            "Ratmaze", SMALLEST_WINDOW, resizable=True, allow_high_dpi=True, hidden=True
        )
        self.window.set_icon(art.picture("art/logo", 64))
        self.refresh()
        self._fit_desktop()
        self.window.show()
        self.refresh()
        self.expect_text(False)

    @property
    def refresh_rate(self) -> int:
        """Of the display that the window is on; 0 if it does not say, or has just been unplugged."""
        rates = pygame.display.get_desktop_refresh_rates()
        return rates[self.index] if self.index < len(rates) else 0

    def expect_text(self, typing: bool) -> None:
        """Text input is on only for a text field, or an input method would swallow the letter keys."""
        pygame.key.stop_text_input()  # which also drops what was being composed for another field
        if typing:
            pygame.key.start_text_input()
        pygame.key.set_repeat(350, 40)

    def place_candidates(self, field: pygame.FRect) -> None:
        """Have an input method show its list beside this text field."""
        scale = self.scale if SYSTEM_COUNTS_PIXELS else self.scale / self.density
        pygame.key.set_text_input_rect(to_pixels(field, scale))

    def _fit_desktop(self) -> None:
        width, height = pygame.display.get_desktop_sizes()[0]
        point = self.density if SYSTEM_COUNTS_PIXELS else 1
        desktop, wanted = (round(width / point), round(height / point)), self._preferences
        self.window.minimum_size = _fitted(SMALLEST_WINDOW, desktop)
        self.window.size = first_size(desktop, (wanted.window_width, wanted.window_height))
        self.window.position = pygame.WINDOWPOS_CENTERED

    def refresh(self) -> None:
        """Follow a change of the window's size, which replaces its surface, or of the text size."""
        self.surface = self.window.get_surface()
        width, height = self.surface.size
        self.density = self._pixels_to_a_point()
        natural = max(round(self.density, 2), min(width / DESIGNED_FOR[0], height / DESIGNED_FOR[1]))
        wanted = natural * self._preferences.text_size / 100
        fitting = min(wanted, width / SMALLEST_LAYOUT[0], height / SMALLEST_LAYOUT[1])
        self.scale = max(0.5, int(20 * fitting + 1e-6) / 20)  # pixels to a unit of layout
        self.area = pygame.FRect(0, 0, width / self.scale, height / self.scale)

    def _pixels_to_a_point(self) -> float:
        """The mouse moves in points: 2 pixels on a Retina screen, and 1.5 on Windows at 150%."""
        if sys.platform == "win32" and (dpi := ctypes.windll.user32.GetDpiForWindow(self.window.handle)):
            return int(dpi) / 96  # after a change of scale, SDL's size in points is stale until a move
        return self.surface.width / self.window.size[0]

    def in_units(self, position: Point) -> Point:
        return position[0] * self.density / self.scale, position[1] * self.density / self.scale

    def toggle_full_screen(self) -> None:
        if self.full_screen:
            self.window.set_windowed()
        else:
            self.window.set_fullscreen(desktop=True)
        self.full_screen = not self.full_screen
        self.refresh()
