"""Everything that a field type can do. A class's fields are its options in a board file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal

from game.rules.model import Money, Odds
from game.rules.royal.events import Idle, NothingHappened, TurnLost, Why
from game.rules.royal.pieces import Casino, Effect, House
from game.rules.royal.state import RoyalState
from game.rules.royal.steps import challenge
from game.rules.royal.steps.debt import Debt
from game.rules.royal.steps.jokers import JokerTrap, OfferPile
from game.rules.royal.steps.movement import OfferFreeMove, OfferRoll, advance
from game.rules.royal.steps.prizes import CashboxBet, Rung, climb
from game.rules.royal.throws import Game

Distance = Annotated[int, "distance"]
Per = Literal["casino", "joker"] | None


@dataclass(frozen=True, slots=True)
class FreeMove(Effect):
    keyword = "free_move"
    moves_token = True

    def affect(self, state: RoyalState, seat: int) -> None:
        if seat == state.lap:
            state.emit(NothingHappened(seat, Idle.ON_THE_LAP))
        else:
            fields = [field for field in range(len(state.board.track)) if field not in state.applied]
            state.then(OfferFreeMove(seat, tuple(fields)))


@dataclass(frozen=True, slots=True)
class MayChallenge(Effect):
    keyword = "challenge"

    def affect(self, state: RoyalState, seat: int) -> None:
        if not state.casinos[seat]:
            state.emit(NothingHappened(seat, Idle.NO_CASINO))
        elif wanted := frozenset().union(*state.casinos) - state.casinos[seat]:
            state.then(challenge.OfferChallenge(seat, tuple(sorted(wanted))))
        else:
            state.emit(NothingHappened(seat, Idle.NO_RIVAL))

    def bets_needed(self, area: Game, casinos: Iterable[Casino]) -> list[tuple[Game, int]]:
        return [(casino.game, challenge.ODDS) for casino in casinos]


@dataclass(frozen=True, slots=True)
class BuyJoker(Effect):
    keyword = "buy_joker"
    price: Money

    def affect(self, state: RoyalState, seat: int) -> None:
        if not (state.undrawn or state.returned):
            state.emit(NothingHappened(seat, Idle.EMPTY_PILE))
        elif state.cash[seat] < self.price:
            state.emit(NothingHappened(seat, Idle.NO_MONEY))
        else:
            state.then(OfferPile(seat, self.price))


@dataclass(frozen=True, slots=True)
class LoseJoker(Effect):
    keyword = "lose_joker"

    def affect(self, state: RoyalState, seat: int) -> None:
        if state.jokers[seat]:
            state.then(JokerTrap(seat, tuple(dict.fromkeys(state.jokers[seat]))))
        else:
            state.emit(NothingHappened(seat, Idle.NO_JOKER))


@dataclass(frozen=True, slots=True)
class BetForCashbox(Effect):
    keyword = "cashbox_bet"
    odds: Odds

    def affect(self, state: RoyalState, seat: int) -> None:
        game = state.board.track[state.fields[seat]].game
        state.then(CashboxBet(seat, game, {self.odds: state.board.bets[game][self.odds]}, None, None))

    def bets_needed(self, area: Game, casinos: Iterable[Casino]) -> list[tuple[Game, int]]:
        return [(area, self.odds)]


@dataclass(frozen=True, slots=True)
class Ladder(Effect):
    keyword = "ladder"
    offer: Money
    rungs: tuple[Rung, ...]

    def affect(self, state: RoyalState, seat: int) -> None:
        state.then(climb(state, seat, self.offer, self.rungs))

    def bets_needed(self, area: Game, casinos: Iterable[Casino]) -> list[tuple[Game, int]]:
        return [(rung.game, rung.odds) for rung in self.rungs]


@dataclass(frozen=True, slots=True)
class Pay(Effect):
    keyword = "pay"
    amount: Money
    per: Per = None
    to: Literal["bank", "cashbox", "each_player"] = "bank"

    def affect(self, state: RoyalState, seat: int) -> None:
        if due := amount_due(state, seat, self):
            creditors = state.others(seat) if self.to == "each_player" else (House(self.to),)
            state.then(*(Debt(seat, creditor, due, Why.FIELD) for creditor in creditors))
        else:
            state.emit(NothingHappened(seat, Idle.NOTHING_DUE))


@dataclass(frozen=True, slots=True)
class Collect(Effect):
    keyword = "collect"
    amount: Money
    per: Per = None
    from_: Literal["bank", "each_player"] = "bank"

    def affect(self, state: RoyalState, seat: int) -> None:
        due = amount_due(state, seat, self)
        if not due:
            state.emit(NothingHappened(seat, Idle.NOTHING_DUE))
        elif self.from_ == "bank":
            state.pay(House.BANK, seat, due, Why.FIELD)
        else:
            state.then(*(Debt(debtor, seat, due, Why.FIELD) for debtor in state.others(seat)))


@dataclass(frozen=True, slots=True)
class MoveBy(Effect):
    keyword = "move"
    moves_token = True
    by: Distance

    def affect(self, state: RoyalState, seat: int) -> None:
        advance(state, seat, self.by)


@dataclass(frozen=True, slots=True)
class RollAgain(Effect):
    keyword = "roll_again"
    moves_token = True

    def affect(self, state: RoyalState, seat: int) -> None:
        state.then(OfferRoll(seat))


@dataclass(frozen=True, slots=True)
class MissTurn(Effect):
    keyword = "miss_turn"

    def affect(self, state: RoyalState, seat: int) -> None:
        state.emit(TurnLost(seat))


def amount_due(state: RoyalState, seat: int, effect: Pay | Collect) -> int:
    if effect.per is None:
        return effect.amount
    return effect.amount * len(state.casinos[seat] if effect.per == "casino" else state.jokers[seat])


EFFECTS: dict[str, type[Effect]] = {
    effect.keyword: effect
    for effect in (
        FreeMove,
        MayChallenge,
        BuyJoker,
        LoseJoker,
        BetForCashbox,
        Ladder,
        Pay,
        Collect,
        MoveBy,
        RollAgain,
        MissTurn,
    )
}
