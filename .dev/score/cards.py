"""The cards' tune, cool and late at night: long notes, which the vibraphone slips into from below."""

from score.accompaniment import comping, held_thirds, riding
from score.piece import Instrument
from score.swing import over_the_swing

VIBRAPHONE = Instrument("vibraphone", 11, ("F3", "F6"), 0, 0.3, is_uneven=True)
SAXOPHONE = Instrument("tenor saxophone", 66, ("Ab2", "E5"), -0.5, -0.25, is_blown=True, is_uneven=True)
GUITAR = Instrument("jazz guitar", 26, ("E2", "A5"), -7, -0.45)
CYMBAL = Instrument("ride cymbal", 32, ("Eb3", "Eb3"), -16, 0.45, is_drums=True)

INTRODUCTION = "D4:3 C4 A3:3 C4 | Bb3:3 F3 G3:3 r | D4:3 F4 F#4:3 D4 | F4:3 D4 E4:3 r"
TUNE = """
    r G#5 A5:4 F5 D5            | F5:5 E5 F5 D5
    r F#5 G5:4 D5 Bb4           | D5:5 C#5 D5 Bb4
    C5:3 Eb5 D5:3 A4            | Bb4:3 D5 Db5:3 G4
"""
TUNE_OPEN = "A4:3 C5 D5:2 F#5:2 | F5:3 D5 E5:3 r"
TUNE_CLOSED = "A4:3 D5 C5:2 E5:2 | F5:6 r:2"
BRIDGE = """
    Bb3:5 A3 Bb3 D4             | E4:6 r:2
    B3:5 A3 B3 D4               | F4:6 r:2
    C4:5 B3 C4 F4               | A4:5 G4 F4 D4
    F4:3 D4 Bb3:3 D4            | C4:6 r:2
"""
ANSWER = """
    r:2 D4 C4 A3:3 C4           | D4,F4,D4 B3:4 r:2
    r:2 F4 D4 Bb3:3 D4          | E4,G4,E4 C4:4 r:2
    r G4:2 Eb4 F#4:3 D4         | F4:3 D4 Db4 Bb3 G3:2
"""
ANSWER_OPEN = "A3:4 r F#3 A3 C4 | D4:3 Bb3 G3:2 r:2"
ANSWER_CLOSED = "A3:2 C4 D4 E4:2 G4 E4 | F4:6 r:2"
HIGH_BRIDGE = """
    r A5 Bb5:4 G5 E5            | G5:3 E5 C#5:3 r
    r G#5 A5:4 F5 D5            | F5:3 D5 B4:3 r
    r B5 C6:4 A5 F5             | A5:3 F5 D5:3 B4
    Bb4 D5 F5 A5 G5:3 F5        | E5:6 r:2
"""
STRAIN = """
    G5:5 F5 D5 Bb4              | G4:2 Bb4 C#5 D5:3 r
    A5:5 F#5 D5 C5              | A4:2 C5 C#5 D5:3 r
    Bb5:5 G5 Eb5 C5             | Bb4:2 C5 Eb5 Gb5:3 r
    F5:3 D5 F5:3 B4             | D5:3 G4 C5:3 r
"""
STRAIN_HOME = """
    G4:5 F4 D4 Bb3              | G3:2 Bb3 C#4 D4:3 r
    A4:5 F#4 D4 C4              | Bb3:2 D4 F#4 G4:3 r
    G4:3 Eb4 Db4:3 E4           | F4:3 D4 C4:3 A3
    Bb3:5 A3 Bb3 D4             | E4:6 r:2
"""
SOLO = """
    r E5 F5 A5 C6:3 A5          | B5,Ab5,F5 D5:4 r:2
    r F#5 G5 Bb5 D6:3 Bb5       | C6,G5,E5 D5:4 r:2
    Eb5 G5 C6:2 A5:3 F#5        | G5 F5 D5:2 Bb4 Db5 G5:2
    A5:3 F5 G5 E5 Bb4 B4        | C5:2 D5 E5 F5:3 r
"""
TAG = "r F#5 G5:2 Ab5:3 F5 | A5:6 F#5 D5 | F5:5 E5 F5 B4 | D5:3 Bb4 C5:3 r"

CARDS = over_the_swing(
    "cards",
    {GUITAR: comping, CYMBAL: riding},
    {SAXOPHONE: INTRODUCTION},
    {VIBRAPHONE: TUNE + TUNE_OPEN},
    {VIBRAPHONE: TUNE + TUNE_CLOSED, SAXOPHONE: held_thirds},
    {SAXOPHONE: BRIDGE},
    {VIBRAPHONE: TUNE + TUNE_CLOSED, SAXOPHONE: ANSWER + ANSWER_CLOSED},
    {VIBRAPHONE: STRAIN},
    {SAXOPHONE: STRAIN_HOME},
    {SAXOPHONE: ANSWER + ANSWER_OPEN},
    {VIBRAPHONE: SOLO},
    {VIBRAPHONE: HIGH_BRIDGE, SAXOPHONE: held_thirds},
    {VIBRAPHONE: TUNE + TUNE_CLOSED, SAXOPHONE: ANSWER + ANSWER_CLOSED},
    {VIBRAPHONE: TAG},
)
