"""The window. This package is the only one that imports pygame."""

import ctypes
import os
import sys

from ratmaze.i18n import Problem, tr

# pygame and SDL read these as they load.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")

# Left to itself, Linux's allocator keeps the room of a huge maze's freed tables: 150 MB at the largest size.
if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
    mallopt(-3, 15_000_000)  # M_MMAP_THRESHOLD: anything larger goes back to the system when freed
    mallopt(-1, 20_000_000)  # M_TRIM_THRESHOLD: a frame's smaller pictures reuse their room

import pygame

if not getattr(pygame, "IS_CE", False):
    raise Problem(
        tr(
            "Another pygame has overwritten pygame-ce. Run: {command}",
            command="pip uninstall -y pygame pygame-ce && pip install pygame-ce",
        )
    )

# A frame lets other threads run at each call into SDL or NumPy, and then waits this long for its turn again.
sys.setswitchinterval(0.0002)
