"""All that never changes on the quay, as one picture."""

from game.rules.anchor.cloth import Cloth
from game.ui.art.drawings import draw_art
from game.ui.art.inks import Inks
from game.ui.art.look import draw_backdrop
from game.ui.core.canvas import Canvas
from game.ui.scenes.anchor.booth import paint_booth
from game.ui.scenes.anchor.cloth import paint_cloth
from game.ui.scenes.anchor.layout import AnchorLayout


def draw_quay(canvas: Canvas, board: Cloth, layout: AnchorLayout, inks: Inks | None = None) -> None:
    def paint(on: Canvas) -> None:
        draw_backdrop(on, board.look.backdrop, on.whole, "quay", inks=inks)
        paint_cloth(on, board, layout.cloth)
        draw_art(on, "quay/plate", layout.plate)
        paint_booth(on, layout.booth)

    canvas.cached(("quay", board, inks), canvas.whole, paint, opaque=True)
