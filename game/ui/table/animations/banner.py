"""The porter's announcement, which takes the stage."""

from typing import Any

from game.ui.art.porter import draw_niche
from game.ui.core.boxes import Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Type
from game.ui.kit.ornament import framed_panel
from game.ui.table.animations.base import Animation
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline

_SECONDS = 3.5


class PorterCall(Animation):
    """It stays for its time at any speed, as everybody must know. Its texts are keys in the catalogue."""

    def __init__(self, table: TableScene[Any], headline: str, text: str) -> None:
        super().__init__(table, 0, cues=[(1, "call")])
        self.hold, self.headline, self.text = _SECONDS, headline, text

    def draw(self, frame: Frame) -> None:
        panel = inset(self.table.stage_box(frame), Gap.CLOSE, Gap.MEDIUM)
        frame.cover(panel)
        framed_panel(frame, panel)
        cut = Cutter(inset(panel, Gap.WIDE, Gap.MEDIUM))
        draw_headline(frame, self.words(self.headline), cut.top(92), Type.SUM)
        frame.text(self.words(self.text), cut.bottom(110, Gap.CLOSE), Type.LEAD, align=CENTRE)
        draw_niche(frame, centred(cut.rest.center, cut.rest.h * 0.95, cut.rest.h))
