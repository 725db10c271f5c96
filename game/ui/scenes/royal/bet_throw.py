"""What the roulette spin, the card draw and the die of a bet have in common."""

from game.rules.royal.events import BetThrown
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import PlaceBet
from game.text.translator import term
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.scenes.royal.parts.picker import cells, draw_chance, draw_pick
from game.ui.scenes.royal.parts.prize import draw_prize
from game.ui.scenes.royal.parts.stage import draw_mat, draw_outcomes, outcomes, stage, title_of
from game.ui.table.animations.base import Animation
from game.ui.table.dialog import TableDialog
from game.ui.table.scene import TableScene
from game.ui.widgets.ornament import heading
from game.ui.widgets.prompt import draw_prompt

_VERDICT = 170


class BetThrow(Animation, TableDialog):
    opaque = True
    seconds: float
    sounds: tuple[tuple[float, str], ...]

    def __init__(self, table: TableScene[RoyalState], wager: PlaceBet, event: BetThrown) -> None:
        TableDialog.__init__(self, table)
        Animation.__init__(
            self, table, self.seconds, 1.3, [*self.sounds, (1, "win" if event.won else "loss")]
        )
        self.wager, self.event = wager, event

    def draw_fixed(self, frame: Frame, box: Box) -> None:
        words, state, parts, bet = self.words, self.table.shown, stage(box), self.event.bet
        heading(frame, title_of(words, self.wager, state), parts.title)
        said = words(
            "bet.staked" if bet.stake else "bet.free", seat=self.event.seat, pick=bet.pick, stake=bet.stake
        )
        draw_prompt(frame, parts.prompt, self.table.match.record.token_index(self.event.seat), said, "", 21)
        draw_chance(frame, words, bet.odds, bet.pick, parts.odds)
        draw_mat(frame, parts.prop, self.wager.game)
        draw_pick(frame, words, bet.pick, parts.layout)
        # The verdict will cover it.
        draw_prize(frame, words, inset(Cutter(parts.rest).bottom(_VERDICT), 1), self.wager, bet, state)
        cut = Cutter(parts.rest)
        cut.top(10)
        draw_outcomes(frame, cut.top(112), outcomes(frame, words, self.wager, bet, state))

    def draw_inside(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        words, event, parts = self.words, self.event, stage(box)
        self.draw_prop(frame, parts.prop)
        verdict = Cutter(parts.rest).bottom(_VERDICT)
        if self.t < 1:
            frame.text(
                words("bet.skip"),
                Box(parts.prop.x, parts.prop.bottom + 4, parts.prop.w, 22),
                14,
                theme.muted,
                CENTRE,
            )
            return
        cell = next(cell for throw, cell in cells(self.wager.game, parts.layout) if throw == event.throw)
        frame.panel(cell.inflate(12, 12), None, theme.highlight, 12, 4)
        frame.panel(verdict, theme.ground, theme.accent if event.won else theme.warning, 12, 2)
        cut = Cutter(inset(verdict, 18))
        result = term(event.throw, words)
        frame.text(
            result[:1].upper() + result[1:],
            cut.top(74),
            46,
            frame.theme.accent if event.won else theme.text,
            CENTRE,
            bold=True,
        )
        said = words("bet.won" if event.won else "bet.lost", seat=event.seat)
        frame.text(said, cut.rest, 24, theme.accent_light if event.won else theme.warning, CENTRE, bold=True)

    def draw_prop(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError
