"""Fanfares and stings, in the swing's F major or its D minor, at twice its tempo. A bar lasts 0.6 s.

The wins, the loss and the call also keep to the waltz's C major, since they are heard over it too.
"""

from dataclasses import replace

from score.accompaniment import strokes
from score.cards import SAXOPHONE, VIBRAPHONE
from score.dice import PIANO, TROMBONE
from score.piece import Parts, Piece, Section
from score.roulette import ACCORDION, VIOLIN
from score.swing import BASS, BRUSHES, CLARINET, GUITAR, RHYTHM, SWING, TRUMPET

HORN = replace(TRUMPET, level=0)  # it leads here
DRUMS = replace(BRUSHES, compass=("B1", "C#3"), level=-7)
THUMP, TAP, SLAP, CRASH = "C2", "D2", "Eb2", "C#3"
ROLL = ",".join([TAP] * 4)


def _sting(chords: str, parts: Parts, force: float = 1.15) -> Piece:
    return Piece(2 * SWING.tempo, 2, 0.6, 0.003, (Section(chords, force, parts),), mixes=())


STINGS = {
    "win-small": _sting(
        "F6",
        {
            VIBRAPHONE: "C5,F5,A5:3/2 C6:5/2",
            CLARINET: "A4,C5,F5:3/2 A5:3/2 r",
            RHYTHM: strokes,
            BASS: "F2:3 r",
        },
    ),
    "win-medium": _sting(
        "F6 C | F6",
        {
            CLARINET: "F4,A4,C5 E5 G5 | A5:3 r",
            HORN: "C4,F4,A4 C5 E5    | F5:3 r",
            VIBRAPHONE: "r:4          | A5,C6:1 F6:3",
            RHYTHM: strokes,
            BASS: "F2:2 C2:2          | F2:4",
            DRUMS: f"{TAP}:2 {TAP} {TAP} | {SLAP}:4",
        },
    ),
    "win-large": _sting(
        "F6 | Dm7 C | F6",
        {
            HORN: "C5,C5,C5 F5 C5     | D5 F5 E5 G5 | A5:4",
            CLARINET: "A4,A4,A4 C5 A4 | A4 D5 C5 E5 | F5:4",
            TROMBONE: "F3:2 A3:2      | F4:2 G4:2   | C4:4",
            VIBRAPHONE: "r:4          | r:4         | F5,A5,C6 F6:2",
            RHYTHM: strokes,
            BASS: "F2:2 A2:2          | D2:2 C2:2   | F2:4",
            DRUMS: f"{SLAP}:2 {TAP}:2 | {TAP} {TAP} {ROLL} | {CRASH}:4",
        },
    ),
    # A sigh, with no slide and no wah.
    "loss": _sting(
        "Dm | Dm",
        {CLARINET: "F4 E4 D4:2 | - r:3", GUITAR: "A3:2 F3:2 | -:2 r:2", BASS: "r:2 D2:2 | -:2 r:2"},
        force=0.8,
    ),
    # Three pieces are laid in a row, and the lid closes.
    "set": _sting(
        "F6 Gm7 | Am7 C7 | F6",
        {
            VIBRAPHONE: "F5:2 G5:2    | A5:2 r C6   | F6:4",
            PIANO: "A4 r Bb4 r        | C5 r:2 E5   | A5:4",
            SAXOPHONE: "C4 r D4 r     | E4 r:2 G4   | A4:4",
            RHYTHM: strokes,
            BASS: "F2:2 G2:2          | A2:2 C3:2   | F2:4",
            DRUMS: f"{TAP}:2 {TAP}:2  | {TAP}:3 {TAP} | {SLAP}:4",
        },
    ),
    # A bugle over a roll. It ends on the dominant, for the race is still to be run.
    "lap": _sting(
        "Dm | Bb6 | C7 | C7",
        {
            HORN: "D4 D4 A4:2         | F4 F4 D5:2  | G4,C5,E5 G5:2 | -:2 r:2",
            TROMBONE: "r:2 F3:2       | r:2 Bb3:2   | C4:2 E4:2     | -:2 r:2",
            CLARINET: "r:4            | r:4         | E4,G4,Bb4 C5:2 | -:2 r:2",
            BASS: "D2:2 D2:2          | Bb1:2 Bb1:2 | C2:2 C3:2     | -:2 r:2",
            DRUMS: f"{ROLL} {SLAP}:2  | {ROLL} {SLAP}:2 | {ROLL} {CRASH}:2 | r:4",
        },
    ),
    # The same bugle cracks, and the clarinet falls downstairs.
    "lap-broken": _sting(
        "Dm | Abdim7 | Gm",
        {
            HORN: "D5 D5 A5:2         | Ab5 r:3               | r:4",
            CLARINET: "r:4            | r F5,D5:1 B4,Ab4,F4   | G3:3 r",
            PIANO: "r:4               | B3 r:3                | Bb2:3 r",
            BASS: "D2:2 D2:2          | Ab2 r:3               | G1:4",
            DRUMS: f"{ROLL} {TAP}:2   | {SLAP}:4              | {THUMP}:4",
        },
    ),
    "ruin": _sting(
        "Gm | A7 | Dm | Dm",
        {
            VIOLIN: "D5:2 Bb4:2       | A4:2 G4:2   | F4:4 | -:2 r:2",
            TROMBONE: "Bb3:3 G3       | E3:2 C#3:2  | D3:4 | -:2 r:2",
            PIANO: "G2:4              | A2:4        | D2:4 | -:3 r",
            BASS: "G2:4               | A1:4        | D2:4 | -:3 r",
        },
        force=0.95,
    ),
    # Coins pour down, and spring up again.
    "jackpot": _sting(
        "F6 | Bb6 C7 | F6 | F6",
        {
            VIBRAPHONE: "F6,D6,C6,A5 D6,C6,A5,F5 | Bb5,G5,F5,D5 E5,G5,Bb5,C6 |F6,C6,F6,C6 F6,C6,F6,C6 | F6:4",
            PIANO: "A6,F6,D6,C6 F6,D6,C6,A5 | D6,Bb5,G5,F5 G5,Bb5,C6,E6 | A6,F6,A6,F6 A6,F6,A6,F6 | A6:3 r",
            HORN: "F5 r:3             | r:2 G5 G5   | A5:4 | - r:3",
            TROMBONE: "A3 r:3         | r:2 E4 E4   | F4:4 | - r:3",
            BASS: "F2:2 A2:2          | Bb2:2 C3:2  | F2:4 | F2:3 r",
            DRUMS: f"{CRASH}:4        | {ROLL} {ROLL} | {CRASH}:4 | {THUMP}:4",
        },
    ),
    # The first bar of the swing's tune, taken home by everybody.
    "victory": _sting(
        "F6 | F6 D7 | Gm7 | C7 | F6 | F6",
        {
            HORN: "A4:3 C5            | D5 C5 A4 F#4 | G4,Bb4,D5 F5:2 | E5 G5 r G5 | A5:4 | -:3 r",
            CLARINET: "F5:3 A5        | F5 A5 F#5 D5 | D5,G5,A5 Bb5:2 | G5 Bb5 r Bb5 | C6:4 | -:3 r",
            SAXOPHONE: "C4:3 F4       | A4 F4 D4 C4  | Bb3:2 D4:2     | G4 E4 r E4 | D4:4 | -:3 r",
            TROMBONE: "F3:3 A3        | C4:2 A3:2    | G3:2 Bb3:2     | C4 C4 r C4 | A3:4 | -:3 r",
            VIBRAPHONE: "r:4 | r:4 | r:4 | r:4 | F4,A4,C5,D5 F5,A5,C6,D6 | F6:4",
            RHYTHM: strokes,
            BASS: "F2:2 C2:2          | F2:2 D2:2    | G2:2 Bb2:2     | C3:2 C2:2  | F2:4 | F2:4",
            DRUMS: f"{CRASH}:2 {TAP}:2 | {THUMP}:2 {TAP} {TAP} | {THUMP}:2 {ROLL} | {SLAP} {SLAP} r {SLAP} |"
            f"{CRASH}:4 | {THUMP}:4",
        },
    ),
    # Two lines mirror each other, turn round, and come back the way they went.
    "joker": _sting(
        "Bdim7 | F6",
        {
            CLARINET: "F5,D5,B4 Ab4,B4,D5 | F5 A5 r:2",
            ACCORDION: "B3,D4,F4 Ab4,F4,D4 | C4 F4 r:2",
            VIBRAPHONE: "r:4              | r F6:3",
            BASS: "B1:2 Ab2:2             | A2 F2:2 r",
        },
    ),
    # A taunt from the left, a retort from the right, and a stare.
    "duel": _sting(
        "Dm | Gm6 | A7",
        {
            TROMBONE: "A3,Bb3,A3 D4:2 | r:4             | C#4:3 r",
            HORN: "r:4                | D5,E5,D5 G5:2   | E5:3 r",
            GUITAR: "D3 r:3           | G3 r:3          | A3,A3,A3,A3 A3:2",
            RHYTHM: strokes,
            BASS: "D2:2 r:2           | Bb1:2 r:2       | A1:4",
            DRUMS: f"{SLAP}:4         | {SLAP}:4        | {ROLL} {SLAP}:2",
        },
    ),
    "call": _sting(
        "F6 | F6",
        {
            HORN: "C5 C5,C5:1 A4 F4   | C5:3 r",
            ACCORDION: "A4 A4,A4:1 F4 C4 | A4:3 r",
            BASS: "F2:2 r:2           | F2:3 r",
        },
    ),
}
