"""The table's tools: its own, the controller's, the rulebook and the menu."""

from functools import partial
from typing import Any

from game.ui.core.boxes import Box, Cutter, columns
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Type
from game.ui.kit.buttons import Button
from game.ui.table.scene import TableScene


def draw_toolbar(frame: Frame, table: TableScene[Any], box: Box) -> None:
    words, cut = table.words, Cutter(box)
    rules = partial(table.navigator.toggle_rules, table)
    icons = [
        *table.controller.tools(table),
        Button("rules", "", rules, "book", tip=words("rulebook.open"), steady=True),
        Button("menu", "", table.escape, "menu", tip=words("table.menu"), steady=True),
    ]
    round_ones = cut.right((box.h + Gap.TIGHT) * len(icons) - 4, Gap.CLOSE)
    for button, cell in zip(table.tools(), columns(cut.rest, len(table.tools()), Gap.TIGHT), strict=True):
        button.draw(frame, cell, Type.NOTE)
    for button, cell in zip(icons, columns(round_ones, len(icons), Gap.TIGHT), strict=True):
        button.draw(frame, cell)
