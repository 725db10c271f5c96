"""The bar along the menu's foot. Its hints can be clicked, and show the buttons of the device used last."""

from typing import NamedTuple

from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.intents import Intent
from game.ui.core.theme import Corner, Gap, Icon, Type
from game.ui.kit.buttons import Button
from game.ui.kit.glyphs import draw_glyph, glyph_width

_SIGN = 46  # the room for a glyph or an icon
_AROUND = _SIGN + 2 * Gap.MEDIUM  # what a hint needs besides its label


class _Entry(NamedTuple):
    """One without a `button` only tells what a pad does."""

    intent: Intent
    label: str
    button: Button | None = None


def draw_bar(frame: Frame, words: Translator, box: Box, entries: dict[Intent, Button]) -> None:
    theme, small_print = frame.theme, words("menu.small_print")
    frame.has_hints = True
    frame.panel(box, (*theme.ground, 217), radius=0)
    frame.rule(Cutter(box).top(1.4), theme.field)
    left = [_Entry(Intent.LEFT, words("menu.pad.move")), _Entry(Intent.CHOOSE, words("menu.pad.choose"))]
    left = left if frame.focus.device == "pad" else []
    right = [_Entry(intent, button.label, button) for intent, button in entries.items()]
    cut = Cutter(inset(centred(box.center, frame.content.w, box.h), Gap.LARGE, 0))
    needed = frame.least_width(small_print) + sum(frame.least_width(one.label) for one in (*left, *right))
    zoom = max(1, min(frame.pictures.text_scale, (cut.rest.w - _AROUND * len(left + right)) / needed))
    for side, hints in ((cut.left, left), (cut.right, right)):
        widths = [frame.least_width(hint.label) * zoom + _AROUND for hint in hints]
        row = Cutter(side(sum(widths)))
        for hint, width in zip(hints, widths, strict=True):
            _draw_hint(frame, row.left(width), hint)
    frame.text(small_print, cut.rest, Type.LABEL, theme.muted, CENTRE * bool(left))


def _draw_hint(frame: Frame, box: Box, hint: _Entry) -> None:
    theme, button, ink = frame.theme, hint.button, frame.theme.text
    if button and button.refusal:
        frame.explain(button.key, box, lambda: Tip("", button.refusal))
        ink = theme.muted
    elif button:
        if hint.intent is not Intent.BACK:  # that is the scene's `escape`
            frame.bind(hint.intent, button.action)
        if frame.add(Control(button.key, box, button.action)):
            frame.panel(inset(box, 0, Gap.TIGHT), theme.field, radius=Corner.PANEL, cut=True)
    cut = Cutter(inset(box, Gap.SMALL, 0))
    sign = cut.left(_SIGN, 2).center
    if glyph_width(frame, hint.intent):
        draw_glyph(frame, hint.intent, sign)
    elif button:
        frame.panel(centred(sign, 32, 32), ink, radius=16)
        frame.icon(button.icon, sign, Icon.MEDIUM, theme.ink)
    frame.text(hint.label, cut.rest, Type.LABEL, ink, bold=True)
