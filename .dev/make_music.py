"""Renders the pieces in score/ to assets/music/*.ogg, measures the files, and fails if one falls short.

    apt-get install fluidsynth musescore-general-soundfont-lossless
    python3 -m venv /tmp/music && /tmp/music/bin/pip install mido numpy pyloudnorm scipy soundfile
    /tmp/music/bin/python .dev/make_music.py

Run it from anywhere; the same tools always give the same sound.
"""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import mido
import numpy as np
import pyloudnorm
import soundfile
from scipy import signal
from score.piece import Instrument, Mix, Piece
from score.swing import SWING
from score.waltz import WALTZ

RATE = 44100
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "music"
SOUND_FONT = "/usr/share/sounds/sf2/MuseScore_General_Full.sf2"
SYNTHESISER = {
    "dynamic-sample-loading": 1,
    "chorus.active": 0,
    "reverb.room-size": 0.5,
    "reverb.damp": 0.45,
    "reverb.width": 0.8,
    "reverb.level": 0.7,
}
COMPRESSION = 0.7  # Vorbis quality 3
# A laptop cannot play the lowest tones. A gentle cut leaves more of the bass's loudness to its overtones.
LOW_CUT = signal.butter(1, 180, "highpass", fs=RATE, output="sos")
TAIL = 4  # seconds for the last notes to die away
TICKS_A_SECOND = 960  # at MIDI's default tempo and resolution
PAN, EXPRESSION, REVERB = 10, 11, 91  # MIDI's controllers
BREATH = ((0.3, 122), (0.5, 120), (0.65, 115), (0.8, 108), (0.9, 100))  # share of a long note, expression
USUAL_BREATH, USUAL_VELOCITY = 116, 80

loudness = pyloudnorm.Meter(RATE).integrated_loudness


def seconds_at(piece: Piece, beat: float) -> float:
    """Swing delays the second eighth of a beat, and leaves triplets alone."""
    whole, share = divmod(beat, 1)
    if round(share * 3, 3) % 1:
        share = float(np.interp(share, (0, 0.5, 1), (0, piece.swing, 1)))
    return (whole + share) * 60 / piece.tempo


def performance(piece: Piece, instrument: Instrument) -> Iterator[tuple[float, mido.Message]]:
    """Messages with their time in seconds. No note is quite on time, or as loud as the last."""
    chance, channel = Random(instrument.name), 9 if instrument.is_drums else 0

    def control(number: int, value: int) -> mido.Message:
        return mido.Message("control_change", channel=channel, control=number, value=value)

    yield 0, mido.Message("program_change", channel=channel, program=instrument.program)
    yield 0, control(PAN, round(64 + 63 * instrument.pan))
    yield 0, control(REVERB, 45)
    notes = sorted(piece.notes(instrument), key=lambda note: note.start)
    for index, note in enumerate(notes):
        # MIDI cannot hold one key twice, so a note ends before its repetition.
        again = [later.start - 0.06 for later in notes[index + 1 : index + 9] if later.pitch == note.pitch]
        start = max(0.0, seconds_at(piece, note.start) + chance.gauss(0, piece.looseness))
        end = seconds_at(piece, min([note.end, *again]))
        velocity = round(USUAL_VELOCITY * note.force + chance.gauss(0, 2.5))
        if instrument.is_blown:
            yield start, control(EXPRESSION, USUAL_BREATH)
            for share, breath in BREATH if note.length > 1 else ():
                yield start + share * (end - start), control(EXPRESSION, breath)
        yield start, mido.Message("note_on", channel=channel, note=note.pitch, velocity=velocity)
        yield end, mido.Message("note_off", channel=channel, note=note.pitch)
    yield piece.seconds + TAIL, control(EXPRESSION, 0)


def stem(piece: Piece, instrument: Instrument) -> np.ndarray:
    """One instrument at its level. What rings on past the end is added to the beginning, for the loop."""
    track, now = mido.MidiTrack(), 0
    for seconds, message in sorted(performance(piece, instrument), key=lambda timed: timed[0]):
        tick = round(seconds * TICKS_A_SECOND)
        track.append(message.copy(time=tick - now))
        now = tick
    with TemporaryDirectory() as folder:
        midi, wave = f"{folder}/stem.mid", f"{folder}/stem.wav"
        mido.MidiFile(tracks=[track]).save(midi)
        options = [f"-osynth.{name}={value}" for name, value in SYNTHESISER.items()]
        command = [
            "fluidsynth",
            "-niq",
            "-g1",
            f"-r{RATE}",
            "-Ofloat",
            "-F",
            wave,
            *options,
            SOUND_FONT,
            midi,
        ]
        subprocess.run(command, check=True)
        samples, _ = soundfile.read(wave, dtype="float32")
    loop, tail = np.split(
        signal.sosfilt(LOW_CUT, samples, axis=0).astype("float32"), [round(piece.seconds * RATE)]
    )
    loop[: len(tail)] += tail
    return at_loudness(loop, instrument.level - 24)


def at_loudness(samples: np.ndarray, lufs: float) -> np.ndarray:
    return samples * np.float32(10 ** ((lufs - loudness(samples)) / 20))


def save(path: Path, samples: np.ndarray) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=COMPRESSION) as file:
        for start in range(0, len(samples), RATE):  # libsndfile overflows its stack on a long block
            file.write(samples[start : start + RATE])


def faults(path: Path, piece: Piece, mix: Mix) -> list[str]:
    """Measures the file as it decodes, and prints the figures."""
    samples, _ = soundfile.read(path, dtype="float32")
    peak, whole = 20 * np.log10(np.abs(samples).max()), loudness(samples)
    passages = [loudness(part) for part in np.array_split(samples, round(piece.seconds / 10))]
    # A click is a step between two samples that is larger than the steps round it.
    steps = np.abs(np.diff(np.concatenate([samples[-RATE // 20 :], samples[: RATE // 20]]), axis=0))
    seam = np.abs(samples[0] - samples[-1]).max() / np.percentile(steps, 99)
    print(
        f"{path.name}: {len(samples) / RATE:.1f} s, {path.stat().st_size / 1e6:.2f} MB, peak {peak:.1f} dB,",
        f"{whole:.1f} LUFS ({min(passages):.1f} to {max(passages):.1f}), seam {seam:.2f}",
    )
    checks = {
        "is close to clipping": peak > -1,
        "misses its loudness": abs(whole - mix.loudness) > 0.5,
        "has a passage that stands out": any(abs(passage - whole) > 3.5 for passage in passages),
        "clicks where it loops": seam > 1,
        "is not as long as its bars": len(samples) != round(piece.seconds * RATE),
    }
    return [f"{path.name} {fault}." for fault, found in checks.items() if found]


def main() -> None:
    found = []
    for piece in (SWING, WALTZ):
        stems = {instrument: stem(piece, instrument) for instrument in piece.instruments}
        for mix in piece.mixes:
            path = FOLDER / f"{mix.name}.ogg"
            save(path, at_loudness(sum(stems[instrument] for instrument in mix.instruments), mix.loudness))
            found += faults(path, piece, mix)
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
