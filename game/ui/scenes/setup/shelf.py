"""The boards' covers, on the lobby's wall."""

from collections.abc import Callable, Sequence
from functools import partial

from game.storage.library import BoardFile
from game.text.translator import Translator
from game.ui.art.inks import GREEN
from game.ui.art.lobby import draw_sign
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import RIGHT
from game.ui.core.frame import Action, Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.cover import cover_of
from game.views.workshop import description_of

_ROOM = 4
_CHOSEN, _OTHER = (120, 174), (100, 154)


def draw_shelf(
    frame: Frame,
    words: Translator,
    box: Box,
    boards: Sequence[BoardFile],
    chosen: BoardFile,
    players: int,
    choose: Callable[[BoardFile], object],
    more: Action,
) -> None:
    """A board without room for all the `players` is dimmed, but can be chosen."""
    draw_sign(frame, words("setup.board"), Box(box.x + 100, box.y, 250, 20), GREEN)
    frame.text(
        words("setup.more"), Box(box.right - 84, box.y, 48, Height.LINE), Type.NOTE, GREEN.palest, RIGHT
    )
    button = Button("boards", "", more, "right", tip=words("setup.boards_tip"), inks=GREEN)
    button.draw(frame, Box(box.right - 30, box.y - Gap.TIGHT, 27, 27))
    shown, cut = list(boards[:_ROOM]), Cutter(box)
    if all(one.path != chosen.path for one in shown):
        shown[_ROOM - 1 :] = [chosen]

    def place(size: tuple[float, float]) -> Box:
        return Cutter(cut.left(size[0], Gap.CLOSE)).bottom(size[1])

    for one in shown:
        is_chosen = one.path == chosen.path
        most = one.board.rules.max_players if one.board else None
        full = words("setup.full", count=most) if most and most < players else ""
        tip = "" if is_chosen else f"{description_of(words, one)}\n{full}".strip()
        cover = cover_of(words, one)._replace(tip=tip, is_dim=bool(full))
        key = "board", one.file_name, one.own
        cover.draw(frame, key, place(_CHOSEN if is_chosen else _OTHER), partial(choose, one), is_chosen)
