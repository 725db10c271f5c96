"""The effects that a field type can have. `Effect` says what such a class declares."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.rules.model import Detail, Money, Odds, about
from game.rules.royal.events import Idle, NothingHappened, TurnLost, Why
from game.rules.royal.pieces import Casino, Effect, House
from game.rules.royal.state import RoyalState
from game.rules.royal.steps import challenge
from game.rules.royal.steps.debt import Debt
from game.rules.royal.steps.jokers import JokerTrap, OfferPile
from game.rules.royal.steps.movement import OfferFreeMove, OfferRoll, advance
from game.rules.royal.steps.prizes import CashboxBet, Rung, climb, climbing_worth
from game.rules.royal.throws import Game

Distance = Annotated[int, range(-1000, 1001)]
Per = Literal["casino", "joker"] | None

EFFECTS = Effect.by_keyword
"""Every effect that has been defined, by its keyword."""


@dataclass(frozen=True, slots=True)
class Rate:
    """An amount that is due once, or for each casino or joker."""

    amount: int
    per: Per


@dataclass(frozen=True, slots=True)
class FreeMove(Effect):
    """The player moves to any field."""

    keyword = "free_move"
    icon = "start"
    moves_token = True

    def affect(self, state: RoyalState, seat: int) -> None:
        if seat == state.lap:
            state.emit(NothingHappened(seat, Idle.ON_THE_LAP))
        else:
            fields = [number for number in range(len(state.board.track)) if number not in state.applied]
            state.then(OfferFreeMove(seat, tuple(fields)))


@dataclass(frozen=True, slots=True)
class MayChallenge(Effect):
    """The player may challenge another for a casino."""

    keyword = "challenge"
    icon = "challenge"
    topic = "challenge"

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
    """The player may buy a joker from the pile."""

    keyword = "buy_joker"
    icon = "joker"
    topic = "jokers"
    price: Money = field(metadata=about("What it costs."))

    def affect(self, state: RoyalState, seat: int) -> None:
        if not (state.undrawn or state.returned):
            state.emit(NothingHappened(seat, Idle.EMPTY_PILE))
        elif state.cash[seat] < self.price:
            state.emit(NothingHappened(seat, Idle.NO_MONEY))
        else:
            state.then(OfferPile(seat, self.price))


@dataclass(frozen=True, slots=True)
class LoseJoker(Effect):
    """The player gives up a joker."""

    keyword = "lose_joker"
    icon = "joker_trap"
    topic = "jokers"
    harmful = True

    def affect(self, state: RoyalState, seat: int) -> None:
        if state.jokers[seat]:
            state.then(JokerTrap(seat, tuple(dict.fromkeys(state.jokers[seat]))))
        else:
            state.emit(NothingHappened(seat, Idle.NO_JOKER))


@dataclass(frozen=True, slots=True)
class BetForCashbox(Effect):
    """A free bet for the cashbox, in the game of the area."""

    keyword = "cashbox_bet"
    icon = "cashbox"
    topic = "cashbox"
    odds: Odds = field(metadata=about("The line of the bet card to pick from."))

    def affect(self, state: RoyalState, seat: int) -> None:
        game = state.board.track[state.fields[seat]].game
        state.then(CashboxBet(seat, game, {self.odds: state.board.bets[game][self.odds]}, None, None))

    def bets_needed(self, area: Game, casinos: Iterable[Casino]) -> list[tuple[Game, int]]:
        return [(area, self.odds)]

    def worth(self, state: RoyalState, seat: int, area: Game) -> float:
        return state.board.best_chance(area, self.odds) * state.cashbox


@dataclass(frozen=True, slots=True)
class Ladder(Effect):
    """Take the offer, or bet from rung to rung for more."""

    keyword = "ladder"
    icon = "grand_slam"
    offer: Money = field(metadata=about("What the player gets for not betting."))
    rungs: tuple[Rung, ...] = field(metadata=about("The bets, in order."))

    def affect(self, state: RoyalState, seat: int) -> None:
        state.then(climb(state, seat, self.offer, self.rungs))

    def bets_needed(self, area: Game, casinos: Iterable[Casino]) -> list[tuple[Game, int]]:
        return [(rung.game, rung.odds) for rung in self.rungs]

    def worth(self, state: RoyalState, seat: int, area: Game) -> float:
        return max(self.offer, climbing_worth(state.board, self.rungs))

    @property
    def topic(self) -> str:
        return "ladder" if self.rungs else "fields"

    @property
    def help(self) -> Detail:
        return Detail("rungs" if self.rungs else "offer")


@dataclass(frozen=True, slots=True)
class Pay(Effect):
    """The player pays."""

    keyword = "pay"
    icon = "tax"
    harmful = True
    amount: Money = field(metadata=about("How much."))
    per: Per = field(
        default=None, metadata=about("Multiply the amount by what the player on the field holds.")
    )
    to: Literal["bank", "cashbox", "each_player"] = field(
        default="bank", metadata=about("Who is paid; by default the bank.")
    )

    def affect(self, state: RoyalState, seat: int) -> None:
        if due := amount_due(state, seat, self):
            creditors = state.others(seat) if self.to == "each_player" else (House(self.to),)
            state.then(*(Debt(seat, creditor, due, Why.FIELD) for creditor in creditors))
        else:
            state.emit(NothingHappened(seat, Idle.NOTHING_DUE))

    def worth(self, state: RoyalState, seat: int, area: Game) -> float:
        return -amount_due(state, seat, self) * (len(state.others(seat)) if self.to == "each_player" else 1)

    @property
    def help(self) -> Detail:
        return Detail(self.to, {"sum": Rate(self.amount, self.per)})


@dataclass(frozen=True, slots=True)
class Collect(Effect):
    """The player is paid."""

    keyword = "collect"
    icon = "coins"
    amount: Money = field(metadata=about("How much."))
    per: Per = field(
        default=None, metadata=about("Multiply the amount by what the player on the field holds.")
    )
    from_: Literal["bank", "each_player"] = field(
        default="bank", metadata=about("Who pays; by default the bank.")
    )

    def affect(self, state: RoyalState, seat: int) -> None:
        due = amount_due(state, seat, self)
        if not due:
            state.emit(NothingHappened(seat, Idle.NOTHING_DUE))
        elif self.from_ == "bank":
            state.pay(House.BANK, seat, due, Why.FIELD)
        else:
            state.then(*(Debt(debtor, seat, due, Why.FIELD) for debtor in state.others(seat)))

    def worth(self, state: RoyalState, seat: int, area: Game) -> float:
        return amount_due(state, seat, self) * (len(state.others(seat)) if self.from_ == "each_player" else 1)

    @property
    def help(self) -> Detail:
        return Detail(self.from_, {"sum": Rate(self.amount, self.per)})


@dataclass(frozen=True, slots=True)
class MoveBy(Effect):
    """The token moves, and the new field applies."""

    keyword = "move"
    moves_token = True
    by: Distance = field(metadata=about("How many fields; below 0 is backwards."))

    def affect(self, state: RoyalState, seat: int) -> None:
        advance(state, seat, self.by)

    @property
    def icon(self) -> str:
        return "back" if self.by < 0 else "forward"

    @property
    def help(self) -> Detail:
        return Detail("back" if self.by < 0 else "forward", {"count": abs(self.by)})


@dataclass(frozen=True, slots=True)
class RollAgain(Effect):
    """The player rolls once more."""

    keyword = "roll_again"
    icon = "dice"
    moves_token = True

    def affect(self, state: RoyalState, seat: int) -> None:
        state.then(OfferRoll(seat))


@dataclass(frozen=True, slots=True)
class MissTurn(Effect):
    """The player’s next turn is skipped."""

    keyword = "miss_turn"
    icon = "hourglass"
    harmful = True

    def affect(self, state: RoyalState, seat: int) -> None:
        state.emit(TurnLost(seat))

    def worth(self, state: RoyalState, seat: int, area: Game) -> float:
        return -max(state.board.rules.starting_cash, state.board.rules.chip) / 5


def amount_due(state: RoyalState, seat: int, effect: Pay | Collect) -> int:
    if effect.per is None:
        return effect.amount
    return effect.amount * len(state.casinos[seat] if effect.per == "casino" else state.jokers[seat])
