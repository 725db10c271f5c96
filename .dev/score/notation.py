"""How the pieces are written down.

A bar ends at `|` or at the end of a line. A melody is notes at sounding pitch, with their length in eighths:
`Bb4:3`, or `Bb4` for one. `r` is a rest, and `-` holds the note before it. Notes joined by commas share
a beat equally, or the length after them: `C5,D5,F5` is a triplet. Chords share their bar equally.
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Semitones above the root: the third comes second, and the fifth third.
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "9": (0, 4, 7, 10, 2),
    "m7": (0, 3, 7, 10),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
}


@dataclass(frozen=True)
class Note:
    start: float  # in beats, as is the length
    length: float
    pitch: int  # MIDI's number: middle C is 60
    force: float = 1.0

    @property
    def end(self) -> float:
        return self.start + self.length


@dataclass(frozen=True)
class Chord:
    start: int
    length: int
    tones: tuple[int, ...]  # pitch classes, from the root up

    def pitches(self, low: int, high: int) -> list[int]:
        return [pitch for pitch in range(low, high + 1) if pitch % 12 in self.tones]


def pitch_of(name: str) -> int:
    return _pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def bars_of(text: str) -> list[list[str]]:
    return [bar.split() for bar in re.split(r"[|\n]", text) if bar.strip()]


def melody(text: str, metre: int, start: int) -> list[Note]:
    notes: list[Note] = []
    now = Fraction(start)
    for number, bar in enumerate(bars_of(text), 1):
        for word in bar:
            for name, length in _timed(word):
                if name == "-":
                    notes[-1] = replace(notes[-1], length=notes[-1].length + float(length))
                elif name != "r":
                    notes.append(Note(float(now), float(length), pitch_of(name)))
                now += length
        if now != start + number * metre:
            raise ValueError(f"This bar does not have {metre} beats: {' '.join(bar)}")
    return notes


def changes(text: str, metre: int, start: int) -> list[Chord]:
    chords = []
    for number, bar in enumerate(bars_of(text)):
        length = metre // len(bar)
        for place, name in enumerate(bar):
            _, root, quality = re.split("^([A-G][#b]?)", name)
            tones = tuple((_pitch_class(root) + step) % 12 for step in _QUALITIES[quality])
            chords.append(Chord(start + number * metre + place * length, length, tones))
    return chords


def _timed(word: str) -> list[tuple[str, Fraction]]:
    """The notes of a word, with their length in beats."""
    group, _, eighths = word.partition(":")
    names = group.split(",")
    beats = Fraction(eighths or (2 if "," in group else 1)) / 2
    return [(name, beats / len(names)) for name in names]


def _pitch_class(name: str) -> int:
    return _STEPS[name[0]] + _ACCIDENTALS[name[1:]]
