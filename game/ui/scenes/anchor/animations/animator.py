"""The animations of each event on the quay."""

from collections.abc import Callable, Iterator

from game.rules.anchor import events
from game.rules.anchor.state import AnchorState
from game.rules.model import Event, GameOver, PlayerJoined, PlayerLeft
from game.ui.art.guests import seal
from game.ui.core.canvas import Canvas
from game.ui.core.stack import Scene
from game.ui.scenes.anchor.animations.cup_throw import PlateDice
from game.ui.scenes.anchor.animations.round_animator import RoundAnimator
from game.ui.scenes.anchor.booth import cup_of
from game.ui.scenes.anchor.layout import AnchorLayout
from game.ui.table.animations.banner import Banner, Occasion
from game.ui.table.animations.base import Delay
from game.ui.table.animations.flights import Travel
from game.ui.table.scene import TableScene


class AnchorAnimator(RoundAnimator):
    def __init__(self, table: TableScene[AnchorState], layout: Callable[[Canvas], AnchorLayout]) -> None:
        super().__init__(table, lambda on: (cup_of(layout(on).booth), layout(on).plate))
        self.layout = layout
        for seed, event in enumerate(table.playback.log):
            if isinstance(event, events.FacesThrown):
                self.dice = PlateDice(table.shown.board, event.faces, seed)

    def animations(self, event: Event) -> Iterator[Scene]:
        if self.plays(event):
            yield from super().animations(event)
            return
        yield from self.finish()
        if isinstance(event, events.RoundBegan) and not event.afresh:
            yield from self._pass_bank(event.banker)
        self.table.playback.show(event)
        match event:
            case events.RoundBegan():
                self.clear()
            case PlayerJoined() | PlayerLeft():
                yield Delay(self.table, 1.0, "chips")
            case events.DroppedOut(seat):
                yield Banner(self.table, Occasion("out", seat, -0.5))
            case GameOver(winners):
                yield Banner(self.table, Occasion("win", winners[0], 1.0))

    def _pass_bank(self, heir: int) -> Iterator[Scene]:
        table = self.table
        if heir != table.shown.banker:
            table.playback.remark = lambda: table.words("anchor.bank_passes", seat=heir)
            yield Travel(
                table,
                lambda on: seal(table.guest(heir), on.px(84)),
                lambda on: (table.money_anchor(on, heir), self.layout(on).booth.center),
            )
            table.playback.remark = None
