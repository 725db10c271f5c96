"""The button of a pad, or the key, that gives an intent."""

from game.ui.core.boxes import Box, Point, centred
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.intents import Intent
from game.ui.core.theme import Corner, Gap, Type

GLYPH = 30
_PAD = {
    Intent.CHOOSE: "A",
    Intent.BACK: "B",
    Intent.OTHER: "X",
    Intent.EXTRA: "Y",
    Intent.PREVIOUS_TAB: "LB",
    Intent.NEXT_TAB: "RB",
    Intent.LESS: "LT",
    Intent.MORE: "RT",
}
_PAD_ICONS = {Intent.MENU: "menu", Intent.RING: "ring", Intent.LEFT: "plus", Intent.RIGHT: "plus"}
_KEYS = {Intent.BACK: "Esc", Intent.LESS: "−", Intent.MORE: "+", Intent.HINT: "H", Intent.RING: "R"}


def glyph_width(frame: Frame, intent: Intent) -> float:
    """It is 0 where the device that was used last has nothing to show: a mouse or a finger just presses."""
    device = frame.focus.device
    if device == "pad" and intent in _PAD_ICONS:
        return GLYPH
    name = {"pad": _PAD, "keys": _KEYS}.get(device, {}).get(intent)
    return max(GLYPH, frame.least_width(name) + Gap.MEDIUM) if name else 0


def draw_glyph(frame: Frame, intent: Intent, centre: Point) -> Box:
    theme, is_pad, box = (
        frame.theme,
        frame.focus.device == "pad",
        centred(centre, glyph_width(frame, intent), GLYPH),
    )
    if box.w:
        frame.panel(box, theme.text, theme.ink, GLYPH / 2 if is_pad and box.w == GLYPH else Corner.TAG, 1.4)
        if is_pad and intent in _PAD_ICONS:
            frame.icon(_PAD_ICONS[intent], centre, GLYPH * 0.6, theme.ink)
        else:
            name = (_PAD if is_pad else _KEYS)[intent]
            frame.text(name, box, Type.LABEL / frame.pictures.text_scale, theme.ink, CENTRE, bold=True)
    return box
