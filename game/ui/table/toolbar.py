"""The row of buttons at the foot of the sidebar."""

from collections.abc import Sequence

from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, columns
from game.ui.core.frame import Action, Frame
from game.ui.widgets.buttons import Button


def draw_toolbar(
    frame: Frame,
    words: Translator,
    box: Box,
    icons: Sequence[Button],
    labelled: Sequence[Button],
    rules: Action,
    menu: Action,
) -> None:
    cut = Cutter(Cutter(box).bottom(38))
    for button in icons:
        button.draw(frame, cut.left(38, 5))
    Button("menu", "", menu, "menu", tip=words("table.menu"), steady=True).draw(frame, cut.right(38, 5))
    Button("rules", "", rules, "book", tip=words("rulebook.open"), steady=True).draw(frame, cut.right(38, 5))
    for button, cell in zip(labelled, columns(cut.rest, len(labelled), 5), strict=True):
        button.draw(frame, cell, 14)
