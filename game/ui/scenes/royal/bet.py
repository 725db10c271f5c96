"""Placing a bet: odds, pick and stake, with the exact chance and both outcomes."""

from collections.abc import Hashable
from functools import partial

from game.play.prompts.bet import BetDraft
from game.rules.model import Move, Word
from game.rules.royal.moves import Bet
from game.rules.royal.steps.challenge import ChallengeBet
from game.rules.royal.steps.prizes import LadderBet
from game.rules.royal.throws import Die
from game.text.sentences import answer_label
from game.text.translator import term
from game.ui.art.guests import draw_bust
from game.ui.art.posters import draw_symbol
from game.ui.art.royal.picks import draw_pick_cells, pick_cells
from game.ui.art.royal.rooms import draw_baize
from game.ui.art.shapes import draw_glow
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, LEFT, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Height, Icon, Type, Width
from game.ui.kit.amount import draw_amount_slider, draw_quick_amounts, draw_stepper
from game.ui.kit.buttons import Button, Options, choice
from game.ui.scenes.royal.questions.terrace import QuestionScene
from game.ui.scenes.royal.stage.gaming_room import GamingRoom
from game.ui.table.parts import why_beside
from game.ui.table.stage import draw_headline
from game.views.royal.bets import how_to_pick, odds_line, odds_tabs, outcomes

_HEAD = 110
_MOST_RUNGS = 3


def baize_of(box: Box) -> Box:
    return Box(box.x + 2.5, box.y + _HEAD, box.w - 5, 365 - _HEAD)


class BetScene(QuestionScene):
    def __init__(self, room: GamingRoom) -> None:
        super().__init__(room.table)
        self.room, self.wager = room, room.wager
        self.draft = BetDraft(self.wager, self.table.playback.log)
        self.picker, self.stake = self.draft.picker, self.draft.stake
        self._odds_tabs, self._kinds = (
            Options("odds", 4),
            {odds: Options("offer", 6) for odds in self.wager.lines},
        )

    def suggest(self, move: Move) -> Hashable:
        if not isinstance(move, Bet):
            return move
        self.draft.set(move)
        return "bet"

    def draw_stage(self, frame: Frame, box: Box) -> None:
        head = Box(box.x + 13, box.y + 11, box.w - 22, _HEAD - 15)
        if isinstance(self.wager, ChallengeBet):
            self._draw_duel(frame, head, self.wager)
        else:
            self._draw_head(frame, head)
        cut = Cutter(
            inset(draw_baize(frame, baize_of(box), self.table.shown.board.look.cloth), Gap.MEDIUM, Gap.SMALL)
        )
        self._draw_picks(frame, cut.top(78, Gap.TIGHT))
        self._draw_kinds(frame, cut.top(22, Gap.TIGHT))
        foot = Cutter(cut.bottom(55, 1))
        self._draw_outcomes(frame, cut.rest)
        self._draw_answers(frame, foot.right(200, Gap.SMALL), foot.rest)

    def _draw_head(self, frame: Frame, box: Box) -> None:
        (sentence, why), cut = self.table.playback.asking(self.wager), Cutter(box)
        self.room.draw_prize(frame, cut.left(108, Gap.MEDIUM))
        tabs = cut.bottom(Height.SMALL_BUTTON)
        if self.stake and Word.PASS in self.wager.choices:  # the stake has its place below
            decline = Button(Word.PASS, self.words("answer.pass"), partial(self.table.answer, Word.PASS))
            decline.draw(
                frame, cut.right(86, Gap.TIGHT).move(0, 2).move_to(h=Height.SMALL_BUTTON), Type.SMALL
            )
        draw_headline(frame, sentence, cut.top(34), Type.TITLE, LEFT)
        frame.text(why, why_beside(frame, self.table, cut.rest), Type.SMALL, self.room.inks.palest)
        if isinstance(self.wager, LadderBet):
            self._draw_rungs(frame, tabs, self.wager)
            return
        picker, inks = self.picker, self.room.inks
        buttons = [
            Button(
                ("odds", odds),
                label,
                partial(picker.choose_odds, odds),
                note=chance,
                tip=tip,
                chosen=odds == picker.odds,
                inks=inks,
            )
            for odds, label, chance, tip in odds_tabs(self.words, picker)
        ]
        tabs.w = min(tabs.w, Width.SMALL_BUTTON * len(buttons))
        self._odds_tabs.draw(frame, tabs, buttons, Type.BODY, Gap.TIGHT)

    def _draw_duel(self, frame: Frame, box: Box, wager: ChallengeBet) -> None:
        """The two guests face each other across the table."""
        sentence, why = self.table.playback.asking(wager)
        cut = Cutter(box.inflate(14, 0))
        for seat, side in ((wager.seat, cut.left), (wager.rival, cut.right)):
            place = side(100, 4)
            draw_glow(frame, centred(place.center, 150, 140), self.room.inks.light, 0.55)
            draw_bust(
                frame, self.table.guest(seat), self.table.mood(seat), (place.centerx, box.y + _HEAD + 1), 98
            )
        draw_headline(frame, sentence, cut.top(Height.HEADING, 1), Type.HEADING)
        frame.text(why, why_beside(frame, self.table, cut.rest), Type.SMALL, self.room.inks.palest)

    def _draw_rungs(self, canvas: Canvas, box: Box, wager: LadderBet) -> None:
        """The prizes still to climb, the next one lit."""
        theme, rungs = canvas.theme, wager.rungs[:_MOST_RUNGS]
        for index, (rung, cell) in enumerate(zip(rungs, columns(box, _MOST_RUNGS, Gap.TIGHT), strict=False)):
            ink = theme.pale if index else theme.accent_light
            canvas.panel(
                cell,
                theme.ground,
                theme.edge if index else theme.accent,
                Corner.TAG,
                1 if index else 1.6,
                cut=True,
            )
            cut = Cutter(inset(cell, Gap.CLOSE, 0))
            draw_symbol(canvas, rung.game, cut.left(16, 2).center, Icon.SMALL, ink)
            canvas.text(self.words.number(rung.prize), cut.rest, Type.SMALL, ink, CENTRE, bold=True)

    def _draw_outcomes(self, canvas: Canvas, box: Box) -> None:
        theme, cut = canvas.theme, Cutter(box)
        if refusal := self.draft.refusal(self.words):
            canvas.text(refusal, box, Type.SMALL, theme.warning, CENTRE)
            return
        said = outcomes(self.words, self.wager, self.draft.bet, self.table.shown)
        canvas.text(said.win, cut.top(Height.LINE), Type.SMALL, theme.accent_light, CENTRE, bold=True)
        if said.warning:
            canvas.text(said.warning, cut.bottom(17), Type.FINE, theme.warning, CENTRE, bold=True)
        rest = f"{said.lose} {said.jokers}".strip()
        if not canvas.fits(rest, cut.rest, Type.NOTE):
            rest = said.lose  # the guests' cards show their jokers too
        canvas.text(rest, cut.rest, Type.NOTE, theme.text, CENTRE, drop=0.3)

    def _draw_answers(self, frame: Frame, right: Box, left: Box) -> None:
        words, draft, cash = self.words, self.draft, self.table.shown.cash[self.wager.seat]
        place = partial(self.table.answer_with_care, draft.bet, draft.is_all_in(cash))
        go = Button("bet", words(f"bet.go.{self.wager.game}"), place, refusal=draft.refusal(words), main=True)
        if self.stake:
            draw_amount_slider(frame, self.stake, right.move_to(h=Gap.LARGE))
            cut = Cutter(left)
            draw_stepper(frame, words, self.stake, cut.top(28, Gap.TIGHT))
            draw_quick_amounts(frame, words, self.stake, cut.rest)
        go.draw(
            frame, right.move(0, Gap.WIDE if self.stake else Gap.SMALL).move_to(h=Height.BUTTON), Type.LARGE
        )
        for move in () if self.stake else self.wager.choices:
            other = Button(move, answer_label(words, self.wager, move), partial(self.table.answer, move))
            other.draw(frame, inset(left, Gap.MEDIUM, Gap.SMALL), Type.BODY)
        if isinstance(self.wager, ChallengeBet):
            frame.text(odds_line(words, draft.bet), left, Type.BODY, frame.theme.text, CENTRE, bold=True)

    def _draw_picks(self, frame: Frame, box: Box) -> None:
        theme, words, pick = frame.theme, self.words, self.picker.pick
        room = box.inflate(Gap.MEDIUM, Gap.MEDIUM)
        frame.cached(("cells", pick, words.language), room, lambda on: draw_pick_cells(on, words, pick, box))
        for throw, cell in pick_cells(pick.game, box):
            click, why_not = (
                self.picker.click_on(throw),
                "bet.zero" if throw.value == 0 else "bet.not_offered",
            )
            if frame.add(
                Control(("pick", throw), cell, click, None if click else partial(Tip, "", words(why_not)))
            ):
                corner = Corner.DIALOG if isinstance(throw, Die) else 2
                frame.panel(
                    cell.inflate(Gap.TIGHT, Gap.TIGHT), (*theme.highlight, 40), theme.highlight, corner, 2
                )

    def _draw_kinds(self, frame: Frame, box: Box) -> None:
        """The picks that these odds offer."""
        picker, words = self.picker, self.words
        if len(offers := picker.lines[picker.odds]) == 1:
            frame.text(how_to_pick(words, picker), box, Type.NOTE, frame.theme.pale, CENTRE)
            return
        names = {offer: term(offer, words) for offer in offers}
        buttons = choice("offer", names, picker.offer, picker.choose_offer)
        self._kinds[picker.odds].draw(frame, box, buttons, Type.NOTE, Gap.TIGHT)
