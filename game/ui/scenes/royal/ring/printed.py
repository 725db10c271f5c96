"""The board as it is printed: the ring and its promenade round the board's name."""

from game.rules.royal.spec import BoardSpec
from game.text.translator import Translator
from game.ui.art.lobby import draw_title
from game.ui.art.look import draw_backdrop
from game.ui.core.boxes import centred
from game.ui.core.canvas import Canvas
from game.ui.scenes.royal.layout import layout_of
from game.ui.scenes.royal.ring.promenade import draw_empty_promenade
from game.ui.scenes.royal.ring.ring import draw_bare_ring


def draw_for_print(canvas: Canvas, words: Translator, board: BoardSpec) -> None:
    layout = layout_of(canvas.whole.size, board)
    stage = layout.stage
    draw_bare_ring(canvas, words, board, layout)
    draw_backdrop(canvas, board.look.backdrop, stage, "bay")
    canvas.panel(stage.inflate(1.4, 1.4), None, canvas.theme.accent_dark, 1, 1.3)
    draw_empty_promenade(canvas, board, layout)
    draw_title(
        canvas, words.board_name(board), centred((stage.centerx, stage.bottom - 85), stage.w - 120, 130), 80
    )
