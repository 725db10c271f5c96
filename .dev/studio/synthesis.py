"""What the effects are built from: things that ring, noise, and the room that they are in."""

import numpy as np
from numpy.random import Generator
from scipy import signal

from studio import RATE

Mode = tuple[float, float, float]  # hertz, level, seconds to fall to 1/e
Layer = tuple[float, float, np.ndarray]  # start in seconds, level, samples


def times(seconds: float) -> np.ndarray:
    return np.arange(round(seconds * RATE)) / RATE


def curve(seconds: float, *values: float) -> np.ndarray:
    """Goes through the values at even steps."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(values)), values)


def ring(chance: Generator, *modes: Mode, spread: float = 0.04, attack: float = 0.0004) -> np.ndarray:
    """Something struck. No two blows excite its modes alike; `spread` is how far their pitches stray."""
    t = times(7 * max(decay for _, _, decay in modes))
    total = np.zeros_like(t)
    for hertz, level, decay in modes:
        phase = 2 * np.pi * hertz * (1 + chance.uniform(-spread, spread)) * t
        total += level * chance.uniform(0.75, 1.25) * np.exp(-t / decay) * np.sin(phase)
    return total * np.minimum(1, t / attack)


def thud(hertz: float, decay: float) -> np.ndarray:
    """The table gives way: a low tone that sags, driven so that a small speaker has its overtones."""
    t = times(7 * decay)
    phase = 2 * np.pi * np.cumsum(hertz * (1 + 0.5 * np.exp(-t / 0.008))) / RATE
    return np.tanh(1.8 * np.sin(phase) * np.exp(-t / decay)) * np.minimum(1, t / 0.001)


def band(samples: np.ndarray, low: float, high: float) -> np.ndarray:
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), samples, axis=0)


def noise(chance: Generator, seconds: float, low: float, high: float) -> np.ndarray:
    """Of the same power whatever its band."""
    samples = band(chance.standard_normal(len(times(seconds))), low, high)
    return samples / samples.std()


def burst(chance: Generator, decay: float, low: float, high: float) -> np.ndarray:
    t = times(7 * decay)
    return 0.5 * noise(chance, 7 * decay, low, high) * np.exp(-t / decay) * np.minimum(1, t / 0.0003)


def sweep(chance: Generator, seconds: float, *hertz: float) -> np.ndarray:
    """Noise whose band moves through these pitches."""
    centre, total = np.log2(curve(seconds, *hertz)), np.zeros(len(times(seconds)))
    for octave in np.arange(6.5, 13.6, 0.5):
        weight = np.exp(-(((octave - centre) / 0.7) ** 2))
        total += weight * noise(chance, seconds, 2 ** (octave - 0.25), 2 ** (octave + 0.25))
    return total / total.std()


def placed(samples: np.ndarray, pan: float | np.ndarray) -> np.ndarray:
    """Mono made stereo, at -1 (left) to 1. An array moves it."""
    angle = (pan + 1) * np.pi / 4
    return np.column_stack([samples * np.cos(angle), samples * np.sin(angle)]) * 2**0.5


def blend(*layers: Layer) -> np.ndarray:
    """Adds them up in stereo, with the mono ones in the middle."""
    total = np.zeros((max(round(start * RATE) + len(samples) for start, _, samples in layers), 2))
    for start, level, samples in layers:
        total[round(start * RATE) :][: len(samples)] += level * samples.reshape(len(samples), -1)
    return total


def room(chance: Generator, dry: np.ndarray, wet: float, seconds: float) -> np.ndarray:
    """A carpeted room, which takes `seconds` to fall by 60 dB, and its treble less. `wet` is in dB."""
    t, sides = times(seconds), []
    for side in dry.T:
        echo = noise(chance, seconds, 180, 2500) * 10 ** (-3 * t / seconds)
        echo += 0.9 * noise(chance, seconds, 2500, 9000) * 10 ** (-5 * t / seconds)
        echo *= np.clip((t - 0.005) / 0.008, 0, 1)
        echo[(chance.uniform(0.006, 0.028, 5) * RATE).astype(int)] += chance.choice((-6, 6), 5)  # walls
        heard = signal.fftconvolve(0.7 * side + 0.3 * dry.mean(axis=1), echo)
        sides.append(heard / np.linalg.norm(heard))
    return blend((0, 1, dry), (0, 10 ** (wet / 20) * np.linalg.norm(dry) / 2**0.5, np.column_stack(sides)))
