"""A cloth that can be played on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from game.rules.anchor.cloth import Cloth
from game.rules.anchor.round import Round
from game.rules.anchor.state import AnchorState


@dataclass(frozen=True)
class AnchorSetup:
    banker: int | None = None
    cash: Mapping[int, int] = field(default_factory=dict)


class AnchorBoard(Cloth):
    game: ClassVar[str] = "anchor_and_sun"

    def start(
        self, players: int, setup: AnchorSetup | None = None, late: frozenset[int] = frozenset()
    ) -> AnchorState:
        setup = setup or AnchorSetup()
        state = AnchorState(
            self, [setup.cash.get(seat, self.rules.starting_cash) for seat in range(players)], late
        )
        state.then(Round(min(set(range(players)) - late) if setup.banker is None else setup.banker))
        state.run()
        return state
