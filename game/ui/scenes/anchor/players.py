"""The roster beside the cloth. It scrolls, and keeps whoever is to move in view."""

from collections.abc import Mapping
from functools import partial

from game.rules.anchor.events import Reckoned
from game.rules.anchor.state import AnchorState
from game.text.sentences import tell
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import RIGHT
from game.ui.core.frame import Frame, Tip
from game.ui.core.paint.colours import BRASS_LIGHT, MIST
from game.ui.scenes.anchor.cloth import tone
from game.ui.table.player_card import draw_player_card
from game.ui.table.scene import TableScene
from game.ui.widgets.slider import Scroll

_ROW = 68


class Players:
    def __init__(
        self, table: TableScene[AnchorState], sums: Mapping[int, Reckoned], results: Mapping[int, int]
    ) -> None:
        self.table, self.sums, self.results = table, sums, results
        self.scroll = Scroll("players")
        self._followed: int | None = None

    def draw(self, frame: Frame, box: Box) -> float:
        table, state = self.table, self.table.shown
        count, active = len(state.cash), table.question.seat if table.question else state.banker
        room = min(count, int((box.h + 4) // _ROW))
        if active is not None and active != self._followed:
            self._followed, self.scroll.first = active, active - room // 2
        cut = Cutter(Box(box.topleft, (box.w, room * _ROW - 4)))
        shown = self.scroll.draw(frame, cut.rest, count, room)
        for seat in range(count):
            table.money_anchors[seat] = cut.rest.midtop if seat < shown.start else cut.rest.midbottom
        cut.right(14 if count > room else 0)
        for seat in shown:
            self._draw_player(frame, cut.top(_ROW - 4, 4), seat, seat == active)
        return room * _ROW - 4

    def _draw_player(self, frame: Frame, box: Box, seat: int, active: bool) -> None:
        table, state, words = self.table, self.table.shown, self.table.words
        frame.explain(("player", seat), box, partial(self._tip, seat))
        out = not state.cash[seat] and seat not in table.in_flight
        line = Cutter(draw_player_card(frame, table, seat, box, active, out=out).move(0, -2))
        if last := self.results.get(seat):
            frame.text(words("anchor.last", amount=last), line.right(92, 4), 13, tone(last), RIGHT, bold=True)
        if seat == state.banker:
            frame.icon("bank", line.left(27, 7).center, 17, BRASS_LIGHT)
            frame.text(words("anchor.banker"), line.rest, 14, BRASS_LIGHT, bold=True)
        elif state.stakes[seat]:
            line.left(34)
            frame.text(
                words("anchor.staked", amount=sum(amount for _, amount in state.stakes[seat])),
                line.rest,
                13,
                MIST,
            )

    def _tip(self, seat: int) -> Tip:
        words = self.table.words
        lines = [words("anchor.banked", count=self.table.shown.banked[seat])]
        if seat in self.sums:
            lines.append(tell(words, self.sums[seat]))
        return Tip(words.name(seat), "\n".join(lines))
