"""A figure's tip as a word from the porter, for a player who presses it and cannot point."""

from collections.abc import Hashable

from game.ui.core.boxes import Box
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.stack import AppContext
from game.ui.core.theme import Corner, Type
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import PorterDialog


class Explanation(PorterDialog):
    def __init__(self, app: AppContext, tip: Tip) -> None:
        super().__init__(app)
        self.tip = tip

    def draw_inside(self, frame: Frame, box: Box) -> None:
        close = Button("close", self.words("close"), self.close, main=True)
        room = self.draw_porter(frame, box, self.tip.title, [None, close])
        frame.text(self.tip.text, room, Type.LEAD, align=CENTRE)


def offer_explanation(frame: Frame, app: AppContext, key: Hashable, box: Box, tip: Tip) -> None:
    """Pointing at the box shows the tip, and pressing it has the porter say it."""
    if frame.add(Control(key, box, lambda: app.stack.push(Explanation(app, tip)), lambda: tip)):
        frame.panel(box, None, frame.theme.accent_dark, Corner.TAG, 3, cut=True)
