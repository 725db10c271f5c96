"""The controls for staking: the rack of chips, a typed amount, and the button that confirms."""

from collections.abc import Callable
from functools import partial

from game.play.prompts.stakes import RACK, StakesDraft
from game.rules.anchor.moves import Stakes
from game.text.translator import Translator
from game.ui.art.drawings import draw_art
from game.ui.art.guests import drawing_of
from game.ui.art.shapes import draw_glow
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip, Typing
from game.ui.core.theme import Corner, Gap, Type
from game.ui.kit.buttons import Button
from game.ui.kit.typing.field import text_field
from game.views.anchor import stakes_in_words

_SMALL_CHIP = 50


def draw_rack(frame: Frame, words: Translator, draft: StakesDraft, guest: int, box: Box) -> None:
    theme, scale = frame.theme, box.w / 440
    draw_art(frame, "quay/rack", Box(box.x, box.bottom - 53.3 * scale, box.w, 53.3 * scale))
    wells = columns(Box(box.x + 12 * scale, box.bottom - 68 * scale, 416 * scale, 59 * scale), RACK)
    for tier, (value, well) in enumerate(zip(draft.chips, wells, strict=False)):
        fits, chosen = draft.fits(value), value == draft.chip
        tip = None if fits else partial(Tip, "", words("amount.most", amount=draft.question.cash))
        lit = frame.add(Control(("chip", tier), well, partial(draft.choose, value) if fits else None, tip))
        size = well.h * (1.09 if chosen else 1)
        chip = centred((well.centerx, well.centery - 4 * (chosen or lit)), size, size)
        if chosen:
            draw_glow(frame, chip.inflate(38, 38), theme.accent_light, 0.9)
            frame.panel(chip.inflate(5, 5), theme.accent, radius=size)
        draw_art(frame, drawing_of(guest, "chip"), chip)
        if size < _SMALL_CHIP:  # its inlay is too narrow for a sum
            frame.panel(centred(chip.center, size * 0.84, 17), theme.text, theme.ink, Corner.PANEL)
        if not fits:
            frame.panel(chip, (*theme.panel, 170), radius=size)
        label = centred(chip.center, size * (0.8 if size < _SMALL_CHIP else 0.66), 24)
        frame.text(
            words.short(value),
            label,
            max(12, size * (0.31 if chosen else 0.26)),
            theme.ink if fits else theme.text,
            CENTRE,
            bold=True,
        )


def draw_own_amount(frame: Frame, words: Translator, draft: StakesDraft, box: Box) -> None:
    """A typed amount is laid like a chip."""
    cut, own = Cutter(box), draft.chip not in draft.chips
    nothing = "" if draft.laid else words("anchor.nothing_laid")
    clear = Button("clear", words("anchor.clear"), partial(draft.lay, ()), refusal=nothing)
    clear.draw(frame, inset(cut.right(box.w * 0.45, Gap.CLOSE), 0, 1), Type.NOTE)
    text = draft.typed if draft.typed is not None else words.number(draft.chip) if own else ""
    typing = Typing(text, partial(draft.type, words), 24)
    text_field(
        frame, "amount", cut.rest, typing, text or words("anchor.other_amount"), CENTRE, faint=not text
    )


def confirm_button(words: Translator, draft: StakesDraft, confirm: Callable[[Stakes], object]) -> Button:
    """Return the main button. While nothing is laid it repeats the last stakes, in one click."""
    if draft.can_repeat:
        tip = stakes_in_words(words, draft.question.board, draft.last)
        return Button("repeat", words("anchor.repeat"), partial(confirm, draft.last), tip=tip, main=True)
    play = partial(confirm, draft.stakes)
    return Button("confirm", words("anchor.confirm"), play, refusal=draft.refusal(words), main=True)
