"""Placing a bet: odds, pick and stake, with the exact chance and both outcomes."""

from collections.abc import Hashable
from functools import partial

from game.rules.model import Move, Word
from game.rules.royal.moves import Bet
from game.rules.royal.steps.challenge import ChallengeBet
from game.rules.royal.steps.prizes import LadderBet
from game.text.sentences import answer_label, ask
from game.ui.art.guests import draw_bust
from game.ui.art.posters import draw_symbol
from game.ui.art.shapes import draw_glow
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, LEFT, Canvas
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Height, Icon, Type
from game.ui.kit.amount import AmountPicker
from game.ui.kit.buttons import Button
from game.ui.scenes.royal.prompts.questions import QuestionScene
from game.ui.scenes.royal.stage.gaming_room import GamingRoom, draw_baize
from game.ui.scenes.royal.stage.picker import Picker
from game.ui.scenes.royal.stage.wagers import outcomes
from game.ui.table.stage import draw_headline
from game.ui.table.why import WHY, draw_why

_HEAD = 110
_MOST_RUNGS = 3


def baize_of(box: Box) -> Box:
    return Box(box.x + 2.5, box.y + _HEAD, box.w - 5, 365 - _HEAD)


class BetScene(QuestionScene):
    def __init__(self, room: GamingRoom, last: Bet | None) -> None:
        super().__init__(room.table)
        self.room, self.wager = room, room.wager
        self.picker = Picker(self.wager.lines, (last.odds, last.pick) if last else None)
        self.stake = (
            AmountPicker(self.wager.stakes, (last and last.stake) or 0) if self.wager.stakes else None
        )

    @property
    def bet(self) -> Bet:
        return Bet(self.picker.odds, self.picker.pick, self.stake.amount if self.stake else None)

    def _is_all_in(self) -> bool:
        """By choice: the least stake may be all that the player has."""
        stakes = self.wager.stakes
        return bool(stakes and stakes.start < (self.bet.stake or 0) == self.table.shown.cash[self.wager.seat])

    def suggest(self, move: Move) -> Hashable:
        if not isinstance(move, Bet):
            return move
        self.picker.choose(move.odds, move.pick)
        if self.stake and move.stake:
            self.stake.set(move.stake)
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
        self.picker.draw(frame, self.words, cut.top(78, Gap.TIGHT), cut.top(22, Gap.TIGHT))
        foot = Cutter(cut.bottom(55, 1))
        self._draw_outcomes(frame, cut.rest)
        self._draw_answers(frame, foot.right(200, Gap.SMALL), foot.rest)

    def _draw_head(self, frame: Frame, box: Box) -> None:
        sentence, why = ask(self.words, self.wager, self.table.shown, briefly=True)
        cut = Cutter(box)
        self.room.draw_prize(frame, cut.left(108, Gap.MEDIUM))
        tabs = cut.bottom(29, 1)
        if self.stake and Word.PASS in self.wager.choices:  # the stake has its place below
            decline = Button(Word.PASS, self.words("answer.pass"), partial(self.table.answer, Word.PASS))
            decline.draw(frame, Box(cut.right(86, Gap.TIGHT).move(0, 2).topleft, (86, 30)), Type.SMALL)
        draw_headline(frame, sentence, cut.top(34), Type.TITLE, LEFT)
        self._draw_why(frame, cut.rest, why)
        if isinstance(self.wager, LadderBet):
            self._draw_rungs(frame, tabs, self.wager)
        else:
            tabs.w = min(tabs.w, 110 * len(self.wager.lines))
            self.picker.draw_odds(frame, self.words, tabs, self.room.inks)

    def _draw_why(self, frame: Frame, box: Box, why: str) -> None:
        cut = Cutter(box)
        draw_why(frame, self.table, centred(cut.right(WHY[0], Gap.TIGHT).center, *WHY))
        frame.text(why, cut.rest, Type.SMALL, self.room.inks.palest)

    def _draw_duel(self, frame: Frame, box: Box, wager: ChallengeBet) -> None:
        """The two guests face each other across the table."""
        sentence, why = ask(self.words, wager, self.table.shown, briefly=True)
        cut = Cutter(box.inflate(14, 0))
        for seat, side in ((wager.seat, cut.left), (wager.rival, cut.right)):
            place = side(100, 4)
            draw_glow(frame, centred(place.center, 150, 140), self.room.inks.light, 0.55)
            draw_bust(
                frame, self.table.guest(seat), self.table.mood(seat), (place.centerx, box.y + _HEAD + 1), 98
            )
        draw_headline(frame, sentence, cut.top(Height.HEADING, 1), Type.HEADING)
        self._draw_why(frame, cut.rest, why)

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
        if self.stake and (refusal := self.stake.refusal(self.words)):
            canvas.text(refusal, box, Type.SMALL, theme.warning, CENTRE)
            return
        said = outcomes(self.words, self.wager, self.bet, self.table.shown)
        canvas.text(said.win, cut.top(Height.LINE), Type.SMALL, theme.accent_light, CENTRE, bold=True)
        if said.warning:
            canvas.text(said.warning, cut.bottom(17), Type.FINE, theme.warning, CENTRE, bold=True)
        rest = f"{said.lose} {said.jokers}".strip()
        if not canvas.fits(rest, cut.rest, Type.NOTE):
            rest = said.lose  # the guests' cards show their jokers too
        canvas.text(rest, cut.rest, Type.NOTE, theme.text, CENTRE, drop=0.3)

    def _draw_answers(self, frame: Frame, right: Box, left: Box) -> None:
        words, refusal = self.words, self.stake.refusal(self.words) if self.stake else ""
        go = Button(
            "bet",
            words(f"bet.go.{self.wager.game}"),
            partial(self.table.answer_with_care, self.bet, self._is_all_in()),
            refusal=refusal,
            main=True,
        )
        if self.stake:
            self.stake.draw_slider(frame, Box(right.x, right.y, right.w, 16))
            cut = Cutter(left)
            self.stake.draw_stepper(frame, words, cut.top(28, Gap.TIGHT))
            self.stake.draw_quick(frame, words, cut.rest)
        go.draw(
            frame, Box(right.x, right.y + (Gap.WIDE if self.stake else Gap.SMALL), right.w, 41), Type.LARGE
        )
        for move in () if self.stake else self.wager.choices:
            other = Button(move, answer_label(words, self.wager, move), partial(self.table.answer, move))
            other.draw(frame, Box(left.x + 14, left.y + 10, left.w - 24, 38), Type.BODY)
        if isinstance(self.wager, ChallengeBet):
            chance = words("bet.odds", odds=self.picker.odds, chance=self.picker.pick.chance)
            frame.text(chance, left, Type.BODY, frame.theme.text, CENTRE, bold=True)
