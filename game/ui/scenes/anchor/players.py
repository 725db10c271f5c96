"""The roster beside the cloth. It scrolls, and keeps whoever is to move in view."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from game.rules.anchor.events import FacesThrown, Reckoned, Settled
from game.rules.anchor.state import AnchorState
from game.rules.model import Event
from game.text.sentences import tell
from game.ui.core.boxes import Box, Cutter, Point
from game.ui.core.canvas import RIGHT
from game.ui.core.frame import Frame, Tip
from game.ui.scenes.anchor.player_card import draw_player_card, purse_of
from game.ui.table.scene import TableScene
from game.ui.widgets.slider import Scroll

_ROW = 68


def purse_in_list(cards: dict[int, Box], seat: int) -> Point:
    """For a seat that is scrolled out of view, the edge of the list."""
    if seat in cards:
        return purse_of(cards[seat])
    return cards[min(cards)].midtop if seat < min(cards) else cards[max(cards)].midbottom


def _last_throw(log: Sequence[Event]) -> tuple[dict[int, Reckoned], Counter[int]]:
    """By seat: each sum, and what it has really paid or cost, the banker too."""
    sums, results = {}, Counter[int]()
    for event in takewhile(lambda one: not isinstance(one, FacesThrown), reversed(log)):
        if isinstance(event, Reckoned):
            sums[event.seat] = event
        elif isinstance(event, Settled):
            results[event.payer] -= event.amount
            results[event.payee] += event.amount
    return sums, results


class Players:
    def __init__(self, table: TableScene[AnchorState]) -> None:
        self.table = table
        self.scroll = Scroll("players")
        self._followed: int | None = None
        self.follow()

    @property
    def _active(self) -> int | None:
        return self.table.question.seat if self.table.question else self.table.shown.banker

    def follow(self) -> None:
        if self._active not in (None, self._followed):
            self._followed = self._active
            self.scroll.centre_on(self._active or 0)

    def card_boxes(self, room: Box) -> dict[int, Box]:
        count = len(self.table.shown.cash)
        seats, cut = self.scroll.rows(count, int((room.h + 4) // _ROW)), Cutter(room)
        cut.right(14 if len(seats) < count else 0)
        return {seat: cut.top(_ROW - 4, 4) for seat in seats}

    def draw(self, frame: Frame, cards: dict[int, Box]) -> None:
        first, *others = cards.values()
        whole = first.unionall(others)
        self.scroll.draw(
            frame, Box(whole.topleft, (whole.w + 14, whole.h)), len(self.table.shown.cash), len(cards)
        )
        results = _last_throw(self.table.playback.log)[1]
        for seat, card in cards.items():
            self._draw_player(frame, card, seat, seat == self._active, results[seat])

    def _draw_player(self, frame: Frame, box: Box, seat: int, active: bool, last: int) -> None:
        theme = frame.theme
        table, state, words = self.table, self.table.shown, self.table.words
        frame.explain(("player", seat), box, partial(self._tip, seat))
        out = not state.cash[seat] and seat not in table.playback.in_flight
        line = Cutter(draw_player_card(frame, table, seat, box, active, out=out).move(0, -2))
        if last:
            frame.text(
                words("anchor.last", amount=last),
                line.right(92, 4),
                13,
                frame.theme.result(last),
                RIGHT,
                bold=True,
            )
        if seat == state.banker:
            frame.icon("bank", line.left(27, 7).center, 17, theme.accent_light)
            frame.text(words("anchor.banker"), line.rest, 14, theme.accent_light, bold=True)
        elif state.stakes[seat]:
            line.left(34)
            frame.text(
                words("anchor.staked", amount=sum(amount for _, amount in state.stakes[seat])),
                line.rest,
                13,
                theme.muted,
            )

    def _tip(self, seat: int) -> Tip:
        words = self.table.words
        lines = [words("anchor.banked", count=self.table.shown.banked[seat])]
        if seat in (sums := _last_throw(self.table.playback.log)[0]):
            lines.append(tell(words, sums[seat]))
        return Tip(words.name(seat), "\n".join(lines))
