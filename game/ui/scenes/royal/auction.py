"""The auction dialog: the lot, what it means to each player, and the bid."""

from game.rules.model import Word
from game.rules.royal.moves import Bid
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import MakeBid
from game.text.sentences import ask
from game.ui.art.tokens import token
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.frame import Frame
from game.ui.scenes.royal.parts.tiles import draw_deed
from game.ui.table.dialog import TableDialog
from game.ui.table.scene import TableScene
from game.ui.table.why import draw_why
from game.ui.widgets import amount
from game.ui.widgets.buttons import Button
from game.ui.widgets.ornament import heading, sunburst
from game.ui.widgets.prompt import draw_prompt


class AuctionDialog(TableDialog):
    def __init__(self, table: TableScene[RoyalState], question: MakeBid) -> None:
        super().__init__(table)
        self.question = question
        self.bid = amount.AmountPicker(question.bids, 0)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, table, question, cut = self.words, self.table, self.question, Cutter(box)
        heading(frame, words("auction.title"), cut.top(40, 6))
        lot = Cutter(cut.left(290, 24))
        Button("look", words("table.look"), self.close).draw(frame, lot.bottom(50, 10), 16)
        self._draw_lot(frame, lot.rest)
        foot = Cutter(cut.bottom(50, 12))
        stepper, prompt = cut.bottom(amount.HEIGHT, 6), cut.bottom(84, 8)
        bidders = table.shown.others(question.bidding.raising.seat)
        height = min(66.0, cut.rest.h / len(bidders))
        for seat in bidders:
            self._draw_bidder(frame, cut.top(height - 5, 5), seat)
        draw_prompt(
            frame,
            prompt,
            table.match.record.token_index(question.seat),
            *ask(words, question, table.shown),
            size=22,
        )
        self.bid.draw(frame, words, stepper)
        bid = Bid(self.bid.amount)
        label, refusal = words("auction.bid", amount=bid.amount), self.bid.refusal(words)
        Button("bid", label, lambda: table.answer(bid), "gavel", refusal=refusal, main=True).draw(
            frame, foot.right(340, 12), 19
        )
        leave = Button(
            Word.PASS, words("auction.leave"), lambda: table.answer(Word.PASS), tip=words("auction.final")
        )
        leave.draw(frame, foot.rest)
        draw_why(frame, table, prompt)

    def _draw_lot(self, canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        words, state, bidding, cut = self.words, self.table.shown, self.question.bidding, Cutter(box)
        seller, picture = bidding.raising.seat, cut.top(290, 4)
        sunburst(canvas, picture.center, 145)
        deed = centred(picture.center, 170, 210)
        canvas.panel(deed.move(0, 5).inflate(6, 4), (*theme.shadow, 90))
        draw_deed(canvas, words, state.board, bidding.lot, deed)
        canvas.text(
            words("auction.seller", seat=seller, needed=bidding.raising.needed),
            cut.top(64, 4),
            16,
            theme.text,
            CENTRE,
        )
        if bidding.lot in state.board.set_breakers(state.casinos[seller]):
            broken = words("auction.ends_lap" if seller == state.lap else "auction.breaks_set", seat=seller)
            canvas.text(broken, cut.top(56), 17, theme.warning, CENTRE, bold=True)

    def _draw_bidder(self, canvas: Canvas, box: Box, seat: int) -> None:
        theme = canvas.theme
        words, state, bidding = self.words, self.table.shown, self.question.bidding
        asked, leads = seat == self.question.seat, seat == bidding.leader
        out = not leads and seat not in bidding.waiting
        canvas.panel(
            box,
            (*theme.well, 110 if out else 220),
            theme.accent if asked else (*theme.accent_dark, 140),
            9,
            2 if asked else 1,
        )
        cut = Cutter(inset(box, 10, 2))
        canvas.image(
            token(self.table.match.record.token_index(seat), canvas.px(min(44, box.h - 4))),
            cut.left(32, 8).center,
            0.35 if out else 1,
        )
        status = "out" if out else "leads" if leads else "asked" if asked else "waiting"
        said = words(f"auction.status.{status}", amount=bidding.price)
        canvas.text(
            said,
            cut.right(130, 8),
            15,
            theme.accent_light if leads or asked else theme.muted,
            RIGHT,
            bold=leads or asked,
        )
        canvas.text(
            words.money(state.cash[seat]), cut.right(120, 8), 15, theme.muted if out else theme.text, RIGHT
        )
        held = state.casinos[seat]
        if state.board.holds_set(held | {bidding.lot}) and not state.board.holds_set(held):
            tag = centred(cut.right(96, 6).center, 96, 24)
            canvas.panel(tag, theme.accent_light, radius=12)
            canvas.text(words("auction.makes_set"), inset(tag, 5, 0), 13, theme.well, CENTRE, bold=True)
        canvas.text(words.name(seat), cut.rest, 17, theme.muted if out else theme.text, bold=True)
