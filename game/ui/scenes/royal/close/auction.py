"""A bid in the saleroom: now, or up to a limit without being asked again."""

from collections.abc import Callable, Hashable
from functools import partial

from game.play.prompts.bid import BidDraft
from game.rules.model import Move, Word
from game.rules.royal.moves import Bid
from game.rules.royal.steps.auction import MakeBid
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Type, Width
from game.ui.kit.amount import draw_amount_bar
from game.ui.kit.buttons import Button
from game.ui.scenes.royal.close.saleroom import Saleroom
from game.ui.scenes.royal.types import RoyalQuestion
from game.ui.table.shot import draw_refusal, draw_sign
from game.views.royal.auction import bid_label

_ANSWERS = Box(250, 562, 780, 64)  # clear of where Throw and Spin were
_REFUSAL = Box(250, 490, 780, 68)
_AMOUNT = Box(308, 654, 664, 56)


class AuctionScene(RoyalQuestion):
    def __init__(self, room: Saleroom, question: MakeBid, bid_up_to: Callable[[int], object]) -> None:
        super().__init__(room.table)
        self.room, self.bid_up_to, self.draft = room, bid_up_to, BidDraft(question)

    def suggest(self, move: Move) -> Hashable:
        self.draft.sets_limit = False
        if not isinstance(move, Bid):
            return move
        self.draft.amount.set(move.amount)
        return "bid"

    def escape(self) -> None:
        if self.draft.sets_limit:
            self.draft.toggle_limit()
        else:
            super().escape()

    def draw_stage(self, frame: Frame, box: Box) -> None:
        words, draft, cut = self.words, self.draft, Cutter(frame.place(_ANSWERS))
        sentence, _ = self.table.playback.asking(draft.question)
        draw_sign(
            frame, self.table, words("auction.your_limit") if draft.sets_limit else sentence, self.room.inks
        )
        draw_refusal(frame, draft.amount.refusal(words), _REFUSAL)
        draw_amount_bar(frame, words, draft.amount, frame.place(_AMOUNT), words("amount.maximum"))
        left, right = (inset(side(Width.BUTTON, Gap.LARGE), 0, Gap.CLOSE) for side in (cut.left, cut.right))
        for button, place in zip(self._buttons(), (left, cut.rest, right), strict=True):
            button.draw(frame, place, Type.HEADLINE if button.main else Type.LEAD)

    def _buttons(self) -> list[Button]:
        words, draft, about = self.words, self.draft, self.words("auction.proxy_tip")
        label, refusal, bid = bid_label(words, draft), draft.amount.refusal(words), self.giving(draft.bid)
        if draft.sets_limit:
            return [
                Button("limit", words("back"), draft.toggle_limit),
                Button(
                    "bid for me",
                    label,
                    partial(self.bid_up_to, draft.amount.amount),
                    tip=about,
                    refusal=refusal,
                    main=True,
                ),
                Button("bid", words("auction.once"), bid, refusal=refusal),
            ]
        return [
            Button(Word.PASS, words("auction.leave"), self.giving(Word.PASS), tip=words("auction.final")),
            Button("bid", label, bid, refusal=refusal, main=True),
            Button("limit", words("auction.limit"), draft.toggle_limit, tip=about),
        ]
