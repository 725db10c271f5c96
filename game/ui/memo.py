"""Parts of a scene that seldom change are laid out once, and then only added to each page."""

from collections.abc import Callable, Hashable

from game.ui.canvas import Written
from game.ui.page import Control, Page
from game.ui.strokes import Stroke


class Memo:
    def __init__(self) -> None:
        self._parts: dict[Hashable, tuple[object, list[Stroke], list[Control], list[Written]]] = {}

    def draw(self, page: Page, name: Hashable, facts: object, draw: Callable[[], object]) -> None:
        """`facts` must hold all that the part depends on. It must not react to the pointer, but by tips."""
        facts = page.sprites, facts
        kept = self._parts.get(name)
        if kept and kept[0] == facts:
            page.strokes += kept[1]
            page.controls += kept[2]
            page.written += kept[3]
            return
        strokes, controls, written = len(page.strokes), len(page.controls), len(page.written)
        draw()
        self._parts[name] = facts, page.strokes[strokes:], page.controls[controls:], page.written[written:]
