"""The sound device, and the effects in assets/sounds.toml. Without a device the game is silent."""

import ctypes
import os
import sys
import tomllib
from concurrent.futures import Executor
from functools import cache
from importlib.resources import files

import numpy as np
import pygame

from ratmaze.ui.toolkit.music import Music
from ratmaze.ui.toolkit.synthesis import RATE, Wave, note, samples
from ratmaze.ui.toolkit.theme import Preferences

REST = 0.07  # seconds between two small sounds, so that a fast solver patters and does not buzz
SMALL = ("step", "bump", "push", "pop", "rewind", "mud", "current")
PITCHED = ("step", "push", "pop", "star")  # played at many heights
PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)  # semitones that sound well in any order
CHANNELS = 16  # sounds at once

Note = tuple[float, str, list[float], float, float]


class Sounds:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._music: Music | None = None  # until there is a device
        self._resting = 0.0

    def connect(self, worker: Executor) -> None:
        if _lacks_device():
            return
        try:
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(CHANNELS)
        self._music = Music(worker)
        worker.submit(_prepare_effects)

    @property
    def _volume(self) -> float:
        return 0 if self._preferences.muted else self._preferences.volume / 100

    def update(self, seconds: float, music: str) -> None:
        """`music` names the piece that should be playing, if any should."""
        self._resting = max(0, self._resting - seconds)
        if self._music:
            volume = self._volume * self._preferences.music_volume / 100
            self._music.update(seconds, music if volume else "", volume)

    def play(self, name: str, height: float = 0, loudness: float = 1) -> None:
        """`height` raises the pitch, by two octaves at 1."""
        if not self._music or not self._volume or (self._resting and name in SMALL):
            return
        self._resting = REST
        semitones = PENTATONIC[round(min(1, height) * (len(PENTATONIC) - 1))]
        sound = pygame.mixer.Sound(buffer=samples(effect(name, semitones)))
        sound.set_volume(loudness * self._volume)
        sound.play()


def _lacks_device() -> bool:
    """On Windows SDL waits 8 s for a device to turn up, and pygame lets no other thread run meanwhile."""
    if sys.platform == "win32" and not os.environ.get("SDL_AUDIODRIVER"):
        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


def _prepare_effects() -> None:
    """Or the first use of each would hold up its frame."""
    for name in effects():
        for semitones in PENTATONIC if name in PITCHED else (0,):
            effect(name, semitones)


@cache
def effects() -> dict[str, list[Note]]:
    return tomllib.loads((files("ratmaze.assets") / "sounds.toml").read_text("utf-8"))


@cache
def effect(name: str, semitones: int) -> Wave:
    notes = effects()[name]
    wave = np.zeros(round(RATE * max(start + length for start, _, _, length, _ in notes)) + 2, np.float32)
    for start, instrument, pitches, length, loudness in notes:
        tone = note(instrument, [pitch * 2 ** (semitones / 12) for pitch in pitches], length)
        wave[round(RATE * start) :][: len(tone)] += loudness * tone
    return wave
