"""The window. This package is the only one that imports pygame."""

import os

from ratmaze.i18n import Problem, tr

# pygame and SDL read these as they load.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")

import pygame

if not getattr(pygame, "IS_CE", False):
    raise Problem(
        tr(
            "Another pygame has overwritten pygame-ce. Run: {command}",
            command="pip uninstall -y pygame pygame-ce && pip install pygame-ce",
        )
    )
