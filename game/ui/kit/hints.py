"""What a pad or the keys are shown on any screen: where the focus is, and which button does what."""

from collections.abc import Hashable, Mapping

from game.ui.art.shapes import draw_polygon
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.frame import Control, Frame
from game.ui.core.intents import CONTROLS, Intent
from game.ui.core.theme import Corner, Gap, Type
from game.ui.kit.glyphs import GLYPH, draw_glyph, glyph_width

_USUAL: Mapping[Intent, tuple[Hashable, ...]] = {
    Intent.BACK: ("back", "close", "cancel"),
    **{one: CONTROLS[one] for one in (Intent.EXTRA, Intent.HINT, Intent.MENU, Intent.RING)},
}
_POINTER, _STRIDE = 13, 64


def draw_focus(frame: Frame) -> None:
    """Ring the focused control. For a pad, the ring is seen across a room."""
    if (focused := frame.find(frame.focus.focused)) is None:
        return
    theme, ring, is_pad = (
        frame.theme,
        focused.box.inflate(Gap.MEDIUM, Gap.MEDIUM),
        frame.focus.device == "pad",
    )
    frame.panel(ring.inflate(6, 6), None, theme.ink, Corner.DIALOG, 10 if is_pad else 8)
    frame.panel(ring, None, theme.highlight, Corner.DIALOG, 4 if is_pad else 2.5)
    for (x, y), way in ((ring.midleft, -1), (ring.midright, 1)) if is_pad and focused.main else ():
        back = x + way * _POINTER
        draw_polygon(frame, [(x, y), (back, y - _POINTER), (back, y + _POINTER)], theme.highlight)


def draw_hints(frame: Frame) -> None:
    """Mark each control that has a button of its own, and list the other buttons along an edge."""
    if frame.has_hints:
        return
    listed: dict[str, list[Intent]] = {}
    for intent in (one for one in Intent if glyph_width(frame, one)):
        binding = frame.bindings.get(intent)
        if control := _control_of(frame, intent):
            _mark(frame, control.box, intent)
        elif binding and binding.label:
            listed.setdefault(binding.label, []).append(intent)
    if listed:
        _draw_list(frame, listed)


def _control_of(frame: Frame, intent: Intent) -> Control | None:
    usable = [one for one in frame.controls if one.usable]
    if binding := frame.bindings.get(intent):
        meant = (one for one in usable if one.action == binding.action)
        return frame.find(binding.near) if binding.near else next(meant, None)
    if intent is Intent.CHOOSE:
        return next((one for one in usable if one.main and frame.focus.focused in (one.key, None)), None)
    return next((one for key in _USUAL.get(intent, ()) for one in usable if one.key == key), None)


def _hidden(frame: Frame, box: Box) -> float:
    """Return how much of the texts and, counting less, of the controls a box would hide."""
    parts = [(text.box, 10) for text in frame.texts_drawn] + [
        (one.box, 1) for one in frame.controls if one.usable
    ]
    return sum(box.clip(part).w * box.clip(part).h * weight for part, weight in parts)


def _mark(frame: Frame, box: Box, intent: Intent) -> None:
    edges = (
        [box.topright, box.midright]
        if intent in (Intent.NEXT_TAB, Intent.MORE)
        else [box.topleft, box.midleft]
    )
    spots = [*edges, (box.centerx, box.y - Gap.SMALL)]
    places = [centred(spot, glyph_width(frame, intent), GLYPH).clamp(frame.whole) for spot in spots]
    draw_glyph(frame, intent, min(places, key=lambda place: _hidden(frame, place)).center)


def _draw_list(frame: Frame, listed: Mapping[str, list[Intent]]) -> None:
    widths = {label: frame.least_width(label, bold=False) + 2 for label in listed}
    glyphs = sum(glyph_width(frame, one) + 2 for intents in listed.values() for one in intents)
    bar = Box(0, 0, glyphs + sum(widths.values()) + Gap.WIDE * len(listed), GLYPH + Gap.TIGHT)
    room = inset(frame.whole, 2)
    middles = sorted(range(0, round(room.w), _STRIDE), key=lambda x: abs(x - room.centerx))
    places = [bar.move_to(center=(x, y)).clamp(room) for y in (room.bottom, room.top) for x in middles]
    bar = min(places, key=lambda place: _hidden(frame, place))
    frame.panel(bar, frame.theme.ground, frame.theme.edge, bar.h / 2)
    cut = Cutter(inset(bar, Gap.TIGHT, 0))
    for label, intents in listed.items():
        for intent in intents:
            draw_glyph(frame, intent, cut.left(glyph_width(frame, intent), 2).center)
        cut.left(Gap.TIGHT)
        frame.text(label, cut.left(widths[label], Gap.MEDIUM), Type.LABEL / frame.pictures.text_scale)
