"""Plays a score on the sound font, with FluidSynth."""

import subprocess
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random
from tempfile import TemporaryDirectory

import mido
import numpy as np
import soundfile
from scipy import signal
from score.notation import Note, pitch_of
from score.piece import Instrument, Piece, Section

from studio import RATE
from studio.mastering import loudest_moment

SOUND_FONT = "/usr/share/sounds/sf2/MuseScore_General_Full.sf2"
SYNTHESISER = {
    "dynamic-sample-loading": 1,
    "chorus.active": 0,
    "reverb.room-size": 0.5,
    "reverb.damp": 0.45,
    "reverb.width": 0.8,
    "reverb.level": 0.7,
}
# A laptop cannot play the lowest tones. A gentle cut leaves more of the bass's loudness to its overtones.
LOW_CUT = signal.butter(1, 180, "highpass", fs=RATE, output="sos")
TAIL = 4  # seconds for the last notes to die away
TICKS_A_SECOND = 960  # at MIDI's default tempo and resolution
VOLUME, PAN, EXPRESSION, REVERB = 7, 10, 11, 91  # MIDI's controllers
BREATH = ((0.3, 122), (0.5, 120), (0.65, 115), (0.8, 108), (0.9, 100))  # share of a long note, expression
USUAL_BREATH, USUAL_VELOCITY = 116, 80


def seconds_at(piece: Piece, beat: float) -> float:
    """Swing delays the second eighth of a beat, and leaves triplets alone."""
    whole, share = divmod(beat, 1)
    if round(share * 3, 3) % 1:
        share = float(np.interp(share, (0, 0.5, 1), (0, piece.swing, 1)))
    return (whole + share) * 60 / piece.tempo


@cache
def evening_out(instrument: Instrument) -> dict[int, int]:
    """Measures each note of the compass, for the MIDI volume that makes it as loud as the rest."""
    low, high = map(pitch_of, instrument.compass)
    scale = [Note(3 * step, 0.5, pitch) for step, pitch in enumerate(range(low, high + 1))]
    raw = replace(instrument, is_uneven=False, lag=0)
    section = Section("C |" * len(scale), 1, {raw: lambda _: scale})
    samples = stem(Piece(60, 3, 0.5, 0, (section,), mixes=()), raw)
    levels = {note.pitch: loudest_moment(samples[round(note.start * RATE) :][:RATE]) for note in scale}
    softest = min(levels.values())
    return {pitch: round(127 * 10 ** ((softest - level) / 40)) for pitch, level in levels.items()}


def performance(piece: Piece, instrument: Instrument) -> Iterator[tuple[float, mido.Message]]:
    """Messages with their time in seconds. No note is quite on time, or as loud as the last."""
    chance = Random(instrument.name)
    # Volume belongs to a channel, so notes that each need their own take turns on several.
    channels = [9] if instrument.is_drums else range(9 if instrument.is_uneven else 1)

    def control(number: int, value: int) -> mido.Message:
        return mido.Message("control_change", channel=channel, control=number, value=value)

    for channel in channels:
        yield 0, mido.Message("program_change", channel=channel, program=instrument.program)
        yield 0, control(PAN, round(64 + 63 * instrument.pan))
        yield 0, control(REVERB, 45)
    notes = sorted(piece.notes(instrument), key=lambda note: note.start)
    for index, note in enumerate(notes):
        channel = channels[index % len(channels)]
        # MIDI cannot hold one key twice, so a note ends before its repetition.
        again = [later.start - 0.06 for later in notes[index + 1 : index + 9] if later.pitch == note.pitch]
        start = max(0.0, seconds_at(piece, note.start) - instrument.lag + chance.gauss(0, piece.looseness))
        end = seconds_at(piece, min([note.end, *again])) - instrument.lag
        velocity = round(USUAL_VELOCITY * note.force + chance.gauss(0, 2.5))
        if instrument.is_uneven:
            yield start, control(VOLUME, evening_out(instrument)[note.pitch])
        if instrument.is_blown:
            yield start, control(EXPRESSION, USUAL_BREATH)
            for share, breath in BREATH if note.length > 1 else ():
                yield start + share * (end - start), control(EXPRESSION, breath)
        yield start, mido.Message("note_on", channel=channel, note=note.pitch, velocity=velocity)
        yield end, mido.Message("note_off", channel=channel, note=note.pitch)
    yield piece.seconds + TAIL, control(EXPRESSION, 0)


def stem(piece: Piece, instrument: Instrument) -> np.ndarray:
    """One instrument alone, with what rings on past the end."""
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
    return signal.sosfilt(LOW_CUT, samples, axis=0).astype("float32")
