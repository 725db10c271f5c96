"""The notes of the music. What the rendered files sound like is measured by .dev/make_music.py."""

from itertools import combinations, product

import pytest
from score.notation import bars_of, melody, pitch_of
from score.swing import SWING
from score.waltz import WALTZ

each_piece = pytest.mark.parametrize("piece", [SWING, WALTZ], ids=["swing", "waltz"])


def written(section):
    return [part for part in section.parts.values() if part and isinstance(part, str)]


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="4 beats: C4:7"):
        melody("C4:8 | C4:7", 4, 0)


def test_the_pieces_are_long_enough_not_to_wear():
    assert SWING.seconds >= 180
    assert WALTZ.seconds >= 120


@each_piece
def test_every_melody_is_as_long_as_its_chords(piece):
    for section in piece.sections:
        assert {len(bars_of(part)) for part in written(section)} == {len(bars_of(section.chords))}


@each_piece
def test_every_instrument_stays_in_its_compass(piece):
    for instrument in piece.instruments:
        low, high = map(pitch_of, instrument.compass)
        assert [note for note in piece.notes(instrument) if not low <= note.pitch <= high] == [], instrument


@each_piece
def test_what_sounds_on_a_strong_beat_is_in_the_chord(piece):
    notes = [note for one in piece.instruments if not one.is_drums for note in piece.notes(one)]
    strong = (0, 2) if piece.metre == 4 else (0,)
    for _, chords in piece.laid_out():
        for chord in chords:
            for beat in (chord.start + beat for beat in strong if beat < chord.length):
                sounding = {note.pitch % 12 for note in notes if note.start - 0.1 < beat < note.end - 0.1}
                assert set() < sounding <= set(chord.tones), f"bar {beat // piece.metre + 1}"


@each_piece
def test_no_two_melodies_hold_notes_a_semitone_apart(piece):
    for section, chords in piece.laid_out():
        lines = [melody(part, piece.metre, chords[0].start) for part in written(section)]
        for one, other in (pair for two in combinations(lines, 2) for pair in product(*two)):
            if min(one.end, other.end) - max(one.start, other.start) >= 1:
                assert abs(one.pitch - other.pitch) not in (1, 13), (one, other)
