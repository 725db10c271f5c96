"""The controls for an amount: chips, a slider, steps and a field to type in."""

from functools import partial

from game.play.prompts.amount import AmountDraft
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, centred, columns
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Typing
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.slider import slider
from game.ui.kit.typing.field import text_field

CHIP_VALUES = (1, 2, 5, 10, 20, 50)
_MOST_LETTERS = 24


def step_buttons(words: Translator, draft: AmountDraft) -> tuple[Button, Button]:
    return (
        Button("less", "", partial(draft.add, -1), "minus", refusal=draft.why_no_less(words)),
        Button("more", "", partial(draft.add, 1), "plus", refusal=draft.why_no_more(words)),
    )


def draw_stepper(frame: Frame, words: Translator, draft: AmountDraft, box: Box) -> None:
    """Minus, the amount to type over, and plus."""
    cut, (less, more) = Cutter(box), step_buttons(words, draft)
    less.draw(frame, cut.left(box.h, Gap.TIGHT))
    more.draw(frame, cut.right(box.h, Gap.TIGHT))
    text, shown = words.number(draft.amount), words.money(draft.amount)
    if draft.typed is not None:
        text = shown = draft.typed
    text_field(
        frame, "amount", cut.rest, Typing(text, partial(draft.type, words), _MOST_LETTERS), shown, CENTRE
    )


def draw_amount_slider(frame: Frame, draft: AmountDraft, box: Box) -> None:
    if draft.steps:
        slider(frame, "slider", box, draft.share, draft.slide, draft.add)


def draw_quick_amounts(frame: Frame, words: Translator, draft: AmountDraft, box: Box) -> None:
    """The least, chips that add to the amount, and the most."""
    cut, at_most = Cutter(centred(box.center, box.w, Height.LARGE_LINE)), draft.why_no_more(words)
    Button("least", words("amount.minimum"), partial(draft.set, 0)).draw(frame, cut.left(44, 2), Type.FINE)
    most = Button("most", words("amount.maximum"), partial(draft.set, draft.legal[-1]))
    most.draw(frame, cut.right(44, 2), Type.FINE)
    for tier, cell in enumerate(columns(cut.rest, 3, 2), 1):
        value, add = CHIP_VALUES[tier] * draft.legal.step, partial(draft.add, CHIP_VALUES[tier])
        tip = words("amount.add", amount=value)
        Button(("chip", tier), f"+{words.rough(value)}", add, tip=tip, refusal=at_most).draw(
            frame, cell, Type.FINE
        )
