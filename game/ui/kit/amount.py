"""Choosing an amount from a legal range: by chips, by slider, by steps or by typing."""

from functools import partial

from game.rules import spelling
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Typing
from game.ui.core.theme import Gap, Type
from game.ui.kit.buttons import Button
from game.ui.kit.slider import slider
from game.ui.kit.typing.field import text_field

CHIP_VALUES = (1, 2, 5, 10, 20, 50)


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

    def draw_stepper(self, frame: Frame, words: Translator, box: Box) -> None:
        """Minus, the amount to type over, and plus."""
        cut = Cutter(box)
        less, more = self.step_buttons(words)
        less.draw(frame, cut.left(box.h, Gap.TIGHT))
        more.draw(frame, cut.right(box.h, Gap.TIGHT))
        self.draw_field(frame, words, cut.rest)

    def step_buttons(self, words: Translator) -> tuple[Button, Button]:
        at_least = words("amount.least", amount=self.amount) if self.amount == self.legal.start else ""
        return (
            Button("less", "", partial(self._add, -1), "minus", refusal=at_least),
            Button("more", "", partial(self._add, 1), "plus", refusal=self._at_most(words)),
        )

    def draw_field(self, frame: Frame, words: Translator, box: Box) -> None:
        text, shown = words.number(self.amount), words.money(self.amount)
        if self.typed is not None:
            text = shown = self.typed
        text_field(frame, "amount", box, Typing(text, partial(self._type, words), 24), shown, CENTRE)

    def draw_slider(self, frame: Frame, box: Box) -> None:
        legal = self.legal
        if (steps := (legal[-1] - legal.start) // legal.step) > 0:
            share = (self.amount - legal.start) // legal.step / steps
            slider(frame, "slider", box, share, lambda to: self.set(legal[round(to * steps)]), self._add)

    def end_buttons(self, words: Translator) -> tuple[Button, Button]:
        return (
            Button("least", words("amount.minimum"), partial(self.set, 0)),
            Button("most", words("amount.maximum"), partial(self.set, self.legal[-1])),
        )

    def draw_quick(self, frame: Frame, words: Translator, box: Box) -> None:
        """The least, chips that add to the amount, and the most."""
        cut = Cutter(box)
        for button, side in zip(self.end_buttons(words), (cut.left, cut.right), strict=True):
            button.draw(frame, inset(side(44, 2), 0, (box.h - 24) / 2), Type.FINE)
        for tier, cell in enumerate(columns(cut.rest, 3), 1):
            self._chip(frame, words, centred(cell.center, cell.w - 2, box.h), tier)

    def _at_most(self, words: Translator) -> str:
        return words("amount.most", amount=self.amount) if self.amount == self.legal[-1] else ""

    def _chip(self, frame: Frame, words: Translator, box: Box, tier: int) -> None:
        value, at_most = CHIP_VALUES[tier] * self.legal.step, self._at_most(words)
        said = at_most or words("amount.add", amount=value)
        add = Button(
            ("chip", tier),
            f"+{words.rough(value)}",
            partial(self._add, CHIP_VALUES[tier]),
            tip=said,
            refusal=at_most,
        )
        add.draw(frame, inset(box, 0, (box.h - 24) / 2), Type.FINE)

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
