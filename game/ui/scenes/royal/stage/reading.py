"""The pause in which a postcard is read."""

from collections.abc import Iterable
from typing import Any

from game.ui.core.boxes import Box, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Type
from game.ui.scenes.royal.stage.postcard import LONG, Postcard, draw_postcard, large_parts, reading_time
from game.ui.table.animations.base import StageAnimation
from game.ui.table.scene import TableScene

_LONGEST_FOR_A_COMPUTER = 10  # seconds


class Reading(StageAnimation):
    """A person gets the time for a long text at any speed, and even if they skipped the throw."""

    def __init__(
        self,
        table: TableScene[Any],
        seat: int | None,
        motion: float,
        cues: Iterable[tuple[float, str]] = (),
    ) -> None:
        text = self.postcard().text
        super().__init__(table, motion, min(reading_time(text), _LONGEST_FOR_A_COMPUTER), cues, [seat])
        self._is_long = len(text) > LONG
        if self._is_long and table.controller.is_live and table.has_person([seat]):
            self.hold = max(self.hold, reading_time(text))

    def postcard(self) -> Postcard:
        """Worded when it is drawn, as the language can be changed meanwhile."""
        raise NotImplementedError

    def draw_card(self, frame: Frame, box: Box) -> None:
        card = self.postcard()
        parts = large_parts(frame, box, card)
        frame.cover(parts.paper)
        draw_postcard(frame, parts, card)
        if self._is_long and self.table.controller.panel != "bar":
            note = centred((box.centerx, parts.paper.bottom + 24), 300, 28)
            frame.panel(note, frame.theme.ground, frame.theme.accent_dark, Corner.TAG, cut=True)
            frame.text(self.words("table.read_on"), inset(note, Gap.SMALL, 0), Type.SMALL, align=CENTRE)
