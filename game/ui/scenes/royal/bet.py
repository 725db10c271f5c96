"""The bet dialog: odds, pick and stake, with the exact chance and both outcomes."""

from game.rules.royal.moves import Bet
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.throws import Game
from game.text.sentences import ask
from game.ui.art.roulette.wheel import wheel
from game.ui.core.boxes import Box, Cutter
from game.ui.core.frame import Frame
from game.ui.scenes.royal.parts.picker import Picker
from game.ui.scenes.royal.parts.prize import draw_prize
from game.ui.scenes.royal.parts.stage import (
    DIE,
    WHEEL,
    draw_cards,
    draw_mat,
    draw_outcomes,
    outcomes,
    stage,
    title_of,
)
from game.ui.table.animations.dice_throw import ThrownDice
from game.ui.table.dialog import TableDialog
from game.ui.table.scene import TableScene
from game.ui.table.why import draw_why
from game.ui.widgets import amount
from game.ui.widgets.buttons import Button
from game.ui.widgets.ornament import heading
from game.ui.widgets.prompt import draw_prompt


class BetDialog(TableDialog):
    def __init__(self, table: TableScene[RoyalState], wager: PlaceBet, last: Bet | None) -> None:
        super().__init__(table)
        self.wager = wager
        self.picker = Picker(wager.lines, (last.odds, last.pick) if last else None)
        self.stake = amount.AmountPicker(wager.stakes, (last and last.stake) or 0) if wager.stakes else None

    @property
    def bet(self) -> Bet:
        return Bet(self.picker.odds, self.picker.pick, self.stake.amount if self.stake else None)

    def draw_fixed(self, frame: Frame, box: Box) -> None:
        words, wager, state, parts = self.words, self.wager, self.table.shown, stage(box)
        heading(frame, title_of(words, wager, state), parts.title)
        draw_prompt(
            frame,
            parts.prompt,
            self.table.match.record.token_index(wager.seat),
            *ask(words, wager, state),
            size=19,
        )
        draw_mat(frame, parts.prop, wager.game)
        self._draw_prop(frame, parts.prop)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, wager, state, parts = self.words, self.wager, self.table.shown, stage(box)
        cut = Cutter(parts.rest)
        self.picker.draw_odds(frame, words, parts.odds)
        self.picker.draw(frame, words, parts.layout, cut.top(34, 14))
        refusal = self.stake.refusal(words) if self.stake else ""
        if self.stake:
            self.stake.draw(frame, words, cut.top(amount.HEIGHT, 8))
        else:
            draw_prize(frame, words, cut.top(132, 10), wager, self.bet, state)
        foot = Cutter(cut.bottom(50, 6))
        draw_outcomes(
            frame,
            cut.rest,
            [(refusal, frame.theme.warning)] if refusal else outcomes(frame, words, wager, self.bet, state),
        )
        go = Button(
            "bet",
            words(f"bet.go.{wager.game}"),
            lambda: self.table.answer(self.bet),
            refusal=refusal,
            main=True,
        )
        go.draw(frame, foot.right(260, 12), 19)
        Button("look", words("table.look"), self.close).draw(frame, foot.rest, 16)
        draw_why(frame, self.table, parts.prompt)

    def _draw_prop(self, frame: Frame, box: Box) -> None:
        if self.wager.game is Game.ROULETTE:
            frame.group(wheel(frame.px(WHEEL)), box.center)
        elif self.wager.game is Game.CARDS:
            draw_cards(frame, box, None, 0)
        else:
            ThrownDice(("5",), 0, DIE)(frame, box)
