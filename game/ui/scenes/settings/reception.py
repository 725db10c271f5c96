"""What the pause menu and the settings share: the porter at his desk, beside a list."""

from game.ui.art.inks import GREEN
from game.ui.art.porter import draw_reception
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Type
from game.ui.kit.dialog import Dialog
from game.ui.kit.ornament import heading

DESK = 390  # the width of the picture


class ReceptionDialog(Dialog):
    margin = (10, 10)
    fill = GREEN.darkest

    def draw_desk(self, frame: Frame, box: Box, title: str, remark: str) -> Box:
        """Returns the room beside it."""
        cut = Cutter(box)
        picture = cut.left(DESK)
        floor = Cutter(inset(draw_reception(frame, picture, self.words("title.casino_royal")), Gap.SMALL, 0))
        frame.rule(Box(picture.right, box.y, 1.4, box.h), frame.theme.accent_dark)
        floor.top(max(0.0, floor.rest.h - 130) * 0.35)
        heading(frame, title, floor.top(56), Type.DISPLAY)
        frame.text(remark, inset(floor.rest, Gap.LARGE, 2), Type.BODY, GREEN.palest, CENTRE, drop=0)
        return inset(cut.rest, Gap.MARGIN, Gap.WIDE)
