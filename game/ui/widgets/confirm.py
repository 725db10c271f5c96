"""Asking before something that cannot be undone."""

from game.ui.art.porter import draw_niche
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Frame
from game.ui.core.stack import AppContext
from game.ui.widgets.buttons import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.ornament import heading


class Confirm(Dialog):
    size = (760, 290)

    def __init__(self, app: AppContext, deed: str, text: str, do: Action) -> None:
        super().__init__(app)
        self.deed, self.text, self.do = deed, text, do

    @property
    def is_asking(self) -> bool:
        return True

    def _confirm(self) -> None:
        self.close()
        self.do()

    def draw_inside(self, frame: Frame, box: Box) -> None:
        cut = Cutter(box)
        draw_niche(frame, inset(cut.left(190, 28), 0, 14))
        heading(frame, self.deed, cut.top(46))
        yes, no = columns(cut.bottom(52, 8), 2, 14)
        frame.text(self.text, cut.rest, 18, frame.theme.text, CENTRE)
        Button("confirm", self.deed, self._confirm).draw(frame, yes)
        Button("cancel", self.words("cancel"), self.close, main=True).draw(frame, no)
