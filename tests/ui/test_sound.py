from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from ratmaze.maze.level import WORLDS
from ratmaze.maze.tiles import TILES, WALL
from ratmaze.ui.screens.race.marathon import start_marathon
from ratmaze.ui.toolkit.music import beats, hertz, piece, scores
from ratmaze.ui.toolkit.sound import CHANNELS, PENTATONIC, effect, effects
from ratmaze.ui.toolkit.synthesis import RATE, samples

import pygame  # isort: skip - after ratmaze.ui, which silences its banner

WORKER = ThreadPoolExecutor(1)


@pytest.fixture
def game(start):
    game = start()
    game.app.sounds.connect(WORKER)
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
    sounds = [pygame.mixer.Channel(number).get_sound() for number in range(1, CHANNELS)]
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


def music():
    return pygame.mixer.Channel(0).get_sound()


def volumes(game, frames=45):
    """The music's, frame by frame. They are slow frames, which must not make a fade jump."""
    found = []
    for _ in range(frames):
        game.frame(100)
        found.append(music().get_volume() if music() else 0)
    return found


def comes_to_play(game, name):
    """Goes on to the frame in which it starts."""
    game.until(lambda: not music())
    game.frame(0)
    WORKER.submit(int).result()  # it does one thing at a time, so the piece is made
    game.frame(0)
    return music().get_raw() == bytes(samples(piece(name)))


def level_in(world):
    path = Path(f"in the {world}.txt")
    path.write_text(
        "\n".join(["format: ratmaze 2", *[f"world: {world}"] * bool(world), "S 0 0", "1 1 E", ""])
    )
    return path


def enter(game, world):
    game.drop(level_in(world))
    game.press("P")


def test_the_house_and_each_world_have_a_score_whose_parts_agree():
    assert set(scores()) == {"house", *WORLDS}
    for name, score in scores().items():
        barrings = {tuple(accent for _, accent in beats(part["bars"])) for part in score["parts"]}
        assert len(barrings) == 1, name


def test_notes_are_named_as_on_a_piano():
    assert [hertz(name) for name in ("A4", "C4", "B3", "E6")] == pytest.approx(
        [440, 261.6, 246.9, 1318.5], 1e-3
    )


@pytest.mark.parametrize("name", scores())
def test_a_piece_is_quiet_and_loops_without_a_click(name):
    loop = piece(name)
    assert 0.02 < np.sqrt(np.mean(loop**2)) < 0.05 and np.abs(loop).max() < 0.35
    join = np.concatenate([loop[-2048:], loop[:2048]])
    assert abs(loop[0] - loop[-1]) <= np.abs(np.diff(loop[-200:])).max() + 1e-4
    assert share_above(8000, join * np.hanning(len(join))) < 1e-6  # a click has every frequency


def test_music_waits_for_the_device(start):
    game = start()
    game.wait(500)
    game.app.sounds.play("finish")
    assert not pygame.mixer.get_init()


def test_one_room_fades_out_before_the_next_fades_in(game):
    assert comes_to_play(game, "house")
    rising = volumes(game)
    enter(game, "garden")
    falling = volumes(game, 39)
    assert rising == sorted(rising) and falling == sorted(falling, reverse=True)
    assert np.abs(np.diff([0, *rising, *falling, 0])).max() < rising[-1] / 20
    assert comes_to_play(game, "garden")
    volumes(game)
    game.press("Esc")
    assert comes_to_play(game, "house")


@pytest.mark.parametrize("key", ["S", "E", "M"])
def test_solve_edit_and_mute_have_no_music(game, key):
    enter(game, "")
    assert comes_to_play(game, "house")
    volumes(game)
    game.press(key)
    volumes(game)
    assert not music() and not game.app.sounds._music._making


def test_music_goes_on_through_a_dialog_and_a_glance_at_solve(game):
    enter(game, "attic")
    assert comes_to_play(game, "attic")
    playing, full = music(), volumes(game)[-1]
    game.press("S")
    game.wait(300)
    game.press("P", "F10")
    assert (volumes(game)[-1], music()) == (full, playing)


def test_a_marathon_plays_the_world_of_its_maze(game):
    game.app.start(start_marathon(game.session, "Mine", [level_in("sewers"), level_in("attic")]))
    game.settle()
    assert comes_to_play(game, "sewers")


def test_music_has_its_own_volume_within_the_whole(game):
    assert comes_to_play(game, "house")
    game.press("F10")
    for name, chip, expected in (("music_volume", 5, 0.6), ("volume", 1, 0.2), ("music_volume", 0, 0)):
        game.click((name, chip))
        assert volumes(game)[-1] == pytest.approx(expected, abs=0.01)
    assert heard(game, "finish")
