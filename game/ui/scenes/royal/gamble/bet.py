"""Placing a bet: odds, pick and stake, with the exact chance and both outcomes."""

from collections.abc import Hashable
from functools import partial

from game.play.prompts.bet import BetDraft
from game.rules.model import Move
from game.rules.royal.moves import Bet
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.steps.prizes import LadderBet
from game.rules.royal.throws import Die, Game
from game.text.sentences import answer_label
from game.text.translator import term
from game.ui.art.drawings import draw_art
from game.ui.art.posters import draw_symbol
from game.ui.art.royal.picks import draw_pick_cells, pick_cells
from game.ui.art.seats import draw_stack
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.intents import Intent
from game.ui.core.theme import Corner, Gap, Icon, Type
from game.ui.kit.amount import draw_amount_bar
from game.ui.kit.buttons import Button, Options, choice
from game.ui.kit.glyphs import GLYPH
from game.ui.scenes.royal.gamble.room import CELLS, FIGURES, BettingTable
from game.ui.scenes.royal.types import RoyalQuestion, RoyalTable
from game.ui.table.shot import draw_refusal
from game.views.royal.bets import odds_tabs
from game.views.royal.gamble import joker_holders, shortfall

GO = Box(1007, 647, 253, 64)

_TABS, _KINDS = centred((640, 379), 620, 53), centred((640, 322), 620, 44)
_TAB = 157
_AMOUNT = Box(259, 654, 663, 56)
_DECLINE = Box(250, 655, 390, 52)  # clear of where Throw and Spin were
_PASS = Box(1120, 572, 146, 50)  # where the stake has the rail
_OUR_NOTE, _THEIR_NOTE = Box(22, 505, 150, 90), Box(1030, 500, 234, 76)
_REFUSAL = Box(180, 562, 920, 72)
_MOST_RUNGS = 3
_JOKER = 56, 78


class DraftScene(RoyalQuestion):
    def __init__(self, table: RoyalTable, question: PlaceBet) -> None:
        super().__init__(table)
        self.question, self.draft = question, BetDraft(question, table.playback.log)
        self.picker, self.stake = self.draft.picker, self.draft.stake

    def suggest(self, move: Move) -> Hashable:
        if not isinstance(move, Bet):
            return move
        self.draft.set(move)
        return "bet"

    def bind_picks(self, frame: Frame, picks: Box) -> None:
        """From the golden button, a pad's cross moves the pick. Arrows beside the picks say so."""
        if frame.focus.device == "pad" and frame.focus.focused == "bet":
            for intent, way, arrow in ((Intent.LEFT, -1, "left"), (Intent.RIGHT, 1, "right")):
                frame.bind(intent, partial(self.picker.step_pick, way))
                disc = centred((picks.centerx + way * (picks.w / 2 + Gap.WIDE), picks.centery), GLYPH, GLYPH)
                frame.panel(disc, frame.theme.text, frame.theme.ink, GLYPH / 2, 1.4)
                frame.icon(arrow, disc.center, Icon.MEDIUM, frame.theme.ink)

    def go_button(self) -> Button:
        draft, cash = self.draft, self.table.shown.cash[self.question.seat]
        place = partial(self.table.answer_with_care, draft.bet, draft.is_all_in(cash))
        return Button(
            "bet",
            self.words(f"bet.go.{self.question.game}"),
            place,
            refusal=draft.refusal(self.words),
            main=True,
        )


class BetScene(DraftScene):
    def __init__(self, shot: BettingTable, question: PlaceBet) -> None:
        super().__init__(shot.table, question)
        self.shot = shot
        self._odds_tabs = Options("odds", 4)
        self._kinds = {odds: Options("offer", 6) for odds in question.lines}

    def draw_stage(self, frame: Frame, box: Box) -> None:
        self.shot.draw_heading(frame)
        if isinstance(self.question, LadderBet):
            self._draw_rungs(frame, frame.place(_TABS), self.question)
        else:
            self._draw_odds(frame, frame.place(_TABS))
        self._draw_kinds(frame, frame.place(_KINDS))
        self._draw_picks(frame, frame.place(CELLS[self.question.game]))
        self.shot.draw_figures(frame, self.draft.bet, FIGURES)
        self._draw_jokers(frame)
        self._draw_shortfall(frame, frame.place(_THEIR_NOTE))
        draw_refusal(frame, self.draft.refusal(self.words), _REFUSAL)
        self._draw_answers(frame)
        self.bind_picks(frame, frame.place(CELLS[self.question.game]))

    def _draw_odds(self, frame: Frame, box: Box) -> None:
        picker = self.picker
        buttons = [
            Button(
                ("odds", odds),
                label,
                partial(picker.choose_odds, odds),
                note=chance,
                tip=tip,
                chosen=odds == picker.odds,
            )
            for odds, label, chance, tip in odds_tabs(self.words, picker)
        ]
        self._odds_tabs.draw(
            frame, centred(box.center, min(box.w, _TAB * len(buttons)), box.h), buttons, Type.HEADLINE
        )
        if len(shown := [one.key for one in buttons if frame.find(one.key)]) > 1:
            frame.bind(Intent.PREVIOUS_TAB, partial(picker.step_odds, -1), near=shown[0])
            frame.bind(Intent.NEXT_TAB, partial(picker.step_odds, 1), near=shown[-1])

    def _draw_rungs(self, canvas: Canvas, box: Box, ladder: LadderBet) -> None:
        """Draw the next prizes to climb, the first one lit, and the top one."""
        theme, rungs = canvas.theme, [*ladder.rungs[:-1][: _MOST_RUNGS - 1], ladder.rungs[-1]]
        row = centred(box.center, box.w * len(rungs) / _MOST_RUNGS, box.h)
        for index, (rung, cell) in enumerate(zip(rungs, columns(row, len(rungs), Gap.SMALL), strict=True)):
            ink = theme.soft if index else theme.accent_light
            canvas.panel(cell, theme.ground, theme.edge if index else theme.accent, Corner.PANEL, 2, cut=True)
            cut = Cutter(inset(cell, Gap.MEDIUM, 0))
            draw_symbol(canvas, rung.game, cut.left(Icon.LARGE, 2).center, 26, ink)
            canvas.label(self.words.number(rung.prize), cut.rest, Type.LEAD, ink, CENTRE)

    def _draw_kinds(self, frame: Frame, box: Box) -> None:
        """Draw the picks that these odds offer, if there are several."""
        picker = self.picker
        if len(offers := picker.lines[picker.odds]) > 1:
            buttons = choice(
                "offer", {one: term(one, self.words) for one in offers}, picker.offer, picker.choose_offer
            )
            row = centred(box.center, min(box.w + 60, _TAB * len(buttons)), box.h)
            self._kinds[picker.odds].draw(frame, row, buttons, Type.LEAD, Gap.TIGHT)

    def _draw_picks(self, frame: Frame, box: Box) -> None:
        theme, words, pick = frame.theme, self.words, self.picker.pick
        draw_pick_cells(frame, words, pick, box)
        for throw, cell in pick_cells(pick.game, box):
            click, why_not = (
                self.picker.click_on(throw),
                "bet.zero" if throw.value == 0 else "bet.not_offered",
            )
            tip = None if click else partial(Tip, "", words(why_not))
            if frame.add(
                Control(("pick", throw), cell, click, tip, is_fine=pick.game is Game.CARDS)
            ):  # a column is one value
                corner = Corner.DIALOG if isinstance(throw, Die) else 2
                frame.panel(
                    cell.inflate(Gap.TIGHT, Gap.TIGHT), (*theme.highlight, 40), theme.highlight, corner, 2
                )
        if self.stake and pick.game is Game.ROULETTE and pick.values:
            lit = [cell.centerx for throw, cell in pick_cells(pick.game, box) if pick.wins(throw)]
            draw_stack(frame, self.question.seat, (sum(lit) / len(lit), box.bottom + 13), 2, 44)

    def _draw_jokers(self, frame: Frame) -> None:
        """Draw a joker before each side that could play one. The owner's makes room for a warning."""
        words, game = self.words, self.question.game
        is_short = shortfall(self.table.shown, self.shot.wager, self.draft.bet) is not None
        for seat in joker_holders(self.table.shown, self.question):
            is_ours = seat == self.question.seat
            box = frame.place(_OUR_NOTE if is_ours else _OUR_NOTE.move(1090, 0))
            if not is_ours and is_short:
                box = centred((box.right - 26, box.bottom + Gap.MEDIUM), 36, 50)
            frame.explain(("joker", seat), box, partial(Tip, "", words("bet.has_joker", seat=seat)))
            cut = Cutter(box)
            card = centred(
                (cut.left if is_ours else cut.right)(min(56, box.w), Gap.SMALL).center, *_JOKER
            ).clip(box)
            draw_art(frame, "props/joker", card)
            draw_symbol(frame, game, (card.centerx, card.y + card.h * 0.76), card.w / 3, frame.theme.ink)
            if cut.rest.w > 0:
                _draw_note(
                    frame, cut.rest, words("bet.joker"), words("bet.ready"), LEFT if is_ours else RIGHT
                )

    def _draw_shortfall(self, frame: Frame, box: Box) -> None:
        """Draw what the owner can really pay, if that is less than the win."""
        words, wager = self.words, self.shot.wager
        if (cash := shortfall(self.table.shown, wager, self.draft.bet)) is not None:
            frame.explain(
                "short", box, partial(Tip, "", words("bet.owner_short", rival=wager.rival, cash=cash))
            )
            cut = Cutter(box)
            gavel = centred(cut.right(61, Gap.SMALL).center, 61, 61)
            frame.panel(gavel, frame.theme.text, radius=gavel.w)
            frame.icon("gavel", gavel.center, Icon.FACE, frame.theme.ink)
            sure = words.number(cash) if cash < 10**7 else words.brief(cash)
            _draw_note(frame, cut.rest, words("auction.title"), words("bet.beyond", amount=sure), RIGHT)

    def _draw_answers(self, frame: Frame) -> None:
        words, question = self.words, self.question
        if self.stake:
            all_in = self.stake.legal[-1] == self.table.shown.cash[question.seat]
            draw_amount_bar(
                frame,
                words,
                self.stake,
                frame.place(_AMOUNT),
                words("amount.all_in" if all_in else "amount.maximum"),
            )
        # From one rung to the next the button moves, so that a click too many risks no prize.
        is_moved = isinstance(question, LadderBet) and len(question.rungs) % 2 == 0
        self.go_button().draw(frame, frame.place(GO.move(-300 * is_moved, 0)), Type.HEADLINE)
        for move in question.choices:
            other = Button(move, answer_label(words, question, move), self.giving(move))
            other.draw(frame, frame.place(_PASS if self.stake else _DECLINE), Type.LEAD)
            frame.bind(Intent.OTHER, other.action)


def _draw_note(canvas: Canvas, box: Box, title: str, line: str, align: float) -> None:
    cut = Cutter(centred(box.center, box.w, 52))
    canvas.label(title, cut.top(28), Type.LEAD, align=align)
    canvas.label(line, cut.rest, Type.LABEL, canvas.theme.soft, align, bold=False)
