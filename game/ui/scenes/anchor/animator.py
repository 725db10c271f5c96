"""The animations of each event. A round's throw and settlement play on either game's table."""

from collections.abc import Callable, Iterator
from typing import Any

from game.rules.anchor import events
from game.rules.anchor.state import AnchorState
from game.rules.model import Event, GameOver, PlayerJoined, PlayerLeft
from game.ui.art.anchor.booth import cup_of
from game.ui.art.guests import seal
from game.ui.core.canvas import Canvas
from game.ui.core.stack import Scene
from game.ui.scenes.anchor.layout import AnchorLayout
from game.ui.scenes.anchor.motions import ChipsSlide, CupThrow, PlateDice, Route, Slide
from game.ui.table.animations.banner import Banner
from game.ui.table.animations.base import Delay
from game.ui.table.animations.flights import Payment, Travel
from game.ui.table.scene import TableScene
from game.views.anchor import bank_result, last_results
from game.views.table import Occasion


class RoundAnimator:
    def __init__(self, table: TableScene[Any], route: Route) -> None:
        self.table, self.route, cloth = table, route, table.shown.board.cloth
        self.dice: PlateDice | None = PlateDice(cloth, cloth.throws[-2].faces, 0)  # at first they lie ready
        self.faces: tuple[str, ...] = ()  # of the throw that is being settled
        self.swept: set[str] = set()  # the squares whose stakes have slid away
        self.results: dict[int, int] = {}  # by seat, while they are on show
        self._settling: list[Event] = []

    def plays(self, event: Event) -> bool:
        return isinstance(event, events.FacesThrown | events.Reckoned | events.Settled | events.BankerShort)

    def animations(self, event: Event) -> Iterator[Scene]:
        """Yield the animations of an event that it `plays`. The settlement waits for `finish`."""
        table = self.table
        if not isinstance(event, events.FacesThrown):
            self._settling.append(event)
            return
        dice, self.dice = PlateDice(table.shown.board.cloth, event.faces, len(table.playback.log)), None
        table.playback.remark = lambda: table.words("table.throwing", seat=event.banker)
        yield CupThrow(table, dice, self.route)
        self.dice, self.faces, table.playback.remark = dice, event.faces, None
        table.playback.show(event)
        yield Delay(table, 0.8)

    def finish(self) -> Iterator[Scene]:
        if self._settling:
            yield from self._settle()

    def clear(self) -> None:
        self.faces, self.swept, self.results = (), set(), {}
        self.table.playback.moods.clear()

    def _settle(self) -> Iterator[Scene]:
        """The banker collects, and then pays (rule 33)."""
        table, state, banker = self.table, self.table.shown, self.table.shown.banker
        assert banker is not None
        settling, self._settling = self._settling, []
        sums = [one for one in settling if isinstance(one, events.Reckoned)]
        taken = [one for one in settling if isinstance(one, events.Settled) and one.payee == banker]
        for one in (*sums, *taken):
            table.playback.show(one)
        table.playback.remark = lambda: table.words("anchor.settling", seat=banker)
        lost = [(one.seat, part) for one in sums for part in one.parts if part.result < 0]
        self.swept = {part.square for _, part in lost}
        slides = [Slide(seat, part.square, banker, part.stake) for seat, part in lost]
        slides += [
            Slide(seat, seat, banker, -part.result - part.stake)
            for seat, part in lost
            if -part.result > part.stake
        ]
        self._show_results([one.seat for one in sums if one.total < 0])
        if slides:
            yield ChipsSlide(table, slides, [Payment(one.payer, banker, one.amount) for one in taken])

        rest = settling[len(sums) + len(taken) :]
        for event in rest:
            table.playback.show(event)
        paid = [Payment(banker, one.payee, one.amount) for one in rest if isinstance(one, events.Settled)]
        slides = [Slide(banker, banker, one.payee, one.amount) for one in paid]
        slides += [
            Slide(one.seat, part.square, one.seat, part.stake)
            for one in sums
            for part in one.parts
            if part.result >= 0
        ]
        self.swept = set(state.board.squares)
        self._show_results([banker, *(one.seat for one in sums)])
        if slides:
            yield ChipsSlide(table, slides, paid)
        yield from self._sum_up(banker, is_short=len(paid) < len(rest))

    def _show_results(self, seats: list[int]) -> None:
        playback, results = self.table.playback, last_results(self.table.playback.events)
        self.results = {seat: results[seat] for seat in seats}
        playback.moods = {seat: "win" if won > 0 else "lose" for seat, won in self.results.items() if won}

    def _sum_up(self, banker: int, is_short: bool) -> Iterator[Scene]:
        table, result = self.table, self.results[banker]
        table.playback.remark = lambda: bank_result(table.words, banker, result, is_short)
        somebody_won = any(won > 0 for seat, won in self.results.items() if seat != banker)
        yield Delay(
            table, 1.5 + is_short, "win-small" if somebody_won else "loss", result_of=list(self.results)
        )
        table.playback.remark = None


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
                yield Banner(self.table, Occasion("out", seat, False))
            case GameOver(winners):
                yield Banner(self.table, Occasion("win", winners[0], True))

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
