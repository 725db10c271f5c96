"""The controls for staking: the chips, a typed amount, and the button that confirms."""

from collections.abc import Callable
from functools import partial

from game.play.prompts.stakes import RACK, StakesDraft
from game.rules.anchor.moves import Stakes
from game.text.translator import Translator
from game.ui.art.anchor.stacks import CHIP, draw_chip
from game.ui.art.shapes import draw_oval
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip, Typing
from game.ui.core.intents import Intent
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.typing.field import text_field
from game.ui.scenes.anchor.layout import AnchorLayout
from game.views.anchor import chip_figure, stakes_in_words

PlayStakes = Callable[[Stakes], object]

_MOST_LETTERS = 24


def draw_rack(
    frame: Frame, words: Translator, draft: StakesDraft, layout: AnchorLayout, confirm: PlayStakes
) -> None:
    cut = Cutter(inset(layout.rack, 0, Gap.TIGHT))
    nothing = "" if draft.laid else words("anchor.nothing_laid")
    clear = Button("clear", "", partial(draft.lay, ()), "trash", tip=words("anchor.clear"), refusal=nothing)
    clear.draw(frame, cut.right(Height.LARGE_BUTTON, Gap.CLOSE))
    text = draft.typed or ("" if draft.chip in draft.chips else words.number(draft.chip))
    typing = Typing(text, partial(draft.type, words), _MOST_LETTERS, size=Type.LEAD)
    if frame.focus.typing == "amount":
        text_field(frame, "amount", cut.rest, typing, text, CENTRE)
    else:
        _draw_own_amount(frame, words, draft, typing, cut.right(Height.LARGE_BUTTON, Gap.SMALL))
        _draw_chips(frame, words, draft, cut.rest)
    button = _confirm_button(words, draft, confirm)
    button.draw(frame, layout.answer)
    if not button.refusal:
        frame.bind(Intent.OTHER, button.action)
    frame.bind(Intent.PREVIOUS_TAB, partial(_step, draft, -1), near=("chip", 0))
    frame.bind(Intent.NEXT_TAB, partial(_step, draft, 1), near=("chip", len(draft.chips) - 1))


def _step(draft: StakesDraft, way: int) -> None:
    """Choose the next chip that way, if there is one that could be laid."""
    beyond = (chip for chip in draft.chips[::way] if (chip - draft.chip) * way > 0 and draft.fits(chip))
    draft.choose(next(beyond, draft.chip))


def _draw_chips(frame: Frame, words: Translator, draft: StakesDraft, box: Box) -> None:
    for tier, (value, well) in enumerate(zip(draft.chips, columns(box, RACK), strict=False)):
        fits = draft.fits(value)
        tip = None if fits else partial(Tip, "", words("amount.most", amount=draft.question.cash))
        is_lit = frame.add(Control(("chip", tier), well, partial(draft.choose, value) if fits else None, tip))
        centre, size = well.move(0, -2 - Gap.TIGHT * is_lit).center, CHIP - 2
        if is_lit:
            draw_oval(
                frame,
                centred(centre, size, size).inflate(Gap.SMALL, Gap.SMALL).move(0, 2),
                frame.theme.highlight,
            )
        if fits:
            draw_chip(frame, draft.seat, centre, size, chip_figure(words, value), value == draft.chip)
        else:
            frame.panel(centred(centre, size, size), frame.theme.disabled, frame.theme.field, size / 2)
            frame.label(chip_figure(words, value), well.move(0, -2), Type.LABEL, frame.theme.muted, CENTRE)


def _draw_own_amount(frame: Frame, words: Translator, draft: StakesDraft, typing: Typing, box: Box) -> None:
    """A typed amount is laid like a chip."""
    theme, tip = frame.theme, partial(Tip, "", words("anchor.other_amount"))
    is_lit = frame.add(Control("amount", box, tip=tip, typing=typing))
    is_chosen = draft.chip not in draft.chips
    frame.panel(
        box, theme.accent if is_chosen else theme.panel, theme.text if is_lit else theme.edge, box.h / 2
    )
    frame.icon("pencil", box.center, box.h * 0.5, theme.ink if is_chosen else theme.text)


def _confirm_button(words: Translator, draft: StakesDraft, confirm: PlayStakes) -> Button:
    """While nothing is laid it repeats the last stakes, in one click."""
    if draft.can_repeat:
        tip = stakes_in_words(words, draft.question.board, draft.last)
        return Button("repeat", words("anchor.repeat"), partial(confirm, draft.last), tip=tip, main=True)
    play = partial(confirm, draft.stakes)
    return Button("confirm", words("anchor.confirm"), play, refusal=draft.refusal(words), main=True)
