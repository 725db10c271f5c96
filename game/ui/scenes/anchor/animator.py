"""The animations of each event, and the shot that they play in. A round plays on either game's table."""

from collections.abc import Iterator
from typing import Any

from game.rules.anchor import events
from game.rules.anchor.state import AnchorState
from game.rules.model import Event, GameOver, PlayerJoined, PlayerLeft
from game.ui.art.anchor.scenery import cup_picture
from game.ui.core.stack import Scene
from game.ui.scenes.anchor.climax import Climax, ClimaxCall
from game.ui.scenes.anchor.settling import Reckoning, SettlingShot
from game.ui.scenes.anchor.shot import RoundShot
from game.ui.scenes.anchor.stall import Stall
from game.ui.scenes.anchor.throw import CupShot, CupThrow
from game.ui.table.animations.base import Delay
from game.ui.table.animations.flights import ChipFlight, Payment, Travel
from game.ui.table.scene import TableScene
from game.views.anchor import settlement_of


class RoundAnimator:
    def __init__(self, table: TableScene[Any]) -> None:
        self.table, self.stall = table, Stall(table)
        self.shot: RoundShot = self.stall
        self._settling: list[Event] = []

    def plays(self, event: Event) -> bool:
        return isinstance(event, events.FacesThrown | events.Reckoned | events.Settled | events.BankerShort)

    def expect_throw(self) -> None:
        """Draw the throw's large pictures while the banker is asked. They are the same for any faces."""
        state = self.table.shown
        shot = CupShot(self.table, events.FacesThrown(state.banker, state.board.cloth.throws[0].faces))
        self.table.app.prepare(shot.pictures)

    def animations(self, event: Event) -> Iterator[Scene]:
        """Yield the animations of an event that it `plays`. The settlement waits for `finish`."""
        table = self.table
        if not isinstance(event, events.FacesThrown):
            self._settling.append(event)
            return
        self.shot = throw = CupShot(table, event)
        table.app.prepare(
            SettlingShot(table, settlement_of(table.shown, event, table.playback.coming)).pictures
        )
        yield CupThrow(throw)
        table.playback.show(event)

    def finish(self) -> Iterator[Scene]:
        """Show everybody's result, and then let the chips fly."""
        table, playback, throw = self.table, self.table.playback, self.shot
        settling, self._settling = self._settling, []
        if not (settling and isinstance(throw, CupShot)):
            return
        settlement = settlement_of(table.shown, throw.thrown, settling)
        self.shot = shot = SettlingShot(table, settlement)
        results = settlement.results
        playback.react(
            (one.seat for one in results if one.amount > 0), (one.seat for one in results if one.amount < 0)
        )
        yield Reckoning(shot)
        for event in settling:
            playback.show(event)
        if paid := [
            Payment(one.payer, one.payee, one.amount) for one in settling if isinstance(one, events.Settled)
        ]:
            yield ChipFlight(table, paid, 0.95)
        yield Delay(table, 1.5 + settlement.is_short, result_of=[one.seat for one in results])


class AnchorAnimator(RoundAnimator):
    def __init__(self, table: TableScene[AnchorState]) -> None:
        super().__init__(table)
        throws = (one.faces for one in reversed(table.playback.events) if isinstance(one, events.FacesThrown))
        self.stall.last_throw = next(throws, ())
        if table.shown.winners:
            self.shot = Climax(table, table.shown.winners, is_glad=True)

    def animations(self, event: Event) -> Iterator[Scene]:
        table, banker = self.table, self.table.shown.banker
        if self.plays(event):
            yield from super().animations(event)
            if isinstance(event, events.FacesThrown):
                self.stall.last_throw = event.faces
            return
        yield from self.finish()
        table.playback.show(event)
        match event:
            case events.RoundBegan(heir, afresh):
                self.shot = self.stall
                table.playback.moods.clear()
                if not afresh and heir != banker:
                    yield from self._pass_bank(banker, heir)
            case PlayerJoined() | PlayerLeft():
                self.shot = self.stall
                yield Delay(table, 1.0, "chips")
            case events.DroppedOut(seat):
                self.shot = climax = Climax(table, [seat], is_glad=False)
                yield ClimaxCall(climax)
            case GameOver(winners):
                self.shot = climax = Climax(table, winners, is_glad=True)
                yield ClimaxCall(climax)

    def _pass_bank(self, banker: int | None, heir: int) -> Iterator[Scene]:
        table = self.table
        table.playback.remark = lambda: table.words("anchor.bank_passes", seat=heir)
        yield Travel(
            table,
            lambda on: cup_picture(on, 84),
            lambda on: (table.money_anchor(on, banker), table.money_anchor(on, heir)),
        )
        table.playback.remark = None
