"""The note that appears beside what is pointed at."""

from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Tip

_WIDTH = 280
_PICTURE = 160


def draw_tip(canvas: Canvas, about: Box, tip: Tip) -> None:
    theme, room = canvas.theme, 200 if tip.picture else _WIDTH
    title = canvas.measure(tip.title, room, 16, bold=True) if tip.title else (0, 0)
    text = canvas.measure(tip.text, room, 14) if tip.text else (0, 0)
    picture = _PICTURE + 8 if tip.picture else 0
    box = Box(
        0,
        0,
        max(title[0], text[0], picture) + 28,
        min(title[1] + text[1] + picture + 22, canvas.whole.h - 12),
    )
    box.midbottom = about.centerx, about.top - 8
    if box.top < 6:
        box.top = about.bottom + 8
    if tip.centre:
        box.center = tip.centre
    box.clamp_ip(inset(canvas.whole, 6))
    canvas.panel(box.move(0, 4).inflate(4, 2), (*theme.shadow, 110), radius=8, cut=True)
    canvas.panel(box, theme.ground, theme.accent_dark, 7, 1.3, cut=True)
    cut = Cutter(inset(box, 12, 9))
    if tip.picture:
        tip.picture(canvas, centred(cut.top(picture).center, _PICTURE, _PICTURE))
    if tip.title:
        canvas.text(tip.title, cut.top(title[1] + 2), 16, theme.accent_light, bold=True)
    if tip.text:
        canvas.text(tip.text, cut.rest, 14)
