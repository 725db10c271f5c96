"""What is drawn over any scene: a notice, and the tip beside what is pointed at."""

from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Tip
from game.ui.core.theme import Corner, Gap, Icon, Type

_SECONDS = 7.0
_NOTICE_WIDTH = 760
_TIP_WIDTH = 280
_PICTURE = 160


class Notice:
    """A message at the top of the window that needs no answer."""

    def __init__(self) -> None:
        self.text = ""
        self._warning = False
        self._left = 0.0

    def say(self, text: str, warning: bool) -> None:
        self.text, self._warning, self._left = text, warning, _SECONDS

    def update(self, seconds: float) -> bool:
        """Returns whether it has just come or gone."""
        fresh, self._left = self._left == _SECONDS, self._left - max(seconds, 1e-6)
        if self.text and self._left < 0:
            self.text = ""
            return True
        return fresh

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if not self.text:
            return
        width, height = canvas.measure(self.text, _NOTICE_WIDTH)
        box = centred((canvas.whole.centerx, 24 + height / 2), width + 74, height + 22)
        _draw_shadow(canvas, box)
        canvas.panel(box, theme.text, theme.ink, Corner.TAG, 1.3, cut=True)
        cut = Cutter(inset(box, Gap.TIGHT))
        stamp = cut.left(38, Gap.SMALL)
        canvas.panel(stamp, theme.red if self._warning else theme.zero, radius=Corner.PAPER, cut=True)
        canvas.icon("warning" if self._warning else "check", stamp.center, Icon.MEDIUM, theme.text)
        canvas.text(self.text, cut.rest, Type.BODY, theme.ink)


def draw_tip(canvas: Canvas, about: Box, tip: Tip) -> None:
    theme, room = canvas.theme, (200 if tip.picture else _TIP_WIDTH) * canvas.least / Type.FINE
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
    _draw_shadow(canvas, box)
    canvas.panel(box, theme.ground, theme.accent_dark, Corner.TAG, 1.3, cut=True)
    cut = Cutter(inset(box, Gap.MEDIUM, Gap.SMALL))
    if tip.picture:
        tip.picture(canvas, centred(cut.top(picture).center, _PICTURE, _PICTURE))
    if tip.title:
        canvas.text(tip.title, cut.top(title[1] + 2), Type.BODY, theme.accent_light, bold=True)
    if tip.text:
        canvas.text(tip.text, cut.rest, Type.SMALL)


def _draw_shadow(canvas: Canvas, box: Box) -> None:
    shadow = box.move(0, Gap.TIGHT).inflate(Gap.TIGHT, 2)
    canvas.panel(shadow, (*canvas.theme.shadow, 110), radius=Corner.PANEL, cut=True)
