"""The dice's tune, a rowdy Charleston: the trombone shakes three times and throws, and the piano rags."""

from score.accompaniment import knocking, strumming
from score.piece import Instrument
from score.swing import over_the_swing

TROMBONE = Instrument("trombone", 57, ("E2", "Bb4"), 0, -0.25, is_blown=True, lag=0.02)
PIANO = Instrument("saloon piano", 3, ("C2", "C7"), -0.5, 0.25, is_uneven=True)
BANJO = Instrument("banjo", 105, ("C3", "A5"), -8, 0.45)
BLOCKS = Instrument("wood blocks", 0, ("E5", "F5"), -15, -0.45, is_drums=True)

INTRODUCTION = """
    F5 F5 F5 D5 r F#5:3         | G5:3 D5 r E5 C5 Bb4
    A4 C5 F5 A5 r F#5:3         | G5 F5 D5 Bb4 C5:2 r:2
"""
TUNE = """
    C4 C4 C4 D4 r F4:3          | F4:3 D4 r B3:3
    D4 D4 D4 F4 r G4:3          | G4:3 E4 r C4:3
    Eb4 Eb4 Eb4 C4 r F#4:3      | G4:3 F4 r Db4:3
"""
TUNE_OPEN = "C4 D4 F4 A4 r F#4:3 | G4:2 D4 Bb3 C4:2 r:2"
TUNE_CLOSED = "C4 D4 F4 A4 r G4:2 E4 | F4:3 C4 F3:2 r:2"
BRIDGE = """
    E4:3 E4 r G4 E4 D4          | C#4:3 A3 r:2 A3 C#4
    D4:3 D4 r F4 D4 B3          | A3:3 D4 r:2 D4 E4
    F4:3 F4 r A4 F4 D4          | B3:3 G3 r:2 B3 D4
    G4 G4 G4 F4 r D4:3          | E4:2 C4:2 Bb3 G3 r:2
"""
# Three notes go round against the bar's four beats.
RAG = """
    A4 C5 F5 A4 C5 F5 A4 C5     | F5 Ab4 B4 F5 D5:2 r:2
    Bb4 D5 G5 Bb4 D5 G5 Bb4 D5  | G5 Bb4 C5 G5 E5:2 r:2
    C5 Eb5 A5 C5 D5 A5 C5 D5    | G5 Bb4 D5 G5 F5 Db5 Bb4:2
"""
RAG_OPEN = "A4 C5 F5 A5 F#5 D5 r C5 | Bb4 D5 F5 F#5 G5:2 r:2"
RAG_CLOSED = "A4 C5 F5 A5 G5 E5 r C5 | F5:2 C5 A4 F4:2 r:2"
RAG_BRIDGE = """
    G5 E5 Bb4 G5 E5 Bb4 G5 E5   | A5:3 G5 E5 C#5 r:2
    F5 D5 A4 F5 D5 A4 F5 D5     | B5:3 A5 F5 D5 r:2
    A5 F5 C5 A5 F5 C5 A5 F5     | B5:3 A5 G5 D5 r:2
    Bb5 G5 D5 Bb5 G5 D5 F5 F#5  | G5:3 E5 C5:2 r:2
"""
STRAIN = """
    D5:3 F5 r G5 F5 C#5         | D5 Bb4 r F4 G4 Bb4 r:2
    D5:3 F#5 r A5 F#5 C#5       | D5 A4 r F#4 A4 C5 r:2
    Eb5:3 G5 r Bb5 G5 Eb5       | Gb5:3 Eb5 r C5 Bb4 C5
    D5 F5 r D5 B4 D5 r G5       | E5 C5 r G4 A4 C5 Eb5:2
"""
STRAIN_HOME = """
    D4:3 F4 r G4 F4 C#4         | D4 Bb3 r F3 G3 Bb3 r:2
    D4:3 F#4 r A4 F#4 D4        | G4 D4 r Bb3 D4 F4 r:2
    G4:3 Eb4 r E4:3             | F4:3 D4 r F#4:3
    G4 G4 G4 F4 r D4:3          | C4:2 E4:2 G4:2 r:2
"""
SOLO = """
    F3 A3 r C4 D4:2 C4 A3       | B3 D4 r F4 Ab4:2 F4:2
    G4 F4 r D4 Bb3:2 A3 G3      | C4,D4,E4 G4:2 r Bb3:3
    A3 C4 r Eb4 D4:2 C4 A3      | Bb3 D4 r G4 F4:2 Db4:2
    C4 A3 r F3 G3 Bb3 C4 E4     | F4 F4 F4 C4 r F3:3
"""
TAG = "G4 G4 G4 F4 r Ab4:3 | A4:3 F4 r F#4:3 | G4 G4 G4 D4 r B3:3 | Bb3:2 D4:2 C4:2 r:2"

DICE = over_the_swing(
    "dice",
    {BANJO: strumming, BLOCKS: knocking},
    {PIANO: INTRODUCTION},
    {TROMBONE: TUNE + TUNE_OPEN},
    {PIANO: RAG + RAG_CLOSED},
    {TROMBONE: BRIDGE},
    {TROMBONE: TUNE + TUNE_CLOSED, PIANO: RAG + RAG_CLOSED},
    {PIANO: STRAIN},
    {TROMBONE: STRAIN_HOME},
    {PIANO: RAG + RAG_OPEN},
    {TROMBONE: SOLO},
    {PIANO: RAG_BRIDGE},
    {TROMBONE: TUNE + TUNE_CLOSED, PIANO: RAG + RAG_CLOSED},
    {TROMBONE: TAG},
)
