"""The quay as one picture, and a board away from its table: in miniature and in print."""

from collections.abc import Iterator

from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.cloth import Cloth
from game.text.translator import Translator
from game.ui.art.anchor import quay
from game.ui.art.anchor.booth import paint_booth
from game.ui.art.anchor.cloth import draw_hem, emblems, paint_cloth
from game.ui.art.dice import tumble
from game.ui.art.drawings import draw_art
from game.ui.art.inks import Inks
from game.ui.art.lobby import draw_title
from game.ui.art.look import draw_backdrop
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Gap
from game.ui.scenes.anchor.layout import AnchorLayout, layout_of
from game.ui.scenes.anchor.motions import die_size


def draw_for_print(canvas: Canvas, words: Translator, board: Cloth) -> None:
    draw_backdrop(canvas, board.look.backdrop, canvas.whole, "quay")
    cut = Cutter(inset(canvas.whole, Gap.MARGIN))
    draw_title(canvas, words.board_name(board), cut.top(110, Gap.SMALL), 80)
    scale = min(cut.rest.w / quay.CLOTH[0], cut.rest.h / quay.CLOTH[1])
    cloth = centred(cut.rest.center, quay.CLOTH[0] * scale, quay.CLOTH[1] * scale).move_to(
        bottom=cut.rest.bottom
    )
    paint_cloth(canvas, board, cloth)
    draw_hem(canvas, words, board, cloth, None)


def draw_miniature(canvas: Canvas, box: Box, board: Cloth) -> None:
    def paint(on: Canvas) -> None:
        draw_backdrop(on, board.look.backdrop, box, "quay")
        width = min(box.w * 0.96, box.h * 1.5)
        cloth = centred(box.center, width, width * quay.CLOTH[1] / quay.CLOTH[0])
        paint_cloth(on, board, cloth.move_to(bottom=box.bottom - box.h * 0.03))

    canvas.cached(("miniature", board), box, paint, opaque=True)


def draw_quay(canvas: Canvas, board: Cloth, layout: AnchorLayout, inks: Inks | None = None) -> None:
    def paint(on: Canvas) -> None:
        draw_backdrop(on, board.look.backdrop, on.whole, "quay", inks=inks)
        paint_cloth(on, board, layout.cloth)
        draw_art(on, "quay/plate", layout.plate)
        paint_booth(on, layout.booth)

    canvas.cached(("quay", board, inks), canvas.whole, paint, opaque=True)


def large_pictures(canvas: Canvas, words: Translator, board: AnchorBoard) -> Iterator[None]:
    layout = layout_of(canvas.whole.size)
    draw_quay(canvas, board, layout)
    size = die_size(layout.plate, len(board.throws[0].faces))
    yield from tumble.prepare(canvas.px(size), tuple(emblems(board).values()))
