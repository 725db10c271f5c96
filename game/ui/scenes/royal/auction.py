"""A bid in the saleroom: now, or up to a limit without being asked again."""

from collections.abc import Callable, Hashable
from functools import partial

from game.rules.model import Move, Word
from game.rules.royal.moves import Bid
from game.rules.royal.steps.auction import MakeBid
from game.text.sentences import ask
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Type
from game.ui.kit.amount import AmountPicker
from game.ui.kit.buttons import Button
from game.ui.scenes.royal.prompts.questions import QuestionScene
from game.ui.scenes.royal.stage.saleroom import Saleroom
from game.ui.table.why import WHY, draw_why


class AuctionScene(QuestionScene):
    def __init__(self, room: Saleroom, question: MakeBid, bid_up_to: Callable[[int], object]) -> None:
        super().__init__(room.table)
        self.room, self.question, self.bid_up_to = room, question, bid_up_to
        self.bid = AmountPicker(question.bids, 0)
        self.sets_limit = False

    def suggest(self, move: Move) -> Hashable:
        self.sets_limit = False
        if not isinstance(move, Bid):
            return move
        self.bid.set(move.amount)
        return "bid"

    def escape(self) -> None:
        if self.sets_limit:
            self._toggle_limit()
        else:
            super().escape()

    def _toggle_limit(self) -> None:
        self.sets_limit = not self.sets_limit
        self.bid.set(self.bid.amount if self.sets_limit else 0)

    def draw_stage(self, frame: Frame, box: Box) -> None:
        words = self.words
        sentence, why = ask(words, self.question, self.table.match.state, briefly=True)
        line = (self.bid.refusal(words) or words("auction.proxy_tip")) if self.sets_limit else why
        self.room.draw_lot(frame, box)
        used = self.room.draw_title(frame, box, sentence, line)
        draw_why(frame, self.table, centred((used.right + WHY[0] / 2 + 10, used.centery), *WHY))
        row = Cutter(Box(box.x + Gap.TIGHT, box.y + 327, box.w - Gap.SMALL, 38))
        sides = inset(row.left(104, Gap.SMALL), 0, Gap.TIGHT), inset(row.right(104, Gap.SMALL), 0, Gap.TIGHT)
        if self.sets_limit:
            self._draw_limit(frame, box, row.rest, *sides)
        else:
            self.room.draw_gavel(frame, box)
            self._draw_bid(frame, row.rest, *sides)

    def _bid_button(self, label: str, main: bool) -> Button:
        bid = partial(self.table.answer, Bid(self.bid.amount))
        return Button("bid", label, bid, refusal=self.bid.refusal(self.words), main=main)

    def _draw_bid(self, frame: Frame, middle: Box, left: Box, right: Box) -> None:
        words, cut = self.words, Cutter(middle)
        leave = partial(self.table.answer, Word.PASS)
        Button(Word.PASS, words("auction.leave"), leave, tip=words("auction.final")).draw(
            frame, left, Type.SMALL
        )
        less, more = self.bid.step_buttons(words)
        less.draw(frame, inset(cut.left(30, Gap.CLOSE), 0, Gap.TIGHT))
        more.draw(frame, inset(cut.right(30, Gap.CLOSE), 0, Gap.TIGHT))
        self._bid_button(words("auction.bid", amount=self.bid.amount), main=True).draw(
            frame, cut.rest, Type.LARGE
        )
        limit = Button("limit", words("auction.limit"), self._toggle_limit, tip=words("auction.proxy_tip"))
        limit.draw(frame, right, Type.SMALL)

    def _draw_limit(self, frame: Frame, box: Box, middle: Box, left: Box, right: Box) -> None:
        """The amount is set on the rostrum below the lot."""
        words, amount, rostrum = self.words, self.bid.amount, centred((box.centerx, box.y + 288), 246, 64)
        frame.panel(rostrum, frame.theme.ground, frame.theme.accent_dark, Corner.PANEL, cut=True)
        cut = Cutter(inset(rostrum, Gap.CLOSE, Gap.TIGHT))
        self.bid.draw_stepper(frame, words, cut.top(28, Gap.TIGHT))
        self.bid.draw_quick(frame, words, cut.rest)
        Button("limit", words("back"), self._toggle_limit).draw(frame, left, Type.SMALL)
        label, confirm = words("auction.proxy", amount=amount), partial(self.bid_up_to, amount)
        Button("bid for me", label, confirm, refusal=self.bid.refusal(words), main=True).draw(
            frame, middle, Type.LARGE
        )
        self._bid_button(words("auction.once"), main=False).draw(frame, right, Type.SMALL)
