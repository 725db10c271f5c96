"""Renders the pieces in score/ to assets/music/*.ogg, measures the files, and fails if one falls short.

    apt-get install fluidsynth musescore-general-soundfont-lossless
    python3 -m venv /tmp/music && /tmp/music/bin/pip install mido numpy pyloudnorm scipy soundfile
    /tmp/music/bin/python .dev/make_music.py

Name files, such as `dice swing-lap`, to render only those. Run it from anywhere; the same tools always give
the same sound.
"""

import sys
from pathlib import Path

import numpy as np
import soundfile
from score.cards import CARDS
from score.dice import DICE
from score.piece import Instrument, Mix, Piece
from score.roulette import ROULETTE
from score.swing import SWING
from score.waltz import WALTZ
from studio import RATE
from studio.band import stem
from studio.mastering import at_loudness, loudness, peak_of, save, width

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "music"
QUALITY = 3  # Vorbis's


def looped(piece: Piece, instrument: Instrument) -> np.ndarray:
    """One instrument at its level. What rings on past the end is added to the beginning."""
    loop, tail = np.split(stem(piece, instrument), [round(piece.seconds * RATE)])
    loop[: len(tail)] += tail
    return at_loudness(loop, instrument.level - 24)


def faults(path: Path, piece: Piece, mix: Mix) -> list[str]:
    """Measures the file as it decodes, and prints the figures."""
    samples, _ = soundfile.read(path, dtype="float32")
    peak, whole = peak_of(samples), loudness(samples)
    passages = [loudness(part) for part in np.array_split(samples, round(piece.seconds / 10))]
    # A click is a step between two samples that is larger than the steps round it.
    steps = np.abs(np.diff(np.concatenate([samples[-RATE // 20 :], samples[: RATE // 20]]), axis=0))
    seam = np.abs(samples[0] - samples[-1]).max() / np.percentile(steps, 99)
    print(
        f"{path.name}: {len(samples) / RATE:.1f} s, {path.stat().st_size / 1e6:.2f} MB, peak {peak:.1f} dB,",
        f"{whole:.1f} LUFS ({min(passages):.1f} to {max(passages):.1f}), seam {seam:.2f},",
        f"width {width(samples):.1f} dB",
    )
    checks = {
        "is close to clipping": peak > -1,
        "misses its loudness": abs(whole - mix.loudness) > 0.5,
        "has a passage that stands out": any(abs(passage - whole) > 3.5 for passage in passages),
        "is nearly mono": width(samples) < -20,
        "clicks where it loops": seam > 1,
        "is not as long as its bars": len(samples) != round(piece.seconds * RATE),
    }
    return [f"{path.name} {fault}." for fault, found in checks.items() if found]


def main(names: list[str]) -> None:
    pieces, found = (SWING, DICE, CARDS, ROULETTE, WALTZ), []
    if unknown := set(names) - {mix.name for piece in pieces for mix in piece.mixes}:
        sys.exit(f"There is no such music: {', '.join(sorted(unknown))}")
    for piece in pieces:
        mixes = [mix for mix in piece.mixes if mix.name in names or not names]
        stems = {instrument: looped(piece, instrument) for instrument in piece.instruments if mixes}
        for mix in mixes:
            path = FOLDER / f"{mix.name}.ogg"
            save(path, at_loudness(sum(stems[one] for one in mix.instruments), mix.loudness), QUALITY)
            found += faults(path, piece, mix)
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main(sys.argv[1:])
