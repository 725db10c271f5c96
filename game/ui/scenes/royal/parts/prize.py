"""A picture of what a bet is about: the chips, the deed, the cashbox or the ladder."""

from game.rules.royal.moves import Bet
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.steps.challenge import ChallengeBet
from game.rules.royal.steps.prizes import LadderBet
from game.text.translator import Translator
from game.ui.art.chips import CHIP_COLOURS, chip_stack
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.scenes.royal.parts.tiles import SYMBOLS, draw_deed
from game.ui.widgets.ornament import well

_MOST_RUNGS = 3


def draw_prize(
    canvas: Canvas, words: Translator, box: Box, wager: PlaceBet, bet: Bet, state: RoyalState
) -> None:
    theme = canvas.theme

    def tray(cell: Box, title: str, amount: int | None = None) -> Box:
        well(canvas, cell)
        cut = Cutter(inset(cell, 6, 8))
        canvas.text(title, cut.top(20), 14, theme.muted, CENTRE)
        if amount is not None:
            canvas.text(words.money(amount), cut.bottom(24), 18, theme.accent_light, CENTRE, bold=True)
        return cut.rest

    left, right = columns(box, 2, 10)
    if isinstance(wager, ChallengeBet):
        deed = centred(tray(right, words("prize.win")).center, 84, 86)
        draw_deed(canvas, words, state.board, wager.casino, deed)
        risk = words("prize.any_casino", rival=wager.rival)
        canvas.text(risk, inset(tray(left, words("prize.risk")), 14, 0), 17, theme.text, CENTRE, bold=True)
    elif isinstance(wager, LadderBet):
        rungs = wager.rungs[:_MOST_RUNGS]
        cells = columns(box, len(rungs) + 1, 8)
        canvas.icon("coins", tray(cells[0], words("prize.in_hand"), wager.offer).center, 50)
        for rung, cell in zip(rungs, cells[1:], strict=True):
            canvas.icon(SYMBOLS[rung.game], tray(cell, words(f"area.{rung.game}"), rung.prize).center, 50)
        canvas.panel(cells[1], None, theme.accent, 12, 2.5)
    elif bet.stake:
        chips = bet.stake // state.board.rules.chip
        _stacks(canvas, tray(left, words("prize.stake"), bet.stake), chips)
        _stacks(canvas, tray(right, words("prize.win"), bet.stake * bet.odds), chips * bet.odds)
    else:
        canvas.icon("cashbox", tray(box, words("prize.win"), state.cashbox).center, 64)


def _stacks(canvas: Canvas, box: Box, chips: int) -> None:
    tallest = 10
    heights = [min(tallest, chips - below) for below in range(0, min(chips, 4 * tallest), tallest)]
    for index, cell in enumerate(columns(centred(box.center, 54 * len(heights), box.h), len(heights))):
        stack = chip_stack(CHIP_COLOURS[index], heights[index], canvas.px(54))
        canvas.stand(stack, (cell.centerx, cell.bottom - 10))
