"""Choosing an amount from a legal range: by chips, by slider, by steps or by typing."""

from functools import partial

from game.rules import spelling
from game.text.translator import Translator
from game.ui.art.chips import chip
from game.ui.core.boxes import Box, Cutter, centred, columns
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Control, Frame, Tip, Typing
from game.ui.widgets.buttons import Button
from game.ui.widgets.slider import slider
from game.ui.widgets.typing import text_field

CHIP_VALUES = (1, 2, 5, 10, 20, 50)
HEIGHT = 102


def draw_chip(
    canvas: Canvas, words: Translator, box: Box, tier: int, value: int, opacity: float = 1.0
) -> None:
    canvas.image(chip(tier, canvas.px(box.w)), box.center, opacity)
    label = words.short(value)
    if len(label) <= 6:
        canvas.text(
            label, centred(box.center, box.w * 0.62, 20), box.w * 0.27, canvas.theme.ink, CENTRE, bold=True
        )


class AmountPicker:
    def __init__(self, legal: range, amount: int) -> None:
        self.legal = legal
        self.amount = legal.start
        self.typed: str | None = None  # while it is not a legal amount
        self.set(amount)

    def set(self, amount: int) -> None:
        self.amount = min(max(amount - amount % self.legal.step, self.legal.start), self.legal[-1])
        self.typed = None

    def refusal(self, words: Translator) -> str:
        """Why what was typed cannot be given; empty if all is well."""
        if self.typed is None:
            return ""
        return words("amount.illegal", least=self.legal.start, most=self.legal[-1], chip=self.legal.step)

    def draw(self, frame: Frame, words: Translator, box: Box) -> None:
        cut, legal = Cutter(box), self.legal
        line = Cutter(cut.top(42, 8))
        at_least = words("amount.least", amount=legal.start) if self.amount == legal.start else ""
        at_most = words("amount.most", amount=legal[-1]) if self.amount == legal[-1] else ""
        Button("less", "", partial(self._add, -1), "minus", refusal=at_least).draw(frame, line.left(42, 6))
        text, shown = words.number(self.amount), words.money(self.amount)
        if self.typed is not None:
            text = shown = self.typed
        typing = Typing(text, partial(self._type, words), 24)
        text_field(frame, "amount", line.left(176, 6), typing, shown, CENTRE)
        Button("more", "", partial(self._add, 1), "plus", refusal=at_most).draw(frame, line.left(42, 10))
        if len(legal) > 1:
            share = legal.index(self.amount) / (len(legal) - 1)
            slider(
                frame,
                "slider",
                line.rest,
                share,
                lambda to: self.set(legal[round(to * (len(legal) - 1))]),
                self._add,
            )
        ends = columns(centred(cut.right(184, 10).center, 184, 38), 2, 8)
        Button("least", words("amount.minimum"), partial(self.set, 0)).draw(frame, ends[0], 14)
        Button("most", words("amount.maximum"), partial(self.set, legal[-1])).draw(frame, ends[1], 14)
        for tier, cell in enumerate(columns(cut.rest, 5)):
            self._chip(frame, words, centred(cell.center, 52, 52), tier, at_most)

    def _chip(self, frame: Frame, words: Translator, box: Box, tier: int, at_most: str) -> None:
        value = CHIP_VALUES[tier] * self.legal.step
        add = None if at_most else partial(self._add, CHIP_VALUES[tier])
        lit = frame.add(
            Control(("chip", tier), box, add, lambda: Tip("", at_most or words("amount.add", amount=value)))
        )
        draw_chip(frame, words, box.move(0, -4 if lit else 0), tier, value)

    def _add(self, chips: int) -> None:
        self.set(self.amount + chips * self.legal.step)

    def _type(self, words: Translator, text: str) -> None:
        self.typed = text
        try:
            amount = spelling.amount(text, words.currency)
        except spelling.Misspelt:
            return
        if amount in self.legal:
            self.set(amount)
