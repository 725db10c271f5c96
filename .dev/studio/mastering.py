"""Measures sound, sets its level, and saves it."""

from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from scipy import signal

from studio import RATE

_MOMENT = RATE // 5  # about as long as the ear adds up a short sound

loudness = pyloudnorm.Meter(RATE).integrated_loudness
_K_WEIGHTING = (
    pyloudnorm.IIRfilter(4, 0.5**0.5, 1500, RATE, "high_shelf"),
    pyloudnorm.IIRfilter(0, 0.5, 38, RATE, "high_pass"),
)


def loudest_moment(samples: np.ndarray) -> float:
    """LUFS of the loudest 200 ms. Most effects are too short for the usual measure."""
    for stage in _K_WEIGHTING:
        samples = signal.lfilter(stage.b, stage.a, samples, axis=0)
    energy = np.cumsum(np.pad((samples**2).sum(axis=1), _MOMENT))
    return 10 * np.log10((energy[_MOMENT:] - energy[:-_MOMENT]).max() / _MOMENT) - 0.691


def peak_of(samples: np.ndarray) -> float:
    return 20 * np.log10(np.abs(samples).max() + 1e-9)


def width(samples: np.ndarray) -> float:
    """The speakers' difference against their sum, in dB. Above 0 they cancel when played as one."""
    left, right = samples.T
    return 10 * np.log10(((left - right) ** 2).sum() / ((left + right) ** 2).sum() + 1e-9)


def lean(samples: np.ndarray) -> float:
    """By how many dB the right speaker is the louder."""
    left, right = (samples**2).sum(axis=0)
    return 10 * np.log10(right / left)


def at_loudness(samples: np.ndarray, lufs: float, meter=loudness) -> np.ndarray:
    return samples * np.float32(10 ** ((lufs - meter(samples)) / 20))


def save(path: Path, samples: np.ndarray, quality: int) -> None:
    """As Ogg Vorbis, whose `quality` runs from 0 to 10."""
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=1 - quality / 10) as file:
        for start in range(0, len(samples), RATE):  # libsndfile overflows its stack on a long block
            file.write(samples[start : start + RATE])
