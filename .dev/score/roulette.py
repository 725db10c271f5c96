"""The wheel's tune, a musette: the accordion spins in triplets and runs down, under a sweeping violin."""

from score.accompaniment import held_thirds, strumming
from score.piece import Instrument
from score.swing import RHYTHM, over_the_swing

ACCORDION = Instrument("accordion", 21, ("F3", "A6"), -0.5, 0.3, is_uneven=True)
VIOLIN = Instrument("violin", 40, ("G3", "E6"), -0.5, -0.25, is_blown=True, lag=0.05)

INTRODUCTION = """
    C5,D5,C5 A4,C5,F5 A5:2 F#5:2    | G5,A5,G5 D5,Bb4,D5 E5:3 r
    C5,D5,C5 A4,C5,F5 A5:2 C6:2     | Bb5,A5,G5 F5,E5,D5 C5:3 r
"""
TUNE = """
    F5,G5,F5 E5,F5,G5 A5,F5,D5 C5,D5,E5     | F5 D5 B4 D5 Ab4:3 r
    G5,A5,G5 F#5,G5,A5 Bb5,G5,F5 D5,E5,F5   | G5 E5 C5 E5 Bb4:3 r
    Eb5,F5,Eb5 C5,A4,C5 D5,E5,D5 A4,C5,F#5  | G5 D5 Bb4 D5 F5:2 Db5:2
"""
TUNE_OPEN = "C5,D5,C5 A4,C5,F5 F#5:2 D5:2 | Bb4,C5,Bb4 G4,Bb4,D5 C5:3 r"
TUNE_CLOSED = "C5,D5,C5 A4,C5,F5 G5:2 E5:2 | F5,C5,A4 F4:4 r:2"
BRIDGE = """
    G4:2 E5:4 G5 Bb5                | A5:3 G5 E5,F5,E5 C#5:2
    A4:2 F5:4 A5 B5                 | A5:3 F5 D5,E5,D5 B4:2
    C5:2 A5:4 C6 D6                 | B5:3 A5 F5,G5,F5 D5:2
    Bb5:2 G5:2 F5,G5,F5 D5:2        | E5:6 r:2
"""
SWEEP = """
    C5:2 A5:6                       | Ab5:4 F5,G5,F5 D5:2
    D5:2 Bb5:6                      | G5:4 E5,F5,E5 C5:2
    C5:2 A5:4 F#5:2                 | G5:4 Bb5,C6,Bb5 G5:2
"""
SWEEP_OPEN = "A5:3 F5 D5:2 C5:2 | Bb4:2 G5:4 r:2"
SWEEP_CLOSED = "A5:3 F5 E5,F5,E5 C5:2 | F5:6 r:2"
UNDER_THE_TUNE = """
    A4:4 F4:4                       | D4:4 F4,Ab4,B4 D5:2
    Bb4:4 G4:4                      | E4:4 G4,Bb4,C5 E5:2
    G4:4 F#4:4                      | G4:4 Bb4:2 G4:2
    A4:4 Bb4:4                      | A4:6 r:2
"""
SPINNING_BRIDGE = """
    E5,G5,Bb5 G5,E5,D5 E5,G5,Bb5 G5,E5,D5   | C#5 E5 A5 E5 G5:3 r
    D5,F5,A5 F5,D5,B4 D5,F5,A5 F5,D5,B4     | A4 D5 F5 D5 B5:3 r
    F5,A5,C6 A5,F5,D5 F5,A5,C6 A5,F5,D5     | B4 D5 G5 D5 A5:3 r
    Bb5,A5,G5 F5,E5,D5 Bb4 D5 F5 D5         | E5:2 G5:2 C5:3 r
"""
STRAIN = """
    F5:2 D6:4 Bb5:2                 | G5,A5,G5 F5:2 D5:3 r
    F#5:2 D6:4 C6:2                 | A5,Bb5,A5 F#5:2 D5:3 r
    Eb5:2 C6:4 Bb5:2                | Gb5,Ab5,Gb5 Eb5:2 C5:3 r
    D5:2 Bb5:2 B5:2 G5:2            | E5,G5,E5 D5:2 C5:3 r
"""
STRAIN_HOME = """
    Bb4,C5,Bb4 A4,Bb4,D5 F5,G5,F5 E5,F5,A5  | Bb5 F5 D5 F5 G5:3 r
    A4,Bb4,A4 G#4,A4,D5 F#5,G5,F#5 D5,F#5,A5 | Bb5 G5 D5 G5 F5:3 r
    G5,Eb5,C5 Bb4,C5,Eb5 G5,E5,Db5 Bb4,Db5,E5 | F5 D5 Bb4 D5 F#5:2 A5:2
    G5,A5,G5 F5,D5,Bb4 G4 Bb4 D5 F5         | E5:2 C5:2 G4:3 r
"""
TAG = "G5:2 Bb5:2 Ab5,F5,D5 B4:2 | C5:2 A5:4 F#5:2 | G5,A5,G5 F5,D5,B4 A4:2 B4:2 | Bb4:2 D5:2 E5:3 r"

ROULETTE = over_the_swing(
    "roulette",
    {RHYTHM: strumming},
    {ACCORDION: INTRODUCTION},
    {ACCORDION: TUNE + TUNE_OPEN},
    {ACCORDION: TUNE + TUNE_CLOSED, VIOLIN: UNDER_THE_TUNE},
    {VIOLIN: BRIDGE, ACCORDION: held_thirds},
    {ACCORDION: TUNE + TUNE_CLOSED},
    {VIOLIN: STRAIN, ACCORDION: held_thirds},
    {ACCORDION: STRAIN_HOME},
    {VIOLIN: SWEEP + SWEEP_OPEN},
    {VIOLIN: SWEEP + SWEEP_CLOSED, ACCORDION: held_thirds},
    {ACCORDION: SPINNING_BRIDGE},
    {ACCORDION: TUNE + TUNE_CLOSED, VIOLIN: UNDER_THE_TUNE},
    {VIOLIN: TAG},
)
