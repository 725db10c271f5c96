"""Shaping the progress of an animation, which runs from 0 to 1."""


def phase(t: float, start: float, end: float) -> float:
    """How far `t` is from `start` to `end`, held within 0..1."""
    return min(1.0, max(0.0, (t - start) / (end - start)))


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def arc(share: float) -> float:
    """The height of a hop: 0 at both ends and 1 half-way."""
    return 4 * share * (1 - share)


def outwards(share: float) -> float:
    """Fast at first, and slowing to a stop."""
    return 1 - (1 - share) ** 3


def popped(share: float) -> float:
    """From 0 to a little beyond 1, and back to 1."""
    return 1 + 2.2 * (share - 1) ** 3 + 1.2 * (share - 1) ** 2
