"""The guide's card: the porter, what he says, and what to do next."""

from game.text.translator import Translator
from game.ui.art.guests import draw_porter
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.frame import Frame


def draw_card(frame: Frame, words: Translator, box: Box, progress: float, refused: bool) -> Cutter:
    """Returns the room for what he says."""
    theme = frame.theme
    ink = theme.red if refused else theme.guide_dark
    frame.cover(box)
    frame.panel(box, theme.text, theme.red if refused else theme.guide, 8, 2.5, cut=True)
    cut = Cutter(inset(box, 10, 6))
    head = Cutter(cut.top(52))
    draw_porter(frame, head.left(50, 6))
    frame.text(words("guide.refused" if refused else "guide.title"), head.rest, 19, ink, role="headline")
    bar = cut.top(3, 6)
    frame.rule(bar, theme.paper_dark)
    frame.rule(Box(bar.topleft, (bar.w * progress, bar.h)), theme.guide_dark)
    return cut


def draw_task(frame: Frame, box: Box, text: str) -> None:
    frame.panel(box, frame.theme.guide_dark, radius=6, cut=True)
    frame.text(text, inset(box, 8, 2), 14, bold=True)
