"""A cloth that can be played on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from game.rules.anchor.cloth import Cloth
from game.rules.anchor.round import Round
from game.rules.anchor.state import AnchorState


@dataclass(frozen=True)
class AnchorSetup:
    banker: int = 0
    cash: Mapping[int, int] = field(default_factory=dict)


class AnchorBoard(Cloth):
    game: ClassVar[str] = "anchor_and_sun"

    def start(self, players: int, setup: AnchorSetup | None = None) -> AnchorState:
        setup = setup or AnchorSetup()
        state = AnchorState(self, [setup.cash.get(seat, self.rules.starting_cash) for seat in range(players)])
        state.then(Round(setup.banker))
        state.run()
        return state
