"""A street organ's waltz in C: the tune, a strain in A minor and a trio in F, each on its own stops."""

from score.accompaniment import afterbeats, held_thirds, waltz_bass, waltz_drums
from score.piece import Instrument, Mix, Pattern, Piece, Section

FLUTES = Instrument("flutes", 74, ("F4", "D6"), 0, -0.15)
REEDS = Instrument("reeds", 21, ("F3", "A5"), -2.5, 0.2)
BELLS = Instrument("bells", 9, ("G5", "C8"), -10, 0.35)
CHORDS = Instrument("chord pipes", 20, ("C3", "C5"), -7, -0.25)
BASS = Instrument("bass pipes", 58, ("F1", "F3"), -5)
DRUMS = Instrument("drums", 0, ("B1", "A2"), -16, 0.1, is_drums=True)

INTRODUCTION = "C | C | G7 | G7"
A = "C | C | C | G7 | G7 | G7 | G7 | C | C | C7 | F | Fm6 | C | G7 | C | C"
MINOR = "Am | Am | Dm | Dm | E7 | E7 | Am | Am | F | F | C | A7 | D7 | D7 | G7 | G7"
TRIO = "F | F | A7 | A7 | Bb | Bb | F | F | C7 | C7 | F | D7 | G7 | G7 | C7 | C7"
TRIO_HOME = "F | F | A7 | A7 | Bb | Bdim7 | F | D7 | Gm | C7 | F | F | Dm | D7 | G7 | G7"

CALL = "C5:2 E5:2 G5:2 | C6:4 r:2 | B5 A5 G5 F5 E5 D5 | B4:2 G4:2 r:2"
TUNE = """
    G4:2 E5:3 D5        | C5:2 G4:2 C5:2        | G4 A4 G4:2 C5:2       | B4:4 r:2
    G4:2 F5:3 E5        | D5:2 B4:2 D5:2        | G4 A4 G4:2 D5:2       | C5:4 r:2
    G4:2 E5:3 F5        | G5:2 E5:2 Bb4:2       | A4 C5 F5:2 A5:2       | Ab5:4 F5:2
    E5:2 G5:3 E5        | D5 E5 F5:2 B4:2       | C5:6                  | -:2 r:4
"""
TUNE_IN_RUNS = """
    G4 C5 E5 F5 E5 D5   | C5 B4 C5 E5 G5:2      | G5 A5 G5 E5 C5 E5     | D5:2 B4:2 r:2
    G4 B4 F5 G5 F5 E5   | D5 C#5 D5 F5 B5:2     | G5 A5 G5 F5 D5 B4     | C5:2 E5:2 r:2
    G4 C5 E5 D5 E5 F5   | G5 A5 Bb5 G5 E5 C5    | A4 C5 F5 A5 C6:2      | Ab5 G5 F5 D5 F5 Ab5
    G5 E5 C5 E5 G5 E5   | D5 E5 F5 D5 B4 D5     | C5:2 E5:2 G5:2        | C6:2 r:4
"""
BELLS_ANSWER = """
    r:6 | r:6 | r:6 | r:2 G6:2 D7:2 | r:6 | r:6 | r:6 | r:2 G6:2 E7:2
    r:6 | r:6 | C7:6 | D7:6 | E7:6 | D7:6 | C7:2 G6:2 E6:2 | C6:2 r:4
"""
MINOR_TUNE = """
    E4:2 A4 B4 C5:2     | E5:4 C5:2             | D5 E5 F5:2 D5:2       | A4:4 r:2
    E4:2 G#4 A4 B4:2    | D5:4 B4:2             | C5 D5 E5:2 C5:2       | A4:4 r:2
    F4:2 A4 B4 C5:2     | F5:4 A4:2             | G4:2 C5 D5 E5:2       | C#5:4 A4:2
    F#4:2 A4 B4 C5:2    | D5:2 C5:2 A4:2        | B4:2 D5:2 F5:2        | D5 C5 B4 A4 G4 r
"""
MINOR_DESCANT = """
    A5:6 | C6:4 A5:2 | A5:6 | r:2 F5 G5 A5:2 | G#5:6 | B5:4 G#5:2 | A5:6 | r:2 C5 D5 E5:2
    F5:6 | A5:6 | G5:6 | E5:4 G5:2 | F#5:6 | A5:4 F#5:2 | G5:6 | F5:4 r:2
"""
TRIO_TUNE = """
    A4:6                | C5:4 A4:2             | C#5:6                 | E5:4 C#5:2
    D5:6                | F5:2 E5:2 D5:2        | C5:6                  | A4:4 r:2
    Bb4:4 G4:2          | E5:4 D5:2             | C5:4 A4:2             | F#4:4 A4:2
    B4:4 D5:2           | F5:2 E5:2 D5:2        | C5:6                  | -:2 r:2 G4:2
"""
TRIO_TUNE_HOME = """
    A4:6                | C5:4 F5:2             | E5:6                  | G5:4 E5:2
    F5:4 D5:2           | Ab5:4 F5:2            | A5:4 F5:2             | F#5:2 D5:2 C5:2
    Bb4:2 D5:2 G5:2     | E5:2 C5:2 G5:2        | F5:6                  | -:2 r:4
    F5 E5 D5:2 A4:2     | F#5 E5 D5:2 A4:2      | B4:2 D5:2 G5:2        | F5 E5 D5 B4 G4 r
"""
TRIO_BELLS = """
    r:2 F6:2 A6:2 | C7:6 | r:2 E6:2 A6:2 | C#7:6 | r:2 F6:2 Bb6:2 | D7:6 | r:2 A6:2 F6:2 | C6:6
    r:6 | r:6 | r:6 | r:6 | r:6 | r:6 | r:2 E6:2 G6:2 | C7:4 r:2
"""


def _organ(
    chords: str,
    force: float,
    flutes: str = "",
    reeds: str | Pattern = "",
    bells: str = "",
    drums: bool = False,
) -> Section:
    parts = {FLUTES: flutes, REEDS: reeds, BELLS: bells, CHORDS: afterbeats, BASS: waltz_bass}
    return Section(chords, force, parts | ({DRUMS: waltz_drums} if drums else {}))


WALTZ = Piece(
    tempo=168,
    metre=3,
    swing=0.5,
    looseness=0.003,
    sections=(
        _organ(INTRODUCTION, 0.97, CALL, drums=True),
        _organ(A, 0.95, TUNE),
        _organ(A, 0.98, TUNE_IN_RUNS, held_thirds, drums=True),
        _organ(MINOR, 1.0, reeds=MINOR_TUNE),
        _organ(A, 0.98, TUNE, held_thirds, BELLS_ANSWER, drums=True),
        _organ(TRIO, 0.97, reeds=TRIO_TUNE, bells=TRIO_BELLS),
        _organ(TRIO_HOME, 0.97, TRIO_TUNE_HOME, held_thirds),
        _organ(MINOR, 0.96, MINOR_DESCANT, MINOR_TUNE, drums=True),
        _organ(A, 1.0, TUNE_IN_RUNS, TUNE, BELLS_ANSWER, drums=True),
    ),
    mixes=(Mix("waltz", (FLUTES, REEDS, BELLS, CHORDS, BASS, DRUMS), -22),),
)
