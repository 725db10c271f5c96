"""Synthesises assets/sounds/*.wav. Run it from anywhere; the result is always the same."""

import struct
import wave
from collections.abc import Callable
from math import cos, exp, pi, sin, tau
from pathlib import Path
from random import Random

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"

Samples = list[float]
Partial = tuple[float, float, float]  # hertz, level, seconds to fall to 1/e


def ring(*partials: Partial, attack: float = 0.001) -> Samples:
    """Something struck: sines that die away."""
    length = 6 * max(decay for _, _, decay in partials)
    return [
        min(1, t / attack) * sum(level * exp(-t / decay) * sin(tau * hz * t) for hz, level, decay in partials)
        for t in times(length)
    ]


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def hiss(chance: Random, seconds: float, hertz: float, envelope: Callable[[float], float]) -> Samples:
    """Noise in a band round `hertz`, shaped by `envelope` over 0..1."""
    tuning, low, band = 2 * sin(pi * hertz / RATE), 0.0, 0.0
    samples = []
    for t in times(seconds):
        low += tuning * band
        band += tuning * (chance.uniform(-1, 1) - low - 0.8 * band)
        samples.append(band * envelope(t / seconds))
    return samples


def burst(chance: Random, seconds: float, hertz: float) -> Samples:
    return hiss(chance, seconds, hertz, lambda share: min(1, share * 30) * exp(-6 * share))


def blend(*parts: tuple[float, float, Samples]) -> Samples:
    """Adds up (start in seconds, level, samples)."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            total[index] += level * sample
    return total


def room(dry: Samples) -> Samples:
    echoes = ((0, 1), (0.031, 0.18), (0.053, 0.13), (0.089, 0.09), (0.137, 0.05))
    return blend(*((delay, level, dry) for delay, level in echoes))


def pitch(note: int) -> float:
    """Of a MIDI note: 72 is the C above middle C."""
    return 440 * 2 ** ((note - 69) / 12)


def vibes(note: int, decay: float) -> Samples:
    hz = pitch(note)
    return ring((hz, 1, decay), (hz * 2, 0.14, decay / 2), (hz * 4, 0.12, decay / 5), attack=0.004)


def horn(note: int, seconds: float) -> Samples:
    """Muted brass, which is brighter while it is louder."""
    samples = []
    for t in times(seconds + 0.25):
        level = min(1, t / 0.03) * exp(-t * 0.9) * exp(-max(0, t - seconds) / 0.045)
        phase = tau * pitch(note) * t + 0.35 * min(1, t * 2) * sin(tau * 5.5 * t)
        samples.append(level * sum((0.62 * level) ** k * sin((k + 1) * phase) for k in range(6)))
    return samples


def click(chance: Random) -> Samples:
    return blend((0, 1, ring((1250, 1, 0.006), (620, 0.6, 0.009))), (0, 0.3, burst(chance, 0.01, 2600)))


def hop(chance: Random) -> Samples:
    wood = ring((430, 1, 0.018), (960, 0.35, 0.009), (215, 0.4, 0.02))
    return blend((0, 1, wood), (0, 0.3, burst(chance, 0.015, 1500)))


def dice(chance: Random) -> Samples:
    knock = ring((190, 0.8, 0.02), (880, 0.6, 0.01), (1730, 0.6, 0.007), (2840, 0.35, 0.004))
    return blend((0, 1, knock), (0, 0.9, burst(chance, 0.03, 1900)))


def rattle(chance: Random) -> Samples:
    tick = ring((2350, 1, 0.006), (3720, 0.5, 0.004), (940, 0.5, 0.011))
    return blend((0, 1, tick), (0, 0.6, burst(chance, 0.012, 3000)))


def ball(chance: Random) -> Samples:
    """It swells once a lap, as the laps grow longer and the sound duller."""

    def laps(share: float) -> float:
        swell = 0.7 + 0.3 * sin(tau * (9 * share - 3.4 * share**2))
        return swell * min(1, share * 25, (1 - share) * 7)

    return blend(
        (0, 0.6, hiss(chance, 2.4, 1900, lambda share: laps(share) * (1 - share) ** 1.5)),
        (0, 1, hiss(chance, 2.4, 760, lambda share: laps(share) * (1 - 0.6 * share))),
        (0, 1.3, hiss(chance, 2.4, 240, laps)),
    )


def chips(chance: Random) -> Samples:
    parts = []
    for start, level in ((0, 1), (0.052, 0.6), (0.118, 0.85), (0.158, 0.5), (0.19, 0.34), (0.213, 0.2)):
        hz = chance.uniform(2300, 2900)
        clay = ring((hz, 1, 0.007), (hz * 1.62, 0.6, 0.005), (hz * 0.41, 0.35, 0.008))
        parts += [(start, level, clay), (start, level * 0.6, burst(chance, 0.012, 3200))]
    return blend(*parts)


def card(chance: Random) -> Samples:
    slide = hiss(chance, 0.12, 2700, lambda share: sin(pi * share**1.6) ** 2)
    return blend((0, 0.5, slide), (0.1, 1, burst(chance, 0.04, 1400)))


def slap(chance: Random) -> Samples:
    table = ring((125, 1, 0.03), (260, 0.5, 0.018))
    return blend((0, 0.6, table), (0, 1.6, burst(chance, 0.07, 1300)), (0, 0.6, burst(chance, 0.03, 3000)))


def gavel(chance: Random) -> Samples:
    block = ring((175, 0.7, 0.035), (410, 1, 0.026), (790, 0.7, 0.016), (1380, 0.4, 0.008))
    blow = blend((0, 1, block), (0, 1.2, burst(chance, 0.025, 1700)))
    return room(blend((0, 0.75, blow), (0.19, 1, blow)))


def win(_: Random) -> Samples:
    notes = ((0, 72, 0.09), (0.075, 76, 0.09), (0.15, 79, 0.12), (0.225, 84, 0.15))
    return room(blend(*((start, 1, vibes(note, decay)) for start, note, decay in notes)))


def loss(_: Random) -> Samples:
    return room(blend((0, 0.9, vibes(63, 0.09)), (0.16, 0.9, vibes(62, 0.09)), (0.32, 1, vibes(55, 0.14))))


def fanfare(_: Random) -> Samples:
    call = [(step * 0.11, 0.8, horn(note, 0.07)) for step, note in enumerate((67, 72, 76))]
    chord = [(0.33, 0.5, horn(note, 0.6)) for note in (60, 64, 72, 79)]
    return room(blend(*call, *chord, (0.33, 0.4, vibes(91, 0.18))))


def victory(_: Random) -> Samples:
    """A triplet call, then a cadence on to the dance bands' sixth chord."""
    score = (
        (0, 0.07, (64, 67)),
        (0.12, 0.07, (64, 67)),
        (0.24, 0.07, (64, 67)),
        (0.36, 0.28, (48, 64, 67, 72)),
        (0.72, 0.26, (53, 65, 69, 74)),
        (1.08, 0.26, (55, 65, 71, 76)),
        (1.44, 1.1, (48, 64, 69, 72, 79)),
    )
    horns = [(start, 0.5, horn(note, length)) for start, length, notes in score for note in notes]
    bells = [(1.44 + step * 0.09, 0.3, vibes(note, 0.2)) for step, note in enumerate((84, 88, 91, 93, 96))]
    return room(blend(*horns, *bells))


# Each with its peak level: the ones heard most often are the softest.
SOUNDS: dict[Callable[[Random], Samples], float] = {
    click: 0.22,
    hop: 0.28,
    dice: 0.45,
    ball: 0.24,
    rattle: 0.3,
    chips: 0.38,
    card: 0.28,
    slap: 0.55,
    gavel: 0.55,
    win: 0.36,
    loss: 0.32,
    fanfare: 0.48,
    victory: 0.55,
}


def finish(samples: Samples, peak: float) -> bytes:
    """Scales to `peak`, and begins and ends at zero so that the speaker does not pop."""
    gain = peak * 32767 / max(map(abs, samples))
    last = len(samples) - 1
    values = [
        round(sample * gain * min(1, index / 12) * (1 - cos(pi * min(1, (last - index) / (last / 10)))) / 2)
        for index, sample in enumerate(samples)
    ]
    return struct.pack(f"<{len(values)}h", *values)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for make, peak in SOUNDS.items():
        with wave.open(str(FOLDER / f"{make.__name__}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(finish(make(Random(make.__name__)), peak))


if __name__ == "__main__":
    main()
