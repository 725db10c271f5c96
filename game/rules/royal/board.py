"""A board that can be played on: from the opening throw, or from a given position."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from game.rules.royal.pieces import Casino, Joker
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.turn import DealTo, OpeningThrow, Turn


@dataclass(frozen=True)
class RoyalSetup:
    """A position to begin from, by seat. What is left out is as at the start of a game."""

    turn: int | None = None
    cashbox: int | None = None
    lap: int | None = None
    cash: Mapping[int, int] = field(default_factory=dict)
    fields: Mapping[int, int] = field(default_factory=dict)
    casinos: Mapping[int, frozenset[Casino]] = field(default_factory=dict)
    jokers: Mapping[int, tuple[Joker, ...]] = field(default_factory=dict)


class RoyalBoard(BoardSpec):
    game: ClassVar[str] = "casino_royal"

    def start(
        self, players: int, setup: RoyalSetup | None = None, late: frozenset[int] = frozenset()
    ) -> RoyalState:
        state = RoyalState(self, players, late)
        present = tuple(state.still_in)
        if setup is None:
            state.then(*map(DealTo, present * self.rules.dealt), OpeningThrow(present[0], present, ()))
            state.run()
            return state
        for seat in present:
            state.cash[seat] = setup.cash.get(seat, self.rules.starting_cash)
            state.fields[seat] = setup.fields.get(seat, 0)
            state.casinos[seat] = setup.casinos.get(seat, frozenset())
            state.jokers[seat] = setup.jokers.get(seat, ())
        held = Counter(joker for hand in state.jokers for joker in hand)
        state.undrawn = tuple((Counter(state.undrawn) - held).elements())
        state.lap = setup.lap
        if setup.cashbox is not None:
            state.cashbox = setup.cashbox
        state.then(Turn(present[0] if setup.turn is None else setup.turn))
        state.run()
        return state
