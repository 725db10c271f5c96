"""How far a piece of work has come."""

from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas


def draw_progress(canvas: Canvas, box: Box, label: str, share: float) -> None:
    theme, cut = canvas.theme, Cutter(centred(box.center, min(box.w, 460), 52))
    canvas.text(label, cut.top(30, 8), 17, align=CENTRE)
    canvas.panel(cut.rest, theme.ground, theme.edge, 7)
    canvas.rule(Cutter(inset(cut.rest, 5, 4)).left((cut.rest.w - 10) * share))
