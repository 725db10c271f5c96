"""The effects' files, and how they are played. .dev/make_sounds.py measures the files more closely."""

import ctypes
import random
from array import array
from itertools import pairwise
from math import log2, log10
from types import SimpleNamespace

import pygame
import pytest
from score.stings import STINGS

from game.ui.core.sound import Device, Sounds, effects

EVERY_TURN = ["click", "hop", "dice", "card", "chip", "chips", "rattle"]
OTHERS = ["ball", "slap", "gavel", "cut", "turn", "murmur", "gasp", "groan", "applause"]
FULL_SCALE, RATE = 2**15, 44100


@pytest.fixture(scope="module")
def decoded():
    """The left and right samples of each effect's takes."""
    pygame.mixer.quit()
    device = Device()
    assert device.open()
    raw = {
        name: [array("h", pygame.Sound(path).get_raw()) for path in paths]
        for name, paths in effects().items()
    }
    device.close()
    return {name: [(take[::2], take[1::2]) for take in takes] for name, takes in raw.items()}


@pytest.fixture
def sounds():
    pygame.mixer.quit()
    sounds = Sounds()
    yield sounds
    sounds.close()


@pytest.fixture
def heard(monkeypatch):
    """What reaches the mixer: each sound's samples and volume, and its speakers' levels."""
    played = []

    class Overheard(pygame.mixer.Sound):
        def play(self):
            one = SimpleNamespace(raw=self.get_raw(), volume=self.get_volume())
            played.append(one)
            return SimpleNamespace(set_volume=lambda *levels: setattr(one, "speakers", levels))

    monkeypatch.setattr(pygame.mixer, "Sound", Overheard)
    return played


def decibels(samples):
    return 10 * log10(sum(sample * sample for sample in samples) + 1)


def semitones(one, decoded_takes):
    """A sound is as much shorter as it is higher."""
    return 12 * log2(len(decoded_takes[0][0]) / (len(one.raw) / 4))


def test_every_effect_has_its_files_and_the_frequent_ones_three_takes():
    assert set(effects()) == {*EVERY_TURN, *OTHERS, *STINGS}
    assert [name for name in [*EVERY_TURN, "turn"] if len(effects()[name]) < 3] == []


@pytest.mark.parametrize("name", effects())
def test_an_effect_is_in_stereo_and_neither_clips_nor_pops(decoded, name):
    for left, right in decoded[name]:
        assert 0.1 < max(map(abs, left + right)) / FULL_SCALE < 0.57
        assert max(abs(side[end]) for side in (left, right) for end in (0, -1)) < 0.002 * FULL_SCALE
        assert decibels(one - other for one, other in zip(left, right, strict=True)) > decibels(left) - 16


@pytest.mark.parametrize("name", [name for name, takes in effects().items() if len(takes) > 1])
def test_an_effects_takes_differ_but_are_equally_loud(decoded, name):
    assert len({left.tobytes() for left, _ in decoded[name]}) == len(decoded[name])
    levels = [decibels(left + right) for left, right in decoded[name]]
    assert max(levels) - min(levels) < 2


def test_a_greater_occasion_is_longer_and_louder(decoded):
    names = ("click", "dice", "win-small", "win-medium", "win-large", "victory")
    for lesser, greater in pairwise(decoded[name][0][0] for name in names):
        assert len(lesser) < len(greater)
        assert decibels(lesser) < decibels(greater)


@pytest.mark.parametrize("name", STINGS)
def test_a_sting_holds_its_whole_score_and_is_soon_over(decoded, name):
    ((left, _),) = decoded[name]
    piece = STINGS[name]
    last = max(note.start for one in piece.instruments for note in piece.notes(one)) * 60 / piece.tempo
    assert last + 0.25 < len(left) / RATE <= (4 if name == "victory" else 2.5)


def test_all_the_effects_decoded_take_at_most_eight_megabytes(decoded):
    assert sum(4 * len(left) for takes in decoded.values() for left, _ in takes) <= 8_000_000


def test_every_take_is_played_and_never_twice_running(sounds, heard):
    for _ in range(60):
        sounds.play("turn")
        sounds.play("gavel")
    bells = [one.raw for one in heard[::2]]
    assert len(set(bells)) == len(effects()["turn"])
    assert all(one != following for one, following in pairwise(bells))


@pytest.mark.parametrize("name", EVERY_TURN)
def test_what_is_heard_every_turn_varies_a_little_in_pitch(decoded, sounds, heard, name):
    for _ in range(30):
        sounds.play(name)
    pitches = [semitones(one, decoded[name]) for one in heard]
    assert 0.2 < max(pitches) - min(pitches) < 1


@pytest.mark.parametrize(
    ("name", "pitch", "expected"),
    [("chip", 12, 12), ("chip", 2.5, 2.5), ("rattle", -5, -5), ("chip", 99, 12)],
)
def test_pitch_is_in_semitones_up_to_an_octave(decoded, sounds, heard, name, pitch, expected):
    sounds.play(name, pitch=pitch)
    assert semitones(heard[0], decoded[name]) == pytest.approx(expected, abs=0.45)


def test_a_sting_stays_in_tune(decoded, sounds, heard):
    sounds.play("set")
    assert semitones(heard[0], decoded["set"]) == 0


@pytest.mark.parametrize(
    ("pan", "speakers"), [(0, (1, 1)), (-1, (1, 0.45)), (0.5, (0.725, 1)), (1, (0.45, 1)), (7, (0.45, 1))]
)
def test_a_sound_leans_to_its_side_and_stays_in_both_speakers(sounds, heard, pan, speakers):
    sounds.volume = 0.5
    sounds.play("dice", pan)
    assert (heard[0].speakers, heard[0].volume) == (pytest.approx(speakers), 0.5)


def test_playing_leaves_the_shared_random_numbers_alone(sounds):
    before = random.getstate()
    sounds.play("dice")
    assert random.getstate() == before


def test_a_wrong_name_is_found_out_even_when_muted():
    with pytest.raises(KeyError, match="kazoo"):
        Sounds(volume=0).play("kazoo")


def test_a_sound_is_dropped_when_every_channel_is_busy(sounds):
    sounds.play("click")
    for number in range(pygame.mixer.get_num_channels()):
        pygame.Channel(number).play(held := pygame.Sound(buffer=bytes(4000)), loops=-1)
    sounds.play("dice", pan=1)
    assert pygame.Channel(number).get_sound() is held


def test_the_mixer_opens_for_the_first_audible_sound(sounds):
    sounds.volume = 0
    sounds.play("click")
    assert not pygame.mixer.get_init()
    sounds.volume = 0.5
    sounds.play("victory")
    assert pygame.mixer.get_busy()
    sounds.stop()
    assert not pygame.mixer.get_busy()
    sounds.close()
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("devices", [0, 1])
def test_windows_is_asked_for_a_device_before_sdl_waits_for_one(devices, monkeypatch):
    winmm, attempts = SimpleNamespace(waveOutGetNumDevs=lambda: devices), []

    def refuse(**options):
        attempts.append(options)
        raise pygame.error("WASAPI can't find requested audio endpoint")

    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr("game.ui.core.sound.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.setattr(pygame.mixer, "init", refuse)
    Sounds().play("click")
    assert len(attempts) == devices


def test_no_audio_device_means_silence_and_one_attempt(monkeypatch):
    attempts = []

    def refuse(**options):
        attempts.append(options)
        raise pygame.error("no such audio device")

    monkeypatch.setattr(pygame.mixer, "init", refuse)
    sounds = Sounds()
    sounds.play("click")
    sounds.play("win-small")
    sounds.stop()
    sounds.close()
    assert len(attempts) == 1
