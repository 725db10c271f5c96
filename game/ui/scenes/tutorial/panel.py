"""The guide's card in the sidebar: paper-white, so that it stands out from all else."""

from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.frame import Frame
from game.ui.widgets.buttons import Button

HEIGHT = 300


def draw_card(
    frame: Frame, words: Translator, box: Box, leave: Button, progress: float, refused: bool
) -> Cutter:
    """Returns the room for what the guide says."""
    theme = frame.theme
    frame.panel(box, theme.text, theme.red if refused else theme.guide, 12, 3)
    cut = Cutter(inset(box, 13, 11))
    head = Cutter(cut.top(28, 6))
    leave.draw(frame, head.right(80, 6), 13)
    ink = theme.red if refused else theme.guide_dark
    frame.icon("bulb", head.left(20, 5).center, 20, ink)
    frame.text(words("guide.refused" if refused else "guide.title"), head.rest, 16, ink, bold=True)
    bar = cut.top(4, 6)
    frame.rule(bar, theme.paper_dark)
    frame.rule(Box(bar.topleft, (bar.w * progress, bar.h)), theme.guide_dark)
    return cut


def draw_lesson(frame: Frame, box: Box, text: str) -> None:
    frame.text(text, box, 17, frame.theme.ink, drop=0)


def draw_task(frame: Frame, box: Box, text: str) -> None:
    theme = frame.theme
    frame.panel(box, theme.guide_dark, radius=8)
    frame.text(text, inset(box, 9, 2), 16, theme.text, bold=True)
