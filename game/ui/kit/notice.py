"""A message at the top of the window that needs no answer, whatever scene is open."""

from game.ui.core.boxes import Cutter, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Corner, Gap, Icon, Type

_SECONDS = 7.0
_WIDTH = 760


class Notice:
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
        width, height = canvas.measure(self.text, _WIDTH)
        box = centred((canvas.whole.centerx, 24 + height / 2), width + 74, height + 22)
        canvas.panel(
            box.move(0, Gap.TIGHT).inflate(Gap.TIGHT, 2), (*theme.shadow, 110), radius=Corner.PANEL, cut=True
        )
        canvas.panel(box, theme.text, theme.ink, Corner.TAG, 1.3, cut=True)
        cut = Cutter(inset(box, Gap.TIGHT))
        stamp = cut.left(38, Gap.SMALL)
        canvas.panel(stamp, theme.red if self._warning else theme.zero, radius=Corner.PAPER, cut=True)
        canvas.icon("warning" if self._warning else "check", stamp.center, Icon.MEDIUM, theme.text)
        canvas.text(self.text, cut.rest, Type.BODY, theme.ink)
