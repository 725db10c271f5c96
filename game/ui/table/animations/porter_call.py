"""The porter steps onto the stage with an announcement."""

from typing import Any

from game.ui.art.porter import draw_niche
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Type
from game.ui.kit.ornament import framed_panel
from game.ui.table.animations.base import StageAnimation
from game.ui.table.scene import TableScene
from game.ui.table.stage import draw_headline

_SECONDS = 3.5


class PorterCall(StageAnimation):
    """It stays for its time at any speed, as everybody must know. Its texts are keys in the catalogue."""

    def __init__(self, table: TableScene[Any], headline: str, text: str) -> None:
        super().__init__(table, 0, cues=[(1, "fanfare")])
        self.hold, self.headline, self.text = _SECONDS, headline, text

    def draw_stage(self, frame: Frame, box: Box) -> None:
        panel = inset(box, Gap.CLOSE, Gap.MEDIUM)
        frame.cover(panel)
        framed_panel(frame, panel)
        cut = Cutter(inset(panel, Gap.WIDE, Gap.MEDIUM))
        draw_headline(frame, self.words(self.headline), cut.top(60, Gap.TIGHT))
        frame.text(self.words(self.text), cut.bottom(70, Gap.CLOSE), Type.BODY, align=CENTRE)
        draw_niche(frame, centred(cut.rest.center, 170, cut.rest.h))
