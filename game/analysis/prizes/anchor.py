"""The prizes of Anker en Zon. A round that was ended before its throw counts for none."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.analysis.prizes.model import Contest, highest, unless_all_equal
from game.play.match import Match
from game.rules.anchor import events

_TRIPLE = 3


class _Play(NamedTuple):
    """A player's round. `gain` is the money that really changed hands."""

    seat: int
    banker: int
    parts: tuple[events.Part, ...]
    gain: int

    @property
    def stake(self) -> int:
        return sum(part.stake for part in self.parts)


def contests(match: Match) -> list[Contest]:
    plays = list(_plays(match))
    stakes = highest((one.seat, one.stake) for one in plays)
    squares = highest(((one.seat, len(one.parts)) for one in plays), 2)
    triples = Counter(one.seat for one in plays if any(part.hits >= _TRIPLE for part in one.parts))
    return [
        Contest("big_catch", 20, highest((one.seat, one.gain) for one in plays), record_only=True),
        Contest("full_sail", 18, unless_all_equal(stakes), record_only=True),
        Contest("at_anchor", 13, unless_all_equal(stakes), record_only=True, best=min),
        Contest("rough_seas", 15, Counter(one.seat for one in plays if one.gain < 0)),
        Contest("sunny_spell", 16, highest(_streaks(plays), 2)),
        Contest("triple", 22, triples),
        Contest("all_points", 12, squares),
        *_of_bankers(plays),
        *_of_squares(plays),
    ]


def _plays(match: Match) -> Iterator[_Play]:
    reckoned: list[events.Reckoned] = []
    gains: Counter[int] = Counter()
    for event in match.events:
        match event:
            case events.FacesThrown():
                reckoned, gains = [], Counter()
            case events.Reckoned():
                reckoned.append(event)
            case events.Settled(payer, payee, amount):
                gains.update({payer: -amount, payee: amount})
            case events.RoundEnded(banker):
                yield from (_Play(one.seat, banker, one.parts, gains[one.seat]) for one in reckoned)


def _streaks(plays: Sequence[_Play]) -> Iterator[tuple[int, int]]:
    """Yield each run of rounds won, with its seat. Holding the bank does not break one."""
    in_order = sorted(plays, key=lambda one: one.seat)
    for (seat, has_won), run in groupby(in_order, lambda one: (one.seat, one.gain > 0)):
        if has_won:
            yield seat, len(list(run))


def _of_bankers(plays: Sequence[_Play]) -> list[Contest]:
    profits: Counter[int] = Counter()
    for one in plays:
        profits[one.banker] -= one.gain
    return [Contest("harbour_master", 17, +profits), Contest("open_chest", 15, -profits)]


def _of_squares(plays: Sequence[_Play]) -> list[Contest]:
    backed: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for one in plays:
        for part in one.parts:
            backed[part.square][one.seat] += 1
    return [Contest("devotee", 10, rounds, square=square) for square, rounds in backed.items()]
