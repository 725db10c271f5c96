"""Anker en Zon's cloth in the editor, with each square's edge."""

from functools import partial

from game.rules.anchor.cloth import Cloth
from game.text.phrases import edge_in_words
from game.ui.art.anchor import quay
from game.ui.art.anchor.cloth import draw_hem, laid_out, paint_cloth, square_boxes
from game.ui.core.boxes import Box, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Type
from game.ui.scenes.workshop.editor.pages.square import shown_square, square_slot
from game.ui.scenes.workshop.editor.ring import draw_badge
from game.ui.scenes.workshop.editor.state import EditorState


def draw_cloth(frame: Frame, state: EditorState, board: Cloth, room: Box) -> None:
    theme, words = frame.theme, state.words
    box = Box((0, 0), quay.CLOTH).fit(room)
    frame.cached(("cloth", board), box, lambda on: paint_cloth(on, board, box))
    shown = shown_square(state) if state.page == "squares" else ""
    draw_hem(frame, words, board, box, board.squares.get(shown))
    faulty = {mistake.entry for mistake in state.mistakes if mistake.section == "squares"}
    for square, place in zip(laid_out(board), square_boxes(box), strict=True):
        place, select = inset(place, Gap.MEDIUM, Gap.TIGHT), partial(state.show, "squares", square.name)
        drop = square_slot(state, square.name).take_photo
        if (
            frame.add(Control(("square", square.name), place, select, steady=True, drop=drop))
            or square.name == shown
        ):
            frame.panel(
                place, None, theme.accent_dark if square.name == shown else theme.highlight, Corner.TAG, 4
            )
        tag, gain = Box(place.right - 72, place.bottom - 27, 66, 20), square.expected
        frame.panel(tag, theme.ground, theme.accent_dark, Corner.TAG, cut=True)
        frame.explain(("edge", square.name), tag, partial(Tip, "", edge_in_words(words, gain, "banker")))
        said = "+" * (gain > 0) + words.percent(gain, 2)
        frame.text(
            said,
            inset(tag, Gap.TIGHT, 0),
            Type.NOTE,
            theme.warning if gain > 0 else theme.text,
            CENTRE,
            bold=True,
        )
        if square.name in faulty:
            draw_badge(frame, (place.right - 14, place.y + 14))
