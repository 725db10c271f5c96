"""The note that appears beside what is pointed at."""

from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Tip

_WIDTH = 300


def draw_tip(canvas: Canvas, about: Box, tip: Tip) -> None:
    theme = canvas.theme
    title = canvas.measure(tip.title, _WIDTH, 16, bold=True) if tip.title else (0, 0)
    text = canvas.measure(tip.text, _WIDTH, 14) if tip.text else (0, 0)
    box = Box(0, 0, max(title[0], text[0]) + 28, min(title[1] + text[1] + 22, canvas.whole.h - 12))
    box.midbottom = about.centerx, about.top - 8
    if box.top < 6:
        box.top = about.bottom + 8
    box.clamp_ip(inset(canvas.whole, 6))
    canvas.panel(box.move(0, 4).inflate(6, 4), (*theme.shadow, 90), radius=12)
    canvas.panel(box, theme.ground, theme.accent, 9)
    cut = Cutter(inset(box, 12, 9))
    if tip.title:
        canvas.text(tip.title, cut.top(title[1] + 2), 16, theme.accent_light, bold=True)
    if tip.text:
        canvas.text(tip.text, cut.rest, 14, theme.text)
