"""The notes of the music and the stings. The rendered files are measured by the scripts that make them."""

from itertools import combinations, product

import pytest
from score.cards import CARDS
from score.dice import DICE
from score.notation import bars_of, melody, pitch_of
from score.roulette import ROULETTE
from score.stings import STINGS
from score.swing import SWING
from score.waltz import WALTZ

GAMES = {"dice": DICE, "cards": CARDS, "roulette": ROULETTE}
PIECES = {"swing": SWING, "waltz": WALTZ, **GAMES}
F_MAJOR, C_MAJOR = {5, 7, 9, 10, 0, 2, 4}, {0, 2, 4, 5, 7, 9, 11}


def each(pieces):
    return pytest.mark.parametrize("piece", pieces.values(), ids=list(pieces))


each_piece = each(PIECES | STINGS)


def written(section):
    return [
        part for one, part in section.parts.items() if part and isinstance(part, str) and not one.is_drums
    ]


def pitched(piece):
    return [note for one in piece.instruments if not one.is_drums for note in piece.notes(one)]


def tune(piece):
    """The notes that are written out."""
    laid_out = piece.laid_out()
    return [
        note
        for one, chords in laid_out
        for part in written(one)
        for note in melody(part, piece.metre, chords[0].start)
    ]


def leads(piece):
    parts = [part for section in piece.sections for part in section.parts.items()]
    return {instrument.program for instrument, part in parts if isinstance(part, str)}


def test_notes_joined_by_commas_share_a_beat_or_their_length():
    notes = melody("C4,D4,E4,F4 G4,r:1 A4", 2, 0)
    assert [note.start for note in notes] == [0, 0.25, 0.5, 0.75, 1, 1.5]
    assert [note.length for note in notes] == [0.25] * 5 + [0.5]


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
    notes = pitched(piece)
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


@each(GAMES)
def test_a_games_tune_is_alike_bar_for_bar_with_the_swing(piece):
    assert (piece.tempo, piece.metre, piece.swing) == (SWING.tempo, SWING.metre, SWING.swing)
    assert [one.chords for one in piece.sections] == [one.chords for one in SWING.sections]


@each(GAMES)
def test_a_games_melody_fills_at_least_half_of_every_bar(piece):
    notes = tune(piece)
    for bar in range(0, round(piece.seconds * piece.tempo / 60), 4):
        assert sum(note.length for note in notes if bar <= note.start < bar + 4) >= 2, bar // 4 + 1


@pytest.mark.parametrize(("one", "other"), list(combinations(["swing", *GAMES], 2)))
def test_each_tune_has_its_own_melody_and_leads(one, other):
    ours, theirs = ({(note.start, note.pitch % 12) for note in tune(PIECES[name])} for name in (one, other))
    assert len(ours & theirs) < len(min(ours, theirs, key=len)) / 3
    assert not leads(PIECES[one]) & leads(PIECES[other])


@each(STINGS)
def test_a_stings_notes_are_in_the_key_or_in_their_chord(piece):
    ((_, chords),) = piece.laid_out()
    assert chords[-1].tones[0] in F_MAJOR
    for note in pitched(piece):
        chord = next(chord for chord in reversed(chords) if chord.start <= note.start)
        assert note.pitch % 12 in F_MAJOR | set(chord.tones), note


@pytest.mark.parametrize("name", ["win-small", "win-medium", "win-large", "loss", "call"])
def test_the_everyday_fanfares_suit_the_waltz_too(name):
    assert {note.pitch % 12 for note in pitched(STINGS[name])} <= F_MAJOR & C_MAJOR
