"""Makes assets/sounds/NAME.TAKE.ogg, measures the files, and fails if one falls short.

It needs the tools that make_music.py names at its top. Name effects, such as `chip set`, to make only those.
Run it from anywhere; the same tools always give the same sound.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from numpy.random import Generator, default_rng
from scipy import ndimage, signal
from score.stings import STINGS
from studio import RATE, crowd, props
from studio.band import stem
from studio.mastering import at_loudness, lean, loudest_moment, peak_of, save, width
from studio.synthesis import blend, room, times

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
QUALITY = 6  # Vorbis's; less smears the attacks
CEILING = -6  # dB, which leaves room for the music and for another effect
LEAD_IN = 0.003  # seconds of silence, in which the encoder's ripple before an attack dies
RUMBLE = signal.butter(2, 55, "highpass", fs=RATE, output="sos")


@dataclass(frozen=True)
class Effect:
    make: Callable[[Generator], np.ndarray]
    seconds: float
    loudness: float  # LUFS of its loudest 200 ms
    takes: int = 1


def sting(name: str, seconds: float, loudness: float) -> dict[str, Effect]:
    def play(chance: Generator) -> np.ndarray:
        piece = STINGS[name]
        stems = [at_loudness(stem(piece, one), one.level - 24, loudest_moment) for one in piece.instruments]
        return room(chance, blend(*((0, 1, samples) for samples in stems)), -11, 0.7)

    return {name: Effect(play, seconds, loudness)}


# The more often one is heard, the softer it is.
EFFECTS = {
    "click": Effect(props.click, 0.1, -31, takes=4),
    "hop": Effect(props.hop, 0.16, -27, takes=5),
    "dice": Effect(props.dice, 0.2, -23, takes=5),
    "card": Effect(props.card, 0.28, -25, takes=4),
    "chip": Effect(props.chip, 0.15, -26, takes=4),
    "chips": Effect(props.chips, 0.46, -23, takes=3),
    "rattle": Effect(props.rattle, 0.13, -26, takes=4),
    "ball": Effect(props.ball, 2.2, -23),
    "slap": Effect(props.slap, 0.32, -20, takes=2),
    "gavel": Effect(props.gavel, 0.62, -19),
    "cut": Effect(props.cut, 0.25, -29, takes=2),
    "turn": Effect(props.turn, 0.95, -18, takes=3),
    **sting("win-small", 0.7, -17.5),
    **sting("win-medium", 1.25, -16),
    **sting("win-large", 2.0, -14.5),
    **sting("loss", 0.95, -20),
    **sting("set", 2.0, -15),
    **sting("lap", 2.3, -14.5),
    **sting("lap-broken", 1.85, -15.5),
    **sting("ruin", 2.45, -16),
    **sting("jackpot", 2.5, -14),
    **sting("victory", 3.9, -13.5),
    **sting("joker", 1.25, -16),
    **sting("duel", 1.9, -15.5),
    **sting("call", 1.25, -17),
    "murmur": Effect(crowd.murmur, 2.0, -24),
    "gasp": Effect(crowd.gasp, 0.75, -20),
    "groan": Effect(crowd.groan, 1.25, -21),
    "applause": Effect(crowd.applause, 2.1, -19),
}


def limited(samples: np.ndarray) -> np.ndarray:
    """Ducks for a moment round each peak that is above the ceiling."""
    gain = np.minimum(1, 10 ** (CEILING / 20) / (np.abs(samples).max(axis=1) + 1e-9))
    return samples * ndimage.uniform_filter1d(ndimage.minimum_filter1d(gain, 129), 129)[:, None]


def finished(samples: np.ndarray, effect: Effect) -> np.ndarray:
    """Starts at once, fades to its length, and is centred, so that the game can place it."""
    t, level = times(effect.seconds), np.abs(samples).max(axis=1)
    onset = np.argmax(level > level.max() / 100)
    samples = np.pad(samples[onset:], ((round(LEAD_IN * RATE), len(t)), (0, 0)))[: len(t)]
    fade = np.clip((effect.seconds - LEAD_IN - t) / min(0.3 * effect.seconds, 0.25), 0, 1)
    samples = signal.sosfilt(RUMBLE, samples, axis=0) * (np.sin(fade * np.pi / 2) ** 2)[:, None]
    samples[:, 0] *= 10 ** (lean(samples) / 20)
    for _ in range(4):  # limiting costs a little loudness
        samples = limited(at_loudness(samples, effect.loudness, loudest_moment))
    return samples


def faults(path: Path, effect: Effect) -> list[str]:
    """Measures the file as it decodes, and prints the figures."""
    samples, _ = soundfile.read(path)
    peak, loudness, ends = peak_of(samples), loudest_moment(samples), peak_of(samples[[0, -1]])
    print(
        f"{path.name:17} {len(samples) / RATE:.2f} s, peak {peak:5.1f} dB, {loudness:.1f} LUFS,",
        f"width {width(samples):5.1f} dB, ends {ends:.0f} dB",
    )
    checks = {
        "is above the ceiling": peak > CEILING + 1,
        "misses its loudness": abs(loudness - effect.loudness) > 0.5,
        "is nearly mono": width(samples) < -20,
        "cancels on one speaker": width(samples) > 0,
        "leans to one side": abs(lean(samples)) > 1,
        "does not start and end at zero": ends > -54,
        "has a DC offset": np.abs(samples.mean(axis=0)).max() > 0.001,
    }
    return [f"{path.name} {fault}." for fault, found in checks.items() if found]


def main(names: list[str]) -> None:
    if unknown := set(names) - set(EFFECTS):
        sys.exit(f"There is no such effect: {', '.join(sorted(unknown))}")
    found = []
    for name in names or EFFECTS:
        effect = EFFECTS[name]
        for old in FOLDER.glob(f"{name}.*"):
            old.unlink()
        for take in range(1, effect.takes + 1):
            path = FOLDER / f"{name}.{take}.ogg"
            save(path, finished(effect.make(default_rng(list(path.stem.encode()))), effect), QUALITY)
            found += faults(path, effect)
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main(sys.argv[1:])
