"""A bid in the saleroom: now, or up to a limit without being asked again."""

from collections.abc import Callable, Hashable
from functools import partial

from game.rules.model import Move, Word
from game.rules.royal.moves import Bid
from game.rules.royal.steps.auction import MakeBid
from game.text.sentences import ask
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.frame import Frame
from game.ui.scenes.royal.questions import QuestionScene
from game.ui.scenes.royal.stage.saleroom import Saleroom
from game.ui.table.why import WHY, draw_why
from game.ui.widgets.amount import AmountPicker
from game.ui.widgets.buttons import Button


class AuctionScene(QuestionScene):
    def __init__(self, room: Saleroom, question: MakeBid, bid_up_to: Callable[[int], object]) -> None:
        super().__init__(room.table)
        self.room, self.question, self.bid_up_to = room, question, bid_up_to
        self.bid = AmountPicker(question.bids, 0)

    def suggest(self, move: Move) -> Hashable:
        if not isinstance(move, Bid):
            return move
        self.bid.set(move.amount)
        return "bid"

    def draw_stage(self, frame: Frame, box: Box) -> None:
        words, table, refusal = self.words, self.table, self.bid.refusal(self.words)
        sentence, why = ask(words, self.question, table.match.state)
        self.room.draw_lot(frame, box)
        self.room.draw_title(frame, box, sentence, refusal or why)
        draw_why(frame, table, centred((box.right + WHY[0] / 2 + 4, box.y + 50), *WHY))
        self._draw_amount(frame, centred((box.centerx, box.y + 288), 246, 64))
        cut, amount = Cutter(Box(box.x + 8, box.y + 327, box.w - 16, 38)), self.bid.amount
        decline = Button(
            Word.PASS, words("auction.leave"), partial(table.answer, Word.PASS), tip=words("auction.final")
        )
        decline.draw(frame, inset(cut.left(128, 14), 0, 2), 15)
        label, tip = words("auction.proxy", amount=amount), words("auction.proxy_tip")
        proxy = Button("bid for me", label, partial(self.bid_up_to, amount), tip=tip, refusal=refusal)
        proxy.draw(frame, inset(cut.right(128, 14), 0, 2), 12)
        bid = Button(
            "bid",
            words("auction.bid", amount=amount),
            partial(table.answer, Bid(amount)),
            refusal=refusal,
            main=True,
        )
        bid.draw(frame, cut.rest, 18.7)

    def _draw_amount(self, frame: Frame, box: Box) -> None:
        """On the rostrum below the lot."""
        frame.panel(box, frame.theme.ground, frame.theme.accent_dark, 8, cut=True)
        cut = Cutter(inset(box, 7, 4))
        self.bid.draw_stepper(frame, self.words, cut.top(28, 3))
        self.bid.draw_quick(frame, self.words, cut.rest)
