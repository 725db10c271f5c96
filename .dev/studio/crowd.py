"""The people in the room. A voice is a buzz and some breath, sent through a mouth that makes vowels."""

import numpy as np
from numpy.random import Generator
from scipy import signal

from studio import RATE
from studio.synthesis import Layer, band, blend, burst, curve, noise, placed, room, times

# The three lowest resonances of a man's mouth, in hertz.
_AH, _AW, _OH, _OO = (730, 1090, 2440), (590, 880, 2410), (460, 800, 2500), (320, 870, 2240)
_EH, _EE, _UH = (530, 1840, 2480), (300, 2200, 2950), (520, 1300, 2400)
_SPOKEN = (_AH, _AW, _OH, _OO, _EH, _EE, _UH)
Vowel = tuple[int, int, int]


def _person(chance: Generator) -> tuple[float, float]:
    """A man's or a woman's pitch, and how much higher their vowels lie."""
    if chance.random() < 0.5:
        return chance.uniform(95, 140), chance.uniform(0.94, 1.05)
    return chance.uniform(175, 245), chance.uniform(1.1, 1.2)


def _voice(
    chance: Generator, seconds: float, hertz: np.ndarray, mouth: float, vowels: list[Vowel], breath: float
) -> np.ndarray:
    """Glides through the vowels. With `breath` at 1 it is a whisper."""
    phase = 2 * np.pi * np.cumsum(hertz * (1 + 0.012 * noise(chance, seconds, 4, 40))) / RATE
    buzz = sum(np.sin(k * phase) / k for k in range(1, int(4000 / hertz.max())))
    source = (1 - breath) * buzz + 0.8 * breath * noise(chance, seconds, 300, 5000)
    total = np.zeros_like(source)
    for share, vowel in zip(np.eye(len(vowels)), vowels, strict=True):
        heard = 0.08 * source
        for formant, level, width in zip(vowel, (1, -0.8, 0.45), (110, 140, 220), strict=True):
            heard += level * signal.lfilter(*signal.iirpeak(formant * mouth, formant / width, RATE), source)
        total += curve(seconds, *share) * heard
    return total / total.std()


def _hall(chance: Generator, layers: list[Layer], wet: float, treble: float) -> np.ndarray:
    return room(chance, band(blend(*layers), 110, treble), wet, 0.7)


def _seats(chance: Generator, count: int) -> np.ndarray:
    return chance.permutation(np.linspace(-0.85, 0.85, count))


def murmur(chance: Generator) -> np.ndarray:
    """Everybody says a few syllables to a neighbour."""
    layers = []
    for pan in _seats(chance, 22):
        (pitch, mouth), now, near = _person(chance), chance.uniform(0, 0.4), chance.uniform(0.5, 1)
        while now < 1.65:
            length = chance.uniform(0.11, 0.26)
            hertz = pitch * (1.08 - 0.1 * now) * curve(length, *chance.uniform(0.9, 1.15, 2))
            vowels = [_SPOKEN[index] for index in chance.choice(len(_SPOKEN), 2)]
            syllable = _voice(chance, length, hertz, mouth, vowels, 0.2) * curve(length, 0, 1, 0.9, 0.6, 0)
            level = near * chance.uniform(0.5, 1) * np.interp(now, (0, 0.3, 1.1, 1.7), (0.6, 1, 0.9, 0.35))
            layers.append((now, level, placed(syllable, pan)))
            if chance.random() < 0.15:
                hiss = noise(chance, 0.07, 3500, 7000) * curve(0.07, 0, 1, 0)
                layers.append((now + length, 0.2 * level, placed(hiss, pan)))
            now += length + chance.choice((-0.02, 0.01, 0.04, 0.16))
    return _hall(chance, layers, -2, 3200)


def gasp(chance: Generator) -> np.ndarray:
    """A sharp breath in, and from a few a rising "oh"."""
    layers = []
    for number, pan in enumerate(_seats(chance, 24)):
        (pitch, mouth), length = _person(chance), chance.uniform(0.3, 0.5)
        vowels, breath, level = ([_UH, _AH, _EH], 0.95, 1) if number % 3 else ([_AW, _OH], 0.45, 0.6)
        voice = _voice(chance, length, pitch * curve(length, 1.2, 1.7, 1.85), mouth, vowels, breath)
        shape = curve(length, 0, 0.9, 1, 0.8, 0.5, 0.25, 0)
        layers.append((0.13 * (number / 24) ** 1.5, level, placed(voice * shape, pan)))
    return _hall(chance, layers, -4, 6500)


def groan(chance: Generator) -> np.ndarray:
    """A falling "aww", in sympathy."""
    layers = []
    for number, pan in enumerate(_seats(chance, 14)):
        (pitch, mouth), length = _person(chance), chance.uniform(0.7, 1.0)
        hertz = pitch * curve(length, 1.3, chance.uniform(1.35, 1.5), 1.2, 1, 0.88, 0.8)
        voice = _voice(chance, length, hertz, mouth, [_AH, _AW, _AW, _OH], 0.25)
        shape = chance.uniform(0.5, 1) * curve(length, 0, 1, 1, 0.85, 0.6, 0.3, 0)
        layers.append((0.01 * number, 1, placed(voice * shape, pan)))
    return _hall(chance, layers, -3, 3800)


def applause(chance: Generator) -> np.ndarray:
    """Each pair of hands has its own hollow and its own pace, and tires in its own time."""
    layers = []
    for pan in _seats(chance, 30):
        hollow, pace, near = chance.uniform(650, 2100), chance.uniform(0.17, 0.27), chance.uniform(0.4, 1)
        now, tires = chance.uniform(0, 0.28), chance.uniform(1.1, 1.9)
        while now < tires:
            hertz = hollow * chance.uniform(0.9, 1.1)
            palms = burst(chance, 0.006, 0.75 * hertz, 1.35 * hertz)
            clap = palms + 0.6 * burst(chance, 0.006, 1500, 9000) * np.exp(-times(0.042) / 0.004)
            layers.append((now, near * chance.uniform(0.7, 1) * min(1, 2.1 - now), placed(clap, pan)))
            now += pace * chance.uniform(0.92, 1.08)
    return _hall(chance, layers, -2, 9000)
