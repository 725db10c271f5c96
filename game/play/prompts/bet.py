"""A bet being put together: odds, pick and stake."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from game.play.prompts.amount import AmountDraft
from game.rules.model import Event
from game.rules.royal.events import BetPlaced
from game.rules.royal.moves import Bet
from game.rules.royal.picks import VALUES, AnyOf, Lines, Offer, Pick, RunOf, several
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.throws import THROWS, Throw
from game.text.translator import Translator


@lru_cache(maxsize=128)
def _winning(pick: Pick) -> frozenset[Throw]:
    return frozenset(filter(pick.wins, THROWS[pick.game]))


def _in_a_row(offer: Offer) -> list[Pick]:
    if not isinstance(offer, AnyOf):
        return [offer.nth(index) for index in range(offer.count)]
    values = VALUES[offer.game]
    return [
        several(offer.game, tuple(values[at : at + offer.size])) for at in range(len(values) - offer.size + 1)
    ]


class PickDraft:
    """Holds a legal pick at all times, so a click only ever moves it to another legal one."""

    def __init__(self, lines: Lines, last: tuple[int, Pick] | None) -> None:
        self.lines = lines
        self.choose_odds(next(iter(lines)))
        if last:
            self.choose(*last)

    def choose(self, odds: int, pick: Pick) -> None:
        """Take these odds and this pick, if the bet card offers it."""
        if offer := next((one for one in self.lines.get(odds, ()) if one.allows(pick)), None):
            self.odds, self.offer, self.pick, self._clicked = odds, offer, pick, list(pick.values)

    def choose_odds(self, odds: int) -> None:
        self.odds = odds
        self.choose_offer(self.lines[odds][0])

    def choose_offer(self, offer: Offer) -> None:
        self.offer, self.pick = offer, offer.nth(0)
        self._clicked = list(self.pick.values)

    def step_odds(self, way: int) -> None:
        every = list(self.lines)
        self.choose_odds(every[(every.index(self.odds) + way) % len(every)])

    def step_pick(self, way: int) -> None:
        """Go through the picks at these odds. Of any several values, only neighbours are visited."""
        picks = [pick for offer in self.lines[self.odds] for pick in _in_a_row(offer)]
        place = picks.index(self.pick) + way if self.pick in picks else 0
        self.choose(self.odds, picks[place % len(picks)])

    def click_on(self, throw: Throw) -> Callable[[], None] | None:
        """What a click on `throw` does: move the pick onto it, if the bet card allows."""
        if throw.value not in VALUES[self.pick.game]:
            return None
        if isinstance(self.offer, RunOf | AnyOf):
            return partial(self._cover, self.offer, throw.value)
        fixed = [one for one in self.lines[self.odds] if isinstance(one, Pick) and throw in _winning(one)]
        if fixed:
            # From red, a black number means black, and not even or 1-18.
            throws = _winning(self.pick)
            nearest = min(fixed, key=lambda offer: (offer != self.pick, len(throws & _winning(offer))))
            return partial(self.choose_offer, nearest)
        free = next((offer for offer in self.lines[self.odds] if not isinstance(offer, Pick)), None)
        return partial(self._cover, free, throw.value) if free else None

    def _cover(self, offer: RunOf | AnyOf, value: int) -> None:
        if offer != self.offer:
            self.choose_offer(offer)
        if isinstance(offer, RunOf):
            self.pick = offer.nth(min(value - VALUES[offer.game].start, offer.count - 1))
        else:
            self._clicked = [*(one for one in self._clicked if one != value), value][-offer.size :]
            self.pick = several(offer.game, tuple(self._clicked))


class BetDraft:
    """It begins as the player's last bet of the same kind among the events `before`."""

    def __init__(self, wager: PlaceBet, before: Sequence[Event] = ()) -> None:
        placed = (one for one in reversed(before) if isinstance(one, BetPlaced) and one.seat == wager.seat)
        alike = (one.bet for one in placed if one.bet.pick.game is wager.game)
        last = next((bet for bet in alike if bool(bet.stake) == bool(wager.stakes)), None)
        self.wager = wager
        self.picker = PickDraft(wager.lines, (last.odds, last.pick) if last else None)
        self.stake = AmountDraft(wager.stakes, (last and last.stake) or 0) if wager.stakes else None

    @property
    def bet(self) -> Bet:
        return Bet(self.picker.odds, self.picker.pick, self.stake.amount if self.stake else None)

    def set(self, bet: Bet) -> None:
        self.picker.choose(bet.odds, bet.pick)
        if self.stake and bet.stake:
            self.stake.set(bet.stake)

    def refusal(self, words: Translator) -> str:
        return self.stake.refusal(words) if self.stake else ""

    def is_all_in(self, cash: int) -> bool:
        """Whether the player has chosen to stake everything. The least stake does not count."""
        return bool(self.stake and self.stake.legal.start < self.stake.amount == cash)
