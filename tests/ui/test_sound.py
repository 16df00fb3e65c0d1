import numpy as np
import pytest

from ratmaze.maze.tiles import TILES, WALL
from ratmaze.ui.toolkit.sound import CHANNELS, PENTATONIC, effect, effects
from ratmaze.ui.toolkit.synthesis import RATE

import pygame  # isort: skip - after ratmaze.ui, which silences its banner


@pytest.fixture
def game(start):
    game = start()
    game.app.sounds.connect()
    yield game
    pygame.mixer.quit()


def spectrum(wave):
    return np.fft.rfftfreq(len(wave), 1 / RATE), np.abs(np.fft.rfft(wave)) ** 2


def share_above(hertz, wave):
    frequencies, energy = spectrum(wave)
    return energy[frequencies > hertz].sum() / energy.sum()


def pitch_of(wave):
    frequencies, energy = spectrum(wave)
    return frequencies[energy.argmax()]


def heard(game, name, height=0):
    """The samples that the mixer is given for an effect."""
    pygame.mixer.stop()
    game.app.sounds.play(name, height)
    sounds = [pygame.mixer.Channel(number).get_sound() for number in range(CHANNELS)]
    return [np.frombuffer(sound.get_raw(), np.int16) for sound in sounds if sound]


@pytest.mark.parametrize("name", effects())
def test_an_effect_suits_a_laptop_and_neither_clips_nor_clicks(name):
    for semitones in (PENTATONIC[0], PENTATONIC[-1]):
        wave = effect(name, semitones)
        assert share_above(300, wave) > 0.9
        assert 0.05 < np.abs(wave).max() < 0.6
        assert wave[0] == wave[-1] == 0


def test_each_tile_has_an_effect():
    assert {tile.name for tile in TILES[WALL + 1 :]} <= set(effects())


@pytest.mark.parametrize("name", ["star", "push", "pop"])
def test_height_raises_the_pitch_by_up_to_two_octaves(game, name):
    pitches = []
    for height in (0, 0.5, 1):
        game.wait(100)
        pitches += map(pitch_of, heard(game, name, height))
    assert np.divide(pitches, pitches[0]) == pytest.approx([1, 2, 4], rel=0.03)


def test_only_small_effects_are_dropped_when_they_crowd(game):
    assert [len(heard(game, name)) for name in ("step", "step", "nibble", "star", "room")] == [1, 0, 1, 1, 1]


def test_m_mutes_the_effects(game):
    game.press("M")
    assert not heard(game, "medal")
