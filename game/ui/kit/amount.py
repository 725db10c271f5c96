"""The bar for an amount: the least, a step down, the amount to type over, a slider, a step up, the most."""

from functools import partial

from game.play.prompts.amount import AmountDraft
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Typing
from game.ui.core.intents import Intent
from game.ui.core.theme import Gap, Type
from game.ui.kit.buttons import Button
from game.ui.kit.slider import slider

_MOST_LETTERS = 24
_SLIDER = 20


def draw_amount_bar(frame: Frame, words: Translator, draft: AmountDraft, box: Box, most: str) -> None:
    """`most` labels the button for the highest amount. The slider runs along the top edge."""
    cut, theme = Cutter(box), frame.theme
    least = Button("least", words("amount.minimum"), partial(draft.set, 0))
    least.draw(frame, inset(cut.left(87, Gap.LARGE), 0, Gap.TIGHT), Type.LEAD)
    highest = Button("most", most, partial(draft.set, draft.legal[-1]))
    highest.draw(frame, inset(cut.right(100, Gap.LARGE), 0, Gap.TIGHT), Type.LEAD)
    is_lit = frame.is_pointed_at("amount") or frame.focus.typing == "amount"
    frame.panel(
        inset(cut.rest, box.h / 2, 1), theme.ground, theme.text if is_lit else theme.accent_dark, 1, 1.4
    )
    for key, icon, chips, side, refusal in (
        ("less", "minus", -1, cut.left, draft.why_no_less(words)),
        ("more", "plus", 1, cut.right, draft.why_no_more(words)),
    ):
        Button(key, "", partial(draft.add, chips), icon, refusal=refusal, chosen=True).draw(
            frame, side(box.h)
        )
    frame.bind(Intent.LESS, partial(draft.stride, -1), near="less")
    frame.bind(Intent.MORE, partial(draft.stride, 1), near="more")
    if draft.steps:
        slider(
            frame, "slider", cut.rest.move_to(h=_SLIDER, centery=box.y), draft.share, draft.slide, draft.add
        )
    cut.top(_SLIDER / 2)
    text, shown = words.number(draft.amount), words.money(draft.amount)
    if draft.typed is not None:
        text = shown = draft.typed
    frame.add(
        Control(
            "amount",
            cut.rest,
            typing=Typing(text, partial(draft.type, words), _MOST_LETTERS, size=Type.LEAD),
        )
    )
    if frame.focus.typing != "amount":
        frame.label(
            shown, inset(cut.rest, Gap.CLOSE, 0).move(0, -2), Type.HEADLINE, align=CENTRE, role="headline"
        )
