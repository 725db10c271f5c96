"""A bid in the saleroom: now, or up to a limit without being asked again."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from game.play.prompts.bid import BidDraft
from game.rules.model import Move, Word
from game.rules.royal.moves import Bid
from game.rules.royal.steps.auction import MakeBid
from game.ui.art.royal.rooms import draw_gavel
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.kit.amount import draw_quick_amounts, draw_stepper, step_buttons
from game.ui.kit.buttons import Button
from game.ui.kit.page import back_button
from game.ui.scenes.royal.questions.terrace import QuestionScene
from game.ui.scenes.royal.stage.saleroom import Saleroom
from game.ui.table.parts import why_after
from game.views.royal.auction import bid_label


class AuctionScene(QuestionScene):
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
        words, draft = self.words, self.draft
        sentence, why = self.table.playback.asking(draft.question)
        line = (draft.amount.refusal(words) or words("auction.proxy_tip")) if draft.sets_limit else why
        self.room.draw_lot(frame, box)
        why_after(frame, self.table, self.room.draw_title(frame, box, sentence, line))
        row = Cutter(Box(box.x + Gap.TIGHT, box.y + 327, box.w - Gap.SMALL, 38))
        left, right = (inset(side(104, 8), 0, Gap.TIGHT) for side in (row.left, row.right))
        if draft.sets_limit:
            self._draw_limit(frame, box, row.rest, left, right)
        else:
            draw_gavel(frame, box)
            self._draw_bid(frame, row.rest, left, right)

    def _bid_button(self, label: str, main: bool) -> Button:
        bid = partial(self.table.answer, self.draft.bid)
        return Button("bid", label, bid, refusal=self.draft.amount.refusal(self.words), main=main)

    def _draw_bid(self, frame: Frame, middle: Box, left: Box, right: Box) -> None:
        words, draft, cut = self.words, self.draft, Cutter(middle)
        leave = partial(self.table.answer, Word.PASS)
        Button(Word.PASS, words("auction.leave"), leave, tip=words("auction.final")).draw(
            frame, left, Type.SMALL
        )
        for button, side in zip(step_buttons(words, draft.amount), (cut.left, cut.right), strict=True):
            button.draw(frame, inset(side(Height.SMALL_BUTTON, Gap.CLOSE), 0, Gap.TIGHT))
        self._bid_button(bid_label(words, draft), main=True).draw(frame, cut.rest, Type.LARGE)
        limit = Button("limit", words("auction.limit"), draft.toggle_limit, tip=words("auction.proxy_tip"))
        limit.draw(frame, right, Type.SMALL)

    def _draw_limit(self, frame: Frame, box: Box, middle: Box, left: Box, right: Box) -> None:
        """The amount is set on the rostrum below the lot."""
        words, limit, rostrum = self.words, self.draft.amount, centred((box.centerx, box.y + 288), 246, 64)
        frame.panel(rostrum, frame.theme.ground, frame.theme.accent_dark, Corner.PANEL, cut=True)
        cut = Cutter(inset(rostrum, Gap.CLOSE, Gap.TIGHT))
        draw_stepper(frame, words, limit, cut.top(28, Gap.TIGHT))
        draw_quick_amounts(frame, words, limit, cut.rest)
        replace(back_button(self), key="limit", icon="").draw(frame, left, Type.SMALL)
        label, confirm = bid_label(words, self.draft), partial(self.bid_up_to, limit.amount)
        Button("bid for me", label, confirm, refusal=limit.refusal(words), main=True).draw(
            frame, middle, Type.LARGE
        )
        self._bid_button(words("auction.once"), main=False).draw(frame, right, Type.SMALL)
