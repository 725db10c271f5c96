"""How far a piece of work has come."""

from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.theme import Corner, Gap, Height, Type


def draw_progress(canvas: Canvas, box: Box, label: str, share: float) -> None:
    theme, cut = canvas.theme, Cutter(centred(box.center, min(box.w, 460), 52))
    canvas.text(label, cut.top(Height.SUBHEADING, Gap.SMALL), Type.BODY, align=CENTRE)
    canvas.panel(cut.rest, theme.ground, theme.edge, Corner.TAG)
    canvas.rule(Cutter(inset(cut.rest, Gap.TIGHT, Gap.TIGHT)).left((cut.rest.w - 10) * share))
