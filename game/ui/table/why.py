"""The way from a question to its rule."""

from functools import partial
from typing import Any

from game.ui.core.boxes import Box
from game.ui.core.frame import Frame
from game.ui.core.theme import Type
from game.ui.kit.buttons import Button
from game.ui.table.scene import TableScene

WHY = (54, 22)  # its size


def draw_why(frame: Frame, table: TableScene[Any], box: Box) -> None:
    if table.question:
        words, open_rule = table.words, partial(table.navigator.toggle_rules, table, table.question.topic)
        Button("why", words("rulebook.why"), open_rule, tip=words("rulebook.why_tip")).draw(
            frame, box, Type.FINE
        )
