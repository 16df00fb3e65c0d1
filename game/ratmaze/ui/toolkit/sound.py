"""Sounds, made from the notes in assets/sounds.toml. Without a sound device the game is silent."""

import ctypes
import os
import sys
import tomllib
from contextlib import suppress
from importlib.resources import files

import numpy as np
import pygame

from ratmaze.ui.toolkit.theme import Preferences

RATE = 44_100
REST = 0.07  # seconds between two small sounds, so that a fast solver patters and does not buzz
NEVER_DROPPED = ("finish", "medal", "fanfare", "crumb", "key", "door", "cat")
PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)  # semitones that sound well in any order


class Sounds:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._notes = tomllib.loads((files("ratmaze.assets") / "sounds.toml").read_text("utf-8"))
        self._made: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._resting = 0.0

    def connect(self) -> None:
        if not _lacks_device():
            with suppress(pygame.error):
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)

    def update(self, seconds: float) -> None:
        self._resting = max(0, self._resting - seconds)

    def play(self, name: str, height: float = 0, loudness: float = 1) -> None:
        """`height` raises the pitch, by two octaves at 1."""
        if (
            self._preferences.muted
            or not pygame.mixer.get_init()
            or (self._resting and name not in NEVER_DROPPED)
        ):
            return
        self._resting = REST
        key = name, PENTATONIC[round(min(1, height) * (len(PENTATONIC) - 1))]
        if key not in self._made:
            self._made[key] = pygame.mixer.Sound(buffer=synthesise(self._notes[name], key[1]))
        self._made[key].set_volume(loudness * self._preferences.volume / 100)
        self._made[key].play()


def _lacks_device() -> bool:
    """On Windows SDL waits 8 s for a device to turn up, and pygame lets no other thread run meanwhile."""
    if sys.platform == "win32" and not os.environ.get("SDL_AUDIODRIVER"):
        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


def synthesise(notes: list[list[float]], semitones: int) -> bytes:
    wave = np.zeros(int(RATE * max(start + length for start, _, length, _ in notes)) + 1)
    for start, pitch, length, loudness in notes:
        time = np.arange(int(RATE * length)) / RATE
        swell = np.minimum(1, time / 0.006) * (1 - time / length) ** 2  # no click at either end
        tone = np.sin(2 * np.pi * pitch * 2 ** (semitones / 12) * time)
        wave[int(RATE * start) :][: len(time)] += loudness * swell * tone
    return bytes((wave * 32767).astype(np.int16).tobytes())
