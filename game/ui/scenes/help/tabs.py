"""A tab in the contents of a book."""

from collections.abc import Hashable

from game.ui.art.inks import RED
from game.ui.art.shapes import draw_polygon
from game.ui.core.boxes import Box
from game.ui.core.frame import Action, Control, Frame


def draw_tab(frame: Frame, key: Hashable, box: Box, turn: Action, chosen: bool) -> None:
    """Without its label. The open one is of one piece with the page."""
    theme = frame.theme
    lit = frame.add(Control(key, box, turn, steady=True))
    if chosen or lit:
        left, right = box.x + 10, box.right + 2 * chosen
        corners = [(left, box.y), (right, box.y), (right, box.bottom), (left, box.bottom), box.midleft]
        draw_polygon(frame, corners, (theme.highlight if lit else theme.text) if chosen else RED.darkest)
