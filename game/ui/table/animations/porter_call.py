"""The porter steps onto the stage with an announcement."""

from typing import Any

from game.ui.art.porter import draw_niche
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.table.animations.base import StageAnimation
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline
from game.ui.widgets.ornament import framed_panel

_SECONDS = 3.5


class PorterCall(StageAnimation):
    """It stays for its time at any speed, as everybody must know. Its texts are keys in the catalogue."""

    def __init__(self, table: TableScene[Any], headline: str, text: str) -> None:
        super().__init__(table, 0, cues=[(1, "fanfare")])
        self.hold, self.headline, self.text = _SECONDS, headline, text

    def draw_stage(self, frame: Frame, box: Box) -> None:
        panel = inset(box, 6, 14)
        frame.cover(panel)
        framed_panel(frame, panel)
        cut = Cutter(inset(panel, 22, 14))
        draw_headline(frame, self.words(self.headline), cut.top(60, 4))
        frame.text(self.words(self.text), cut.bottom(70, 6), 17, align=CENTRE)
        draw_niche(frame, centred(cut.rest.center, 170, cut.rest.h))
