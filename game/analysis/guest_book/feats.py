"""The feats that earn a luggage sticker. A feat's key names its drawing and its words."""

from collections.abc import Callable
from dataclasses import dataclass

from game.analysis.guest_book.deeds import Deeds
from game.analysis.review import SeatReview
from game.play.match import Match
from game.rules.anchor.state import AnchorState
from game.storage.guest_book.people import MOST_BOARDS, Person


@dataclass(frozen=True)
class Showing:
    """How one seat did in a game. `luck` is in shares of the starting cash."""

    match: Match
    seat: int
    deeds: Deeds
    luck: float

    @property
    def has_won(self) -> bool:
        return self.seat in self.match.state.winners

    @property
    def starting_cash(self) -> int:
        return self.match.record.board.rules.starting_cash

    @property
    def rivals(self) -> list[str | None]:
        """The levels of those who were there at the end, and None for a person."""
        return [self.match.record.seats[other].bot for other in self.match.state.others(self.seat)]

    @property
    def is_anchor(self) -> bool:
        return isinstance(self.match.state, AnchorState)


_IN_A_GAME: dict[str, Callable[[Showing], object]] = {
    "first_win": lambda own: own.has_won,
    "master": lambda own: own.has_won and "master" in own.rivals,
    "crowd": lambda own: own.has_won and len(own.rivals) >= 5,
    "comeback": lambda own: own.has_won and 10 * own.deeds.least_cash <= own.starting_cash,
    "unlucky": lambda own: own.has_won and own.luck <= -0.5,
    "lap_breaker": lambda own: own.deeds.laps_broken,
    "second_wind": lambda own: own.has_won and own.deeds.laps_lost,
    "jackpot": lambda own: own.deeds.jackpots >= 2,
    "long_shot": lambda own: (
        not own.is_anchor and sum(bet.won >= 5 * bet.stake for bet in own.deeds.bets) >= 2
    ),
    "all_in": lambda own: any(
        bet.was_all_in and 2 * bet.stake >= own.starting_cash for bet in own.deeds.bets
    ),
    "bidding_war": lambda own: own.deeds.most_bids >= 8,
    "joker": lambda own: own.deeds.joker_wins,
    "tycoon": lambda own: own.deeds.most_casinos >= 7,
    "triple": lambda own: own.deeds.triples,
    "sweep": lambda own: own.deeds.sweeps >= 3,
    "bank_breaker": lambda own: own.deeds.banks_broken,
    "trebled": lambda own: own.is_anchor and own.match.state.cash[own.seat] >= 3 * own.starting_cash,
    "last_standing": lambda own: (
        own.is_anchor and len(own.rivals) >= 2 and own.match.state.still_in == [own.seat]
    ),
}

FEATS = (*_IN_A_GAME, "traveller", "flawless")


def feats_in_game(showing: Showing) -> list[str]:
    return [feat for feat, is_done in _IN_A_GAME.items() if is_done(showing)]


def feats_over_time(person: Person) -> list[str]:
    return ["traveller"] if len(person.boards_won) >= MOST_BOARDS else []


def feats_in_review(review: SeatReview) -> list[str]:
    return ["flawless"] if len(review.decisions) >= 20 and not review.mistakes else []
