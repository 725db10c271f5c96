"""A piece is sections in a row, played by instruments, and saved in one or more mixes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from score.notation import Chord, Note, bars_of, changes, melody

Pattern = Callable[[list[Chord]], Iterable[Note]]


@dataclass(frozen=True)
class Instrument:
    name: str
    program: int  # General MIDI's, from 0
    compass: tuple[str, str]
    level: float  # its loudness while it plays, in dB against the lead
    pan: float = 0.0  # -1 is left
    is_drums: bool = False
    is_blown: bool = False  # by a person, whose long notes swell and fade
    is_uneven: bool = False  # the sound font has some of its notes much louder than their neighbours
    lag: float = 0.0  # seconds that a note takes to speak, by which it is played early


Parts = dict[Instrument, str | Pattern]  # a written melody, or a way to accompany the chords


@dataclass(frozen=True)
class Section:
    chords: str
    force: float
    parts: Parts


@dataclass(frozen=True)
class Mix:
    name: str
    instruments: tuple[Instrument, ...]
    loudness: float  # LUFS


@dataclass(frozen=True)
class Piece:
    tempo: int
    metre: int
    swing: float  # the share of a beat that its first eighth takes
    looseness: float  # seconds by which a note typically misses its time
    sections: tuple[Section, ...]
    mixes: tuple[Mix, ...]

    @property
    def seconds(self) -> float:
        return sum(len(bars_of(section.chords)) for section in self.sections) * self.metre * 60 / self.tempo

    @property
    def instruments(self) -> list[Instrument]:
        return list(dict.fromkeys(instrument for section in self.sections for instrument in section.parts))

    def laid_out(self) -> Iterator[tuple[Section, list[Chord]]]:
        start = 0
        for section in self.sections:
            yield section, changes(section.chords, self.metre, start)
            start += len(bars_of(section.chords)) * self.metre

    def notes(self, instrument: Instrument) -> Iterator[Note]:
        for section, chords in self.laid_out():
            part = section.parts.get(instrument, "")
            notes = (
                _phrased(melody(part, self.metre, chords[0].start)) if isinstance(part, str) else part(chords)
            )
            yield from (replace(note, force=note.force * section.force) for note in notes)


def _phrased(notes: list[Note]) -> Iterator[Note]:
    """A line grows as it rises. A note before a rest or its own repetition is short, and the others join."""
    middle = sum(note.pitch for note in notes) / max(len(notes), 1)
    for note, following in zip(notes, [*notes[1:], None], strict=False):
        joins = following and following.start - note.end < 0.01 and following.pitch != note.pitch
        force = 1 + 0.012 * (note.pitch - middle) - 0.06 * (note.length < 1)
        yield replace(note, length=note.length - (0 if joins else 0.15), force=force)
