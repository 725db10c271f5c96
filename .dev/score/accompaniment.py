"""Ways to accompany a row of chords."""

from collections.abc import Iterator
from random import Random

from score.notation import Chord, Note, pitch_of

_LOWEST_BASS, _HIGHEST_BASS = pitch_of("G1"), pitch_of("G3")
# Keys of General MIDI's drum kits.
_BASS_DRUM, _TAP, _SLAP, _SWIRL, _HI_HAT = 36, 38, 39, 40, 44
_RIDE, _HIGH_BLOCK, _LOW_BLOCK = 51, 76, 77


def two_beat_bass(chords: list[Chord]) -> Iterator[Note]:
    """Root and fifth in half notes, with a leading note at the end of every fourth bar."""
    for chord, following in zip(chords, [*chords[1:], None], strict=True):
        for beat in range(0, chord.length, 2):
            start, pitch = chord.start + beat, _from(chord.tones[beat], "A1")
            if following and start % 16 == 14:
                yield Note(start, 0.95, pitch)
                yield Note(start + 1, 0.95, _from(following.tones[0], "A1") - 1, 0.85)
            else:
                yield Note(start, 1.8, pitch)


def walking_bass(chords: list[Chord]) -> Iterator[Note]:
    """The root, on through the chord, and by a step into the next root."""
    chance, pitch = Random(chords[0].start), pitch_of("F2")
    for chord, following in zip(chords, [*chords[1:], None], strict=True):
        tones = chord.pitches(_LOWEST_BASS, _HIGHEST_BASS)
        line = [_nearest([tone for tone in tones if tone % 12 == chord.tones[0]], pitch)]
        if chord.length == 4:
            above, below = (
                [tone for tone in tones if tone > line[0]],
                [tone for tone in tones if tone < line[0]],
            )
            rises = line[0] < chance.randint(pitch_of("D2"), pitch_of("A2"))
            line += above[:2] if rises else below[::-1][:2]
        if following:
            roots = [one for one in range(_LOWEST_BASS + 1, _HIGHEST_BASS) if one % 12 == following.tones[0]]
            pitch = _nearest(roots, line[-1])
            steps = [pitch - 1, *(tone for tone in tones if 0 < abs(tone - pitch) <= 2)]
            line.append(_nearest([step for step in steps if step != line[-1]] or [pitch + 1], line[-1]))
        else:  # the next section's chord is not known here
            line.append(_nearest([tone for tone in tones if tone != line[-1]], line[-1]))
        for beat, step in enumerate(line, chord.start):
            yield Note(beat, 0.93, step, 1.0 if beat % 2 else 0.94)
            if beat % 4 == 2 and chance.random() < 0.15:
                yield Note(beat + 0.5, 0.35, step, 0.65)


def strumming(chords: list[Chord]) -> Iterator[Note]:
    """Four strokes to the bar: low and broad on one and three, high and clipped on two and four."""
    for chord in chords:
        for beat in range(chord.start, chord.start + chord.length):
            lowest, length, force = ("F3", 0.32, 0.92) if beat % 2 else ("D3", 0.62, 0.72)
            for string, pitch in enumerate(sorted(_from(tone, lowest) for tone in chord.tones[-4:])):
                yield Note(beat + 0.014 * string, length, pitch, force)


def brushing(chords: list[Chord]) -> Iterator[Note]:
    """A sweep on every beat, a tap and the hi-hat on two and four, and a fill to end the section."""
    chance, end = Random(chords[0].start), chords[-1].start + chords[-1].length
    for beat in range(chords[0].start, end):
        yield Note(beat, 0.9, _SWIRL, 0.85)
        if beat % 2:
            yield Note(beat, 0.4, _TAP, 0.8)
            yield Note(beat, 0.4, _HI_HAT, 0.7)
        if beat >= end - 2:
            yield Note(beat + 0.5, 0.4, _SLAP, 0.65)
        elif beat % 2 and chance.random() < 0.7:
            yield Note(beat + 0.5, 0.4, _TAP, 0.52)


def knocking(chords: list[Chord]) -> Iterator[Note]:
    """Wood blocks in the Charleston's rhythm, with a shake in every other bar."""
    for bar in range(chords[0].start, chords[-1].start + chords[-1].length, 4):
        yield Note(bar, 0.3, _LOW_BLOCK, 0.9)
        yield Note(bar + 1.5, 0.3, _HIGH_BLOCK)
        if bar % 8:
            yield from (Note(bar + 3 + third / 3, 0.2, _HIGH_BLOCK, 0.6 + 0.1 * third) for third in range(3))


def riding(chords: list[Chord]) -> Iterator[Note]:
    """The cymbal on every beat, with a skip after two and four."""
    for beat in range(chords[0].start, chords[-1].start + chords[-1].length):
        yield Note(beat, 0.4, _RIDE, 0.8 if beat % 2 else 0.68)
        if beat % 2:
            yield Note(beat + 0.5, 0.4, _RIDE, 0.55)


def comping(chords: list[Chord]) -> Iterator[Note]:
    """A soft chord that is held, and touched again off the beat if there is time."""
    for chord in chords:
        for beat, length, force in ((0, 1.7, 0.7), (2.5, 0.9, 0.6))[: chord.length // 2]:
            yield from (
                Note(chord.start + beat, length, _from(tone, "E3"), force) for tone in chord.tones[-4:]
            )


def strokes(chords: list[Chord]) -> Iterator[Note]:
    """One stroke for each chord, left to ring."""
    for chord in chords:
        for string, pitch in enumerate(sorted(_from(tone, "F3") for tone in chord.tones[-4:])):
            yield Note(chord.start + 0.03 * string, chord.length - 0.2, pitch)


def held_thirds(chords: list[Chord]) -> Iterator[Note]:
    """A quiet low line under somebody else's tune: each chord's third or last tone, whichever is nearer."""
    pitch = pitch_of("A3")
    for chord in chords:
        pitch = _nearest([_from(chord.tones[1], "F3"), _from(chord.tones[-1], "F3")], pitch)
        yield Note(chord.start, chord.length - 0.2, pitch, 0.62)


def waltz_bass(chords: list[Chord]) -> Iterator[Note]:
    """The root, and the fifth in every other bar while the chord stays."""
    on_fifth = False
    for before, chord in zip([None, *chords], chords, strict=False):
        on_fifth = bool(before and before.tones == chord.tones and not on_fifth)
        yield Note(chord.start, 0.9, _from(chord.tones[2 if on_fifth else 0], "C2"))


def afterbeats(chords: list[Chord]) -> Iterator[Note]:
    for chord in chords:
        for beat, force in ((1, 1.0), (2, 0.88)):
            yield from (Note(chord.start + beat, 0.45, _from(tone, "G3"), force) for tone in chord.tones[-3:])


def waltz_drums(chords: list[Chord]) -> Iterator[Note]:
    for number, chord in enumerate(chords, 1):
        yield Note(chord.start, 0.4, _BASS_DRUM, 0.7)
        for beat in (1, 2) if number % 4 else (1, 1.5, 2, 2.5):
            yield Note(chord.start + beat, 0.3, _TAP, 0.7)


def _from(tone: int, lowest: str) -> int:
    """The pitch of this class in the octave that begins at `lowest`."""
    return pitch_of(lowest) + (tone - pitch_of(lowest)) % 12


def _nearest(pitches: list[int], to: int) -> int:
    return min(pitches, key=lambda pitch: abs(pitch - to))
