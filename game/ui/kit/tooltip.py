"""The note that appears beside what is pointed at."""

from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Tip
from game.ui.core.theme import Corner, Gap, Type

_WIDTH = 280
_PICTURE = 160


def draw_tip(canvas: Canvas, about: Box, tip: Tip) -> None:
    theme, room = canvas.theme, 200 if tip.picture else _WIDTH
    title = canvas.measure(tip.title, room, Type.BODY, bold=True) if tip.title else (0, 0)
    text = canvas.measure(tip.text, room, Type.SMALL) if tip.text else (0, 0)
    picture = _PICTURE + 8 if tip.picture else 0
    box = Box(
        0,
        0,
        max(title[0], text[0], picture) + 28,
        min(title[1] + text[1] + picture + 22, canvas.whole.h - Gap.MEDIUM),
    )
    box.midbottom = about.centerx, about.top - Gap.SMALL
    if box.top < 6:
        box.top = about.bottom + Gap.SMALL
    if tip.centre:
        box.center = tip.centre
    box.clamp_ip(inset(canvas.whole, Gap.CLOSE))
    canvas.panel(
        box.move(0, Gap.TIGHT).inflate(Gap.TIGHT, 2), (*theme.shadow, 110), radius=Corner.PANEL, cut=True
    )
    canvas.panel(box, theme.ground, theme.accent_dark, Corner.TAG, 1.3, cut=True)
    cut = Cutter(inset(box, Gap.MEDIUM, Gap.SMALL))
    if tip.picture:
        tip.picture(canvas, centred(cut.top(picture).center, _PICTURE, _PICTURE))
    if tip.title:
        canvas.text(tip.title, cut.top(title[1] + 2), Type.BODY, theme.accent_light, bold=True)
    if tip.text:
        canvas.text(tip.text, cut.rest, Type.SMALL)
