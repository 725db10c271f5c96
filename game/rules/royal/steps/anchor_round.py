"""A round of Anker en Zon on the board, with that game's own steps (rule 53)."""

from dataclasses import dataclass

from game.rules.anchor.events import BankerShort
from game.rules.anchor.round import BankerThrows, PlaceStakes
from game.rules.model import Step
from game.rules.royal.events import BankTaken, Idle, NothingHappened, Why
from game.rules.royal.pieces import House
from game.rules.royal.state import RoyalState


def begin_round(state: RoyalState, banker: int) -> None:
    cloth = state.board.cloth
    staking = [
        PlaceStakes(seat, cloth, state.cash[seat], may_stop=False)
        for seat in state.others(banker)
        if state.cash[seat]
    ]
    if staking:
        state.emit(BankTaken(banker))
        state.then(*staking, BankerThrows(banker, cloth, may_stop=False), EndRound())
    else:
        state.emit(NothingHappened(banker, Idle.NO_PUNTERS))


@dataclass(frozen=True, slots=True)
class EndRound(Step[RoyalState]):
    """It follows the throw at once, so the settlement is among the latest events."""

    def run(self, state: RoyalState) -> None:
        for short in [event for event in state.events if isinstance(event, BankerShort)]:
            state.pay(House.BANK, short.seat, short.amount, Why.COVER)
        state.emit(BankTaken(None))
