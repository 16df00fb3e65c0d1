"""The music: a loop for each score in assets/music.toml. One fades out before the next fades in."""

import tomllib
from concurrent.futures import Executor, Future
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
import pygame

from ratmaze.ui.toolkit.synthesis import RATE, Wave, note, samples

FADE = 0.8  # seconds, out or in
STEEPEST = 0.025  # of a fade in one frame, since a jump after a slow frame would click
OFFBEAT = 0.8  # the loudness of a note that does not begin its bar
ECHOES = (1, 0.22, 0.07)  # the loudness of a note, and of each echo of it
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


class Music:
    """It has the mixer's first channel to itself."""

    def __init__(self, worker: Executor) -> None:
        self._worker = worker
        pygame.mixer.set_reserved(1)
        self._channel = pygame.mixer.Channel(0)
        self._name = ""  # of the piece that is playing, or being made
        self._making: Future[memoryview] | None = None
        self._fade = 0.0  # from silent to 1

    def update(self, seconds: float, wanted: str, volume: float) -> None:
        """Move towards playing the piece that is wanted; with no name, towards silence."""
        step = min(seconds / FADE, STEEPEST)
        if wanted != self._name:
            self._fade = max(0, self._fade - step)
            if not self._fade:
                self._change_to(wanted)
        elif self._making:
            if self._making.done():
                self._play(self._making.result())
        elif wanted:
            self._fade = min(1, self._fade + step)
        if sound := self._channel.get_sound():
            sound.set_volume(volume * self._fade)

    def _change_to(self, name: str) -> None:
        self._channel.stop()
        if self._making:
            self._making.cancel()
        self._name = name
        self._making = self._worker.submit(lambda: samples(piece(name))) if name else None

    def _play(self, loop: memoryview) -> None:
        self._making = None
        sound = pygame.mixer.Sound(buffer=loop)
        sound.set_volume(0)
        self._channel.play(sound, loops=-1)


@cache
def scores() -> dict[str, Any]:
    return tomllib.loads((files("ratmaze.assets") / "music.toml").read_text("utf-8"))


def piece(name: str) -> Wave:
    """What still rings at the end is heard at the start, so the loop has no join."""
    score = scores()[name]
    beat = RATE * 60 / score["tempo"]  # in samples
    loop = np.zeros(round(beat * len(beats(score["parts"][0]["bars"]))), np.float32)
    for part in score["parts"]:
        played = beats(part["bars"])
        pitches = {pitch for pitch, _ in played} - {"."}
        tones = {pitch: note(part["instrument"], [hertz(pitch)], part["rings"]) for pitch in pitches}
        for number, (pitch, accent) in enumerate(played):
            if pitch in tones:
                for echo, loudness in enumerate(ECHOES):
                    start = round(beat * (number + echo * score["echo"]))
                    _add_around(loop, start, part["loudness"] * accent * loudness * tones[pitch])
    return loop


def beats(bars: str) -> list[tuple[str, float]]:
    """Each beat's note or rest, and how loud it is."""
    return [
        (pitch, OFFBEAT if number else 1)
        for bar in bars.replace("\n", "|").split("|")
        for number, pitch in enumerate(bar.split())
    ]


def hertz(pitch: str) -> float:
    """Of a note such as A4, which is 440."""
    letter, octave = pitch[0], int(pitch[1:])
    return 440 * 2 ** (octave - 4 + SEMITONES_FROM_A[letter] / 12)


def _add_around(loop: Wave, start: int, tone: Wave) -> None:
    start %= len(loop)
    fits, spills = np.split(tone, [len(loop) - start])
    loop[start : start + len(fits)] += fits
    loop[: len(spills)] += spills
