"""The cloth as it is printed, below the board's name."""

from game.rules.anchor.cloth import Cloth
from game.text.translator import Translator
from game.ui.art import quay
from game.ui.art.lobby import draw_title
from game.ui.art.look import draw_backdrop
from game.ui.core.boxes import Cutter, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Gap
from game.ui.scenes.anchor.cloth import draw_hem, paint_cloth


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
