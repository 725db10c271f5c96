"""The way from a question to its rule."""

from functools import partial
from typing import Any

from game.ui.core.boxes import Box, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.table.scene import TableScene


def draw_why(frame: Frame, table: TableScene[Any], prompt: Box) -> None:
    """It hangs under the token, where it takes no room from the question or the answers."""
    theme = frame.theme
    if table.question is None:
        return
    words, action = table.words, partial(table.navigator.toggle_rules, table, table.question.topic)
    label = words("rulebook.why")
    box = centred((prompt.x + 18, prompt.y + 72), min(60, frame.measure(label, 200, 13)[0] + 14), 22)
    lit = frame.add(Control("why", box, action, lambda: Tip("", words("rulebook.why_tip"))))
    frame.panel(box, theme.accent_light if lit else theme.well, theme.accent, 11)
    frame.text(label, inset(box, 3, 1), 13, theme.ink if lit else theme.accent_light, CENTRE)
