"""The instruments: how a pitch and a length become a wave, for the effects and the music alike."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

RATE = 44_100  # samples a second
HIGHEST = 12_000  # Hz; a partial above this would only be shrill, or alias
ATTACK = 0.004  # seconds in which a note swells, so that it starts without a click

Wave = NDArray[np.float32]
"""A value for each sample."""

Instrument = Callable[[Wave, Wave], Wave]
"""Takes the pitch at each sample, and the share of the note that has gone by."""


def _sine(pitch: Wave) -> Wave:
    cycles = np.cumsum(pitch, dtype=np.float64) / RATE
    wave: Wave = np.sin(2 * np.pi * (cycles - np.floor(cycles)).astype(np.float32))
    return wave


def _ring(partials: dict[float, float], damping: float, pitch: Wave, gone: Wave) -> Wave:
    """Something plucked or struck. `partials` gives each multiple of the pitch its level.

    The higher ones die first, and the sooner for more `damping`.
    """
    wave = np.zeros_like(gone)
    for multiple, level in partials.items():
        if multiple * pitch.max() < HIGHEST:
            wave += level * _sine(multiple * pitch) * np.exp(-(3 + damping * (multiple - 1)) * gone)
    return wave


def _noise(pitch: Wave, gone: Wave) -> Wave:
    """A burst of hiss, about an octave wide."""
    frequencies = np.fft.rfftfreq(len(gone), 1 / RATE)
    octaves_off = np.log2(np.maximum(frequencies, 1) / pitch.mean())
    phases = np.random.default_rng(int(pitch[0])).uniform(0, 2 * np.pi, len(frequencies))
    hiss = np.fft.irfft(np.exp(-3 * octaves_off**2 + 1j * phases), len(gone))
    return (hiss * np.exp(-3 * gone)).astype(np.float32)


def _squeak(pitch: Wave, gone: Wave) -> Wave:
    """A thin voice that trembles."""
    trembling = pitch * (1 + 0.03 * _sine(np.full_like(pitch, 45)))
    wave: Wave = (_sine(trembling) + 0.2 * _sine(2 * trembling)) * np.sin(np.pi * gone)
    return wave


def _meow(pitch: Wave, gone: Wave) -> Wave:
    """A voice through a mouth that opens and shuts. It favours the harmonics near its formant."""
    formant = np.interp(gone, (0, 0.2, 0.55, 1), (700, 2600, 1500, 700))
    wave = np.zeros_like(gone)
    for harmonic in range(1, 8):
        favour = np.exp(-(((harmonic * pitch - formant) / 600) ** 2))
        wave += (0.5 / harmonic**2 + favour / harmonic**0.5) * _sine(harmonic * pitch)
    return wave * np.minimum(1, 6 * gone)


INSTRUMENTS: dict[str, Instrument] = {
    "thread": partial(_ring, {1: 1, 2: 0.7, 3: 0.45, 4: 0.25, 5: 0.18, 6: 0.1, 7: 0.06}, 2.5),
    "harp": partial(_ring, {1: 1, 2: 0.45, 3: 0.16, 4: 0.07, 5: 0.03}, 3),
    "marimba": partial(_ring, {1: 1, 4: 0.22, 9.9: 0.03}, 7),
    "kalimba": partial(_ring, {1: 1, 2: 0.1, 5.4: 0.12}, 9),
    "chime": partial(_ring, {1: 1, 1.003: 0.3, 2: 0.25, 3: 0.06, 4.2: 0.08}, 3),
    "wood": partial(_ring, {1: 1, 1.6: 0.6, 2.3: 0.45, 3.4: 0.2}, 4),
    "metal": partial(_ring, {1: 1, 1.5: 0.4, 2.76: 0.5, 4.1: 0.25, 5.4: 0.15}, 1.5),
    "drop": partial(_ring, {1: 1, 2: 0.08}, 4),
    "noise": _noise,
    "squeak": _squeak,
    "meow": _meow,
}


def note(instrument: str, pitches: Sequence[float], seconds: float) -> Wave:
    """It glides through the pitches, which are in Hz. It peaks at 1, and begins and ends at 0."""
    gone = np.linspace(0, 1, round(RATE * seconds), dtype=np.float32)
    pitch = np.interp(gone, np.linspace(0, 1, len(pitches)), pitches).astype(np.float32)
    envelope = np.minimum(1, gone * (seconds / ATTACK)) * np.minimum(1, 3 * (1 - gone))
    wave: Wave = INSTRUMENTS[instrument](pitch, gone) * envelope
    wave /= np.abs(wave).max()
    return wave


def samples(wave: Wave) -> memoryview:
    """As the mixer takes them."""
    return (wave * 32767).astype(np.int16).data
