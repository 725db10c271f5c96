"""Café swing in F: an introduction, the tune (AABA), a second strain in B flat, a chorus of solos, a tag."""

from dataclasses import replace

from score.accompaniment import brushing, held_thirds, strumming, two_beat_bass, walking_bass
from score.piece import Instrument, Mix, Parts, Pattern, Piece, Section

CLARINET = Instrument("clarinet", 71, ("D3", "C6"), 0, -0.2, is_blown=True)
GUITAR = Instrument("solo guitar", 25, ("E2", "A5"), -1, 0.25)
TRUMPET = Instrument("muted trumpet", 59, ("F#3", "Bb5"), -2.5, 0.4, is_blown=True)
RHYTHM = Instrument("rhythm guitar", 24, ("E2", "A5"), -6, -0.4)
BASS = Instrument("double bass", 32, ("E1", "G3"), -4)
BRUSHES = Instrument("brushes", 40, ("B1", "A2"), -9.5, 0.15, is_drums=True)

# A comes with two endings: the open one leads back to A, and the closed one comes home.
A = "F6 | Abdim7 | Gm7 | C9 | Am7b5 D7 | Gm7 Bbm6 |"
OPEN = "F6 D7 | Gm7 C7"
CLOSED = "F6 C7 | F6"
TO_B_FLAT = "F6 C7 | F6 F7"
BRIDGE = "Em7b5 | A7 | Dm6 | Dm6 | Dm7 | G9 | Gm7 | C7"
STRAIN = "Bb6 | Bb6 | D7 | D7 | Eb6 | Ebm6 | Bb6 G7 | C9 F7"
STRAIN_HOME = "Bb6 | Bb6 | D7 | Gm7 | Eb6 Edim7 | Bb6 D7 | Gm7 | C7"
INTRODUCTION = "F6 D7 | Gm7 C7 | F6 D7 | Gm7 C7"
TAG = "Bb6 Bdim7 | F6 D7 | G9 | Gm7 C7"

TUNE = """
    A4:3 C5 D5 C5 A4 F4         | Ab4:3 B4 D5:3 r
    G4:3 Bb4 D5 C5 Bb4 G4       | E4:3 G4 D5:3 r
    Eb5:2 C5 A4 F#4 A4 C5 Eb5   | D5:3 Bb4 Db5:3 Bb4
"""
TUNE_OPEN = "C5 A4 r F4 F#4 A4 r D5 | Bb4 A4 G4:4 r G#4"
TUNE_CLOSED = "C5 A4 r F4 G4 A4 G4 E4 | F4:5 r:3"
TUNE_DECORATED = """
    A4:2 r C5 D5:2/3 E5:2/3 D5:2/3 C5 A4    | Ab4:2 r B4 D5 F5:2 r
    G4:2 r Bb4 D5:2/3 E5:2/3 D5:2/3 Bb4 G4  | E4:2 r G4 Bb4 D5:2 r
    Eb5 D5 C5 A4 F#4 A4 C5 Eb5              | D5:2 G4 Bb4 Db5:3 Bb4
"""
TUNE_BRIDGE = """
    r:2 G4 Bb4 E5:3 D5          | C#5:2 E5:2 A4:3 r
    r:2 F4 A4 F5:3 E5           | D5:2 A4:2 B4:3 r
    r:2 A4 C5 F5:3 G5           | A5:2 F5 D5 B4:3 A4
    Bb4:2 D5:2 F5:3 D5          | E5 D5 C5 Bb4 G4:2 r G#4
"""
TUNE_IN_SIXTHS = """
    C4:3 F4 F4 F4 C4 A3         | B3:3 D4 F4:3 r
    Bb3:3 D4 F4 F4 D4 Bb3       | G3:3 Bb3 E4:3 r
    G4:2 Eb4 C4 A3 C4 F#4:2     | F4:3 D4 F4:3 Db4
    F4 C4 r A3 Bb3 C4 Bb3 G3    | A3:2 r C4 D4 C4 A3 F3
"""
SECOND_TUNE = """
    F4 F4 r G4 F4:2 D4:2        | Bb4:3 A4 G4:2 F4:2
    F#4 F#4 r G4 F#4:2 D4:2     | C5:3 Bb4 A4:2 F#4:2
    G4 G4 r Bb4 C5:2 Eb5:2      | Eb5:3 C5 Bb4:2 Gb4:2
    F4 G4 Bb4 D5 B4:2 G4:2      | D5:2 Bb4 G4 A4:2 r:2
"""
SECOND_TUNE_HOME = """
    F4 F4 r G4 F4:2 D4:2        | Bb4:3 A4 G4:2 F4:2
    F#4 F#4 r G4 F#4:2 A4:2     | D5:3 C5 Bb4:2 G4:2
    G4 Bb4 C5 Eb5 E5:2 G5:2     | F5:2 D5 Bb4 C5:2 A4:2
    Bb4 A4 G4 F4 D4:2 F4:2      | E4:2 G4:2 C5:2 r:2
"""

GUITAR_INTRODUCTION = """
    r C4 D4 F4 A4:2 F#4:2       | G4 Bb4 r D4 E4:3 r
    r C4 D4 F4 A4 C5 A4 F#4     | G4 F4 D4 Bb3 C4:2 r:2
"""
GUITAR_SOLO = """
    r G#3 A3 C4 D4 F4 A4:2      | Ab4:2/3 Bb4:2/3 Ab4:2/3 F4 D4 B3:2 r:2
    r A3 Bb3 D4 F4 A4 Bb4:2     | G4:2/3 A4:2/3 G4:2/3 E4 D4 Bb3:2 r:2
    C4 Eb4 G4 A4 C5 Bb4 A4 F#4  | G4:2 Bb4 G4 F4 Db4 Bb3 G3
    A3 C4 r D4 F#4 D4 A4:2      | G4 F4 D4 Eb4 E4:2 r:2
"""
CLARINET_SOLO = """
    r:2 F4 A4 C5 D5:2 C5        | B4 D5 B4 Ab4 F4:2 r:2
    r:2 G4 Bb4 D5 F5:2 D5       | E5 D5 Bb4 G4 E4:2 r C4
    A3 C4 Eb4 G4 F#4 A4 D5 C5   | Bb4:2/3 C5:2/3 Bb4:2/3 G4 F4 G4 Bb4 Db5:2
    C5 D5 A4 F4 G4 Bb4 G#4 A4   | F4:4 r:4
"""
# In the solos' bridge the two trade pairs of bars.
GUITAR_CALLS = """
    E4 G4 Bb4 D5 Bb4:2 G4:2     | A4 Bb4 A4 G4 E4 C#4 A3:2  | r:8 | r:8
    D4 F4 A4 C5 A4:2 F4:2       | G4 A4 G4 F4 D4 B3 G3:2    | r:8 | r:2 G3 Bb3 C4 E4 G4:2
"""
CLARINET_ANSWERS = """
    r:8 | r:8 | D4 F4 A4 D5 B4:2 A4:2   | F4 G4 F4 E4 D4:3 r
    r:8 | r:8 | G4 Bb4 D5 F5 D5:2 Bb4:2 | C5:6 r G#4
"""
CLARINET_TAG = "D5:3 Bb4 D5 B4 Ab4 F4 | C5:3 A4 C5 A4 F#4 D4 | B4:3 G4 A4:3 r | Bb4 G4 F4 D4 E4:2 G4:2"

# The trumpet keeps above the others, and moves where they rest.
RIFF = """
    F5:2 r F5:4 r               | F5:2 r:3 B4 D5 F5
    F5:2 r F5:4 r               | G5:2 r:3 E5 G5 E5
    G5:4 F#5:4                  | F5:4 G5:3 r
"""
RIFF_OPEN = "F5:3 r D5:2 r:2 | r:2 D5 F5 E5 G5 E5 C5"
RIFF_CLOSED = "A5:2 F5:2 E5:2 C5:2 | C5:2 r C5 F5 F5 r:2"
RIFF_BRIDGE = """
    G5:6 r:2                    | r:4 E5 E5 G5 E5
    A5:6 r:2                    | r:4 D5 D5 F5 D5
    C5:4 D5:3 r                 | r:4 D5 D5 F5 D5
    G5:4 Bb4:3 r                | r:4 E5 G5 E5 C5
"""
RIFF_STRAIN = """
    D5:6 r:2                    | r D5 F5 G5 F5:2 D5:2
    D5:6 r:2                    | r D5 F#5 A5 F#5:2 D5:2
    Eb5:4 G5:3 r                | Gb5:6 r:2
    F5:4 D5:3 r                 | E5:4 Eb5 F5 Eb5 C5
"""
RIFF_STRAIN_HOME = """
    D5:6 r:2                    | r D5 F5 G5 F5:2 D5:2
    D5:6 r:2                    | r D5 F5 G5 F5:2 D5:2
    Eb5:3 r Bb4:4               | D5:4 F#5:3 r
    G5:6 r:2                    | r:4 E5 G5 E5 C5
"""
RIFF_INTRODUCTION = "C5 C5 r F5 D5:3 r | r:2 D5 F5 E5:2 C5:2 | C5 C5 r F5 D5:3 r | r:2 D5 F5 G5:2 E5:2"
RIFF_TAG = "F5:6 r:2 | F5:4 F#5:3 r | G5:2 r G5 F5 D5 B4:2 | D5:4 C5:3 r"


def _band(
    chords: str, force: float, bass: Pattern, trumpet: str, clarinet: str | Pattern = "", guitar: str = ""
) -> Section:
    rhythm_section = {RHYTHM: strumming, BASS: bass, BRUSHES: brushing}
    return Section(chords, force, {CLARINET: clarinet, GUITAR: guitar, TRUMPET: trumpet, **rhythm_section})


SWING = Piece(
    tempo=100,
    metre=4,
    swing=0.64,
    looseness=0.006,
    sections=(
        _band(INTRODUCTION, 0.92, two_beat_bass, RIFF_INTRODUCTION, guitar=GUITAR_INTRODUCTION),
        _band(A + OPEN, 0.92, two_beat_bass, RIFF + RIFF_OPEN, TUNE + TUNE_OPEN),
        _band(A + CLOSED, 0.95, two_beat_bass, RIFF + RIFF_CLOSED, TUNE + TUNE_CLOSED),
        _band(BRIDGE, 1.02, walking_bass, RIFF_BRIDGE, TUNE_BRIDGE),
        _band(A + TO_B_FLAT, 0.98, walking_bass, RIFF + RIFF_CLOSED, TUNE_DECORATED + TUNE_CLOSED),
        _band(STRAIN, 0.92, two_beat_bass, RIFF_STRAIN, held_thirds, SECOND_TUNE),
        _band(STRAIN_HOME, 0.98, walking_bass, RIFF_STRAIN_HOME, SECOND_TUNE_HOME),
        _band(A + OPEN, 1.0, walking_bass, RIFF + RIFF_OPEN, guitar=GUITAR_SOLO),
        _band(A + CLOSED, 1.0, walking_bass, RIFF + RIFF_CLOSED, CLARINET_SOLO),
        _band(BRIDGE, 1.03, walking_bass, RIFF_BRIDGE, CLARINET_ANSWERS, GUITAR_CALLS),
        _band(A + CLOSED, 1.06, walking_bass, RIFF + RIFF_CLOSED, TUNE + TUNE_CLOSED, TUNE_IN_SIXTHS),
        _band(TAG, 0.97, walking_bass, RIFF_TAG, CLARINET_TAG),
    ),
    mixes=(
        Mix("swing", (CLARINET, GUITAR, RHYTHM, BASS, BRUSHES), -22),
        Mix("swing-lap", (CLARINET, GUITAR, TRUMPET, RHYTHM, BASS, BRUSHES), -21),
    ),
)


def over_the_swing(name: str, backing: Parts, *melodies: Parts) -> Piece:
    """Another tune on the swing's bars, bass and brushes, with one of `melodies` for each of its sections."""
    sections = tuple(
        replace(section, parts={**melody, **backing, BASS: section.parts[BASS], BRUSHES: brushing})
        for section, melody in zip(SWING.sections, melodies, strict=True)
    )
    piece = replace(SWING, sections=sections)
    return replace(piece, mixes=(Mix(name, tuple(piece.instruments), -22),))
