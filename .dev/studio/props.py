"""The things on the table. Each call gives another take."""

import numpy as np
from numpy.random import Generator

from studio import RATE
from studio.synthesis import blend, burst, curve, noise, placed, ring, room, sweep, thud, times


def click(chance: Generator) -> np.ndarray:
    """A bakelite button goes down and latches."""
    shell = ring(chance, (1180, 1, 0.007), (2450, 0.45, 0.004), (540, 0.7, 0.011))
    latch = placed(ring(chance, (1900, 1, 0.003), (3600, 0.5, 0.002)), chance.uniform(-0.4, 0.4))
    dry = blend(
        (0, 0.5, burst(chance, 0.0015, 2000, 8000)),
        (0, 1, shell),
        (0, 0.35, thud(210, 0.009)),
        (chance.uniform(0.012, 0.02), 0.3, latch),
    )
    return room(chance, dry, -13, 0.16)


def hop(chance: Generator) -> np.ndarray:
    """A weighted wooden token is set down on the board, heel and toe."""

    def wood() -> np.ndarray:
        return ring(chance, (410, 1, 0.019), (730, 0.5, 0.013), (1160, 0.4, 0.009), (2300, 0.2, 0.004))

    dry = blend(
        (0, 0.45, burst(chance, 0.002, 1200, 5000)),
        (0, 1, wood()),
        (0, 0.5, thud(chance.uniform(150, 175), 0.02)),
        (chance.uniform(0.014, 0.028), 0.22, placed(wood(), chance.uniform(-0.5, 0.5))),
    )
    return room(chance, dry, -12, 0.24)


def dice(chance: Generator) -> np.ndarray:
    """One die lands on a corner, which the baize dulls, and tips on to two edges."""

    def knock() -> np.ndarray:
        bone = ring(
            chance, (620, 0.8, 0.011), (1240, 0.8, 0.008), (2150, 0.6, 0.005), (3400, 0.3, 0.003), spread=0.08
        )
        return blend((0, 1, bone), (0, 0.9, burst(chance, 0.004, 900, 5500)))[:, 0]

    way, edge = chance.choice((-1, 1)), chance.uniform(0.03, 0.048)
    dry = blend(
        (0, 1, knock()),
        (0, 0.85, thud(chance.uniform(125, 150), 0.024)),
        (0, 0.4, burst(chance, 0.016, 250, 1100)),
        (edge, 0.36, placed(knock(), 0.25 * way)),
        (edge * 1.7, 0.15, placed(knock(), 0.4 * way)),
    )
    return room(chance, dry, -12, 0.28)


def card(chance: Generator) -> np.ndarray:
    """It slides over the cloth, its corner snaps off the thumb, and it falls flat."""
    slide = chance.uniform(0.085, 0.115)
    grain = 1 + 0.3 * noise(chance, slide, 60, 300)
    paper = sweep(chance, slide, 1700, 2800, 4300) * grain * curve(slide, 0, 0.8, 1, 0.8, 0.6, 0)
    dry = blend(
        (0, 0.25, burst(chance, 0.002, 1500, 6000)),
        (0, 0.15, placed(paper, curve(slide, -0.4, 0.2))),
        (slide, 0.8, burst(chance, 0.004, 1500, 8000)),
        (slide, 0.4, ring(chance, (880, 1, 0.006), (1750, 0.7, 0.004), spread=0.1)),
        (slide + 0.032, 0.6, placed(burst(chance, 0.012, 300, 2000), 0.15)),
        (slide + 0.032, 0.28, thud(170, 0.013)),
    )
    return room(chance, dry, -13, 0.24)


def _clay(chance: Generator, spread: float) -> np.ndarray:
    disc = ring(
        chance, (1760, 1, 0.009), (2930, 0.55, 0.006), (4480, 0.3, 0.003), (880, 0.4, 0.01), spread=spread
    )
    return blend((0, 1, disc), (0, 0.7, burst(chance, 0.0016, 1500, 7000)))[:, 0]


def chip(chance: Generator) -> np.ndarray:
    """One lands on others and settles. The takes agree in pitch, so that a count rises evenly."""
    settle = chance.uniform(0.02, 0.036)
    dry = blend(
        (0, 1, _clay(chance, 0.003)),
        (0, 0.3, thud(220, 0.012)),
        (settle, 0.33, placed(_clay(chance, 0.003), chance.uniform(-0.4, 0.4))),
        (settle * 1.6, 0.12, _clay(chance, 0.003)),
    )
    return room(chance, dry, -12, 0.22)


def chips(chance: Generator) -> np.ndarray:
    """A stack is pushed over the baize, chatters, and meets another."""
    push = chance.uniform(0.2, 0.25)
    cloth = noise(chance, push, 300, 1800) * curve(push, 0, 1, 0.8, 0.9, 0)
    chatter = [(start, chance.uniform(0.2, 0.5)) for start in np.arange(0.03, push - 0.02, 0.027)]
    meeting = [(push + delay, level) for delay, level in ((0, 1), (0.02, 0.6), (0.05, 0.4), (0.085, 0.2))]
    clacks = [
        (start + chance.uniform(0, 0.012), level, placed(_clay(chance, 0.2), chance.uniform(-0.5, 0.5)))
        for start, level in [(0, 0.8), *chatter, *meeting]
    ]
    dry = blend(*clacks, (0, 0.08, cloth), (0, 0.25, thud(190, 0.014)), (push, 0.5, thud(150, 0.022)))
    return room(chance, dry, -11, 0.28)


def rattle(chance: Generator) -> np.ndarray:
    """The ball strikes a brass fret, and the wooden wheel answers."""
    dry = blend(
        (0, 0.8, burst(chance, 0.0015, 2500, 10000)),
        (0, 1, ring(chance, (2480, 1, 0.006), (3900, 0.5, 0.004), spread=0.005)),
        (0, 0.16, placed(ring(chance, (3320, 1, 0.02), (5650, 0.6, 0.012)), chance.uniform(-0.5, 0.5))),
        (0, 0.65, ring(chance, (960, 1, 0.011), (470, 0.7, 0.014), spread=0.02)),
        (chance.uniform(0.011, 0.024), 0.25, burst(chance, 0.002, 2000, 7000)),
    )
    return room(chance, dry, -12, 0.2)


def ball(chance: Generator) -> np.ndarray:
    """It goes round from side to side, swelling as it passes, ever slower and duller."""
    seconds = 2.15
    speed = curve(seconds, 3.2, 2.3, 1.6, 1.1, 0.7)  # laps a second
    angle = 2 * np.pi * np.cumsum(speed) / RATE
    wobble = 1 + 0.3 * np.sin(13 * angle)  # it is not quite round
    track = sweep(chance, seconds, 3000, 2100, 1400, 900) * curve(seconds, 0.75, 0.55, 0.4, 0.25)
    bowl = sum(
        level * noise(chance, seconds, hz, hz * 1.15) for hz, level in ((215, 0.5), (440, 0.5), (830, 0.35))
    )
    t = times(seconds)
    swell = (1 + 0.4 * np.cos(angle)) * np.clip(np.minimum(t / 0.05, (seconds - t) / 0.3), 0, 1)
    roll = (track + bowl * curve(seconds, 0.55, 0.6, 0.55, 0.45)) * wobble * swell
    seams = np.flatnonzero(np.diff(angle // (np.pi / 2)))  # in the veneer
    ticks = [
        (
            at / RATE,
            swell[at],
            placed(ring(chance, (1500, 1, 0.004), (700, 0.7, 0.007)), 0.6 * np.sin(angle[at])),
        )
        for at in seams
    ]
    dry = blend((0, 1, placed(roll, 0.6 * np.sin(angle))), *ticks, (0, 3, burst(chance, 0.004, 1200, 6000)))
    return room(chance, dry, -12, 0.3)


def slap(chance: Generator) -> np.ndarray:
    """A card under a flat hand. The chips jump."""
    jumps = [
        (chance.uniform(0.05, 0.11), 0.09, placed(_clay(chance, 0.2), side)) for side in (-0.8, 0.8, 0.2)
    ]
    dry = blend(
        (0, 1.2, burst(chance, 0.006, 1200, 8000)),
        (0.002, 1.2, burst(chance, 0.02, 400, 2400)),
        (0, 0.9, thud(chance.uniform(95, 110), 0.04)),
        (0, 0.5, ring(chance, (235, 1, 0.03), (390, 0.7, 0.02))),
        *jumps,
    )
    return room(chance, dry, -9, 0.42)


def gavel(chance: Generator) -> np.ndarray:
    """Two blows on a hardwood block, the second in earnest."""

    def blow() -> np.ndarray:
        modes = (425, 1, 0.028), (810, 0.85, 0.019), (1390, 0.55, 0.011), (2350, 0.3, 0.006)
        block = ring(chance, *modes, spread=0.01)
        return blend((0, 1.4, burst(chance, 0.003, 900, 7000)), (0, 1, block), (0, 0.7, thud(130, 0.034)))

    return room(chance, blend((0, 0.65, blow()), (0.19, 1, blow())), -8, 0.65)


def cut(chance: Generator) -> np.ndarray:
    """Air, from left to right."""
    shape = curve(0.22, 0, 0.3, 0.75, 1, 0.75, 0.35, 0) ** 1.5
    air = sweep(chance, 0.22, 380, 900, 1700, 750) + 0.4 * noise(chance, 0.22, 120, 350)
    return room(chance, placed(air * shape, curve(0.22, -0.55, 0.55)), -9, 0.15)


def turn(chance: Generator) -> np.ndarray:
    """A desk bell, softly struck, on the C that both pieces' keys share. Its two halves beat slowly."""
    hertz = 1046.5

    def half(off: float) -> np.ndarray:
        modes = (
            (hertz + off, 1, 0.3),
            (2 * hertz + off, 0.2, 0.15),
            (2.76 * hertz, 0.2, 0.08),
            (5.4 * hertz, 0.06, 0.03),
        )
        return ring(chance, *modes, spread=0, attack=0.002)

    beat, hum = chance.uniform(1.2, 2.2), chance.uniform(0.25, 0.6)
    dry = blend(
        (0, 1, placed(half(-beat), -0.15)),
        (0, 0.3, placed(half(beat), 0.8)),
        (0, hum, ring(chance, (hertz / 2, 1, 0.18), spread=0, attack=0.004)),
        (0, 0.4, burst(chance, 0.002, 1500, 6000)),
        (0, 0.25, thud(240, 0.012)),
    )
    return room(chance, dry, -15, 0.6)
