"""The animations of each event. Payments are played together, so that a large table is no slower."""

from collections.abc import Callable, Iterator

from game.rules.anchor import events
from game.rules.anchor.state import AnchorState
from game.rules.model import Event, GameOver
from game.ui.core.canvas import Canvas
from game.ui.core.paint.icons import icon
from game.ui.core.stack import Scene
from game.ui.scenes.anchor.cloth import AnchorLayout, emblems
from game.ui.scenes.anchor.payout import AT_ONCE, Payout
from game.ui.table.animations.banner import Banner, Occasion
from game.ui.table.animations.base import Delay
from game.ui.table.animations.dice_throw import DiceThrow, ThrownDice
from game.ui.table.animations.flights import ChipFlight, Payment, Travel
from game.ui.table.scene import TableScene

DIE = 62


def dice_of(state: AnchorState, faces: tuple[str, ...], animation_seed: int) -> ThrownDice:
    icons = emblems(state.board)
    return ThrownDice(tuple(icons[face] for face in faces), animation_seed, DIE, tuple(icons.values()))


class AnchorAnimator:
    def __init__(self, table: TableScene[AnchorState], layout: Callable[[Canvas], AnchorLayout]) -> None:
        self.table, self.layout = table, layout
        self.dice: ThrownDice | None = dice_of(table.shown, tuple(table.shown.board.squares)[-3:], 0)
        self.faces: tuple[str, ...] = ()  # of the last throw, until somebody stakes again
        self.doubled = False  # whether the stakes that cost more than once have been made up
        self.showing_payout = False
        self._sums: list[events.Reckoned] = []
        self._payments: list[events.Settled] = []
        self._bank_result = 0
        for seed, event in enumerate(table.playback.log):
            if isinstance(event, events.FacesThrown):
                self.dice = dice_of(table.shown, event.faces, seed)

    def animations(self, event: Event) -> Iterator[Scene]:
        if isinstance(event, events.Reckoned):
            self._sums.append(event)
            return
        yield from self._show_payouts()
        banker = self.table.shown.banker
        if not isinstance(event, events.Settled) or any(
            (one.payer == banker) != (event.payer == banker) for one in self._payments[:1]
        ):
            yield from self._pay()
        if isinstance(event, events.Settled):
            self._payments.append(event)
            self._bank_result += event.amount if event.payee == banker else -event.amount
            return
        if not isinstance(event, events.BankerShort):
            yield from self._tell_bank_result()
        yield from self._single(event)

    def _tell_bank_result(self) -> Iterator[Scene]:
        table, result, self._bank_result = self.table, self._bank_result, 0
        if result:
            key, banker = "anchor.bank_wins" if result > 0 else "anchor.bank_loses", table.shown.banker
            table.playback.remark = lambda: table.words(key, seat=banker, amount=abs(result))
            yield Delay(table, 1.2)
            table.playback.remark = None

    def _single(self, event: Event) -> Iterator[Scene]:
        table, banker = self.table, self.table.shown.banker
        if isinstance(event, events.FacesThrown):
            dice, self.dice = dice_of(table.shown, event.faces, len(table.playback.log)), None
            yield DiceThrow(table, dice, lambda on: self.layout(on).tray, 1.3)
            self.dice = dice
        table.playback.show(event)
        match event:
            case events.FacesThrown(_, faces):
                self.faces = faces
                yield Delay(table, 0.9)
                yield from self._double()
            case events.Staked():
                self.faces = ()
            case events.RoundBegan(heir):
                self.doubled = False
                yield Travel(
                    table,
                    lambda on: icon("bank", on.px(64), on.theme.accent),
                    lambda on: (table.money_anchor(on, banker), table.money_anchor(on, heir)),
                )
                yield Delay(table, 0.5)
            case events.BankerShort():
                yield Delay(table, 0.9, "loss")
            case events.DroppedOut(seat):
                yield Banner(table, Occasion("out", seat, -0.5))
            case GameOver(winners):
                yield Banner(table, Occasion("win", winners[0], 1.0))

    def _double(self) -> Iterator[Scene]:
        """A loss of more than the stake: the rest is laid beside it, for all to see."""
        state = self.table.shown
        more = [
            Payment(seat, name, amount * (-net - 1))
            for seat, stakes in enumerate(state.stakes)
            for name, amount in stakes
            if (net := state.board.squares[name].net[self.faces.count(name)]) < -1
        ]
        if more:
            yield ChipFlight(self.table, more, 0.8, counted=False)
            self.doubled = True
            yield Delay(self.table, 0.7)

    def _show_payouts(self) -> Iterator[Scene]:
        sums, self._sums = self._sums, []
        for first in range(0, len(sums), AT_ONCE):
            some = sums[first : first + AT_ONCE]
            for one in some:
                self.table.playback.show(one)
            self.showing_payout = True
            yield Payout(self.table, some, lambda on: self.layout(on).beside_tray)
            self.showing_payout = False

    def _pay(self) -> Iterator[Scene]:
        payments, self._payments = self._payments, []
        for payment in payments:
            self.table.playback.show(payment)
        if payments:
            flights = [Payment(one.payer, one.payee, one.amount) for one in payments]
            yield ChipFlight(self.table, flights, 1.0, by_way_of="cloth")
