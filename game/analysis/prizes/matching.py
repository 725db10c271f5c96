"""Sharing out things so that as many seats as possible get one, and then so that they are worth most."""

from collections import deque
from collections.abc import Hashable, Mapping
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def best_matching(worths: Mapping[int, Mapping[T, int]]) -> dict[int, T]:
    """`worths` says what each seat may have. One more is served at a time, by the best chain of swaps."""
    own: dict[int, T] = {}
    while True:
        holders = {thing: seat for seat, thing in own.items()}
        gains, takers = _best_chains(worths, holders)
        free = [thing for thing in gains if thing not in holders]
        if not free:
            return own
        thing: T | None = max(free, key=gains.__getitem__)
        while thing is not None:
            seat = takers[thing]
            own[seat], thing = thing, own.get(seat)


def _best_chains(
    worths: Mapping[int, Mapping[T, int]], holders: Mapping[T, int]
) -> tuple[dict[T, int], dict[T, int]]:
    """Return the most that a chain gains which ends by taking each thing, and who takes it (Bellman-Ford)."""
    gains: dict[T, int] = {}
    takers: dict[T, int] = {}
    waiting = deque((seat, 0) for seat in worths if seat not in holders.values())
    while waiting:
        seat, so_far = waiting.popleft()
        for thing, worth in worths[seat].items():
            holder, gain = holders.get(thing), so_far + worth
            if holder != seat and (thing not in gains or gain > gains[thing]):
                gains[thing], takers[thing] = gain, seat
                if holder is not None:
                    waiting.append((holder, gain - worths[holder][thing]))
    return gains, takers
